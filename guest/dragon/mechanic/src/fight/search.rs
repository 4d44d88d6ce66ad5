//! Which entities the game finds in a box, and in what order.
//!
//! It searches only the sections near the box, so it can miss the dragon, whose box reaches far out of
//! its section.

use crate::dragon::{Dragon, parts};
use crate::entities::SectionRange;
use crate::events::PARTS;
use crate::world::World;
use tickloom_dragon::Part;
use tickloom_sdk::Aabb;

/// An entity, by its index in its list.
#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Player(usize),
    Crystal(usize),
    Fireball(usize),
    Dragon,
    Part(Part),
}

/// The entities found for a box, with their own boxes.
pub fn entities_in(query: &Aabb, dragon: &Dragon, world: &World) -> Vec<(Found, Aabb)> {
    let sections = SectionRange::around(query);
    let mut found = Vec::new();
    let mut offer = |section, entity, bounds: Aabb| {
        let is_found = sections.contains(section) && bounds.overlaps(query);
        if is_found {
            found.push((section, entity, bounds));
        }
        is_found
    };
    for (index, crystal) in world.crystals.iter().enumerate().filter(|(_, crystal)| crystal.stands()) {
        offer(crystal.section, Found::Crystal(index), crystal.bounds());
    }
    for (index, player) in world.players.iter().enumerate().filter(|(_, player)| player.is_present()) {
        offer(player.section(), Found::Player(index), player.bounds());
    }
    for (index, hazard) in world.hazards.iter().enumerate() {
        if let Some(section) = hazard.fireball_section() {
            offer(section, Found::Fireball(index), hazard.bounds());
        }
    }
    if !dragon.entity().is_gone() && offer(dragon.section(), Found::Dragon, dragon.entity().bounds()) {
        for (part, _) in PARTS {
            offer(dragon.section(), Found::Part(part), parts::bounds(part, dragon.part(part)));
        }
    }
    found.sort_by_key(|(section, ..)| *section);
    found.into_iter().map(|(_, entity, bounds)| (entity, bounds)).collect()
}
