//! Which players the dragon sees.

use super::entity::Entity;
use crate::terrain::ray;
use crate::world::World;
use serde::{Deserialize, Serialize};

/// Whether no block lies between the dragon's eye and that of the player with this index.
pub fn sees(entity: &Entity, index: usize, world: &mut World) -> bool {
    ray::is_open(&mut world.terrain, entity.eye(), world.players[index].eye())
}

/// Players by index, and whether each was in sight when first looked for. The game never looks again.
#[derive(Default, Serialize, Deserialize)]
pub struct SightMemory(Vec<(usize, bool)>);

impl SightMemory {
    /// The nearest player to breathe on or charge at, within a range and a difference in height.
    #[inline(never)]
    pub fn nearest(&mut self, range: f64, height: f64, entity: &Entity, world: &mut World) -> Option<usize> {
        let mut noticed = Vec::new();
        for index in 0..world.players.len() {
            let player = &world.players[index];
            let offset = player.pos() - entity.pos();
            let range = range * player.visibility();
            let is_in_range = offset.y.abs() <= height && offset.length_squared() <= range * range;
            let is_target = player.can_be_found() && !player.is_creative();
            if is_target && is_in_range && self.notices(entity, index, world) {
                noticed.push(index);
            }
        }
        world.players.nearest_among(noticed.into_iter(), entity.pos())
    }

    pub fn forget(&mut self, index: usize) {
        self.0.retain(|&(known, _)| known != index);
    }

    fn notices(&mut self, entity: &Entity, index: usize, world: &mut World) -> bool {
        if let Some(&(_, was_seen)) = self.0.iter().find(|(known, _)| *known == index) {
            return was_seen;
        }
        let is_seen = sees(entity, index, world);
        self.0.push((index, is_seen));
        world.events.first_look.emit(world.tick, world.players[index].id(), || [is_seen.into()]);
        is_seen
    }
}
