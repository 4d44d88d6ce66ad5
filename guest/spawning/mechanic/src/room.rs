//! Whether blocks or liquid are in a new mob's way.

use crate::world::Terrain;
use tickloom_farm::mob_types::MobType;
use tickloom_farm::outcome::Outcome;
use tickloom_sdk::{Aabb, BlockBox, BlockPos};
use tickloom_shapes::v1_8::{Rule, State};
use tickloom_spawning::{Habitat, mob};

pub fn obstruction(mob_type: &MobType, bounds: &Aabb, terrain: &mut Terrain) -> Option<Outcome> {
    if mob_type.id == mob::SQUID {
        return None;
    }
    let BlockBox { min, max } = bounds.cells();
    let mut meets_liquid = false;
    for x in min.x..=max.x {
        for z in min.z..=max.z {
            let column = Aabb {
                min: BlockPos::new(x, min.y, z).corner(),
                max: BlockPos::new(x + 1, max.y + 1, z + 1).corner(),
            };
            if !terrain.facts.in_border(x, z, 1) && column.overlaps(bounds) {
                return Some(Outcome::NoRoom);
            }
            // Fences reach up from the layer below.
            for y in min.y - 1..=max.y {
                let cell = BlockPos::new(x, y, z);
                let material = terrain.material(cell);
                meets_liquid |= y >= min.y && material.properties.is_liquid();
                if !material.state.tabulated().is_empty() && collides(material.state, cell, bounds, terrain) {
                    return Some(Outcome::NoRoom);
                }
            }
        }
    }
    (meets_liquid && mob_type.species.habitat == Habitat::Ground).then_some(Outcome::TouchesLiquid)
}

fn collides(block: State, cell: BlockPos, bounds: &Aabb, terrain: &mut Terrain) -> bool {
    let overlaps = |part: &Aabb| part.shifted(cell.corner()).overlaps(bounds);
    // A chest reaches to its other half only for a player who looks at it.
    if block.rule() == Rule::Chest {
        return block.tabulated().iter().any(overlaps);
    }
    let mut collides = false;
    block.boxes(|x, y, z| terrain.material(cell.offset(x, y, z)).state, |part| collides |= overlaps(&part));
    collides
}
