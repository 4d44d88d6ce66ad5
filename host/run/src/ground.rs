//! Which generator a scene stands on, and the scene's blocks for each seed that is asked for.

use crate::generated::{Seeded, lock};
use crate::scenario::Scenario;
use crate::settings::{Given, host_settings};
use crate::{Recipe, catalog};
use anyhow::{Result, bail, ensure};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use tickloom_plugins::{Backend, Generator, Plugin};
use tickloom_world::Terrain;

pub(crate) const SEED: &str = "world.seed";
/// The blocks of so many other seeds are kept for a sweep to come back to.
const MAX_SEEDS: usize = 64;

/// A scene's generator.
pub(crate) struct Ground {
    /// With the recipe's own seed.
    pub own: Seeded,
    /// The scene's blocks for other seeds, latest last.
    others: Mutex<VecDeque<(i64, Terrain)>>,
}

impl Ground {
    /// `None` unless the run is on the scenario's own scene, and that names a generator.
    pub fn of(recipe: &Recipe, scenario: &Scenario, backend: Backend) -> Result<Option<Self>> {
        let is_in_use = recipe.world.is_none() && recipe.pack.is_none();
        let Some(name) = scenario.world.terrain.as_ref().filter(|_| is_in_use) else { return Ok(None) };
        let plugin = match given_generator(recipe)? {
            Some(plugin) => plugin,
            None => named_generator(recipe, name.get_ref())
                .map_err(|error| recipe.scenario.error(name.span(), format!("{error:#}")))?,
        };
        let mut left_out = recipe.without.iter().chain(scenario.without.iter().map(toml::Spanned::get_ref));
        ensure!(
            left_out.all(|id| id != plugin.id()),
            "`{}` makes the scene's ground, so it cannot be left out; use another scenario, or --world",
            plugin.id()
        );
        let typed = Given::of_recipe(recipe);
        let given = scenario.settings_for(recipe).chain(&typed).filter(|given| given.key == SEED).last();
        // A seed that cannot be read is refused with the other settings.
        let seed = given.and_then(|given| given.read(recipe, &host_settings()[SEED]).ok()?.as_i64());
        let own = Seeded { generator: Arc::new(Generator::new(plugin, backend)?), seed: seed.unwrap_or(0) };
        Ok(Some(Self { own, others: Mutex::default() }))
    }

    pub fn plugin(&self) -> &Plugin {
        self.own.generator.plugin()
    }

    /// The scene's blocks for another seed. `build` is called only if they are not at hand.
    pub fn other(&self, seed: i64, build: impl FnOnce(&Seeded) -> Result<Terrain>) -> Result<Terrain> {
        let find = |others: &VecDeque<(i64, Terrain)>| Some(others.iter().find(|it| it.0 == seed)?.1.clone());
        if let Some(terrain) = find(&lock(&self.others)) {
            return Ok(terrain);
        }
        let terrain = build(&Seeded { seed, ..self.own.clone() })?;
        let mut others = lock(&self.others);
        // Another thread may have been quicker.
        Ok(find(&others).unwrap_or_else(|| {
            if others.len() == MAX_SEEDS {
                others.pop_front();
            }
            others.push_back((seed, terrain.clone()));
            terrain
        }))
    }
}

/// The generator among the recipe's mods, which takes the place of the scene's.
pub(crate) fn given_generator(recipe: &Recipe) -> Result<Option<Plugin>> {
    let mut given = catalog::load_mods(recipe)?;
    given.retain(|plugin| plugin.is_generator());
    given.dedup_by_key(|plugin| plugin.hash());
    if let [first, second, ..] = &given[..] {
        bail!("`{}` and `{}` are both generators; give only one of them", first.id(), second.id());
    }
    Ok(given.pop())
}

fn named_generator(recipe: &Recipe, name: &str) -> Result<Plugin> {
    match &catalog::load(name, |path| recipe.scenario_path(path))?[..] {
        [plugin] if plugin.is_generator() => Ok(plugin.clone()),
        [plugin] => bail!(
            "`{}` is not a generator; list it under `plugins`, or name one such as `end-terrain`",
            plugin.id()
        ),
        _ => bail!("the folder {name} holds several plugins; name the generator's own file"),
    }
}
