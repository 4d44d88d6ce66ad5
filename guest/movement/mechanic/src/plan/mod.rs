//! Plans in Mothball's words. A plan is compiled to a [`Program`] in which repeats stay loops, so its
//! size does not depend on how long it plays. A macro becomes the same.

mod arguments;
mod arithmetic;
mod compile;
mod cursor;
mod movement_words;
mod syntax;
mod words;

pub use compile::compile;
pub use cursor::{Assumption, Cursor};

use crate::own_keys::OwnKeys;
use serde::{Deserialize, Serialize};
use tickloom_movement::Keys;
use tickloom_physics::Axis;

/// The longest that a plan or macro may play: about two months of the game's time.
pub const MAX_TICKS: u64 = 100_000_000;
/// The greatest magnitude of an angle, in degrees.
pub const MAX_ANGLE: f64 = 1e15;

#[derive(Default)]
pub struct Program {
    pub ops: Vec<Op>,
    pub readouts: Vec<Readout>,
    pub ticks: u64,
}

pub enum Op {
    Hold(Hold),
    /// Runs what comes before the op at `end` this many times.
    Repeat {
        times: u32,
        end: usize,
    },
    /// Ends the body that begins at `body`.
    Again {
        body: usize,
    },
    /// Faces this far from the facing at the start.
    Face(f32),
    /// Faces this yaw of the world.
    Look(f32),
    Turn(f32),
    Pitch(f32),
    Tilt(f32),
    Slip(f32),
    Speed(u16),
    Slowness(u16),
    JumpBoost(u16),
    Inertia(f64),
    Action(Action),
}

/// An op that needs the player.
#[derive(Clone, Copy)]
pub enum Action {
    /// `|`
    MoveOrigin,
    SetPosition(Axis, f64),
    SetVelocity(Axis, f64),
    /// Takes the readout with this index.
    Read(usize),
}

/// The same keys for some ticks. Its options hold for those ticks only.
#[derive(Clone, Copy, Default)]
pub struct Hold {
    pub ticks: u32,
    pub keys: Keys,
    pub own_keys: OwnKeys,
    /// From the facing at the start.
    pub yaw: Option<f32>,
    /// Added to the yaw, as the `45` of a word is.
    pub offset: f32,
    pub pitch: Option<f32>,
    pub slip: Option<f32>,
    pub speed: Option<u16>,
    pub slowness: Option<u16>,
    /// What Mothball assumes, and where the word stands in the plan.
    pub stance: Option<(Stance, Span)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Ground,
    Jump,
    Air,
}

/// Some bytes of the plan.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// A number that the plan asks for.
pub struct Readout {
    pub label: String,
    pub axis: Axis,
    pub quantity: Quantity,
    /// An earlier readout to compare it with.
    pub over: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Distance,
    /// The distance and the player's width: the gap cleared.
    Gap,
    /// The distance less the player's width: the run-up used.
    RunUp,
    Speed,
}
