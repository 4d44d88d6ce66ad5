//! The explosion of a bed or a crystal.

use super::search::{Found, entities_in};
use crate::angle::sqrt_f32;
use crate::dragon::{Dragon, eye, parts};
use crate::entities::{CRYSTAL_SIZE, FIREBALL_SIZE};
use crate::terrain::{Rays, Shape, exposure};
use crate::world::{UNSEEDED_STREAM, WORLD_STREAM, World};
use tickloom_dragon::{Blast, Impact, Interest, Purpose, Source, Weapon};
use tickloom_sdk::{Aabb, Stream, Vec3};

const CRYSTAL_POWER: f32 = 6.0;

/// Entities are affected first, and blocks are removed afterwards.
pub fn explode(centre: Vec3, power: f32, lights_fires: bool, dragon: &mut Dragon, world: &mut World) {
    let blast = Blast { tick: world.tick, centre, power, lights_fires };
    let Blast { centre, power, lights_fires, .. } = world.hooks.explosion(&mut world.vanilla, blast);
    let mut random = Stream::take(WORLD_STREAM);
    let fractions = std::array::from_fn(|_| world.draw_from(&mut random, Purpose::BlastRay, 0) as f32);
    random.put();
    let rays = Rays::of(centre, power, world.last_rays.take());
    let destroyed = world.last_rays.insert(rays).destroyed_cells(&mut world.terrain, &fractions);

    let reach = power * 2.0;
    let one = Vec3::new(1.0, 1.0, 1.0);
    let margin = one * f64::from(reach);
    let floor = |point: Vec3| point.cell().corner();
    let query = Aabb { min: floor(centre - margin - one), max: floor(centre + margin + one) };
    for (entity, bounds) in entities_in(&query, dragon, world) {
        affect(entity, &bounds, centre, reach, dragon, world);
    }

    let mut removed = destroyed.clone();
    removed.retain(|&cell| !world.terrain.get(cell).is_air);
    let broken = removed.iter().copied().filter(|&cell| !world.terrain.get(cell).is("fire")).collect();
    world.terrain.clear(&removed);
    world.record_broken(broken, "explosion");

    if lights_fires {
        let mut random = Stream::take(UNSEEDED_STREAM);
        let mut burning = destroyed;
        burning.retain(|cell| {
            world.draw_from(&mut random, Purpose::Fire, 3) == 0.0
                && world.terrain.get(cell.offset(0, -1, 0)).shape == Shape::Cube
        });
        for cell in burning {
            world.terrain.set(cell, "fire");
        }
        random.put();
    }
}

fn affect(entity: Found, bounds: &Aabb, centre: Vec3, reach: f32, dragon: &mut Dragon, world: &mut World) {
    let with_eye = |pos, height| (pos, eye(pos, height));
    let (pos, eye) = match entity {
        Found::Player(index) => (world.players[index].pos(), world.players[index].eye()),
        Found::Crystal(index) => with_eye(world.crystals[index].pos, CRYSTAL_SIZE),
        Found::Fireball(index) => with_eye(world.hazards[index].body().pos, FIREBALL_SIZE),
        Found::Dragon => (dragon.entity().pos(), dragon.entity().eye()),
        Found::Part(part) => with_eye(dragon.part(part), parts::size(part).1),
    };
    let relative_distance = sqrt_f32((pos - centre).length_squared()) / reach;
    let away = eye - centre;
    let length = away.length();
    if reach == 0.0 || relative_distance > 1.0 || length == 0.0 {
        return;
    }
    let exposure = exposure(&mut world.terrain, bounds, centre);
    let impact = (1.0 - f64::from(relative_distance)) * f64::from(exposure);
    let damage = ((impact * impact + impact) / 2.0 * 7.0 * f64::from(reach) + 1.0).trunc() as f32;
    let push = Vec3::new(away.x / length, away.y / length, away.z / length) * impact;
    match entity {
        Found::Player(index) => {
            world.strike(index, Weapon::Explosion, Impact { amount: damage, push: Some(push) })
        }
        Found::Crystal(index) => destroy_crystal(index, false, None, dragon, world),
        Found::Fireball(index) => world.hazards[index].push(push),
        Found::Dragon => dragon.push(push),
        Found::Part(part) => dragon.hurt(part, Source::Explosion, damage, None, world),
    }
}

/// A crystal explodes unless an explosion destroyed it. The attacker is the index of a player.
pub fn destroy_crystal(
    index: usize,
    explodes: bool,
    attacker: Option<usize>,
    dragon: &mut Dragon,
    world: &mut World,
) {
    let pos = world.crystals[index].pos;
    world.crystals.remove(index, world.tick);
    if explodes {
        explode(pos, CRYSTAL_POWER, false, dragon, world);
    }
    if world.arena.has_fight() {
        world.crystals.recount(Some(world.tick));
        if !dragon.entity().is_gone() {
            let blamed = attacker.or_else(|| world.players.nearest(pos.cell().corner()));
            let blamed = world.choose_player(Interest::Revenge, blamed);
            dragon.lose_crystal(index, blamed, world);
        }
    }
}
