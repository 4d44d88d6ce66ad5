//! Sensing water and lava, and their currents.

use super::{Physics, Player};
use crate::cell::{Cell, traits};
use tickloom_physics::Version;
use tickloom_physics::fluid::{self, LAVA_CURRENT, NETHER_LAVA_CURRENT, WATER_CURRENT};
use tickloom_sdk::{BlockPos, Vec3};

impl Physics {
    /// The first thing in a tick.
    #[inline(always)]
    pub(super) fn sense_liquids(&mut self) {
        self.sense_water();
        if self.is_modern() {
            self.sense_lava_and_depth();
        }
    }

    #[inline(never)]
    fn sense_lava_and_depth(&mut self) {
        self.player.lava_height = 0.0;
        if !self.player.in_water && self.is_near(traits::LAVA) {
            let strength = if self.in_nether { NETHER_LAVA_CURRENT } else { LAVA_CURRENT };
            self.player.lava_height = self.apply_current(traits::LAVA, strength).unwrap_or(0.0);
        }
        self.player.submerged = self.player.eyes_wet;
        self.player.eyes_wet = self.is_near(traits::WATER) && self.has_wet_eyes();
        let Player { sprinting, swimming, in_water, submerged, .. } = self.player;
        self.player.swimming = sprinting && if swimming { in_water } else { submerged };
    }

    #[inline(always)]
    pub(super) fn sense_water(&mut self) {
        let height = match (self.is_near(traits::WATER), self.is_modern()) {
            (false, _) => None,
            (true, true) => self.apply_current(traits::WATER, WATER_CURRENT),
            (true, false) => self.apply_legacy_current().then_some(0.0),
        };
        self.player.in_water = height.is_some();
        self.player.water_height = height.unwrap_or(0.0);
    }

    #[inline(always)]
    pub fn is_in_lava(&mut self) -> bool {
        if !self.is_near(traits::LAVA) || self.is_modern() {
            self.player.in_lava
        } else {
            self.is_in_legacy_lava()
        }
    }

    #[inline(never)]
    fn is_in_legacy_lava(&mut self) -> bool {
        fluid::sense(&mut self.terrain, Version::V1_8_9, &self.player.bounds, true).reached > 0
    }

    /// Lets the current of 1.8.9 push, and says whether the player is in water.
    #[inline(never)]
    fn apply_legacy_current(&mut self) -> bool {
        let sensed = fluid::sense(&mut self.terrain, Version::V1_8_9, &self.player.bounds, false);
        self.player.velocity = self.player.velocity + sensed.flow.unit() * WATER_CURRENT;
        sensed.reached > 0
    }

    /// Lets a current of 1.16.1 push, and gives the liquid's height if the player reaches it.
    #[inline(never)]
    fn apply_current(&mut self, liquid: u8, strength: f64) -> Option<f64> {
        let Player { bounds, velocity, .. } = self.player;
        let sensed = fluid::sense(&mut self.terrain, Version::V1_16_1, &bounds, liquid == traits::LAVA);
        if sensed.flow.length() > 0.0 {
            let push = sensed.flow * (1.0 / f64::from(sensed.reached)) * strength;
            self.player.velocity = velocity + fluid::strengthened(Version::V1_16_1, push, velocity);
        }
        (sensed.reached > 0).then_some(sensed.depth)
    }

    fn has_wet_eyes(&mut self) -> bool {
        let Player { pos, pose, .. } = self.player;
        let eyes = Vec3 { y: pos.y + f64::from(pose.eye_height()) - f64::from(0.111_111_11f32), ..pos };
        let cell = self.terrain.get(eyes.cell());
        cell.has(traits::WATER) && eyes.y < self.surface(eyes.cell(), cell)
    }

    /// The height in the world of the surface of a cell of liquid.
    pub(super) fn surface(&mut self, pos: BlockPos, cell: Cell) -> f64 {
        cell.fluid().map_or(0.0, |it| fluid::surface(&mut self.terrain, Version::V1_16_1, pos, it))
    }
}
