//! Ground, air, climbing and swimming as phases.

use crate::physics::Physics;
use serde::{Deserialize, Serialize};
use tickloom_sdk::host;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Ground,
    Air,
    Climbing,
    Swimming,
}

impl Phase {
    #[inline(always)]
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
    pub fn cause(self, next: Self, Physics { player, last_move, .. }: &Physics) -> &'static str {
        match (self, next) {
            (_, Self::Swimming) if player.in_water => "entered water",
            (_, Self::Swimming) => "entered lava",
            (_, Self::Air) if last_move.jumped => "jumped",
            (Self::Swimming, _) => "left the liquid",
            (_, Self::Ground) => "landed",
            (Self::Ground, Self::Climbing) => "began to climb",
            (_, Self::Climbing) => "caught hold",
            (Self::Climbing, Self::Air) => "lost hold",
            (_, Self::Air) if last_move.wanted.y > 0.0 => "was thrown upward",
            (_, Self::Air) => "ran off an edge",
        }
    }
}

/// The host's number for each phase and cause so far. A jumping player changes phase every few ticks,
/// and the number is cheaper to send than the words.
#[derive(Default)]
pub struct Transitions(Vec<(Phase, &'static str, u32)>);

impl Transitions {
    /// Causes are told apart by their address, which at worst prepares one twice.
    pub fn number(&mut self, phase: Phase, cause: &'static str) -> u32 {
        let known =
            self.0.iter().find(|known| known.0 == phase && std::ptr::eq(known.1, cause)).map(|known| known.2);
        known.unwrap_or_else(|| {
            let number = host::events::prepare_transition(phase.name(), cause);
            self.0.push((phase, cause, number));
            number
        })
    }
}
