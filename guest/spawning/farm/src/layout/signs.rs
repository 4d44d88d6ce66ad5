//! Signs that a farm relies on something that the model of mobs does not follow.

use super::part::{Part, Sign};
use super::scan::Scan;
use crate::geometry::grown;
use crate::text::{Cell, with_spaces};
use serde::{Deserialize, Serialize};
use std::fmt;
use tickloom_sdk::host::entities;
use tickloom_sdk::{BlockBox, BlockPos};

/// Entities that mobs go for, keep away from or ride in, each with how far from the floors it matters.
const ENTITIES: [(&str, i32, Reliance); 11] = [
    (":iron_golem", 16, Reliance::Lure),
    (":snow_golem", 16, Reliance::Lure),
    (":villager", 16, Reliance::Lure),
    (":wandering_trader", 16, Reliance::Lure),
    (":endermite", 64, Reliance::Lure),
    (":cat", 6, Reliance::Scare),
    (":ocelot", 6, Reliance::Scare),
    (":wolf", 6, Reliance::Scare),
    (":armadillo", 6, Reliance::Scare),
    (":minecart", 2, Reliance::Vehicle),
    ("boat", 2, Reliance::Vehicle),
];

/// Why a farm is not run as built.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Gap {
    /// With the name and place of what shows it.
    Relies(Reliance, String, BlockPos),
    Flushing,
    NoKilling,
    Sword,
    StillMobs,
    Asked,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Reliance {
    Redstone,
    Lure,
    Scare,
    Vehicle,
    Snare,
}

/// Completes "…, since".
impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (reliance, name, cell) = match self {
            Self::Relies(reliance, name, cell) => (*reliance, with_spaces(name), Cell(*cell)),
            Self::Flushing => return f.write_str("the model cannot follow its flushing"),
            Self::NoKilling => return f.write_str("the model finds no way in which it kills them"),
            Self::Sword => {
                return f.write_str("mobs pile up there wounded, and the model has no sword to finish them");
            }
            Self::StillMobs => return f.write_str("mobs do not move in this run"),
            Self::Asked => return f.write_str("spawning.as_built is false"),
        };
        let what =
            ["redstone", "lures", "scares", "vehicles", "blocks that slow or bounce mobs"][reliance as usize];
        write!(f, "the model cannot follow {what} ({name} at {cell})")
    }
}

/// What shows in the blocks and entities around a farm's floors.
pub fn find(floors: BlockBox, scan: &mut Scan) -> Option<Gap> {
    let by_block = [
        (Sign::Redstone, 8, Reliance::Redstone),
        (Sign::Lure, 24, Reliance::Lure),
        (Sign::Snare, 0, Reliance::Snare),
    ];
    let of_blocks = by_block.into_iter().find_map(|(sign, reach, reliance)| {
        let (cell, block) =
            scan.find(grown(floors, reach, reach.max(1)), |block| block.sign == Some(sign))?;
        Some(Gap::Relies(reliance, block.name.to_owned(), cell))
    });
    let of_entities = || {
        let near =
            entities::all("").into_iter().filter(|body| grown(floors, 64, 64).contains(body.pos.cell()));
        near.map(|body| (entities::kind(body.id), body.pos.cell())).find_map(|(kind, cell)| {
            let is_it = |(ending, reach, _): &&(&str, i32, _)| {
                kind.ends_with(ending) && grown(floors, *reach, *reach).contains(cell)
            };
            let reliance = ENTITIES.iter().find(is_it)?.2;
            Some(Gap::Relies(reliance, kind.trim_start_matches("minecraft:").to_owned(), cell))
        })
    };
    let has_means =
        |scan: &mut Scan| scan.find(grown(floors, 8, 40), |block| block.has(Part::MEANS)).is_some();
    of_blocks.or_else(of_entities).or_else(|| (!has_means(scan)).then_some(Gap::NoKilling))
}
