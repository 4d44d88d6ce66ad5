//! Wings and head against players.

use super::parts::bounds;
use crate::Fight;
use crate::angle::level_length_squared;
use tickloom_dragon::Part;
use tickloom_sdk::{Aabb, Body, Vec3};

const WING_DAMAGE: f32 = 5.0;
const HEAD_DAMAGE: f32 = 10.0;

impl Fight {
    /// The game moves head and neck only after this, so they strike from where they were a tick ago.
    #[inline]
    pub(super) fn strike_players(&mut self, head: Vec3, neck: Vec3) {
        // No wing's zone reaches 15 blocks from the dragon, and no other 7 from the head.
        let is_near = |Body { pos, width, height, .. }: Body| {
            let is_within = |point: Vec3, reach: f64| {
                let reach = reach + f64::from(width + height);
                (point - pos).length_squared() < reach * reach
            };
            is_within(self.dragon.pos, 15.0) || is_within(head, 7.0)
        };
        if self.scene.players.iter().any(|player| is_near(player.body)) && !self.dragon.wounds.is_reeling() {
            self.strike_zones(head, neck);
        }
    }

    #[inline(never)]
    fn strike_zones(&mut self, head: Vec3, neck: Vec3) {
        let middle = bounds(Part::Body, self.dragon.parts.body).feet();
        for wing in self.dragon.parts.wings {
            let zone = bounds(Part::Wing1, wing).grown(4.0, 2.0, 4.0).shifted(Vec3::new(0.0, -2.0, 0.0));
            for place in self.victims(&zone) {
                let away = self.scene.players[place].body.pos - middle;
                let square = level_length_squared(away).max(self.rules.least_push_divisor);
                let sideways = |offset: f64| if square > 0.0 { offset / square * 4.0 } else { 0.0 };
                self.push_player(place, "wing", Vec3::new(sideways(away.x), 0.2f32.into(), sideways(away.z)));
                if !self.phase().perched {
                    self.record_strike(place, "wing", WING_DAMAGE);
                }
            }
        }
        for (part, name, pos) in [(Part::Head, "head", head), (Part::Neck, "neck", neck)] {
            for place in self.victims(&bounds(part, pos).grown(1.0, 1.0, 1.0)) {
                self.record_strike(place, name, HEAD_DAMAGE);
            }
        }
    }

    fn victims(&self, zone: &Aabb) -> Vec<usize> {
        let mut players = self.listed_players(zone);
        players.retain(|&place| !self.scene.players[place].nature.is_creative);
        players
    }
}
