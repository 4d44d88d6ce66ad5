//! A flushing farm that was saved wet gets its floors dry, as they are between two flushes.

use super::part::Part;
use super::scan::Scan;
use crate::geometry::{grown, union};
use std::collections::BTreeMap;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockBox, BlockPos};

/// A storey with fewer floors is a ledge or a channel.
const LEAST_FLOORS: usize = 16;

/// Takes the water off the storeys that are flushed, and gives the number of their wet floors.
pub fn dry(floors: &[BlockPos], scan: &mut Scan) -> usize {
    // By height: how many floors there are, and those under one block of water.
    let mut storeys = BTreeMap::<i32, (usize, Vec<BlockPos>)>::new();
    for &cell in floors {
        let (all, wet) = storeys.entry(cell.y).or_default();
        *all += 1;
        if scan.at(cell).has(Part::WATER) && !scan.at(cell.offset(0, 1, 0)).has(Part::WATER) {
            wet.push(cell);
        }
    }
    let mut flooded = Vec::from_iter(
        storeys
            .into_values()
            .filter(|(all, wet)| wet.len() >= LEAST_FLOORS && 4 * wet.len() >= 3 * all)
            .map(|it| it.1),
    );
    let mut has_dispenser = |wet: &Vec<BlockPos>| {
        let storey = wet.iter().copied().map(BlockBox::at).reduce(union).map(|bounds| grown(bounds, 1, 1));
        storey.is_some_and(|storey| scan.find(storey, |block| block.name == "dispenser").is_some())
    };
    let flushed = Vec::from_iter(flooded.extract_if(.., |wet| has_dispenser(wet)));
    // Without dispensers, water beside or under dry floors is there to carry mobs.
    let has_nothing_else = 4 * flooded.iter().map(Vec::len).sum::<usize>() >= 3 * floors.len();
    let wet = if flushed.is_empty() && has_nothing_else { flooded } else { flushed }.concat();
    wet.iter().for_each(|&cell| _ = blocks::fill(BlockBox::at(cell), 0));
    wet.len()
}
