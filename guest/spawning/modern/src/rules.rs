//! All that stays the same in a run: settings, mobs, lists and hooks.

use crate::lists::{Line, Lists, USUAL_PACK};
use crate::mob_rule::{Lighting, Trial};
use crate::species::{CATEGORY_NAMES, Traits};
use crate::vanilla::Settings;
use crate::version::{Change, Changes};
use crate::world::Terrain;
use crate::world::biomes::{BIOMES, BiomeIndex};
use tickloom_farm::config::Config;
use tickloom_farm::facts::Difficulty;
use tickloom_farm::hooks::scaled_cap;
use tickloom_farm::mob_types::{MobTypes, SpeciesIndex};
use tickloom_farm::outcome::Outcome;
use tickloom_farm::sky::Sky;
use tickloom_sdk::{BlockPos, Launch, Random, Result};
use tickloom_spawning::{Candidate, Hooks, MobCategory, MobId, Purpose, Request, Spot, Verdict};

pub struct Rules {
    pub config: Config,
    pub hooks: Hooks,
    pub vanilla: Settings,
    pub mob_types: MobTypes,
    /// By species.
    pub traits: Vec<Traits>,
    pub lists: Lists,
}

/// The time at which a mob is tried.
#[derive(Clone, Copy)]
pub struct Moment {
    pub sky: Sky,
    pub day_time: i64,
}

impl Moment {
    /// A time of day, in the weather of `sky`.
    pub fn new(sky: Sky, day_time: i64, changes: Changes) -> Self {
        Self {
            sky: if changes.has(Change::LinearSky) { sky.at_linear(day_time) } else { sky.at(day_time) },
            day_time,
        }
    }
}

/// How a mob has passed its rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Passed {
    AsInTheGame,
    /// Against the game's rule, so its comfort is not asked either.
    ByAMod,
}

impl Rules {
    pub fn read(launch: &Launch, terrain: &mut Terrain) -> Result<Self> {
        let mut hooks = Hooks::new(launch)?;
        let vanilla = Settings::read(terrain.changes)?;
        let mob_types = MobTypes::new(hooks.mobs(&mut vanilla.on(terrain)))?;
        mob_types.narrow(&mut hooks)?;
        let traits =
            Vec::from_iter(mob_types.iter().map(|mob_type| Traits::of(&mob_type.species, terrain.changes)));
        let lists = Lists::gather(
            &vanilla.lists,
            &mob_types,
            &traits,
            |species, pack| line(species, pack, &traits, &vanilla),
            |owner, category| hooks.spawn_list(&mut vanilla.on(terrain), owner.to_owned(), category),
        )?;
        Ok(Self {
            config: Config::read(&terrain.facts, &CATEGORY_NAMES, &mob_types)?,
            hooks,
            vanilla,
            mob_types,
            traits,
            lists,
        })
    }

    #[inline(always)]
    pub fn traits(&self, species: SpeciesIndex) -> &Traits {
        &self.traits[usize::from(species)]
    }

    /// An entry that no list need hold.
    pub fn line(&self, species: SpeciesIndex, pack: Option<(u8, u8)>) -> Line {
        line(species, pack, &self.traits, &self.vanilla)
    }

    /// A category's cap for so many chunks. The hook has one cap for all in water, which the others follow.
    pub fn cap(&self, category: MobCategory, chunks: u32, terrain: &mut Terrain) -> u32 {
        let usual =
            |category: MobCategory| u64::from(scaled_cap(self.vanilla.caps[category as usize], chunks));
        let group = category.into();
        let given = u64::from(self.hooks.cap(&mut self.vanilla.on(terrain), group, chunks));
        let cap = (usual(category) * given)
            .checked_div(usual(MobCategory::from(group)))
            .unwrap_or(usual(category) + given);
        cap.try_into().unwrap_or(u32::MAX)
    }

    /// A whole number below `bound`, or for 0 a fraction.
    #[inline(always)]
    pub fn draw<const MODDED: bool>(
        &self,
        mob: MobId,
        purpose: Purpose,
        bound: u32,
        random: &mut Random,
        terrain: &mut Terrain,
    ) -> f32 {
        let request = Request { mob, purpose, bound, random: random.state() };
        let drawn =
            self.hooks.when(MODDED).finish_draw(&mut self.vanilla.on(terrain), purpose as usize, request);
        *random = Random::from_state(drawn.random);
        drawn.value as f32
    }

    /// What stops a mob once the mods on `placement` have had their say on the game's `rejection`.
    #[inline(always)]
    pub fn placement(
        &self,
        species: SpeciesIndex,
        cell: BlockPos,
        rejection: Option<Outcome>,
        terrain: &mut Terrain,
    ) -> Option<Outcome> {
        let spot = Spot { mob: self.mob_types[species].id, cell, fits: rejection.is_none() };
        let fits = self.hooks.placement(&mut self.vanilla.on(terrain), species.into(), spot);
        (!fits).then(|| rejection.unwrap_or(Outcome::Refused))
    }

    /// The same for `room`.
    #[inline]
    pub fn room(
        &self,
        species: SpeciesIndex,
        cell: BlockPos,
        obstruction: Option<Outcome>,
        terrain: &mut Terrain,
    ) -> std::result::Result<(), Outcome> {
        let spot = Spot { mob: self.mob_types[species].id, cell, fits: obstruction.is_none() };
        let fits = self.hooks.room(&mut self.vanilla.on(terrain), species.into(), spot);
        if fits { Ok(()) } else { Err(obstruction.unwrap_or(Outcome::Refused)) }
    }

    #[inline(always)]
    pub fn trial<'a>(
        &self,
        species: SpeciesIndex,
        cell: BlockPos,
        biome: BiomeIndex,
        moment: Moment,
        terrain: &'a mut Terrain,
    ) -> Trial<'a> {
        Trial {
            mob: self.mob_types[species].id,
            cell,
            y: cell.y,
            biome,
            dimension: terrain.dimension,
            lighting: Lighting::Under(moment.sky),
            column_height: None,
            day_time: moment.day_time,
            is_halloween: self.vanilla.is_halloween,
            terrain,
            random: Random::default(),
        }
    }

    /// Takes a mob through its own rule, as mods have it.
    #[inline(always)]
    pub fn judge(
        &self,
        species: SpeciesIndex,
        trial: &mut Trial,
        random: &mut Random,
    ) -> std::result::Result<Passed, Outcome> {
        if trial.terrain.facts.difficulty == Difficulty::Peaceful && !self.traits(species).on_peaceful {
            return Err(Outcome::Peaceful);
        }
        trial.random = *random;
        let (mut verdict, mut passed) = (trial.rule().err().unwrap_or(Verdict::Spawns), Passed::AsInTheGame);
        if self.hooks.mob_rule.has_mods_for(species.into()) {
            passed = if verdict == Verdict::Spawns { passed } else { Passed::ByAMod };
            verdict = self.ask_mods(species, trial, *random);
        }
        *random = trial.random;
        Outcome::of_verdict(verdict).map_or(Ok(passed), Err)
    }

    #[inline(never)]
    fn ask_mods(&self, species: SpeciesIndex, trial: &mut Trial, random: Random) -> Verdict {
        let candidate = Candidate {
            mob: trial.mob,
            cell: trial.cell,
            biome: BIOMES[usize::from(trial.biome)].old_number,
            column_height: trial.terrain.height(trial.cell).max(0) as u16,
            light: trial.light(),
            day_time: trial.day_time,
            revision: trial.terrain.revision(),
            // The mob has none yet, so a mod gets one that shifts nothing.
            mob_random: Random::new(random.clone().long()).state(),
            spawner_random: random.state(),
        };
        let ruling = self.hooks.mob_rule(&mut self.vanilla.on(trial.terrain), species.into(), candidate);
        trial.random = Random::from_state(ruling.spawner_random);
        ruling.verdict
    }
}

fn line(species: SpeciesIndex, pack: Option<(u8, u8)>, traits: &[Traits], settings: &Settings) -> Line {
    let Traits { placement, spawns_far, category, .. } = traits[usize::from(species)];
    let reach_squared = if spawns_far { f64::INFINITY } else { settings.far_squared(category) };
    Line { species, pack: pack.unwrap_or(USUAL_PACK), placement, weight: 0, sum: 0, reach_squared }
}
