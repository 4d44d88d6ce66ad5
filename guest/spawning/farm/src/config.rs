//! The settings, read and checked.

use crate::facts::{Difficulty, Facts};
use crate::mob_types::MobTypes;
use serde::{Deserialize, Serialize};
use tickloom_sdk::host::facts;
use tickloom_sdk::{BlockBox, BlockPos, Problem, Result, settings};
use tickloom_spawning::MobId;

const MAX_BOXES: usize = 32;
/// The error at which a run with no tick limit ends, as a share of its figure.
const PRECISION: f64 = 0.02;

/// The index of the monsters among any version's categories.
pub const MONSTERS: usize = 0;

/// A box in which spawns are counted.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedBox {
    pub name: String,
    pub area: BlockBox,
    /// The ticks after which a mob in it dies.
    pub lifetime: Option<u64>,
}

/// What the user has said of the farm.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct FarmConfig {
    pub area: Option<BlockBox>,
    pub as_built: Option<bool>,
}

/// The settings that every spawner has.
pub struct Config {
    /// The names of the spawner's categories, in order.
    pub categories: &'static [&'static str],
    pub boxes: Vec<NamedBox>,
    pub lifetime: Option<u64>,
    /// Whether the mechanic `mobs` is in the run.
    pub mobs_move: bool,
    pub farm: FarmConfig,
    /// The ticks in which a farm that is not run as built clears a mob.
    pub clear_after: u64,
    /// Nothing if the run goes on to its last tick.
    pub precision: Option<f64>,
    /// Whether nobody has given a last tick.
    pub is_open_ended: bool,
    /// Whether no monster spawns outside the farm.
    pub spawn_proof: bool,
    /// The mobs that do not spawn in it.
    pub kept_out: Vec<MobId>,
    pub why: Option<BlockPos>,
    /// An index into `categories`.
    pub funnel: usize,
    pub settle: u64,
    pub view_distance: i32,
    pub monsters: bool,
    pub animals: bool,
    pub despawn: bool,
    pub packs: u32,
    pub spawn_distance: f64,
    pub idle_distance: f64,
    pub despawn_distance: f64,
}

impl Config {
    pub fn read(facts: &Facts, categories: &'static [&'static str], mob_types: &MobTypes) -> Result<Self> {
        if !facts.spawns_mobs {
            return Err(Problem::new(
                "nothing spawns in this world, since its game rule doMobSpawning is off; \
                 ask what would with --set world.rules.doMobSpawning=true",
            ));
        }
        let monsters = settings::get("monsters").flag().or((!facts.spawns_monsters).then_some(false));
        if monsters.is_none() && facts.difficulty == Difficulty::Peaceful {
            return Err(Problem::new(
                "no monsters spawn in this world, since its difficulty is peaceful; ask what would with \
                 --set world.difficulty=normal, or about the other mobs with --set spawning.monsters=false",
            ));
        }
        let monsters = monsters.unwrap_or(true);
        let animals = settings::get("animals").flag().unwrap_or(facts.spawns_animals);
        if !monsters && !animals {
            return Err(Problem::with_setting(
                "animals",
                "nothing spawns with both monsters and animals off; turn one on, as with --set spawning.monsters=true",
            ));
        }
        let funnel = settings::text("funnel");
        let mobs_move = facts::get("loaded.mobs").flag() == Some(true);
        let is_open_ended = mobs_move && facts::get("is_timed").flag() == Some(false);
        let (boxes, farm) = (
            read_boxes()?,
            FarmConfig {
                area: settings::get("farm").block_box(),
                as_built: settings::get("as_built").flag(),
            },
        );
        if !boxes.is_empty() && farm != FarmConfig::default() {
            let setting = if farm.area.is_some() { "farm" } else { "as_built" };
            let cause = format!(
                "the box `{0}` is the farm here; to run that as built, use --set spawning.boxes.{0}.lifetime=0",
                boxes[0].name
            );
            return Err(Problem::with_setting(setting, cause));
        }
        let (why, funnel) = (
            settings::get("why").block_pos(),
            categories.iter().position(|name| *name == funnel).unwrap_or(MONSTERS),
        );
        let asks_about_others = !boxes.is_empty()
            || why.is_some()
            || funnel != MONSTERS
            || settings::get("animals").flag().is_some();
        let only_monsters = settings::flag("only_monsters") && mobs_move && monsters && !asks_about_others;
        let kept_out = settings::get("keep_out");
        let kept_out = kept_out.text().unwrap_or_default().split([',', ' ']).filter(|name| !name.is_empty());
        let id_of = |name| {
            Ok(mob_types[mob_types.find(name).map_err(|cause| Problem::with_setting("keep_out", cause))?].id)
        };
        Ok(Self {
            boxes,
            mobs_move,
            farm,
            clear_after: settings::int("clear_after") as u64,
            precision: settings::get("precision").float().or(is_open_ended.then_some(PRECISION)),
            is_open_ended,
            spawn_proof: settings::flag("spawn_proof"),
            kept_out: kept_out.map(id_of).collect::<Result<_>>()?,
            lifetime: lifetime("lifetime"),
            why,
            categories,
            funnel,
            settle: settings::int("settle") as u64,
            view_distance: settings::get("view_distance").int().unwrap_or(facts.view_distance) as i32,
            monsters,
            animals: animals && !only_monsters,
            despawn: settings::flag("despawn"),
            packs: settings::int("packs") as u32,
            spawn_distance: settings::float("distances.spawn"),
            idle_distance: settings::float("distances.idle"),
            despawn_distance: settings::float("distances.despawn"),
        })
    }

    #[inline]
    pub fn makes_pass(&self, category: usize) -> bool {
        if category == MONSTERS { self.monsters } else { self.animals }
    }

    /// The last tick of a mob that arrives in this cell and tick, if anything kills it.
    #[inline]
    pub fn last_tick(&self, cell: BlockPos, tick: u64, is_cleared: bool) -> Option<u64> {
        let in_box =
            self.boxes.iter().filter(|named| named.area.contains(cell)).find_map(|named| named.lifetime);
        in_box
            .or(self.lifetime)
            .or(is_cleared.then_some(self.clear_after))
            .map(|lifetime| tick.saturating_add(lifetime - 1))
    }
}

/// Whether the setting `date` lies in the season of bats.
pub fn is_halloween() -> Result<bool> {
    let text = settings::text("date");
    let date = text
        .trim()
        .split_once('-')
        .and_then(|(month, day)| month.parse::<u8>().ok().zip(day.parse::<u8>().ok()));
    match date {
        Some(date @ (1..=12, 1..=31)) => Ok(((10, 20)..=(11, 3)).contains(&date)),
        _ => Err(Problem::with_setting(
            "date",
            format!("`{text:.50}` is not a month and a day; write it like 10-31"),
        )),
    }
}

fn lifetime(setting: &str) -> Option<u64> {
    Some(settings::int(setting) as u64).filter(|&ticks| ticks > 0)
}

fn read_boxes() -> Result<Vec<NamedBox>> {
    let names = settings::names_under("boxes");
    if let Some(name) = names.get(MAX_BOXES) {
        let message = format!("there are {} boxes, and the limit is {MAX_BOXES}; join some", names.len());
        return Err(Problem::with_setting(format!("boxes.{name}.area"), message));
    }
    let read = |name: String| {
        let area = settings::get(&format!("boxes.{name}.area")).block_box().ok_or_else(|| {
            let message =
                format!("the box `{name}` has no area; add --set spawning.boxes.{name}.area=X,Y,Z,X,Y,Z");
            Problem::with_setting(format!("boxes.{name}.lifetime"), message)
        })?;
        Ok(NamedBox { area, lifetime: lifetime(&format!("boxes.{name}.lifetime")), name })
    };
    names.into_iter().map(read).collect()
}
