//! What a mob decides: a heading, a pace and whether to jump.

mod chase;
mod cube;
mod enderman;
mod spider;
mod steering;
mod walk;
mod witch;

pub use enderman::try_teleport;
pub use steering::{SHALLOW, Steering};

use crate::mob::Mob;
use crate::scene::Scene;
use crate::species::Gait;
use tickloom_farm::tags::Activity;
use tickloom_mobs::{Outlook, Species};
use tickloom_sdk::{Random, Vec3};

#[inline(always)]
pub fn steer(mob: &mut Mob, scene: &mut Scene) -> Steering {
    let traits = mob.traits();
    match traits.gait {
        Gait::Hops => return cube::steer(mob, scene),
        Gait::Flops => return Steering::default(),
        Gait::Walks | Gait::Climbs => {}
    }
    if mob.is(Species::Enderman) {
        enderman::shun_the_sun(mob, scene);
    }
    chase::look(mob, scene);
    if mob.mind.chase == 0 && (mob.mind.walk.is_none() || traits.gait == Gait::Climbs) {
        set_off(mob, scene);
    }

    let mut steering = match traits.gait {
        Gait::Climbs => spider::steer(mob, scene.rules),
        _ if mob.mind.walk.is_some() => walk::steer(mob, scene.terrain),
        _ => Steering::default(),
    };
    if mob.is(Species::Witch) && witch::drink(mob, scene) {
        steering.pace = 0.0;
    }
    if (mob.lava > 0.0 || mob.water > SHALLOW) && (traits.floats || scene.rules.all_swim) {
        steering.jumps |= scene.chance(0.8);
    }
    steering
}

#[inline(always)]
fn set_off(mob: &mut Mob, scene: &mut Scene) {
    let outlook = Outlook {
        entity: mob.entity,
        species: mob.traits().species,
        pos: mob.pos,
        is_idle: mob.activity == Activity::Idle,
        is_in_water: mob.water > 0.0,
        has_footing: mob.on_ground || mob.is_in_fluid(),
        sky_subtraction: scene.sky_subtraction,
        revision: scene.terrain.revision(),
        random: scene.random.state(),
    };
    let (hooks, mut vanilla) = scene.hooks();
    let choice = hooks.goal(&mut vanilla, mob.species.into(), outlook);
    *scene.random = Random::from_state(choice.random);
    if let Some(destination) = choice.destination {
        walk::start(mob, destination.cell, destination.speed_factor, scene.terrain);
    }
}

/// A guardian on land throws itself about.
pub fn flop(mob: &mut Mob, scene: &mut Scene) {
    if mob.on_ground && mob.water == 0.0 {
        let [x, z] = [(); 2].map(|()| scene.random.double() * 0.8 - 0.4);
        (mob.velocity, mob.on_ground, mob.is_resting) = (mob.velocity + Vec3::new(x, 0.5, z), false, false);
    }
}
