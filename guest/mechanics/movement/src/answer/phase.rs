//! Ground, air, climbing and swimming as phases.

use crate::physics::Physics;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Ground,
    Air,
    Climbing,
    Swimming,
}

impl Phase {
    #[inline]
    pub fn of(physics: &mut Physics) -> Self {
        if physics.player.in_water || physics.is_in_lava() {
            Self::Swimming
        } else if physics.player.on_ground {
            Self::Ground
        } else if physics.is_climbing() {
            Self::Climbing
        } else {
            Self::Air
        }
    }

    pub fn name(self) -> &'static str {
        ["Ground", "Air", "Climbing", "Swimming"][self as usize]
    }

    /// Why the last tick led from this phase to another.
    pub fn cause(self, next: Self, Physics { player, stride, .. }: &Physics) -> &'static str {
        match (self, next) {
            (_, Self::Swimming) if player.in_water => "entered water",
            (_, Self::Swimming) => "entered lava",
            (_, Self::Air) if stride.jumped => "jumped",
            (Self::Swimming, _) => "left the liquid",
            (_, Self::Ground) => "landed",
            (Self::Ground, Self::Climbing) => "began to climb",
            (_, Self::Climbing) => "caught hold",
            (Self::Climbing, Self::Air) => "lost hold",
            (_, Self::Air) if stride.wanted.y > 0.0 => "was thrown upward",
            (_, Self::Air) => "ran off an edge",
        }
    }
}
