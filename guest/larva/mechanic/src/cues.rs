//! What larvae tell the host: changes of phase, and the cues that stand for animation and sound.

use crate::phase::Phase;
use tickloom_sdk::{Channel, EntityId, PhaseEntry, Vec3, host};

/// Why a larva enters a phase. Each cause leads to one phase.
#[derive(Clone, Copy)]
pub enum Cause {
    Released,
    Entered,
    Turned,
    Advanced,
    Paused,
    NoTarget,
    PlayerNear,
    Killed,
    Exploded,
    Died,
}

const CAUSES: [(Phase, &str); 10] = [
    (Phase::Entering, "its manager released it"),
    (Phase::Turning, "its entrance is over"),
    (Phase::Advancing, "it faces its target"),
    (Phase::Pausing, "its stride is over"),
    (Phase::Turning, "its pause is over"),
    (Phase::Pausing, "there is nobody to hunt"),
    (Phase::Fusing, "a player is close"),
    (Phase::Dying, "its health ran out"),
    (Phase::Pooled, "it exploded"),
    (Phase::Pooled, "it is dead"),
];

impl Cause {
    #[inline]
    pub fn leads_to(self) -> Phase {
        CAUSES[self as usize].0
    }
}

/// An event with a position.
pub struct Cue(Channel<3>);

impl Cue {
    #[inline]
    pub fn send(&self, tick: u64, entity: EntityId, at: Vec3) {
        self.0.emit(tick, entity, move || [at.x.into(), at.y.into(), at.z.into()]);
    }
}

pub struct Cues {
    pub entrance: Cue,
    pub swell: Cue,
    pub blast: Cue,
    pub death: Cue,
    /// For each player that a blast reaches, at that player's feet.
    pub blur: Cue,
    pub draw: Channel<3>,
    transitions: [u32; CAUSES.len()],
    changes: Vec<PhaseEntry>,
}

impl Cues {
    pub fn open() -> Self {
        let cue = |kind| Cue(Channel::open(kind, ["x", "y", "z"]));
        Self {
            entrance: cue("entrance"),
            swell: cue("swell"),
            blast: cue("blast"),
            death: cue("death"),
            blur: cue("blur"),
            draw: Channel::open("draw", ["purpose", "bound", "value"]),
            transitions: CAUSES.map(|(phase, cause)| host::events::prepare_transition(phase.name(), cause)),
            changes: Vec::new(),
        }
    }

    #[inline]
    pub fn note_change(&mut self, larva: EntityId, cause: Cause) {
        self.changes.push(PhaseEntry { entity: larva, transition: self.transitions[cause as usize] });
    }

    /// Sends the tick's changes of phase in one call.
    pub fn send_changes(&mut self, tick: u64) {
        tickloom_sdk::enter_phases(tick, &self.changes);
        self.changes.clear();
    }
}
