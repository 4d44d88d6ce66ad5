//! The fireball and the breath.

use super::entity::Entity;
use crate::angle::horizontal;
use crate::world::World;
use tickloom_dragon::Shot;
use tickloom_sdk::{BlockPos, Vec3};

/// Spits a fireball at the middle of the player with this index.
pub fn spit(entity: &Entity, head: Vec3, index: usize, world: &mut World) {
    let gaze = entity.gaze(0.0);
    let pos = Vec3::new(head.x - gaze.x, head.y + 0.5 + 0.5, head.z - gaze.z);
    let player = world.players[index].body();
    let aim = Vec3 { y: player.pos.y + f64::from(player.height) * 0.5, ..player.pos };
    for fireball in world.hooks.spit(&mut world.vanilla, Shot { tick: world.tick, pos, aim, thrust: 0.1 }) {
        world.hazards.spawn_fireball(fireball, &mut world.arrivals, world.tick, &world.events);
    }
}

/// Lays a cloud on the ground before the head.
pub fn breathe(entity: &Entity, head: Vec3, world: &mut World) {
    let ahead = horizontal(head - entity.pos()).unit();
    let start = Vec3::new(head.x + ahead.x * 5.0 / 2.0, head.y + 0.5, head.z + ahead.z * 5.0 / 2.0);
    let cell = start.cell();
    let floor = (0..=cell.y.min(255)).rev().find(|&y| !world.terrain.get(BlockPos { y, ..cell }).is_air);
    let pos = Vec3 { y: f64::from(floor.unwrap_or(cell.y) + 1), ..start };
    world.lay_cloud(pos, true);
}
