//! What surrounds the dragon.

mod build;
pub mod crystals;
mod explosion;
pub mod ground;
pub mod hazards;
pub mod listing;
pub mod material;
pub mod pillars;
pub mod players;
mod ray;

use crate::Fight;
use crystals::Crystals;
use hazards::Hazard;
use listing::Arrivals;
use material::Footing;
use players::Player;
use serde::{Deserialize, Serialize};
use tickloom_dragon::Column;
use tickloom_sdk::{BlockPos, Vec3};

/// The fight without its dragon.
#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub origin: Column,
    /// Only the End has a fight, with a fountain and a crystal count.
    pub has_fight: bool,
    /// Whether a dragon has died here before.
    pub was_beaten: bool,
    /// The y of the fountain's rim.
    pub fountain: i32,
    /// In order of joining. One who leaves keeps a place.
    pub players: Vec<Player>,
    pub crystals: Crystals,
    /// Oldest first.
    pub hazards: Vec<Hazard>,
    pub arrivals: Arrivals,
    /// Whether a player was near when the fight last looked.
    pub is_attended: bool,
    /// The ticks until it looks again.
    pub next_look: u32,
    /// Whether the fight will replace the saved dragon when it first has a player.
    pub awaits_reset: bool,
}

impl Scene {
    /// The origin, at height 0.
    #[inline]
    pub fn centre(&self) -> Vec3 {
        self.at(0, 0, 0).corner()
    }

    /// The cell at this offset from the origin.
    #[inline]
    pub fn at(&self, x: i32, y: i32, z: i32) -> BlockPos {
        BlockPos::new(self.origin.x + x, y, self.origin.z + z)
    }

    /// Where a new dragon appears.
    pub fn birthplace(&self) -> Vec3 {
        self.at(0, 128, 0).corner()
    }
}

impl Fight {
    /// The first free cell above the origin.
    #[inline]
    pub(crate) fn perch_cell(&mut self) -> BlockPos {
        let (revision, Column { x, z }) = (self.ground.revision(), self.scene.origin);
        let height = match self.perch {
            Some((seen, height)) if seen == revision => height,
            _ => self.perch.insert((revision, self.ground.height(x, z, Footing::Firm))).1,
        };
        BlockPos::new(x, height, z)
    }
}
