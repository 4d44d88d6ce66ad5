//! A tick whose surroundings a plan states, as in Mothball, in place of the blocks.

use super::player::{COBWEB, Player};
use crate::rules::Rules;
use tickloom_movement::{Motion, Outcome};
use tickloom_sdk::{Aabb, Vec3};

#[derive(Clone, Copy)]
pub struct Assumed {
    pub on_ground: bool,
    pub slipperiness: f32,
    pub surroundings: Surroundings,
    /// Whether the tick ends on the ground. Nothing if no word follows, and any whole block may be a floor.
    pub lands: Option<bool>,
    /// The height of the last floor.
    pub floor: f64,
}

/// What the player is in: Mothball's modifiers.
#[derive(Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Surroundings {
    pub water: bool,
    pub lava: bool,
    pub web: bool,
    pub ladder: bool,
    /// How many blocks of it.
    pub soul_sand: u8,
}

impl Assumed {
    /// Makes the player be where the plan says, once the blocks have been sensed.
    #[inline(never)]
    pub fn impose(&self, rules: &Rules, player: &mut Player) {
        let Surroundings { water, lava, web, soul_sand, .. } = self.surroundings;
        if self.on_ground && !player.on_ground {
            player.velocity.y = 0.0;
            player.rest();
        }
        player.on_ground = self.on_ground;
        player.around = 0;
        (player.in_water, player.water_height) = (water, f64::from(water));
        (player.in_lava, player.lava_height) = (lava, f64::from(lava));
        if web {
            player.stuck_factor = Some(COBWEB);
        }
        for _ in 0..soul_sand {
            player.scale_horizontally(if rules.has_block_factors { 0.4f32.into() } else { 0.4 });
        }
    }

    /// The move as the plan has it. What the blocks made of it stands if it agrees.
    #[inline(never)]
    pub fn overrule(&self, motion: &Motion, by_blocks: Outcome, is_inside_blocks: bool) -> Outcome {
        let (from, wanted) = (Aabb::from(motion.bounds), motion.wanted);
        let (top, bottom) = (from.min.y, from.min.y + wanted.y);
        // The highest floor that the move passes, in whole blocks from the last one, or else in sixteenths.
        let level = |step: f64| {
            let level = self.floor + ((top - self.floor) / step + 1e-9).floor() * step;
            (level > bottom).then_some(level)
        };
        let lands = self.lands.unwrap_or(wanted.y < 0.0 && level(1.0).is_some());
        let has_landed = by_blocks.achieved.y != wanted.y && wanted.y < 0.0;
        if !is_inside_blocks && has_landed == lands {
            return by_blocks;
        }
        if !lands {
            return Outcome { bounds: from.shifted(wanted).into(), wanted, achieved: wanted };
        }
        // One who lands while rising has been under a ceiling, and is back on the same floor.
        let floor = if wanted.y < 0.0 { level(1.0).or(level(0.0625)).unwrap_or(top) } else { self.floor };
        let achieved = Vec3 { y: floor - top, ..wanted };
        let wanted = if wanted.y < achieved.y.min(0.0) {
            wanted
        } else {
            Vec3 { y: achieved.y.min(0.0) - 0.08, ..wanted }
        };
        Outcome { bounds: from.shifted(achieved).into(), wanted, achieved }
    }
}
