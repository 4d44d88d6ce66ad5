//! Head, neck and body against blocks.

use super::parts::bounds;
use crate::terrain::{Wall, cells, union};
use crate::world::World;
use tickloom_dragon::{Contact, Part, Reaction};
use tickloom_sdk::{Aabb, BlockBox, Vec3};

/// Breaks what can be broken, and says whether anything could not.
#[inline(always)]
pub fn collide(head: Vec3, neck: Vec3, body: Vec3, world: &mut World) -> bool {
    // The head is a block further out than the neck and a block smaller each way, so only its
    // underside can stick out of the neck's box by more than rounding.
    let all = union(bounds(Part::Neck, neck).grown(0.01, 1.01, 0.01), bounds(Part::Body, body));
    !world.terrain.stays_clear(all)
        && break_blocks([bounds(Part::Head, head), bounds(Part::Neck, neck), bounds(Part::Body, body)], world)
}

#[inline(never)]
fn break_blocks(boxes: [Aabb; 3], world: &mut World) -> bool {
    let mut is_stopped = false;
    let mut broken = Vec::new();
    for area in boxes.iter().map(Aabb::cells) {
        let (stops, breaks) = world.terrain.walls_in(area);
        if !breaks && !world.hooks.wall.has_mods() {
            is_stopped |= stops;
            continue;
        }
        let mut breakable = Vec::new();
        for cell in cells(area) {
            let reaction = match world.terrain.get(cell).wall {
                Wall::Ignored => continue,
                Wall::Breaks if world.rules.mob_griefing => Reaction::Breaks,
                _ => Reaction::Stops,
            };
            match world.hooks.wall(&mut world.vanilla, Contact { tick: world.tick, cell, reaction }) {
                Reaction::Passes => {}
                Reaction::Breaks => breakable.push(cell),
                Reaction::Stops => is_stopped = true,
            }
        }
        if !breakable.is_empty() {
            world.terrain.clear(&breakable);
            broken.extend(breakable);
            // The game picks a cell for the sound.
            let BlockBox { min, max } = area;
            for extent in [max.x - min.x, max.y - min.y, max.z - min.z] {
                world.random.int(extent + 1);
            }
        }
    }
    world.record_broken(broken, "dragon");
    is_stopped
}
