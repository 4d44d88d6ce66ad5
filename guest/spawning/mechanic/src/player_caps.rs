//! The cap for each player, which 1.8 lacks and a mod can add.

use crate::mobs::Mobs;
use tickloom_farm::geometry::{ChunkPos, chunk_distance, chunk_of};
use tickloom_spawning::Category;

/// A mob or a chunk is near a player within this many chunks on both axes.
const NEAR: u32 = 8;

/// For one pass, in which mobs are only added.
pub struct PlayerCaps {
    category: Category,
    /// Each player's chunk, and how many more mobs may be near them; `None` for any number.
    players: Vec<(ChunkPos, Option<u32>)>,
    counted: usize,
}

impl PlayerCaps {
    pub fn new(category: Category, players: Vec<(ChunkPos, Option<u32>)>) -> Self {
        Self { category, players, counted: 0 }
    }

    /// Whether a player near the chunk is below their cap.
    #[inline(never)]
    pub fn allow(&mut self, chunk: ChunkPos, mobs: &Mobs) -> bool {
        for mob in mobs.all[self.counted..].iter().filter(|mob| mob.counts_as == Some(self.category)) {
            for (_, room) in self.players.iter_mut().filter(|(home, _)| is_near(*home, chunk_of(mob.pos))) {
                *room = room.map(|room| room.saturating_sub(1));
            }
        }
        self.counted = mobs.all.len();
        self.players.iter().any(|&(home, room)| room != Some(0) && is_near(home, chunk))
    }
}

fn is_near(home: ChunkPos, chunk: ChunkPos) -> bool {
    chunk_distance(home, chunk) <= NEAR
}
