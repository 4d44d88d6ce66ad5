//! A new mob as the hook `finish` sees it, and what becomes of the mods' answer.

use crate::mobs::{Mob, Variant};
use tickloom_farm::hooks;
use tickloom_farm::mob_types::MobTypes;
use tickloom_sdk::{Aabb, Fields};
use tickloom_spawning::NewMob;

pub fn describe(mob: &Mob, mob_types: &MobTypes) -> NewMob {
    let Mob { pos, yaw, health, variant: Variant { baby: is_baby, size, .. }, .. } = *mob;
    let (width, height) = mob.size();
    NewMob {
        mob: mob_types[mob.species].id,
        pos,
        yaw,
        health,
        width,
        height,
        is_baby,
        size,
        tags: Vec::new(),
    }
}

/// The mob with the changes from `given`, which describes it, to `wanted`.
pub fn change(mut mob: Mob, given: &NewMob, wanted: &NewMob, mob_types: &MobTypes) -> Mob {
    let (mut size, mut health) = ((wanted.width, wanted.height), wanted.health);
    if (wanted.mob, wanted.is_baby, wanted.size) != (given.mob, given.is_baby, given.size) {
        mob.species = mob_types.given_by("finish", wanted.mob);
        let villager = mob.variant.villager && wanted.mob == given.mob;
        let cube = hooks::cube_size(given, wanted, mob_types[mob.species].is_cube());
        mob.variant = Variant { baby: wanted.is_baby, villager, size: cube };
        let species = &mob_types[mob.species].species;
        let (width, height) = mob.variant.size_of(species);
        [size.0, size.1, health] =
            hooks::following(given, wanted, [width, height, mob.variant.health_of(species)]);
    }
    if (wanted.pos, size) != (given.pos, (given.width, given.height)) {
        mob.bounds = Aabb::standing(wanted.pos, size.0, size.1);
    }
    (mob.pos, mob.yaw, mob.health) = (wanted.pos, wanted.yaw, health);
    mob.read_tags(|name| wanted.tags.value(name).clone());
    mob
}
