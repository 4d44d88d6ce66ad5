//! Inputs as a player thinks of them.

use crate::physics::Controls;
use std::ops::Range;
use tickloom_movement::Keys;

/// The last step lasts until the jump is decided, whatever its length.
#[derive(Clone, Default, PartialEq)]
pub struct Route(pub Vec<Step>);

#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub gait: Gait,
    /// Where the keys point, in eighths of a turn to the left of the yaw.
    pub heading: u8,
    /// Whether its first tick jumps.
    pub jumps: bool,
    /// Whether the player faces 45° to the right of the yaw, and makes up for it with the keys.
    pub diagonal: bool,
    pub yaw: f32,
    pub length: Length,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Stop,
    Sneak,
    Walk,
    Sprint,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Ticks(u16),
    ToLanding,
    ToRest,
    /// Up to the last tick from which the player can jump.
    ToEdge,
}

/// What a route may ask of the mouse.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub diagonal: bool,
    pub turns: usize,
}

pub const FORWARD: u8 = 0;
pub const BACK: u8 = 4;

impl Step {
    pub fn new(gait: Gait, heading: u8, yaw: f32, length: Length) -> Self {
        Self { gait, heading, jumps: false, diagonal: false, yaw, length }
    }

    /// A jump, up to its landing.
    pub fn hop(gait: Gait, heading: u8, yaw: f32) -> Self {
        Self { jumps: true, ..Self::new(gait, heading, yaw, Length::ToLanding) }
    }

    pub fn controls(&self, is_first_tick: bool) -> Controls {
        let (jump, moves) = (self.jumps && is_first_tick, self.gait != Gait::Stop);
        // The boost of a sprint jump follows the facing, so that tick stays straight.
        let turned = self.diagonal && moves && !(jump && self.gait == Gait::Sprint);
        let eighths = (self.heading + u8::from(turned)) % 8;
        let forward = moves && matches!(eighths, 7 | 0 | 1);
        let keys = Keys {
            forward,
            left: moves && matches!(eighths, 1..=3),
            back: moves && matches!(eighths, 3..=5),
            right: moves && matches!(eighths, 5..=7),
            jump,
            sprint: forward && self.gait == Gait::Sprint,
            sneak: self.gait == Gait::Sneak,
            using_item: false,
        };
        Controls { keys, yaw: if turned { self.yaw + 45.0 } else { self.yaw }, ..Controls::default() }
    }
}

impl Route {
    /// Taking aim at rest is no turn.
    pub fn turns(&self) -> usize {
        self.0
            .windows(2)
            .filter(|pair| pair[0].yaw != pair[1].yaw && pair[0].length != Length::ToRest)
            .count()
    }

    pub fn has_diagonal(&self) -> bool {
        self.0.iter().any(|step| step.diagonal && step.gait != Gait::Stop)
    }

    pub fn is_within(&self, allowance: Allowance) -> bool {
        self.turns() <= allowance.turns && (allowance.diagonal || !self.has_diagonal())
    }

    /// The runs of steps that share a yaw.
    pub fn facings(&self) -> Vec<Range<usize>> {
        let mut start = 0;
        let runs = self.0.chunk_by(|a, b| a.yaw == b.yaw).map(|run| {
            start += run.len();
            start - run.len()..start
        });
        runs.collect()
    }

    pub fn facing(&self, steps: Range<usize>, yaw: f32) -> Self {
        let mut route = self.clone();
        route.0[steps].iter_mut().for_each(|step| step.yaw = yaw);
        route
    }

    /// Nothing if it has no such steps, or no others.
    pub fn without(&self, steps: Range<usize>) -> Option<Self> {
        let rest = [self.0.get(..steps.start)?, self.0.get(steps.end..)?].concat();
        (!rest.is_empty()).then_some(Self(rest))
    }

    /// The step from which the landing is judged: the last jump.
    pub fn leap(&self) -> usize {
        self.0.iter().rposition(|step| step.jumps).unwrap_or(0)
    }
}
