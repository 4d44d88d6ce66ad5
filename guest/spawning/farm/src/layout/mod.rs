//! Where the farm is, and whether the model of mobs can follow it.

mod drying;
mod part;
mod scan;
mod search;
mod signs;

pub use scan::Scan;
pub use signs::Gap;

use crate::Survey;
use crate::config::Config;
use crate::facts::{Dimension, Facts};
use crate::geometry::{
    centre, chunk_box, chunk_of, chunks, column_index, grown, intersection, sample, union,
};
use crate::sky::SWAMP_HEIGHTS;
use crate::text::Cell;
use part::Part;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockBox, BlockPos, Vec3};

/// How far from a player's chunk a farm is looked for.
const REACH: i32 = 128;
/// The floors that stand for all in the answer.
const SAMPLE: usize = 128;

#[derive(Clone, Serialize, Deserialize)]
pub struct Layout {
    pub origin: Origin,
    pub area: BlockBox,
    /// If its top is a roof and no floor of it: by chunk and column, the height above its highest block.
    roof: BTreeMap<(i32, i32), Vec<i16>>,
    pub floors: Vec<BlockPos>,
    pub floor_count: usize,
    /// The floors from which water was taken.
    pub dried: usize,
    /// A spawner block in it, whose mobs are no natural spawns.
    pub spawner: Option<BlockPos>,
    /// If there is one, each mob is taken to be cleared after a while.
    pub gap: Option<Gap>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Boxes,
    Setting,
    /// The schematic, or what was pasted.
    Build,
    Found,
}

impl Layout {
    /// Nothing if no farm is found, or if mobs stand still and nobody has asked about one.
    pub fn find(config: &Config, facts: &Facts, players: &[Vec3], survey: &mut dyn Survey) -> Option<Self> {
        if !config.mobs_move && config.farm.area.is_none() && config.farm.as_built.is_none() {
            return None;
        }
        let (mut scan, (bottom, top)) = (Scan::default(), survey.heights().into_inner());
        let (x, z) = chunk_of(*players.first()?);
        let reach = grown(chunk_box(x, z, bottom, top), REACH, 0);
        let given = [
            config.boxes.iter().map(|named| named.area).reduce(union).map(|area| (Origin::Boxes, area)),
            config.farm.area.map(|area| (Origin::Setting, area)),
            // Monsters spawn on a build's top layer too.
            facts.build.map(|area| (Origin::Build, BlockBox { max: area.max.offset(0, 1, 0), ..area })),
        ];
        let found = || Some((Origin::Found, search::find(reach, players, config, facts, &mut scan, survey)?));
        let (origin, area) = given.into_iter().flatten().next().or_else(found)?;
        let mut layout = Self {
            origin,
            area,
            roof: BTreeMap::new(),
            floors: Vec::new(),
            floor_count: 0,
            dried: 0,
            spawner: None,
            gap: None,
        };

        // Of a vast box only the part around the player counts, and of a distant one its middle.
        let is_near = reach.contains(BlockPos { y: bottom, ..centre(intersection(reach, area)) });
        let middle = centre(area);
        let examined = intersection(
            area,
            if is_near {
                reach
            } else {
                grown(chunk_box(middle.x >> 4, middle.z >> 4, bottom, top), REACH, 0)
            },
        );
        let mut floors = Vec::new();
        scan.each_floor(examined, |floor| floors.push(floor.cell));
        if origin == Origin::Boxes {
            floors.retain(|&cell| config.boxes.iter().any(|named| named.area.contains(cell)));
        } else if facts.dimension == Dimension::Overworld {
            layout.leave_out_roof(examined, &mut floors, survey);
        }

        layout.spawner = scan
            .find(examined, |block| block.has(Part::SPAWNER))
            .map(|found| found.0)
            .filter(|_| origin != Origin::Boxes);
        let is_cleared = if origin == Origin::Boxes {
            config.boxes.iter().any(|named| named.lifetime.is_some())
        } else {
            config.farm.as_built != Some(true)
        };
        if is_cleared {
            layout.dried = drying::dry(&floors, &mut scan);
        }
        if origin != Origin::Boxes && config.lifetime.is_none() {
            let around = floors.iter().copied().map(BlockBox::at).reduce(union).unwrap_or(examined);
            layout.gap = match config.farm.as_built {
                Some(true) => None,
                Some(false) => Some(Gap::Asked),
                None if !config.mobs_move => Some(Gap::StillMobs),
                None if layout.dried > 0 => Some(Gap::Flushing),
                None => signs::find(around, &mut scan),
            };
        }
        Some(Self { floor_count: floors.len(), floors: sample(&floors, SAMPLE), ..layout })
    }

    /// If enough floors lie in the dark under its top, that is a roof.
    fn leave_out_roof(&mut self, examined: BlockBox, floors: &mut Vec<BlockPos>, survey: &mut dyn Survey) {
        let BlockBox { min, max } = examined;
        self.roof = chunks(examined)
            .map(|(x, z)| ((x, z), blocks::get_height_map(x, z, min.y as i16, max.y as i16 + 1, &[])))
            .collect();
        let judged = sample(floors, SAMPLE);
        let dark = judged.iter().filter(|&&cell| self.contains(cell) && survey.light(cell).sky < 15).count();
        if 5 * dark < judged.len().max(1) {
            self.roof.clear();
        }
        if let (Origin::Found, Some(&top)) = (self.origin, self.roof.values().flatten().max()) {
            self.area.max.y = self.area.max.y.min(top.into());
        }
        floors.retain(|&cell| self.contains(cell));
    }

    /// Whether it has floors on which a swamp's slimes spawn.
    pub fn is_in_swamp(&self) -> bool {
        self.floors.iter().filter(|floor| SWAMP_HEIGHTS.contains(&floor.y)).any(|&BlockPos { x, y, z }| {
            let biomes = blocks::get_biomes(x >> 4, z >> 4, y);
            let index = biomes.cells.get(column_index(x, z));
            index.is_some_and(|&index| biomes.palette[usize::from(index)].name.ends_with("swamp"))
        })
    }

    /// The setting that names it in a run whose player is elsewhere.
    pub fn as_setting(&self) -> (&'static str, String) {
        ("spawning.farm", format!("{},{}", Cell(self.area.min), Cell(self.area.max)))
    }

    /// Whether a mob that spawns in a cell is the farm's.
    #[inline]
    pub fn contains(&self, cell @ BlockPos { x, y, z }: BlockPos) -> bool {
        self.area.contains(cell)
            && self.roof.get(&(x >> 4, z >> 4)).is_none_or(|tops| y + 1 < tops[column_index(x, z)].into())
    }
}
