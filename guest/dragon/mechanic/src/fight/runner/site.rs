//! Where a runner stands, and what they build there.

use crate::arena::pillars;
use crate::fight::beds::Facing;
use crate::world::World;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{BlockBox, BlockPos, Vec3, settings};

/// For each first target: its name, its node's x and z, the pillar, the standing block and the facing.
type Tower = (&'static str, (i32, i32), usize, (i32, i32), Facing);
const TOWERS: [Tower; 4] = [
    ("front diagonal", (28, -29), 9, (28, -27), Facing::North),
    ("back diagonal", (-29, 28), 4, (-30, 25), Facing::South),
    ("front straight", (20, 0), 0, (23, 0), Facing::West),
    ("back straight", (-20, 0), 5, (-23, 0), Facing::East),
];
/// The usual standing heights from the middle one up, at a diagonal node and at a straight one.
const HEIGHTS: [[i32; 4]; 2] = [[95, 99, 104, 108], [92, 97, 102, 106]];
/// A bed destroys the crystal unless the runner stands so far above the pillar.
const ABOVE_PILLAR: i32 = 5;

#[derive(Serialize, Deserialize)]
pub struct Site {
    pub name: String,
    pub feet: Vec3,
    pub facing: Facing,
    /// The cell of each bed's foot.
    pub foot: BlockPos,
    /// Whether a bed there would destroy the crystal.
    pub is_too_low: bool,
    /// Whether it is on a tower, and not in the fountain.
    is_tower: bool,
}

impl Site {
    /// In the fountain's bowl, with the column between the runner and the pillow.
    pub fn fountain(world: &World) -> Self {
        let side = settings::text("side");
        let (facing, east) = if side == "east" { (Facing::West, 1.7) } else { (Facing::East, -0.7) };
        let level = world.arena.centre() + Vec3::new(0.0, world.arena.fountain_y().into(), 0.0);
        Self {
            name: format!("the fountain's bowl at y {}, {side} of the column", level.y),
            feet: level + Vec3::new(east, 0.0, 0.5),
            facing,
            foot: level.cell().offset(0, 4, 0),
            is_too_low: false,
            is_tower: false,
        }
    }

    /// By the node that the dragon makes for, if runners have a set-up there.
    pub fn tower(target: Vec3, world: &World) -> Option<Self> {
        let node = (target - world.arena.centre()).cell();
        let index = TOWERS.iter().position(|tower| tower.1 == (node.x, node.z))?;
        let (name, _, pillar, (x, z), facing) = TOWERS[index];
        let pillar = pillars::of_seed(world.rules.world_seed)[pillar];
        let is_straight = index >= 2;
        let heights = HEIGHTS[usize::from(is_straight)];
        let spares_crystal = |height: &i32| is_straight || *height >= pillar.height + ABOVE_PILLAR;
        let given = settings::get("stand").int().map(|height| height as i32);
        let height = given.or(heights.into_iter().find(spares_crystal)).unwrap_or(heights[3]);
        let chosen = if given.is_none() { format!(", standing at y {height}") } else { String::new() };
        let stand = world.arena.centre().cell().offset(x, height, z);
        Some(Self {
            name: format!("the {name}, by {}{chosen}", pillar.name()),
            feet: stand.corner() + Vec3::new(0.5, 0.0, 0.5),
            facing,
            foot: facing.from(stand, 2, 0).offset(0, 4, 0),
            is_too_low: !spares_crystal(&height),
            is_tower: true,
        })
    }

    pub fn pillow(&self) -> BlockPos {
        self.facing.from(self.foot, 1, 0)
    }

    /// A block to click on, one to shelter behind or to hold it up, and a tower.
    pub fn build(&self, world: &mut World) {
        let blocks = if self.is_tower {
            [self.foot.offset(0, -1, 0), self.facing.from(self.foot, 0, 1)]
        } else {
            [self.foot.offset(0, -1, 1), self.foot.offset(0, 0, 1)]
        };
        for cell in blocks {
            world.terrain.set(cell, "obsidian");
        }
        if self.is_tower {
            let top = self.feet.cell().offset(0, -1, 0);
            world.terrain.fill(BlockBox { min: top.offset(0, -7, 0), max: top }, "cobblestone");
        }
    }
}
