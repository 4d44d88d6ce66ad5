//! Once a second the fight looks for a player. Without one it keeps no count of its crystals.

use crate::world::World;
use serde::{Deserialize, Serialize};

const INTERVAL: u32 = 20;

#[derive(Serialize, Deserialize)]
pub struct PlayerScan {
    found_player: bool,
    countdown: u32,
    awaits_reset: bool,
}

impl PlayerScan {
    /// A fight that is to reset its saved dragon first looks in tick 20, as in a reopened world.
    pub fn new(awaits_reset: bool) -> Self {
        Self { found_player: false, countdown: if awaits_reset { INTERVAL } else { 1 }, awaits_reset }
    }

    /// Says whether the dragon is to be reset now.
    #[inline]
    pub fn tick(&mut self, World { arena, players, .. }: &World) -> bool {
        self.countdown -= 1;
        if self.countdown > 0 {
            return false;
        }
        self.countdown = INTERVAL;
        self.found_player = arena.has_fight() && players.any_near_fight(arena.spawn_point());
        self.found_player && std::mem::take(&mut self.awaits_reset)
    }

    pub fn found_player(&self) -> bool {
        self.found_player
    }

    /// Whether the fight will replace the saved dragon when it first finds a player.
    pub fn awaits_reset(&self) -> bool {
        self.awaits_reset
    }
}
