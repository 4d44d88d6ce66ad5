//! The numbers of the game's phases.

use crate::PhaseId;

/// Circles the pillars, and rolls to land or strafe at the end of each route.
pub const HOLDING_PATTERN: PhaseId = 0;
/// Flies at a player until it can spit a fireball.
pub const STRAFE_PLAYER: PhaseId = 1;
/// Flies to the node opposite the player.
pub const LANDING_APPROACH: PhaseId = 2;
/// Spirals down to the perch.
pub const LANDING: PhaseId = 3;
/// Leaves the perch.
pub const TAKEOFF: PhaseId = 4;
/// Breathes on the ground.
pub const SITTING_FLAMING: PhaseId = 5;
/// Looks for a player from the perch.
pub const SITTING_SCANNING: PhaseId = 6;
/// Roars before it breathes.
pub const SITTING_ATTACKING: PhaseId = 7;
/// Dives at where a player stood.
pub const CHARGING_PLAYER: PhaseId = 8;
/// Flies to the perch to die.
pub const DYING: PhaseId = 9;
/// Circles where it was summoned.
pub const HOVER: PhaseId = 10;
