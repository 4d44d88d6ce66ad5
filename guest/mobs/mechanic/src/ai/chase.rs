//! A mob that sees a player goes for them. The player is never hurt, and never strikes back.

use super::walk;
use crate::mob::{Fate, Mob};
use crate::scene::Scene;
use crate::species::Gait;
use tickloom_farm::tags::Death;
use tickloom_mobs::Species;
use tickloom_sdk::Vec3;

const PLAYER_EYES: Vec3 = Vec3::new(0.0, 1.62, 0.0);
/// So many looks in a row that fail end a chase.
const LOOKS: u8 = 6;
const FUSE_REACH: f64 = 3.0;
const FUSE_TICKS: u8 = 30;

#[inline(always)]
pub fn look(mob: &mut Mob, scene: &mut Scene) {
    let mut nearest = (mob.traits().sight.powi(2), None);
    for &(_, feet) in scene.prey {
        let distance = (feet - mob.pos).length_squared();
        if distance < nearest.0 {
            nearest = (distance, Some(feet));
        }
    }
    match nearest {
        (distance, Some(feet)) => look_at(mob, feet, distance.sqrt(), scene),
        _ => (mob.mind.chase, mob.mind.swell) = (0, 0),
    }
}

#[inline(never)]
fn look_at(mob: &mut Mob, feet: Vec3, distance: f64, scene: &mut Scene) {
    let traits = mob.traits();
    if scene.random.int(10) == 0 && !(traits.gait == Gait::Climbs && scene.brightness(mob).is_some()) {
        let sees = scene.terrain.is_in_sight(mob.eyes(), feet + PLAYER_EYES);
        mob.mind.chase = if sees { LOOKS } else { mob.mind.chase.saturating_sub(1) };
        let is_free = mob.mind.walk.is_none() && (mob.on_ground || mob.water > 0.0);
        if mob.mind.chase > 0 && is_free && distance > traits.range {
            walk::start(mob, feet.cell(), 1.0, scene.terrain);
        }
    }
    let swells = mob.is(Species::Creeper) && mob.mind.chase > 0 && distance < FUSE_REACH;
    mob.mind.swell = if swells { mob.mind.swell + 1 } else { 0 };
    if mob.mind.swell >= FUSE_TICKS {
        (mob.fate, mob.is_gone) = (Some(Fate { death: Death::Explosion, ticks: 0 }), true);
    }
}
