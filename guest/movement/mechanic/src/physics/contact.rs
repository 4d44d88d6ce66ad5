//! The move, and what the blocks that were hit do to the player.

use super::conditions::Conditions;
use super::controls::LastMove;
use super::player::{Player, check_position};
use super::{edges, ground, inputs, liquids, touch};
use crate::cell::{Kind, oddities, traits};
use crate::rules::{Effects, Floor, MAX_SPEED, Rules};
use crate::terrain::Terrain;
use tickloom_movement::{Intent, Motion, Outcome, next};
use tickloom_physics::{DELTA, EPSILON, Obstacles, greater, within};
use tickloom_sdk::{Aabb, Problem, Result, Vec3};

/// The cosine of 8°.
const GRAZING: f64 = 0.990_268_068_892_099_5;

#[inline(always)]
pub fn make_move(
    now: Conditions,
    player: &mut Player,
    terrain: &mut Terrain,
    last_move: &mut LastMove,
    intent: &Intent,
) -> Result {
    let rules = now.rules;
    (last_move.from, last_move.was_on_ground) = (player.bounds, player.on_ground);
    let Outcome { bounds, wanted, achieved } = collide(now, player, terrain, intent.sneak)?;
    (last_move.wanted, last_move.achieved) = (wanted, achieved);
    arrive(rules, player, terrain, bounds.into(), wanted, achieved)?;

    let [cut_x, cut_y, cut_z] = [achieved.x != wanted.x, achieved.y != wanted.y, achieved.z != wanted.z];
    let blocked = match rules.has_wall_tolerance {
        true => [(wanted.x - achieved.x).abs() >= DELTA, (wanted.z - achieved.z).abs() >= DELTA],
        false => [cut_x, cut_z],
    };
    player.on_ground = cut_y && wanted.y < 0.0;
    player.hit_wall = blocked[0] || blocked[1];
    if rules.floor == Floor::Supporting {
        ground::find_support(player, terrain, achieved);
    }
    if rules.grazing_keeps_sprint {
        player.later.grazing = player.hit_wall && is_grazing(rules, now.effects, *intent, achieved);
    }
    if !player.in_water {
        liquids::sense(rules, player, terrain);
    }

    if !rules.bounces_by_share {
        if cut_x && !(rules.corner_keeps_x && cut_z) {
            player.velocity.x = 0.0;
        }
        if cut_z {
            player.velocity.z = 0.0;
        }
        if cut_y {
            stop_or_bounce(rules, player, terrain, intent.sneak);
        }
    } else if player.hit_wall || (cut_y && wanted.y != 0.0) {
        rebound(rules, now.effects, player, terrain, blocked, cut_y.then_some(achieved.y), intent.sneak);
    }
    if !rules.acts_along_path {
        player.in_lava = false;
        if player.is_near(if rules.liquids_have_depth { traits::ACTS | traits::LAVA } else { traits::ACTS }) {
            touch::inside_move(rules, now.effects, player, terrain);
        }
    }
    if rules.has_block_factors && terrain.may_have(oddities::SLOWS) {
        let factor = ground::speed_factor(rules, player, terrain);
        player.scale_horizontally(
            (factor + now.effects.attributes.movement_efficiency * (1.0 - factor)).into(),
        );
    }
    Ok(())
}

#[inline(always)]
fn collide(now: Conditions, player: &mut Player, terrain: &mut Terrain, sneaking: bool) -> Result<Outcome> {
    let Player { bounds, on_ground, velocity: mut wanted, .. } = *player;
    let Conditions { rules, hooks, subject, .. } = now;
    if !within(wanted, MAX_SPEED) {
        return Err(too_fast(wanted.x, wanted.y, wanted.z));
    }
    if let Some(factor) = player.stuck_factor.take() {
        wanted = Vec3::new(wanted.x * factor.x, wanted.y * factor.y, wanted.z * factor.z);
        player.velocity = Vec3::ZERO;
    }
    if rules.has_attributes {
        let bearing = player.bearing(now.effects, sneaking);
        // The vanilla collision at the end of a chain of mods learns of it only through this hook.
        let bearing = match hooks.collision.has_mods() && !hooks.bearing.has_mods() {
            true => next::bearing(subject, bearing),
            false => hooks.bearing(&mut now.vanilla(terrain), subject, bearing),
        };
        terrain.bear(player.pos.y, bearing);
    }
    let step_height = now.effects.attributes.step_height;
    let guard_edges = sneaking && edges::are_guarded(rules, player, terrain, wanted.y, step_height);
    let motion = Motion { subject, bounds: bounds.into(), wanted, on_ground, guard_edges, step_height };
    let outcome = hooks.collision(&mut now.vanilla(terrain), motion);
    Ok(match now.assumed {
        Some(assumed) => assumed.overrule(&motion, outcome, terrain.obstructs(&bounds)),
        None => outcome,
    })
}

#[inline(always)]
fn arrive(
    rules: &Rules,
    player: &mut Player,
    terrain: &mut Terrain,
    bounds: Aabb,
    wanted: Vec3,
    achieved: Vec3,
) -> Result {
    if rules.position_is_truth {
        let length = achieved.length_squared();
        if bounds != player.bounds.shifted(achieved) {
            // A mod has put the box somewhere else.
            player.place(bounds.feet());
        } else if length > EPSILON || wanted.length_squared() - length < EPSILON {
            player.place(player.pos + achieved);
        }
        terrain.bear(player.pos.y, terrain.bearing());
    } else if !rules.has_poses || bounds != player.bounds {
        (player.bounds, player.pos) = (bounds, bounds.feet());
    }
    check_position(player.pos)?;
    player.around = terrain.survey(&player.bounds);
    Ok(())
}

/// Whether the move went on nearly the way that the keys point.
#[inline(never)]
fn is_grazing(rules: &Rules, effects: &Effects, intent: Intent, achieved: Vec3) -> bool {
    let (strafe, forward) =
        inputs::shaped(intent.strafe * 0.98, intent.forward * 0.98, effects.attributes.sneaking_speed);
    let (sin, cos) = rules.sin_cos(intent.yaw);
    let [strafe, forward, sin, cos] = [strafe, forward, sin, cos].map(f64::from);
    let (x, z) = (strafe * cos - forward * sin, forward * cos + strafe * sin);
    let (keys, moved) = (x * x + z * z, achieved.x * achieved.x + achieved.z * achieved.z);
    let cosine = (x * achieved.x + z * achieved.z) / (keys * moved).sqrt();
    keys >= DELTA && moved >= DELTA && (GRAZING..=1.0).contains(&cosine)
}

#[inline(always)]
fn stop_or_bounce(rules: &Rules, player: &mut Player, terrain: &mut Terrain, sneaking: bool) {
    let rise = player.velocity.y;
    player.velocity.y = 0.0;
    if sneaking || !terrain.may_have(oddities::BOUNCES) {
        return;
    }
    match ground::underfoot(rules, player, terrain).kind {
        Kind::Slime => {
            player.velocity.y = rise.abs();
            touch::walk_on_slime(player);
        }
        Kind::Bed => player.velocity.y = if rise < 0.0 { -rise * f64::from(0.66f32) } else { rise },
        _ => {}
    }
}

/// Stopping and bouncing in 26.2. `rise` is what was achieved, if it was cut short.
#[inline(always)]
fn rebound(
    rules: &Rules,
    effects: &Effects,
    player: &mut Player,
    terrain: &mut Terrain,
    blocked: [bool; 2],
    rise: Option<f64>,
    sneaking: bool,
) {
    let Vec3 { mut x, mut y, mut z } = player.velocity;
    let mut share = if sneaking { 0.0 } else { effects.attributes.bounciness };
    if blocked[0] {
        x = -x * share + 0.0;
    }
    if blocked[1] {
        z = -z * share + 0.0;
    }
    if let Some(rise) = rise {
        let gravity = effects.gravity(y);
        if player.on_ground && (-y < gravity || sneaking) {
            share = 0.0;
        } else if player.on_ground && terrain.may_have(oddities::BOUNCES | oddities::SLOWS) {
            let underfoot = ground::underfoot(rules, player, terrain);
            share = if underfoot.kind == Kind::Honey { 0.0 } else { greater(share, underfoot.bounce.into()) };
        }
        let (spent, drag) = (rise / y, f64::from(effects.attributes.air_drag.1));
        y = if share == 0.0 { 0.0 } else { (spent * gravity - y) * (1.0 + spent * (drag - 1.0)) * share };
    }
    if y.is_finite() {
        player.velocity = Vec3::new(x, y, z);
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
