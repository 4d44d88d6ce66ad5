//! What the dragon decides.

pub mod action;
mod conduct;
mod navigate;
pub mod nodes;
pub mod phases;
pub mod rolls;
pub mod route;

use serde::{Deserialize, Serialize};
use tickloom_dragon::{Node, PhaseId, Progress, RouteState};
use tickloom_sdk::{BlockPos, Vec3};

/// What outlives a change of phase, and the current phase.
#[derive(Default, Serialize, Deserialize)]
pub struct Mind {
    /// Saved by name, beside the rest.
    #[serde(skip)]
    pub phase: PhaseId,
    pub task: Task,
    /// Empty until the dragon first needs them.
    pub nodes: Vec<Node>,
    /// The circling senses of HoldingPattern and of StrafePlayer.
    ascending: [bool; 2],
    breaths: u32,
    /// Whether each player was in sight when first looked for. The game never looks again.
    pub noticed: Vec<(usize, bool)>,
}

/// What entering a phase clears.
#[derive(Default, Serialize, Deserialize)]
pub struct Task {
    pub target: Option<Vec3>,
    /// The waypoints that are left, the next one last.
    pub route: Option<Vec<BlockPos>>,
    timer: i32,
    /// A place in the list of players.
    quarry: Option<usize>,
}

impl Task {
    #[inline]
    fn route_state(&self) -> RouteState {
        match &self.route {
            None => RouteState::Missing,
            Some(left) if left.is_empty() => RouteState::Spent,
            Some(_) => RouteState::Open,
        }
    }
}

/// How a dragon at `pos` stands to `target`.
#[inline]
fn progress(pos: Vec3, target: Vec3) -> Progress {
    match (target - pos).length_squared() {
        100.0..=22_500.0 => Progress::Underway,
        ..1.0 => Progress::Arrived,
        _ => Progress::Due,
    }
}
