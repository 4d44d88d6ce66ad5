//! The game's phases and their constants.

use tickloom_dragon::phase::*;
use tickloom_dragon::{Phase, PhaseId, Watch};

/// In the order of their numbers.
pub const NAMES: [&str; 11] = [
    "HoldingPattern",
    "StrafePlayer",
    "LandingApproach",
    "Landing",
    "Takeoff",
    "SittingFlaming",
    "SittingScanning",
    "SittingAttacking",
    "ChargingPlayer",
    "Dying",
    "Hover",
];

pub fn of_the_game() -> Vec<Phase> {
    (0..).zip(NAMES).map(|(id, name)| describe(id, name)).collect()
}

pub fn is_sitting(id: PhaseId) -> bool {
    matches!(id, SITTING_FLAMING | SITTING_SCANNING | SITTING_ATTACKING)
}

fn describe(id: PhaseId, name: &str) -> Phase {
    Phase {
        name: name.to_owned(),
        climb_limit: match id {
            LANDING => 1.5,
            CHARGING_PLAYER | DYING => 3.0,
            HOVER => 1.0,
            _ => 0.6,
        },
        nimble: id == LANDING,
        perched: is_sitting(id) || id == HOVER,
        deflects_arrows: is_sitting(id),
        immune: id == DYING,
        watches: match id {
            STRAFE_PLAYER => Watch::Quarry,
            SITTING_SCANNING => Watch::WithinBreath,
            _ => Watch::Nobody,
        },
    }
}
