//! Turned and mirrored blocks.

use crate::block;
use tickloom_world::{Block, LegacyId, Mirror, Orientation};

const QUARTER: Orientation = Orientation { mirror: None, quarter_turns: 1 };
const FLIP_X: Orientation = Orientation { mirror: Some(Mirror::X), quarter_turns: 0 };
const FLIP_Z: Orientation = Orientation { mirror: Some(Mirror::Z), quarter_turns: 0 };

#[test]
fn states_turn() {
    let both = Orientation { quarter_turns: 1, ..FLIP_X };
    for (orientation, before, after) in [
        (QUARTER, "oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=east,shape=inner_left]"),
        (FLIP_X, "oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=north,shape=inner_right]"),
        (both, "ladder[facing=east]", "ladder[facing=north]"),
        (QUARTER, "oak_log[axis=x]", "oak_log[axis=z]"),
        (QUARTER, "oak_sign[rotation=13]", "oak_sign[rotation=1]"),
        (FLIP_X, "oak_sign[rotation=3]", "oak_sign[rotation=13]"),
        (FLIP_X, "oak_sign[rotation=0]", "oak_sign[rotation=0]"),
        (FLIP_Z, "oak_sign[rotation=3]", "oak_sign[rotation=5]"),
        (QUARTER, "rail[shape=north_south]", "rail[shape=east_west]"),
        (QUARTER, "rail[shape=east_west]", "rail[shape=north_south]"),
        (QUARTER, "rail[shape=south_east]", "rail[shape=south_west]"),
        (FLIP_Z, "rail[shape=ascending_north]", "rail[shape=ascending_south]"),
        (FLIP_Z, "oak_door[facing=south,hinge=left]", "oak_door[facing=north,hinge=right]"),
        (FLIP_X, "chest[type=left]", "chest[type=right]"),
        (QUARTER, "cobblestone_wall[north=tall,east=low]", "cobblestone_wall[east=tall,south=low]"),
        (QUARTER, "jigsaw[orientation=down_west]", "jigsaw[orientation=down_north]"),
        (QUARTER, "mymod:pipe[facing=west,mode=a]", "mymod:pipe[facing=north,mode=a]"),
        (QUARTER, "53:4", "53:6"),
        (QUARTER, "69:5", "69:6"),
        (QUARTER, "69:6", "69:5"),
        (QUARTER, "150:8", "150:9"),
        (QUARTER, "106:3", "106:6"),
        (QUARTER, "64:9", "64:9"),
        (FLIP_X, "64:9", "64:8"),
        (FLIP_X, "64:4", "64:6"),
        (QUARTER, "8:3", "8:3"),
    ] {
        assert_eq!(orientation.block(&block(before)), block(after), "{before}");
    }
}

#[test]
fn four_turns_or_two_mirrorings_bring_every_old_block_back() {
    for (id, meta) in (0..256).flat_map(|id| (0..16).map(move |meta| (id, meta))) {
        let start = Block::from_legacy(LegacyId { id, meta });
        for steps in [&[QUARTER; 4][..], &[FLIP_X; 2], &[FLIP_Z; 2]] {
            let end = steps.iter().fold(start.clone(), |block, step| step.block(&block));
            assert_eq!((end.state(), end.legacy().unwrap().id), (start.state(), id));
        }
    }
}
