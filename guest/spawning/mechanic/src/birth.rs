//! A new mob as the hook `finish` sees it, and what becomes of the mods' answer.

use crate::mob_types::MobTypes;
use crate::mobs::{Mob, Variant};
use tickloom_sdk::{Aabb, CheckResult, Fields, ensure};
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
        // A slime's size does not pass to another kind of mob.
        let cube = wanted.size.filter(|_| {
            wanted.mob == given.mob || wanted.size != given.size || mob_types[mob.species].is_cube()
        });
        mob.variant = Variant { baby: wanted.is_baby, villager, size: cube };
        let species = &mob_types[mob.species].species;
        let follow = |wanted: f32, given: f32, usual: f32| if wanted == given { usual } else { wanted };
        let (width, height) = mob.variant.size_of(species);
        size = (follow(size.0, given.width, width), follow(size.1, given.height, height));
        health = follow(health, given.health, mob.variant.health_of(species));
    }
    if (wanted.pos, size) != (given.pos, (given.width, given.height)) {
        mob.bounds = Aabb::standing(wanted.pos, size.0, size.1);
    }
    (mob.pos, mob.yaw, mob.health) = (wanted.pos, wanted.yaw, health);
    mob.read_tags(|name| wanted.tags.value(name).clone());
    mob
}

pub fn check(given: &NewMob, wanted: &NewMob) -> CheckResult {
    let NewMob { pos, yaw, health, width, height, size, ref tags, .. } = *wanted;
    ensure!(
        (pos - given.pos).length_squared() <= 16.0 * 16.0,
        "a position more than 16 blocks from the game's"
    );
    ensure!(yaw.is_finite(), "the yaw {yaw}");
    ensure!(health > 0.0 && health.is_finite(), "the health {health}; it must be above 0");
    let is_size = |size: f32| size > 0.0 && size <= 16.0;
    ensure!(
        is_size(width) && is_size(height),
        "the size {width} by {height}; each must be above 0 and at most 16"
    );
    ensure!(size.is_none_or(|size| (1..=31).contains(&size)), "a slime's size that is not from 1 to 31");
    ensure!(tags.len() <= 64, "{} tags, and the limit is 64", tags.len());
    for (tag, field) in [("IsBaby", "is-baby"), ("Age", "is-baby"), ("Size", "size"), ("Health", "health")] {
        ensure!(tags.iter().all(|given| given.name != tag), "the tag {tag}; set the field `{field}` instead");
    }
    Ok(())
}
