//! What a plan or a macro is compiled to.

use crate::own_keys::OwnKeys;
use crate::physics::Surroundings;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use tickloom_movement::Keys;
use tickloom_physics::Axis;

/// The longest that a plan or macro may play: about two months of the game's time.
pub const MAX_TICKS: u64 = 100_000_000;
/// The greatest magnitude of an angle, in degrees.
pub const MAX_ANGLE: f64 = 1e15;

/// A saved run knows its place by the index of an op, so a word that was released keeps its number of ops.
#[derive(Default)]
pub struct Program {
    pub ops: Vec<Op>,
    pub readouts: Vec<Readout>,
    pub texts: Vec<String>,
    pub goals: Vec<Goal>,
    pub watches: Vec<Watch>,
    /// Without those that only the run can count.
    pub ticks: u64,
    /// Whether its keys or turns depend on how the run goes.
    pub is_open: bool,
    /// Whether some of its ticks do not say if they are on the ground.
    pub has_raw_keys: bool,
    /// Why Mothball would give other figures for it, however it goes.
    pub departure: Option<&'static str>,
    /// Those that a plan was compiled for.
    pub rules: Option<&'static Rules>,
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
    /// Adds this to every later yaw.
    Offset(f32),
    QueueFacing(f32),
    QueueTurn(f32),
    Pitch(f32),
    Tilt(f32),
    Slip(f32),
    Speed(u16),
    Slowness(u16),
    JumpBoost(u16),
    Inertia(f64),
    Action(Action),
}

/// An op that needs the player. An index is into the program's list of that kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// `|`
    MoveOrigin,
    SetPosition(Axis, f64),
    SetVelocity(Axis, f64),
    AddPosition(Axis, f64),
    AddVelocity(Axis, f64),
    /// Drags the velocity as if the last tick had been in the air.
    Land,
    Read(usize),
    Print(usize),
    /// Finds the starting speed for the words up to `Solved`.
    Solve(usize),
    Solved(usize),
    Watch(usize),
    Unwatch,
    /// Stands until the player is at rest.
    Settle,
    /// Turns the tick that has begun, so that its strafing jump goes straight.
    AimStrafe,
    /// The rest of the plan needs the last result, and is compiled only now.
    Recompile,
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
    pub turns_round: bool,
    pub aims_strafe: bool,
    pub ignores_queues: bool,
    pub pitch: Option<f32>,
    pub slip: Option<f32>,
    pub speed: Option<u16>,
    pub slowness: Option<u16>,
    pub surroundings: Surroundings,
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
    pub quantity: Quantity,
    /// The number to measure from.
    pub zero: Option<f64>,
    pub decimals: usize,
    /// An earlier readout to compare it with.
    pub over: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Distance(Axis, Width),
    Velocity(Axis),
    Speed,
    /// The direction of the velocity, as a yaw.
    Heading,
    Facing,
    Turn,
}

/// What the player's width does to a distance.
#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    LeftOut,
    /// The gap that was cleared.
    Added,
    /// The run-up that was used.
    TakenOff,
}

impl Width {
    /// What is added to a distance. It takes that distance's sign, and + for 0.
    pub fn term(self, distance: f64) -> f64 {
        let width = f64::from(0.6f32) * if distance < 0.0 { -1.0 } else { 1.0 };
        [0.0, width, -width][self as usize]
    }
}

/// What `bwmm` or one of its kin aims for.
pub struct Goal {
    pub word: Span,
    pub distances: Vec<(Axis, f64)>,
    pub width: Width,
    /// Whether the distance counts from the word.
    pub moves_origin: bool,
    pub decimals: usize,
}

/// What is looked for after each tick of some words.
pub struct Watch {
    pub sights: Vec<(Axis, Sight)>,
    pub decimals: usize,
}

#[derive(Clone, Copy)]
pub enum Sight {
    /// `poss`: a distance, with this offset, that is barely past a multiple of the increment, or barely short.
    Possibility { offset: f64, increment: f64, margin: f64, miss: Option<f64> },
    /// `il`: a velocity that the momentum threshold will stop, or nearly.
    Inertia { tolerance: f64 },
}
