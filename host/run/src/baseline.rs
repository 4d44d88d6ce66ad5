//! A recipe with fewer mods, to compare with.

use crate::scenario::Scenario;
use crate::settings::declaration;
use crate::{Recipe, catalog};
use anyhow::Result;
use tickloom_plugins::Plugin;

/// The baseline for a comparison: the recipe without its added mods, and without their settings.
pub fn without_mods(recipe: &Recipe) -> Result<Recipe> {
    with_only(recipe, &catalog::load_mods(recipe)?, |_| false)
}

/// The same, unless that leaves none out.
pub fn baseline(recipe: &Recipe) -> Result<Option<Recipe>> {
    let added = catalog::load_mods(recipe)?;
    let without = with_only(recipe, &added, |_| false)?;
    Ok((without.mods.len() < added.len()).then_some(without))
}

/// The recipe with only some of the plugins that it adds, and without the settings of the others.
/// A mechanic that takes no other's place is always kept.
pub fn with_only(recipe: &Recipe, added: &[Plugin], is_kept: impl Fn(&Plugin) -> bool) -> Result<Recipe> {
    let scenario = Scenario::of(recipe)?;
    let mut fewer = Recipe { mods: Vec::new(), ..recipe.clone() };
    for plugin in added {
        if is_kept(plugin) || (plugin.is_mechanic() && plugin.manifest().provides.is_empty()) {
            fewer.mods.push(catalog::name_of(plugin));
            continue;
        }
        fewer.settings.retain(|(key, _)| key.split('.').next() != Some(plugin.id()));
        // A saved run would otherwise bring the mod back, and the scenario its settings.
        if recipe.world.is_some() || scenario.mentions(plugin.id()) {
            fewer.without.push(plugin.id().to_owned());
        }
        fewer.settings.splice(..0, names_given_by(recipe, plugin, &scenario));
    }
    Ok(fewer)
}

/// Those of a mod's defaults that only name something, such as a key, which the scenario may use.
fn names_given_by(recipe: &Recipe, plugin: &Plugin, scenario: &Scenario) -> Vec<(String, String)> {
    let mut defaults = plugin.manifest().defaults();
    defaults.retain(|(key, _)| scenario.settings_for(recipe).all(|given| given.key != *key));
    let Some(Ok(lineup)) = (!defaults.is_empty()).then(|| catalog::lineup(recipe)) else {
        return Vec::new();
    };
    let name = |(key, value): (String, _)| {
        let (_, declared) = declaration(&lineup, &key).filter(|(_, declared)| declared.only_names)?;
        Some((key, declared.read_toml(value).ok()?.to_string()))
    };
    defaults.into_iter().filter_map(name).collect()
}
