//! Works out the sites of one layer of a chunk.

use super::site::{Layer, Site};
use crate::world::Terrain;
use crate::world::biomes::STRUCTURES;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::geometry::{cells, column_index, intersection};
use tickloom_sdk::{BlockBox, BlockPos, Structure, host};

const NETHER_BRICK: u8 = 112;

pub fn survey(area: BlockBox, structures: &[Structure], boxes: &[BlockBox], terrain: &mut Terrain) -> Layer {
    let (chunk_x, y, chunk_z) = (area.min.x >> 4, area.min.y, area.min.z >> 4);
    let floor = terrain.layer(chunk_x, y - 1, chunk_z);
    let feet = terrain.layer(chunk_x, y, chunk_z);
    let head = terrain.layer(chunk_x, y + 1, chunk_z);
    let biomes = &terrain.chunk(chunk_x, chunk_z).biomes;
    let mut layer: Layer = std::array::from_fn(|at| Site::new(floor[at], feet[at], head[at], biomes[at]));
    let at = |cell: BlockPos| column_index(cell.x, cell.z);
    for structure in structures {
        let inside = intersection(area, structure.bounds);
        let rank = rank(structure);
        let mut claim = |cell| layer[at(cell)].put_in_structure(rank);
        match (&*structure.kind, &structure.pieces[..]) {
            ("monument", _) | ("witch_hut", []) => cells(inside).for_each(&mut claim),
            (_, pieces) => {
                pieces.iter().flat_map(|&piece| cells(intersection(inside, piece))).for_each(&mut claim)
            }
        }
        if structure.kind == "fortress" {
            cells(inside)
                .filter(|cell| terrain.material(cell.offset(0, -1, 0)).state.id() == NETHER_BRICK)
                .for_each(claim);
        }
    }
    boxes
        .iter()
        .flat_map(|&named| cells(intersection(area, named)))
        .for_each(|cell| layer[at(cell)].put_in_box());
    let in_border = |cell: &BlockPos| terrain.facts.in_border(cell.x, cell.z, 1);
    if !(in_border(&area.min) && in_border(&area.max)) {
        cells(area).filter(|cell| !in_border(cell)).for_each(|cell| layer[at(cell)].put_outside_border());
    }
    layer
}

/// The structures in an area that have a list of their own, in the order of [`STRUCTURES`].
pub fn structures(area: BlockBox, facts: &Facts) -> Vec<Structure> {
    let mut found = host::facts::structures(area);
    found.retain(|structure| match &*structure.kind {
        "fortress" => facts.dimension == Dimension::Nether,
        "monument" | "witch_hut" => {
            facts.dimension == Dimension::Overworld && facts.has_structures && !facts.is_flat
        }
        _ => false,
    });
    found.sort_by_key(rank);
    found
}

fn rank(structure: &Structure) -> usize {
    STRUCTURES.iter().position(|known| known.0 == structure.kind).unwrap_or(0)
}
