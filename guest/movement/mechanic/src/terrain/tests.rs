//! What is gathered and kept must be what a plain look at each cell finds.

use super::*;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use tickloom_sdk::host::{self, Host, Section};
use tickloom_sdk::{Block, BlockId, Random, Value};

/// Each as 1.16.1 has it, beside an id and metadata of 1.8.9.
const BLOCKS: [(&str, (u16, u8)); 16] = [
    ("air", (0, 0)),
    ("stone", (1, 0)),
    ("oak_fence[north=true,waterlogged=true]", (85, 0)),
    ("cobblestone_wall[east=low]", (139, 0)),
    ("oak_stairs[facing=west]", (53, 1)),
    ("glass_pane[south=true]", (102, 0)),
    ("piston_head[facing=up]", (107, 0)),
    ("piston_head[facing=down]", (64, 4)),
    ("piston_head[facing=north]", (54, 2)),
    ("piston_head[facing=south]", (145, 1)),
    ("piston_head[facing=west]", (78, 0)),
    ("piston_head[facing=east]", (53, 2)),
    ("ladder[facing=north]", (65, 2)),
    ("water[level=3]", (9, 3)),
    ("lava", (11, 0)),
    ("cobweb", (30, 0)),
];

/// An endless world of [`BLOCKS`] at random, in which some sections are all of one block.
struct Jumble {
    /// Each gives other blocks.
    revision: u32,
}

impl Host for Jumble {
    fn setting(&mut self, _: &str) -> Value {
        Value::None
    }

    fn fact(&mut self, _: &str) -> Value {
        Value::None
    }

    fn revision(&mut self) -> u32 {
        self.revision
    }

    fn describe(&mut self, id: BlockId) -> Block {
        let (state, legacy) = BLOCKS[usize::from(id)];
        Block { state: state.into(), legacy: Some(legacy) }
    }

    fn section(&mut self, x: i32, y: i32, z: i32) -> Section {
        let mut random = Random::new(FxBuildHasher.hash_one((x, y, z, self.revision)) as i64);
        if random.int(5) == 0 {
            return Section { palette: vec![random.int(3) as BlockId], cells: Vec::new() };
        }
        let cell = |_| if random.bool() { 0 } else { random.int(BLOCKS.len() as i32) as u8 };
        Section { palette: (0..BLOCKS.len() as BlockId).collect(), cells: (0..4096).map(cell).collect() }
    }
}

/// Boxes that wander about a corner of eight sections. Their faces often lie on those of blocks, or nearly.
fn wandering(random: &mut Random, corner: Vec3) -> impl Iterator<Item = Aabb> {
    let mut at = [0; 3];
    std::iter::repeat_with(move || {
        at = at.map(|quarters| (quarters + random.int(5) - 2).clamp(-40, 40));
        let far = at.map(|quarters| quarters + 1 + random.int(8));
        let [min, max] = [at, far].map(|point| {
            let nudges = [0.0, 0.0, 0.5, -0.5, 1.5, -1.5, 10.0, -10.0, 1e6];
            let [x, y, z] =
                point.map(|quarters| f64::from(quarters) / 4.0 + nudges[random.int(9) as usize] * EPSILON);
            corner + Vec3::new(x, y, z)
        });
        Aabb { min, max }
    })
}

fn check(terrain: &mut Terrain, bounds: &Aabb) {
    let mut found = 0;
    let mut boxes = Vec::new();
    let mut corners = Vec::new();
    let within_tolerance = bounds.grown(2.0 * EPSILON, 2.0 * EPSILON, 2.0 * EPSILON);
    let matters = |&Placed { corner, shape, .. }: &Placed| {
        shape.boxes.iter().any(|part| part.shifted(corner).overlaps(&within_tolerance))
    };
    bounds.grown(2.0, 2.0, 2.0).cells().each_cell(|pos| {
        let cell = terrain.get(pos);
        let corner = pos.corner();
        if (Aabb { min: corner, max: pos.offset(1, 1, 1).corner() }).overlaps(bounds) {
            found |= cell.traits & NOTABLE;
        }
        terrain.boxes_of(pos, |part| boxes.extend(part.overlaps(bounds).then_some(part)));
        corners.extend(matters(&Placed::new(corner, cell.shape)).then_some(pos));
    });
    assert_eq!(terrain.survey(bounds), found, "{bounds:?}");
    if terrain.is_modern() {
        corners.sort_by_key(|pos| (pos.z, pos.y, pos.x));
        let gathered = terrain.shapes_near(bounds).iter().filter(|placed| matters(placed));
        assert_eq!(gathered.map(|placed| placed.corner.cell()).collect::<Vec<_>>(), corners, "{bounds:?}");
    } else {
        let gathered = terrain.boxes_in(bounds);
        let is_same = gathered.len() == boxes.len() && boxes.iter().all(|part| gathered.contains(part));
        assert!(is_same, "{bounds:?} overlaps {boxes:?}, not {gathered:?}");
    }
}

#[test]
fn gathering_finds_what_a_look_at_each_cell_finds() {
    let mut random = Random::new(1);
    for version in [Version::V1_8_9, Version::V1_16_1, Version::V26_2] {
        host::install(Box::new(Jumble { revision: 0 }));
        let mut terrain = Terrain::new(version);
        for corner in [Vec3::ZERO, Vec3::new(-4096.0, 64.0, 16.0), Vec3::new(29e6, 240.0, -29e6)] {
            for (step, bounds) in (0..4000).zip(wandering(&mut random, corner)) {
                let revision = step / 100;
                host::install(Box::new(Jumble { revision }));
                terrain.sync(revision);
                check(&mut terrain, &bounds);
            }
        }
    }
}
