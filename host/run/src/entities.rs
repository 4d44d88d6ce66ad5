//! Adds entities to a starting world.

use anyhow::{Result, ensure};
use tickloom_stage::limits;
use tickloom_world::{Entity, Snapshot};

pub(crate) fn add_entity(world: &mut Snapshot, entity: Entity) -> Result<()> {
    ensure!(
        world.entities.len() < limits::ENTITIES,
        "the scene is past the limit of {} players and other entities; leave some out",
        limits::ENTITIES
    );
    let last_used = world.progress.as_ref().map_or(0, |progress| progress.last_entity);
    world.entities.insert(
        world.entities.keys().next_back().map_or(0, |id| *id).max(last_used).saturating_add(1),
        entity,
    );
    Ok(())
}
