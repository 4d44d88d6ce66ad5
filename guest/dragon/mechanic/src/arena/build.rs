//! The blocks of a pillar and of the fountain.

use super::pillars::Pillar;
use crate::terrain::Terrain;
use tickloom_sdk::{BlockBox, BlockPos};

/// The squared radii, rounded down, of the fountain's basin and of its rim.
const BASIN: i32 = 6;
const RIM: i32 = 12;

/// `origin` is at height 0.
pub fn pillar(terrain: &mut Terrain, origin: BlockPos, Pillar { x, z, radius, height, is_caged }: Pillar) {
    let foot = origin.offset(x, 0, z);
    terrain.fill(cuboid(foot, radius, radius, 66, height + 10), "air");
    cylinder(terrain, foot, radius, radius * radius + 1, (0, height - 1), "obsidian");
    let top = foot.offset(0, height, 0);
    terrain.set(top, "bedrock");
    if is_caged {
        cage(terrain, top);
    }
}

/// Each wall, corner and part of the roof is one box of bars that join alike.
fn cage(terrain: &mut Terrain, floor: BlockPos) {
    const SPANS: [(i32, i32); 3] = [(-2, -2), (-1, 1), (2, 2)];
    for ((west, east), (north, south)) in SPANS.into_iter().flat_map(|x| SPANS.map(|z| (x, z))) {
        let mut fill = |bottom, top, along_x: bool, along_z: bool| {
            let area =
                BlockBox { min: floor.offset(west, bottom, north), max: floor.offset(east, top, south) };
            let (east, west) = (along_x && east < 2, along_x && west > -2);
            let (south, north) = (along_z && south < 2, along_z && north > -2);
            let bars =
                format!("iron_bars[east={east},north={north},south={south},waterlogged=false,west={west}]");
            terrain.fill(area, &bars);
        };
        fill(3, 3, true, true);
        if west == east || north == south {
            fill(0, 2, north == south, west == east);
        }
    }
}

/// `centre` is at the height of the rim, and `basin` is the block inside it.
pub fn fountain(terrain: &mut Terrain, centre: BlockPos, basin: &str) {
    // The fountain is a ball, so its layers shrink away from the rim.
    for (y, square, block) in [
        (-1, RIM, "end_stone"),
        (-1, BASIN, "bedrock"),
        (0, RIM, "bedrock"),
        (0, BASIN, basin),
        (1, RIM, "air"),
        (2, RIM, "air"),
        (3, RIM, "air"),
    ] {
        cylinder(terrain, centre, 3, square - y * y, (y, y), block);
    }
    terrain.fill(cuboid(centre, 0, 0, 0, 3), "bedrock");
    for (x, z, facing) in [(1, 0, "east"), (-1, 0, "west"), (0, 1, "south"), (0, -1, "north")] {
        terrain.set(centre.offset(x, 2, z), &format!("wall_torch[facing={facing}]"));
    }
}

/// Fills the cells whose squared distance from the axis is at most `square`, with a few overlapping boxes.
fn cylinder(
    terrain: &mut Terrain,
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
            terrain.fill(cuboid(centre, x, z, bottom, top), block);
            covered = z;
        }
    }
}

/// The box that reaches `x` and `z` to each side of a cell, between two heights above it.
fn cuboid(centre: BlockPos, x: i32, z: i32, bottom: i32, top: i32) -> BlockBox {
    BlockBox { min: centre.offset(-x, bottom, -z), max: centre.offset(x, top, z) }
}
