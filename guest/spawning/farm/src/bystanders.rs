//! What is in the way of new mobs without being one of the spawner's: players, boats and the like.

use crate::obstacles::Obstacles;
use rustc_hash::FxHashMap;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Aabb, Body, EntityId};

/// A mob without health stays for this many ticks.
pub const DEATH_TICKS: u64 = 20;
/// The size of a player, and of any living thing that does not say.
pub const USUAL_SIZE: (f32, f32) = (0.6, 1.8);
const SPECTATOR: i64 = 3;

/// The box of each, and its size if its body gives none.
#[derive(Default)]
pub struct Bystanders(FxHashMap<EntityId, (Aabb, (f32, f32))>);

impl Bystanders {
    pub fn usual_size(&self, entity: EntityId) -> Option<(f32, f32)> {
        self.0.get(&entity).map(|known| known.1)
    }

    pub fn place(&mut self, body: &Body, usual: (f32, f32), obstacles: &mut Obstacles) {
        self.remove(body.id, obstacles);
        let (width, height) = if body.width > 0.0 { (body.width, body.height) } else { usual };
        let bounds = Aabb::standing(body.pos, width, height);
        self.0.insert(body.id, (bounds, usual));
        obstacles.insert(key(body.id), bounds);
    }

    pub fn remove(&mut self, entity: EntityId, obstacles: &mut Obstacles) {
        if let Some((bounds, _)) = self.0.remove(&entity) {
            obstacles.remove(key(entity), &bounds);
        }
    }
}

/// Keeps them apart from the serial numbers of mobs.
fn key(entity: EntityId) -> u64 {
    1 << 63 | u64::from(entity)
}

pub fn is_spectator(player: EntityId) -> bool {
    entities::tag(player, "playerGameType").int() == Some(SPECTATOR)
}

/// The size of an entity that is no mob of the spawner's, if it is in the way. `lifeless` has sizes by how kinds end.
pub fn size_in_the_way(kind: &str, body: &Body, lifeless: &[(&str, (f32, f32))]) -> Option<(f32, f32)> {
    let is_alive = body.health > 0.0 && !matches!(kind, "minecraft:item" | "minecraft:experience_orb");
    let listed = lifeless.iter().find(|(ending, _)| kind.ends_with(ending));
    listed.map(|listed| listed.1).or(is_alive.then_some(USUAL_SIZE))
}
