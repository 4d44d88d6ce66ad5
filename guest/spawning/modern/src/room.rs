//! Whether blocks or liquid are in a new mob's way.

use crate::species::{Placement, Traits};
use crate::version::{Change, Changes};
use crate::world::{Material, Terrain};
use tickloom_farm::outcome::Outcome;
use tickloom_sdk::{Aabb, BlockBox, EntityId, Vec3};

/// Boxes that overlap by no more than this only touch.
const TOLERANCE: f64 = 1e-7;

/// The box that must be free of blocks, without the tolerance.
#[inline]
pub fn spawn_box(mob: &Traits, pos: Vec3) -> Aabb {
    shrunk(Aabb::standing(pos, mob.spawn_size.0, mob.spawn_size.1))
}

/// The box that must be free of liquid and of other mobs.
#[inline]
pub fn own_box(mob: &Traits, pos: Vec3, changes: Changes) -> Aabb {
    let is_old_cube = !changes.has(Change::CubeBoxes) && matches!(mob.name, "slime" | "magma_cube");
    let (width, height) = if is_old_cube { mob.spawn_size } else { (mob.size.width, mob.size.height) };
    Aabb::standing(pos, width, height)
}

#[inline]
pub fn shrunk(bounds: Aabb) -> Aabb {
    bounds.grown(-TOLERANCE, -TOLERANCE, -TOLERANCE)
}

/// Whether a block is in the way, or an entity that is as solid.
pub fn is_blocked(bounds: &Aabb, solids: &[(EntityId, Aabb)], terrain: &mut Terrain) -> bool {
    meets_blocks(bounds, terrain) || solids.iter().any(|solid| solid.1.overlaps(bounds))
}

fn meets_blocks(bounds: &Aabb, terrain: &mut Terrain) -> bool {
    let mut meets = false;
    // A fence reaches half a block up from its cell, and a piston's arm a quarter of one in any direction.
    let around =
        Aabb { min: bounds.min - Vec3::new(0.25, 0.5, 0.25), max: bounds.max + Vec3::new(0.25, 0.25, 0.25) };
    terrain.each_in(
        around.cells(),
        |block| !block.boxes.is_empty(),
        |cell, block| {
            let corner = cell.corner() + block.offset(cell);
            meets |= block.boxes.iter().any(|part| part.shifted(corner).overlaps(bounds));
        },
    );
    meets
}

pub fn meets_liquid(mob: &Traits, bounds: &Aabb, terrain: &mut Terrain) -> bool {
    if matches!(mob.placement, Placement::Water | Placement::Lava) {
        return false;
    }
    let Vec3 { x, y, z } = bounds.max;
    let cells = BlockBox {
        min: bounds.min.cell(),
        max: Vec3::new(x.ceil(), y.ceil(), z.ceil()).cell().offset(-1, -1, -1),
    };
    let mut meets = false;
    terrain.each_in(cells, |block: Material| block.fluid.is_some(), |_, _| meets = true);
    meets
}

/// Both tests, for a question about a place and not about a moment.
pub fn among_blocks(mob: &Traits, pos: Vec3, terrain: &mut Terrain) -> Option<Outcome> {
    if meets_blocks(&spawn_box(mob, pos), terrain) {
        return Some(Outcome::NoRoom);
    }
    meets_liquid(mob, &own_box(mob, pos, terrain.changes), terrain).then_some(Outcome::TouchesLiquid)
}
