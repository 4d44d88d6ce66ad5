//! The turns of fireballs and clouds, and what a fireball hits.

use super::search::{Found, entities_in};
use crate::dragon::Dragon;
use crate::terrain::ray;
use crate::world::World;
use tickloom_dragon::{Impact, Weapon};
use tickloom_physics::ray::entry;
use tickloom_sdk::{Aabb, Body, Vec3};

#[inline]
pub fn tick(dragon: &Dragon, world: &mut World) {
    let mut index = 0;
    while let Some(hazard) = world.hazards.get(index).filter(|hazard| hazard.acts_in(world.tick)) {
        let lasts = match hazard.fireball_section() {
            Some(section) if !world.is_ticking(section) => true,
            Some(_) if bursts(index, dragon, world) => false,
            _ => take_turn(index, world),
        };
        if lasts {
            index += 1;
        } else {
            world.hazards.remove(index, world.tick);
        }
    }
}

/// Says whether the hazard with this index lasts.
#[inline]
fn take_turn(index: usize, world: &mut World) -> bool {
    let mut hits = Vec::new();
    let lasts = world.hazards[index].tick(&world.players, &mut world.arrivals, &mut hits);
    for (player, amount) in hits {
        world.strike(player, Weapon::Cloud, Impact { amount, push: None });
    }
    lasts
}

/// If the fireball with this index hits something in its next move, leaves its cloud and says so.
#[inline(never)]
fn bursts(index: usize, dragon: &Dragon, world: &mut World) -> bool {
    let Body { pos, velocity, .. } = world.hazards[index].body();
    let bounds = world.hazards[index].bounds();
    if !hits(pos, velocity, &bounds.stretched(velocity).grown(1.0, 1.0, 1.0), dragon, world) {
        return false;
    }
    let nearby = entities_in(&bounds.grown(4.0, 2.0, 4.0), dragon, world);
    let mut living = nearby.into_iter().filter_map(|(entity, _)| match entity {
        Found::Player(index) => Some(world.players[index].pos()),
        Found::Dragon => Some(dragon.entity().pos()),
        _ => None,
    });
    let victim = living.find(|&feet| (feet - pos).length_squared() < 16.0);
    world.lay_cloud(victim.unwrap_or(pos), false);
    true
}

/// A hit on an entity overrides one on a block, and one on the dragon's own parts is then ignored.
fn hits(pos: Vec3, velocity: Vec3, query: &Aabb, dragon: &Dragon, world: &mut World) -> bool {
    let block = ray::trace(&mut world.terrain, pos, pos + velocity);
    let is_alone = world.players.iter().all(|player| !player.bounds().overlaps(query))
        && world.crystals.iter().all(|crystal| !crystal.bounds().overlaps(query));
    if block.is_none() && is_alone {
        return false;
    }
    let along = block.unwrap_or(pos + velocity) - pos;
    let margin = f64::from(0.3f32);
    let mut candidates = entities_in(query, dragon, world);
    candidates.retain(|(entity, _)| !matches!(entity, Found::Dragon | Found::Fireball(_)));
    let entries = candidates.into_iter().filter_map(|(entity, bounds)| {
        let point = pos + along * entry(&bounds.grown(margin, margin, margin), pos, along)?;
        Some(((point - pos).length_squared(), entity))
    });
    let nearest = entries.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(block.is_some(), |(_, entity)| !matches!(entity, Found::Part(_)))
}
