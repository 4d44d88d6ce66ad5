//! The blocks of the fountain.

use tickloom_end::{cuboid, cylinder};
use tickloom_sdk::{BlockBox, BlockPos};

/// The squared radii, rounded down, of the fountain's basin and of its rim.
const BASIN: i32 = 6;
const RIM: i32 = 12;

/// `centre` is at the height of the rim, and `basin` is the block inside it.
pub fn fountain(mut fill: impl FnMut(BlockBox, &str), centre: BlockPos, basin: &str) {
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
        cylinder(&mut fill, centre, 3, square - y * y, (y, y), block);
    }
    fill(cuboid(centre, 0, 0, 0, 3), "bedrock");
    for (x, z, facing) in [(1, 0, "east"), (-1, 0, "west"), (0, 1, "south"), (0, -1, "north")] {
        fill(BlockBox::at(centre.offset(x, 2, z)), &format!("wall_torch[facing={facing}]"));
    }
}
