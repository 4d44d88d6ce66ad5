//! Where else a build would spawn monsters, if it spawns none where it stands.

use crate::room;
use crate::rules::{Moment, Rules};
use crate::sites::{Site, Zone};
use crate::world::{DimensionType, Terrain, biomes, structures};
use std::ops::RangeInclusive;
use tickloom_farm::facts::Dimension::{self, End, Nether, Overworld};
use tickloom_farm::geometry::middle_of;
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::sky::{DAY, SWAMP_HEIGHTS, Sky};
use tickloom_farm::text::with_spaces;
use tickloom_sdk::{BlockPos, Random};
use tickloom_spawning::MobCategory;

/// How often each mob is tried in each place, over the build's floors and the moon's eight days.
const SAMPLES: usize = 600;

/// A kind of place in which farms are built.
struct Place {
    words: &'static str,
    setting: &'static str,
    dimension: Dimension,
    biome: &'static str,
    structure: &'static str,
    /// Where the floors must be.
    heights: RangeInclusive<i32>,
}

const fn place(
    words: &'static str,
    setting: &'static str,
    dimension: Dimension,
    biome: &'static str,
) -> Place {
    Place { words, setting, dimension, biome, structure: "", heights: 1..=255 }
}

const SLIME_CHUNK: &str = "world.slime_chunk=true";
const PLACES: [Place; 9] = [
    place("in the Overworld", "world.biome=plains", Overworld, "plains"),
    Place {
        heights: SWAMP_HEIGHTS,
        ..place("in a swamp, from y 51 to 69", "world.biome=swamp", Overworld, "swamp")
    },
    Place { heights: -63..=39, ..place("in a slime chunk, below y 40", SLIME_CHUNK, Overworld, "plains") },
    place("in a river", "world.biome=river", Overworld, "river"),
    Place {
        structure: "monument",
        heights: 39..=61,
        ..place("in an ocean monument", "world.structure=monument", Overworld, "plains")
    },
    Place {
        structure: "pillager_outpost",
        ..place("at a pillager outpost", "world.structure=pillager_outpost", Overworld, "plains")
    },
    place("in the Nether", "world.dimension=nether", Nether, "nether_wastes"),
    Place {
        structure: "fortress",
        ..place("in a fortress", "world.structure=fortress", Nether, "nether_wastes")
    },
    place("in the End", "world.dimension=end", End, "the_end"),
];

/// A line for each place that gives a monster which no place before it does, or for slimes any.
pub fn better_places(floors: &[BlockPos], rules: &Rules, sky: Sky, terrain: &mut Terrain) -> Vec<String> {
    let mut heights = Vec::from_iter(floors.iter().map(|floor| floor.y));
    heights.sort_unstable();
    let Some(build) = terrain.facts.build.filter(|_| !floors.is_empty()) else { return Vec::new() };
    // A few floors are on a roof, or where the player waits.
    let (lowest, highest) = (heights[heights.len() / 10], heights[heights.len() * 9 / 10]);
    let mut named = Vec::new();
    let describe = |place: &Place| {
        terrain.facts.slime_chunk = Some(place.setting == SLIME_CHUNK);
        let zone = Zone::new(biomes::find(place.biome)?, structures::find(place.structure));
        let listed = rules.lists.at(MobCategory::Monster, zone).lines.iter().map(|line| line.species);
        let dimension = DimensionType::new(place.dimension, &terrain.facts, terrain.changes);
        let rise = (place.heights.end() - highest)
            .min(0)
            .max(place.heights.start() - lowest)
            .max(dimension.bottom - build.min.y);
        let question = Question { rules, sky, zone, dimension, rise };
        let mut mobs = Vec::from_iter(
            listed
                .filter(|&species| question.can_spawn(species, floors, terrain))
                .map(|species| rules.mob_types.name(species)),
        );
        mobs.sort_unstable();
        mobs.dedup();
        mobs.iter().find(|&mob| !named.contains(mob) || *mob == "slime")?;
        named.extend_from_slice(&mobs);
        let height =
            if rise == 0 { String::new() } else { format!(" --set world.height={}", build.min.y + rise) };
        Some(format!("{} ({}): --set {}{height}", place.words, with_spaces(&mobs.join(", ")), place.setting))
    };
    PLACES.iter().filter_map(describe).collect()
}

/// The build in one place.
struct Question<'a> {
    rules: &'a Rules,
    sky: Sky,
    zone: Zone,
    dimension: DimensionType,
    /// How much higher it stands.
    rise: i32,
}

impl Question<'_> {
    fn can_spawn(&self, species: SpeciesIndex, floors: &[BlockPos], terrain: &mut Terrain) -> bool {
        let (traits, mut random) = (self.rules.traits(species), Random::new(0));
        (0..SAMPLES).any(|_| {
            let cell = floors[random.int(floors.len() as i32) as usize];
            let site = Site::of_blocks(cell, terrain);
            if site.rejection(traits, cell, terrain).is_some() {
                return false;
            }
            let moment = Moment::new(self.sky, random.int(8 * DAY as i32).into(), terrain.changes);
            let mut trial = self.rules.trial(species, cell, self.zone.biome(), moment, terrain);
            (trial.y, trial.dimension, trial.random) =
                (cell.y + self.rise, self.dimension, Random::new(random.long()));
            trial.rule().and_then(|()| trial.comfort()).is_ok()
                && room::among_blocks(traits, middle_of(cell), terrain).is_none()
        })
    }
}
