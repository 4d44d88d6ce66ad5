//! The ten seconds from the last of the dragon's health to the open portal.

use crate::Fight;
use tickloom_sdk::Vec3;

const LAST_TICK: u32 = 200;
const ORBS: [u32; 11] = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1];

impl Fight {
    #[inline(never)]
    pub(super) fn animate_death(&mut self) {
        let dragon = &mut self.dragon;
        dragon.death_timer += 1;
        dragon.shift(Vec3::new(0.0, 0.1f32.into(), 0.0));
        dragon.yaw += 20.0;

        // The places of the smoke, and towards the end of the blasts.
        let timer = dragon.death_timer;
        self.random.skip::<3>();
        if timer >= 180 {
            self.random.skip::<3>();
        }

        let reward = if self.scene.has_fight && !self.scene.was_beaten { 12_000 } else { 500 };
        if timer > 150 && timer.is_multiple_of(5) {
            self.drop_experience(reward * 8 / 100);
        }
        if timer == LAST_TICK {
            self.drop_experience(reward / 5);
            self.dragon.is_gone = true;
            self.tally.death_tick = Some(self.tick);
            if self.scene.has_fight {
                self.open_the_way_out();
            }
        }
    }

    fn drop_experience(&mut self, mut points: u32) {
        while let Some(orb) = ORBS.into_iter().find(|&orb| orb <= points && self.rules.mob_loot) {
            points -= orb;
            self.events.experience.emit(self.tick, self.dragon.id, || [orb.into()]);
        }
    }
}
