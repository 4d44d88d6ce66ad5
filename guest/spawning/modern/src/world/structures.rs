//! The structures that have spawn lists of their own.

use super::biomes::Row;
use tickloom_sdk::{BlockBox, Structure, host};

/// The greatest of the margins.
const MARGIN: i32 = 12;
const EMPTY: Option<&[Row]> = Some(&[]);

pub struct StructureType {
    pub kind: &'static str,
    /// How far beyond its overall box its lists hold. `None` if they hold only in its pieces.
    pub margin: Option<i32>,
    /// By category; `None` leaves the biome's.
    pub lists: [Option<&'static [Row]>; 7],
}

/// Where two overlap the game's choice is arbitrary. Here the later wins, which has a list wherever the earlier has.
pub static STRUCTURES: [StructureType; 6] = [
    StructureType {
        kind: "pillager_outpost",
        margin: Some(MARGIN),
        lists: [Some(&[("pillager", 1, 1, 1)]), None, None, None, None, None, None],
    },
    StructureType {
        kind: "fortress",
        margin: None,
        lists: [Some(FORTRESS), None, None, None, None, None, None],
    },
    StructureType {
        kind: "witch_hut",
        margin: None,
        lists: [Some(&[("witch", 1, 1, 1)]), Some(&[("cat", 1, 1, 1)]), None, None, None, None, None],
    },
    StructureType {
        kind: "monument",
        margin: Some(0),
        lists: [Some(&[("guardian", 1, 2, 4)]), None, None, EMPTY, EMPTY, None, None],
    },
    StructureType { kind: "trial_chambers", margin: None, lists: [EMPTY; 7] },
    StructureType { kind: "ancient_city", margin: Some(MARGIN), lists: [EMPTY; 7] },
];

const FORTRESS: &[Row] = &[
    ("blaze", 10, 2, 3),
    ("zombified_piglin", 5, 4, 4),
    ("wither_skeleton", 8, 5, 5),
    ("skeleton", 2, 5, 5),
    ("magma_cube", 3, 4, 4),
];

pub fn find(kind: &str) -> Option<usize> {
    STRUCTURES.iter().position(|known| known.kind == kind)
}

/// Those around an area, each with its index in [`STRUCTURES`] and in that order. The bounds include
/// the margin, and the pieces are where the lists hold.
pub fn around(area: BlockBox) -> Vec<(usize, Structure)> {
    let grown = |BlockBox { min, max }, by: i32| BlockBox {
        min: min.offset(-by, -by, -by),
        max: max.offset(by, by, by),
    };
    let known = host::facts::structures(grown(area, MARGIN)).into_iter().filter_map(|mut structure| {
        let index = find(&structure.kind)?;
        if let Some(margin) = STRUCTURES[index].margin {
            structure.bounds = grown(structure.bounds, margin);
            structure.pieces = vec![structure.bounds];
        }
        Some((index, structure))
    });
    let mut found = Vec::from_iter(known);
    found.sort_by_key(|(index, _)| *index);
    found
}
