//! The ten seconds from the last of the dragon's health to the open portal.

use super::entity::Entity;
use crate::world::World;
use serde::{Deserialize, Serialize};

const LAST_TICK: u32 = 200;
const ORB_SIZES: [u32; 11] = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1];

#[derive(Default, Serialize, Deserialize)]
pub struct DeathAnimation {
    timer: u32,
}

impl DeathAnimation {
    #[inline(never)]
    pub fn tick(&mut self, entity: &mut Entity, world: &mut World) {
        self.timer += 1;
        entity.rise_and_spin();

        // The game draws where the smoke appears, and towards the end where the blasts do.
        world.random.skip::<3>();
        if self.timer >= 180 {
            world.random.skip::<3>();
        }

        if self.timer <= 150 || !self.timer.is_multiple_of(5) {
            return;
        }
        let reward = world.hooks.reward(&mut world.vanilla, world.arena.is_first_fight());
        drop_experience(reward * 8 / 100, entity, world);
        if self.is_over() {
            drop_experience(reward / 5, entity, world);
            world.tally.note_death(world.tick);
            if world.arena.has_fight() {
                world.arena.open_portal(&mut world.terrain, world.rules.world_seed);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.timer == LAST_TICK
    }
}

fn drop_experience(mut points: u32, entity: &Entity, world: &World) {
    while let Some(orb) = ORB_SIZES.into_iter().find(|&orb| orb <= points && world.rules.mob_loot) {
        points -= orb;
        world.events.experience.emit(world.tick, entity.id(), || [orb.into()]);
    }
}
