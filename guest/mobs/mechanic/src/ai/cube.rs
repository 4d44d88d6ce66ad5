//! Slimes and magma cubes hop about, at any idle age.

use super::steering::Steering;
use crate::mob::Mob;
use crate::scene::Scene;
use tickloom_mobs::Species;

pub fn steer(mob: &mut Mob, scene: &mut Scene) -> Steering {
    if mob.on_ground || mob.is_in_fluid() {
        mob.mind.turn_in = mob.mind.turn_in.saturating_sub(1);
        if mob.mind.turn_in == 0 {
            mob.face(scene.random.float() * 360.0);
            mob.mind.turn_in = 40 + scene.random.int(60) as u8;
        }
    }
    let (pace, is_due) = (mob.speed(), scene.rules.cubes_are_quick || mob.age.is_multiple_of(2));
    if mob.is_in_fluid() {
        return Steering { pace: pace * 1.2, jumps: scene.chance(0.8) };
    }
    match (is_due, mob.on_ground, mob.mind.hop_in) {
        (false, ..) => Steering::default(),
        (true, false, _) => Steering { pace, jumps: false },
        (true, true, 0) => {
            mob.mind.hop_in =
                (10 + scene.random.int(20) as u8) * if mob.is(Species::MagmaCube) { 4 } else { 1 };
            Steering { pace, jumps: true }
        }
        (true, true, _) => {
            mob.mind.hop_in -= 1;
            Steering::default()
        }
    }
}
