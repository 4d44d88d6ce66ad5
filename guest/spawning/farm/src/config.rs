//! The settings, read and checked.

use crate::facts::{Difficulty, Facts};
use serde::{Deserialize, Serialize};
use tickloom_sdk::{BlockBox, BlockPos, Problem, Result, settings};

const MAX_BOXES: usize = 32;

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

/// The settings that every spawner has.
pub struct Config {
    /// The names of the spawner's categories, in order.
    pub categories: &'static [&'static str],
    pub boxes: Vec<NamedBox>,
    pub lifetime: Option<u64>,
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
    pub fn read(facts: &Facts, categories: &'static [&'static str]) -> Result<Self> {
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
        Ok(Self {
            boxes: read_boxes()?,
            lifetime: lifetime("lifetime"),
            why: settings::get("why").block_pos(),
            categories,
            funnel: categories.iter().position(|name| *name == funnel).unwrap_or(MONSTERS),
            settle: settings::int("settle") as u64,
            view_distance: settings::get("view_distance").int().unwrap_or(facts.view_distance) as i32,
            monsters,
            animals,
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
    pub fn last_tick(&self, cell: BlockPos, tick: u64) -> Option<u64> {
        let in_box =
            self.boxes.iter().filter(|named| named.area.contains(cell)).find_map(|named| named.lifetime);
        in_box.or(self.lifetime).map(|lifetime| tick.saturating_add(lifetime - 1))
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

/// Finishes a message about a name that is not among the known ones.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.collect();
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name)).min();
    match nearest {
        Some((edits, name)) if edits <= 1 + typed.len() / 4 => format!("did you mean `{name}`?"),
        _ => format!("use one of {}", known.join(", ")),
    }
}
