//! Acceleration, the move, then gravity and drag: on the ground, in the air, on ladders and in liquids.

use super::conditions::Conditions;
use super::controls::LastMove;
use super::player::Player;
use super::{climbing, contact, fall, ground};
use crate::cell::{USUAL_SLIPPERINESS, oddities, traits};
use crate::rules::{Attributes, Rules};
use crate::terrain::Terrain;
use tickloom_movement::{Glide, Intent, Medium, Pace, Thrust};
use tickloom_physics::Obstacles;
use tickloom_physics::fluid::cells_before_ceiling;
use tickloom_sdk::{Result, Vec3};

const CLIMBING_SPEED: f64 = 0.2;

#[inline(always)]
pub fn travel(
    now: Conditions,
    player: &mut Player,
    terrain: &mut Terrain,
    last_move: &mut LastMove,
    intent: &Intent,
    in_lava: bool,
) -> Result {
    let Conditions { rules, effects, hooks, subject, .. } = now;
    if rules.has_poses && player.swimming {
        steer(rules, player, terrain, intent.pitch, intent.jump);
    }
    let Player { pos, velocity, .. } = *player;
    let medium = match (player.in_water, in_lava, player.on_ground) {
        (true, ..) => Medium::Water,
        (_, true, _) => Medium::Lava,
        (.., true) => Medium::Ground,
        _ => Medium::Air,
    };
    let in_liquid = matches!(medium, Medium::Water | Medium::Lava);
    let (strength, horizontal) = strength_and_drag(now, player, terrain, last_move, medium);
    (last_move.medium, last_move.drag) = (medium, horizontal);

    let (forward, strafe) = (intent.forward * 0.98, intent.strafe * 0.98);
    let thrust = Thrust { subject, pos, velocity, medium, forward, strafe, strength, yaw: intent.yaw };
    player.velocity = velocity + hooks.acceleration(&mut now.vanilla(terrain), thrust);
    let holds_on = !in_liquid && climbing::holds_on(now, player, terrain);
    if holds_on {
        climbing::limit_speed(rules, player, terrain, intent.sneak);
    }
    if rules.wide_fall && (holds_on || effects.floats) {
        player.later.fall.distance = 0.0;
    }

    contact::make_move(now, player, terrain, last_move, intent)?;
    fall::count(now, player, terrain, last_move, pos, holds_on);

    let gravity =
        effects.gravity(if rules.late_gravity && !in_liquid { player.velocity.y } else { velocity.y });
    let pushes_up = match medium {
        Medium::Ground | Medium::Air => player.hit_wall || (rules.jump_climbs && intent.jump),
        Medium::Water => rules.jump_climbs && player.hit_wall,
        Medium::Lava => false,
    };
    let grips_snow = rules.has_attributes && !in_liquid && effects.leather_boots && player.later.touched_snow;
    if pushes_up && (climbing::holds_on(now, player, terrain) || grips_snow) {
        player.velocity.y = CLIMBING_SPEED;
    }
    let is_shallow = || rules.liquids_have_depth && player.lava_height <= player.wading_depth();
    let (vertical, settles) = match medium {
        Medium::Ground | Medium::Air => (effects.attributes.air_drag.1, false),
        Medium::Water => (0.8, rules.liquids_have_depth),
        Medium::Lava if is_shallow() => (0.8, true),
        Medium::Lava => (0.5, false),
    };
    let glide = Glide {
        subject,
        velocity: player.velocity,
        medium,
        horizontal,
        vertical,
        gravity,
        levitation: effects.levitation,
        settles: settles && !player.sprinting && gravity != 0.0,
        sinking: velocity.y <= 0.0,
    };
    player.velocity = hooks.drag(&mut now.vanilla(terrain), glide);
    if in_liquid && player.hit_wall {
        climb_out(rules, player, terrain, pos.y);
    }
    Ok(())
}

/// What the keys add in a medium, and the share of the horizontal velocity that it leaves.
#[inline(always)]
fn strength_and_drag(
    now: Conditions,
    player: &Player,
    terrain: &mut Terrain,
    last_move: &mut LastMove,
    medium: Medium,
) -> (f32, f32) {
    let Conditions { rules, effects, controls, subject, .. } = now;
    let pace = Pace {
        subject,
        sprinting: player.sprinting,
        speed: controls.speed.unwrap_or(effects.speed),
        slowness: controls.slowness.unwrap_or(effects.slowness),
    };
    let speed = now.hooks.speed(&mut now.vanilla(terrain), pace);
    let air_drag = effects.attributes.air_drag.0;
    match medium {
        Medium::Air if rules.air_sprint_lags => (player.air_acceleration, air_drag),
        Medium::Air => (player.air_strength(), air_drag),
        Medium::Ground => {
            let slip = match now.assumed {
                Some(assumed) => assumed.slipperiness,
                None if terrain.may_have(oddities::SLIPPERY) => {
                    ground::floor(rules, player, terrain).slipperiness
                }
                None => USUAL_SLIPPERINESS,
            };
            last_move.slipperiness = slip;
            let slip = if rules.has_attributes {
                Attributes::modified(slip, effects.attributes.friction)
            } else {
                slip
            };
            let drag = slip * air_drag;
            let grip = match rules.strength_by_slipperiness {
                true if rules.has_attributes && f64::from(slip) <= 0.6 => 1.0,
                true => 0.216_000_02 / (slip * slip * slip),
                false => 0.162_771_36 / (drag * drag * drag),
            };
            (speed * grip, drag)
        }
        Medium::Water => {
            let footing = if player.on_ground { 1.0 } else { 0.5 };
            let towards = |from: f32, to: f32| match rules.has_attributes {
                true => from + (to - from) * (effects.attributes.water_efficiency * footing),
                false => from + (to - from) * (f32::from(effects.depth_strider) * footing) / 3.0,
            };
            let drag = if rules.liquids_have_depth && player.sprinting { 0.9 } else { 0.8 };
            (towards(0.02, speed), if effects.dolphins_grace { 0.96 } else { towards(drag, 0.546_000_06) })
        }
        Medium::Lava => (0.02, 0.5),
    }
}

/// A swimmer rises and dives with the pitch.
#[inline(never)]
fn steer(rules: &Rules, player: &mut Player, terrain: &mut Terrain, pitch: f32, jumping: bool) {
    let goal = f64::from(-rules.sin_cos(pitch).0);
    let above = Vec3 { y: player.pos.y + 1.0 - 0.1, ..player.pos }.cell();
    if goal <= 0.0 || jumping || terrain.get(above).fluid.is_some() {
        let rise = &mut player.velocity.y;
        *rise += (goal - *rise) * if goal < -0.2 { 0.085 } else { 0.06 };
    }
}

/// Hops out of a liquid against a wall, if there is dry room above.
#[inline(never)]
fn climb_out(rules: &Rules, player: &mut Player, terrain: &mut Terrain, height_before: f64) {
    let Player { pos, velocity, bounds, .. } = *player;
    let room = bounds.shifted(Vec3 { y: velocity.y + f64::from(0.6f32) - pos.y + height_before, ..velocity });
    let cells = if rules.liquids_have_depth { cells_before_ceiling(&room) } else { room.cells() };
    terrain.bear_fall(player.falls_fast());
    if terrain.traits_in(cells) & (traits::WATER | traits::LAVA) == 0 && !terrain.obstructs(&room) {
        player.velocity.y = f64::from(0.3f32);
    }
}
