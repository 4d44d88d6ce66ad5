//! The fall distance.

use super::conditions::Conditions;
use super::controls::LastMove;
use super::player::Player;
use crate::cell::Kind;
use crate::terrain::Terrain;
use tickloom_movement::{Descent, VanillaHooks};
use tickloom_physics::{fluid, ray};
use tickloom_sdk::{Aabb, BlockPos, Vec3};

const LONGEST_RAY: f64 = 8.0;

/// Counts a move that began at `start`.
#[inline(always)]
pub fn count(
    now: Conditions,
    player: &mut Player,
    terrain: &mut Terrain,
    last_move: &LastMove,
    start: Vec3,
    holds_on: bool,
) {
    let Player { on_ground, in_water, stuck_factor, .. } = *player;
    let (fall, achieved) = (&mut player.later.fall, last_move.achieved);
    let mut is_held = holds_on | in_water | stuck_factor.is_some() | now.effects.floats;
    let mut rise = achieved.y;
    if now.rules.wide_fall {
        is_held |= achieved.length_squared() >= 1.0 && is_broken(terrain, start, achieved);
        rise = if in_water { 0.0 } else { f64::from(rise as f32) };
    }
    let descent = Descent { subject: now.subject, distance: fall.distance as f32, rise, is_held, on_ground };
    let given = now.hooks.fall(&mut now.vanilla(terrain), descent);
    // The hook has only an f32, so the full bits are kept unless a mod changes its answer.
    let distance = if now.rules.wide_fall && given == now.vanilla(terrain).fall(descent) {
        (if is_held { 0.0 } else { fall.distance }) - if rise < 0.0 { rise } else { 0.0 }
    } else {
        given.into()
    };
    if on_ground && given > fall.longest {
        fall.longest = given;
    }
    fall.distance = if on_ground { 0.0 } else { distance };
}

/// Whether a fast move passes through something that breaks a fall.
#[inline(never)]
fn is_broken(terrain: &mut Terrain, start: Vec3, achieved: Vec3) -> bool {
    let length = achieved.length_squared().sqrt();
    let along = achieved * (length.min(LONGEST_RAY) / length);
    let first = start + along * 0.001;
    let breaks = |pos: BlockPos| {
        let cell = terrain.get(pos);
        let height = match cell.fluid {
            _ if cell.is_climbable()
                || matches!(cell.kind, Kind::Cobweb | Kind::BerryBush | Kind::EndPortal) =>
            {
                1.0
            }
            Some(water) if !water.lava => fluid::own_height(water.amount),
            _ => return None,
        };
        let body = Aabb { min: pos.corner(), max: pos.corner() + Vec3::new(1.0, height.into(), 1.0) };
        (body.contains(first) || ray::entry(&body, start, along).is_some()).then_some(())
    };
    ray::through_cells(start, start + along, breaks).is_some()
}
