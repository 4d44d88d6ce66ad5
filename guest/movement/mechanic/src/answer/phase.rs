//! Ground, air, climbing and swimming as phases.

use crate::physics::Physics;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{EntityId, PhaseEntry, enter_phases, host};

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

/// Tells the host of the changes of phase. A jumping player has one every few ticks.
pub struct Transitions {
    /// The host's number for each phase and cause so far, which is cheaper to send than the words.
    numbers: Vec<(Phase, &'static str, u32)>,
    /// Those of the present step, if they can wait for its end.
    waiting: Option<Vec<(u64, PhaseEntry)>>,
}

impl Transitions {
    pub fn open() -> Self {
        Self { numbers: Vec::new(), waiting: host::events::can_phases_wait().then(Vec::new) }
    }

    #[inline(never)]
    pub fn enter(&mut self, tick: u64, entity: EntityId, phase: Phase, cause: &'static str) {
        let entry = PhaseEntry { entity, transition: self.number(phase, cause) };
        match &mut self.waiting {
            Some(waiting) => waiting.push((tick, entry)),
            None => enter_phases(tick, &[entry]),
        }
    }

    pub fn write_back(&mut self) {
        if let Some(waiting) = self.waiting.as_mut().filter(|waiting| !waiting.is_empty()) {
            host::events::enter_past_phases(waiting);
            waiting.clear();
        }
    }

    /// Causes are told apart by their address, which at worst prepares one twice.
    fn number(&mut self, phase: Phase, cause: &'static str) -> u32 {
        let known = self.numbers.iter().find(|known| known.0 == phase && std::ptr::eq(known.1, cause));
        known.map(|known| known.2).unwrap_or_else(|| {
            let number = host::events::prepare_transition(phase.name(), cause);
            self.numbers.push((phase, cause, number));
            number
        })
    }
}
