//! The blocks of a pillar, as boxes to be filled in order.

use crate::pillars::Pillar;
use tickloom_math::{BlockBox, BlockPos};

/// Calls `fill` with each box of a pillar and its block. `origin` is at height 0.
pub fn pillar_blocks(fill: &mut impl FnMut(BlockBox, &str), origin: BlockPos, pillar: Pillar) {
    let Pillar { x, z, radius, height, is_caged } = pillar;
    let foot = origin.offset(x, 0, z);
    fill(cuboid(foot, radius, radius, 66, height + 10), "air");
    cylinder(fill, foot, radius, radius * radius + 1, (0, height - 1), "obsidian");
    let top = foot.offset(0, height, 0);
    fill(BlockBox { min: top, max: top }, "bedrock");
    if is_caged {
        cage(fill, top);
    }
}

/// Each wall, corner and part of the roof is one box of bars that join alike.
fn cage(fill: &mut impl FnMut(BlockBox, &str), floor: BlockPos) {
    const SPANS: [(i32, i32); 3] = [(-2, -2), (-1, 1), (2, 2)];
    for ((west, east), (north, south)) in SPANS.into_iter().flat_map(|x| SPANS.map(|z| (x, z))) {
        let mut bars = |bottom, top, along_x: bool, along_z: bool| {
            let area =
                BlockBox { min: floor.offset(west, bottom, north), max: floor.offset(east, top, south) };
            let (east, west) = (along_x && east < 2, along_x && west > -2);
            let (south, north) = (along_z && south < 2, along_z && north > -2);
            let bars =
                format!("iron_bars[east={east},north={north},south={south},waterlogged=false,west={west}]");
            fill(area, &bars);
        };
        bars(3, 3, true, true);
        if west == east || north == south {
            bars(0, 2, north == south, west == east);
        }
    }
}

/// Fills the cells whose squared distance from the axis is at most `square`, with a few overlapping boxes.
pub fn cylinder(
    fill: &mut impl FnMut(BlockBox, &str),
    centre: BlockPos,
    radius: i32,
    square: i32,
    (bottom, top): (i32, i32),
    block: &str,
) {
    let mut covered = -1;
    for x in (0..=radius).rev().filter(|x| x * x <= square) {
        let z = (square - x * x).isqrt().min(radius);
        if z > covered {
            fill(cuboid(centre, x, z, bottom, top), block);
            covered = z;
        }
    }
}

/// The box that reaches `x` and `z` to each side of a cell, between two heights above it.
pub fn cuboid(centre: BlockPos, x: i32, z: i32, bottom: i32, top: i32) -> BlockBox {
    BlockBox { min: centre.offset(-x, bottom, -z), max: centre.offset(x, top, z) }
}
