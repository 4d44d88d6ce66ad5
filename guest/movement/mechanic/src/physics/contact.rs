//! The move, and what the blocks that were hit or touched do to the player.

use super::player::check_position;
use super::{Physics, Player, Vanilla};
use crate::cell::{Kind, traits};
use crate::rules::MAX_SPEED;
use tickloom_movement::{Motion, Outcome};
use tickloom_physics::{EPSILON, within};
use tickloom_sdk::{Aabb, BlockPos, Problem, Result, Vec3};

const COBWEB: Vec3 = Vec3::new(0.25, 0.05f32 as f64, 0.25);
const BERRY_BUSH: Vec3 = Vec3::new(0.8f32 as f64, 0.75, 0.8f32 as f64);

impl Physics {
    #[inline(always)]
    pub(super) fn make_move<const MODDED: bool>(&mut self, sneaking: bool) -> Result {
        let Player { bounds: from, on_ground, velocity: mut wanted, .. } = self.player;
        if !within(wanted, MAX_SPEED) {
            return Err(too_fast(wanted.x, wanted.y, wanted.z));
        }
        if let Some(factor) = self.player.stuck_factor.take() {
            wanted = Vec3::new(wanted.x * factor.x, wanted.y * factor.y, wanted.z * factor.z);
            self.player.velocity = Vec3::ZERO;
        }
        let subject = self.subject();
        let guard_edges = on_ground && sneaking;
        let modern = self.is_modern();
        let motion =
            Motion { subject, bounds: from.into(), wanted, on_ground, guard_edges, step_height: 0.6 };
        let Outcome { bounds, wanted, achieved } =
            self.hooks.when(MODDED).collision(&mut Vanilla(&mut self.terrain), motion);
        let last_move = &mut self.last_move;
        last_move.from = from;
        last_move.was_on_ground = on_ground;
        last_move.wanted = wanted;
        last_move.achieved = achieved;

        let bounds = Aabb::from(bounds);
        if !modern || bounds != from {
            self.player.bounds = bounds;
            self.player.pos = bounds.feet();
            check_position(self.player.pos)?;
            self.survey();
        }
        let [hit_x, hit_y, hit_z] = [achieved.x != wanted.x, achieved.y != wanted.y, achieved.z != wanted.z];
        self.player.on_ground = hit_y && wanted.y < 0.0;
        self.player.hit_wall = if modern {
            let noticed = |lost: f64| lost.abs() >= f64::from(1e-5f32);
            noticed(wanted.x - achieved.x) || noticed(wanted.z - achieved.z)
        } else {
            hit_x || hit_z
        };
        if !self.player.in_water {
            self.sense_water();
        }
        // In a corner, 1.16.1 forgets that it stopped the player on x.
        if hit_x && !(modern && hit_z) {
            self.player.velocity.x = 0.0;
        }
        if hit_z {
            self.player.velocity.z = 0.0;
        }
        if hit_y {
            self.stop_or_bounce(sneaking);
        }
        self.player.in_lava = false;
        if self.is_near(if modern { traits::ACTS | traits::LAVA } else { traits::ACTS }) {
            self.touch_blocks();
        }
        if modern {
            self.apply_speed_factor();
        }
        Ok(())
    }

    #[inline(always)]
    fn stop_or_bounce(&mut self, sneaking: bool) {
        let player = &mut self.player;
        let underfoot =
            self.terrain.get(Vec3 { y: player.pos.y - f64::from(0.2f32), ..player.pos }.cell()).kind;
        let rise = &mut player.velocity.y;
        match underfoot {
            Kind::Slime if !sneaking => {
                *rise = rise.abs();
                if player.on_ground && *rise < 0.1 {
                    let factor = 0.4 + *rise * 0.2;
                    player.scale_horizontally(factor);
                }
            }
            Kind::Bed if !sneaking => {
                if *rise < 0.0 {
                    *rise = -*rise * f64::from(0.66f32);
                }
            }
            _ => *rise = 0.0,
        }
    }

    #[inline(never)]
    fn touch_blocks(&mut self) {
        self.player.bounds.grown(-0.001, -0.001, -0.001).cells().each_cell(|pos| {
            let cell = self.terrain.get(pos);
            match cell.kind {
                Kind::SoulSand => self.player.scale_horizontally(0.4),
                Kind::Cobweb => self.player.stuck_factor = Some(COBWEB),
                Kind::BerryBush => self.player.stuck_factor = Some(BERRY_BUSH),
                Kind::Honey => self.slide_down_honey(pos),
                Kind::RisingBubbles | Kind::SinkingBubbles => {
                    let at_surface = self.terrain.get(pos.offset(0, 1, 0)).kind == Kind::Air;
                    let rise = &mut self.player.velocity.y;
                    *rise = match (cell.kind == Kind::RisingBubbles, at_surface) {
                        (true, true) => (*rise + 0.1).min(1.8),
                        (true, false) => (*rise + 0.06).min(0.7),
                        (false, true) => (*rise - 0.03).max(-0.9),
                        (false, false) => (*rise - 0.03).max(-0.3),
                    };
                }
                _ if self.is_modern() && cell.has(traits::LAVA) => {
                    self.player.in_lava |= self.player.bounds.min.y < self.surface(pos, cell);
                }
                _ => {}
            }
        });
    }

    fn slide_down_honey(&mut self, cell: BlockPos) {
        let Player { pos, velocity, on_ground, .. } = self.player;
        let corner = cell.corner();
        let beside = |centre: f64, at: f64| (centre - at).abs() + EPSILON > 0.4375 + f64::from(0.3f32);
        if !on_ground
            && pos.y <= corner.y + 0.9375 - EPSILON
            && velocity.y < -0.08
            && (beside(corner.x + 0.5, pos.x) || beside(corner.z + 0.5, pos.z))
        {
            if velocity.y < -0.13 {
                self.player.scale_horizontally(-0.05 / velocity.y);
            }
            self.player.velocity.y = -0.05;
        }
    }

    #[inline(never)]
    fn apply_speed_factor(&mut self) {
        let feet = self.terrain.get(self.player.pos.cell());
        let mut factor = feet.modern().speed_factor();
        if factor == 1.0 && !matches!(feet.kind, Kind::Water | Kind::RisingBubbles | Kind::SinkingBubbles) {
            factor = self.floor().modern().speed_factor();
        }
        self.player.scale_horizontally(f64::from(factor));
    }
}

/// Takes numbers, so that the caller can keep the velocity in registers.
#[cold]
#[inline(never)]
fn too_fast(x: f64, y: f64, z: f64) -> Problem {
    Problem::new(format!(
        "the player's velocity is {x:.1}, {y:.1}, {z:.1}, and the limit is {MAX_SPEED} blocks a tick on each axis; give a lower one"
    ))
}
