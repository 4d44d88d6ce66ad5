//! A position in a program.

use super::program::{Action, Hold, Op, Program, Span, Stance};
use crate::cell::USUAL_SLIPPERINESS;
use crate::physics::{Controls, Surroundings};
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cursor {
    /// For the coming tick.
    pub controls: Controls,
    pub assumption: Option<Assumption>,
    /// The ticks for which those still hold. Once [`Cursor::next_action`] has no more, 0 is the end.
    pub ticks_left: u32,
    next_op: usize,
    repeats_left: Vec<u32>,
    starting_yaw: f32,
    /// What holds until a word changes it.
    lasting: Controls,
    slip: Option<f32>,
    #[serde(skip)]
    pub later: Later,
}

/// What version 1 of the saved state lacks.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Later {
    pub surroundings: Surroundings,
    facings: VecDeque<f32>,
    turns: VecDeque<f32>,
    /// The ticks of the present hold that wait for the queues.
    ticks_queued: u32,
    offset: f32,
    /// The last tick's yaw from the start, as its word names it, and its change.
    last_yaw: f32,
    pub last_turn: f32,
    /// How long `taps` has been standing.
    pub ticks_stood: u32,
}

/// What a movement word assumes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Assumption {
    pub word: Span,
    pub stance: Stance,
    pub slipperiness: f32,
}

impl Cursor {
    pub fn new(yaw: f32, pitch: f32) -> Self {
        let mut cursor = Self::default();
        cursor.redirect(yaw);
        cursor.set_pitch(pitch);
        cursor
    }

    pub fn has_begun(&self) -> bool {
        self.next_op > 0 || self.ticks_left > 0
    }

    /// Makes the plan's facings count from a new yaw.
    pub fn redirect(&mut self, yaw: f32) {
        self.starting_yaw = yaw;
        self.lasting.yaw = yaw;
        self.controls.yaw = yaw;
    }

    pub fn set_pitch(&mut self, pitch: f32) {
        (self.lasting.pitch, self.controls.pitch) = (pitch, pitch);
    }

    pub fn set_inertia(&mut self, threshold: f64) {
        self.lasting.inertia = Some(threshold);
    }

    /// From the facing at the start.
    pub fn facing(&self) -> f32 {
        self.lasting.yaw - self.starting_yaw
    }

    /// What `slip` has said of the ground.
    pub fn named_slipperiness(&self) -> Option<f32> {
        self.slip
    }

    /// Runs ops until a tick is due or the program ends, and stops at each that needs the player.
    #[inline]
    pub fn next_action(&mut self, program: &Program) -> Option<Action> {
        while self.ticks_left == 0 {
            let queued = self.later.ticks_queued;
            self.next_op -= usize::from(queued > 0);
            let Some(op) = program.ops.get(self.next_op) else {
                self.controls =
                    Controls { yaw: self.controls.yaw, pitch: self.controls.pitch, ..self.lasting };
                self.assumption = None;
                break;
            };
            self.next_op += 1;
            match *op {
                Op::Hold(Hold { ticks: 0, .. }) => {}
                Op::Hold(ref hold) => {
                    self.begin(hold, if queued > 0 { queued } else { hold.ticks }, program);
                    return hold.aims_strafe.then_some(Action::AimStrafe);
                }
                Op::Repeat { times: 0, end } => self.next_op = end,
                Op::Repeat { times, .. } => self.repeats_left.push(times),
                Op::Again { body } => match self.repeats_left.last_mut() {
                    Some(left) if *left > 1 => (*left, self.next_op) = (*left - 1, body),
                    _ => drop(self.repeats_left.pop()),
                },
                Op::Face(yaw) => self.lasting.yaw = self.starting_yaw + yaw,
                Op::Look(yaw) => self.lasting.yaw = yaw,
                Op::Turn(turn) => self.lasting.yaw += turn,
                Op::Offset(offset) => self.later.offset = offset,
                Op::QueueFacing(yaw) => self.later.facings.push_back(yaw),
                Op::QueueTurn(turn) => self.later.turns.push_back(turn),
                Op::Pitch(pitch) => self.lasting.pitch = pitch,
                Op::Tilt(tilt) => self.lasting.pitch = (self.lasting.pitch + tilt).clamp(-90.0, 90.0),
                Op::Slip(slip) => self.slip = Some(slip),
                Op::Speed(level) => self.lasting.speed = Some(level),
                Op::Slowness(level) => self.lasting.slowness = Some(level),
                Op::JumpBoost(level) => self.lasting.jump_boost = Some(level),
                Op::Inertia(threshold) => self.lasting.inertia = Some(threshold),
                Op::Action(action) => return Some(action),
            }
        }
        None
    }

    /// Stands for a tick on the ground, and then comes to the last action again.
    pub fn stand(&mut self, program: &Program) {
        let stance = self.assumption.map(|last| (Stance::Ground, last.word));
        self.begin(&Hold { stance, surroundings: self.later.surroundings, ..Hold::default() }, 1, program);
        self.later.ticks_stood += 1;
        self.next_op -= 1;
    }

    #[inline]
    fn begin(&mut self, hold: &Hold, ticks: u32, program: &Program) {
        let Self { lasting, later, starting_yaw, .. } = self;
        self.ticks_left = ticks;
        if !(hold.ignores_queues || (later.facings.is_empty() && later.turns.is_empty())) {
            lasting.yaw = later.facings.pop_front().map_or(lasting.yaw, |yaw| *starting_yaw + yaw);
            lasting.yaw += later.turns.pop_front().unwrap_or(0.0);
            self.ticks_left = 1;
        }
        later.ticks_queued = ticks - self.ticks_left;
        let mut yaw = hold.yaw.map_or(lasting.yaw, |yaw| *starting_yaw + yaw) + (hold.offset + later.offset);
        later.last_turn = if self.ticks_left > 1 { 0.0 } else { yaw - *starting_yaw - later.last_yaw };
        (later.last_yaw, later.surroundings) = (yaw - *starting_yaw, hold.surroundings);
        if let Some(rules) = program.rules.filter(|_| hold.turns_round) {
            yaw = opposite(rules, yaw);
        }
        self.controls = Controls {
            keys: hold.keys,
            own_keys: hold.own_keys,
            yaw,
            pitch: hold.pitch.unwrap_or(lasting.pitch),
            speed: hold.speed.or(lasting.speed),
            slowness: hold.slowness.or(lasting.slowness),
            ..*lasting
        };
        let slipperiness = hold.slip.or(self.slip).unwrap_or(USUAL_SLIPPERINESS);
        self.assumption = hold.stance.map(|(stance, word)| Assumption { word, stance, slipperiness });
    }

    /// What the plan says of the tick after the coming one, if there is one.
    pub fn next_stance(&self, program: &Program) -> Option<Stance> {
        if self.ticks_left + self.later.ticks_queued > 1 {
            return Some(self.assumption?.stance);
        }
        let (mut at, mut open, mut entered) = (self.next_op, self.repeats_left.iter().rev(), 0);
        loop {
            at += 1;
            match *program.ops.get(at - 1)? {
                Op::Hold(Hold { ticks: 1.., stance, .. }) => return Some(stance?.0),
                Op::Action(Action::Settle) => return Some(Stance::Ground),
                Op::Repeat { times: 0, end } => at = end,
                Op::Repeat { .. } => entered += 1,
                Op::Again { .. } if entered > 0 => entered -= 1,
                Op::Again { body } if *open.next()? > 1 => (at, entered) = (body, 1),
                _ => {}
            }
        }
    }

    /// The controls of each tick from here on, leaving out the actions.
    pub fn play(mut self, program: &Program) -> impl Iterator<Item = Controls> {
        std::iter::from_fn(move || {
            while self.next_action(program).is_some() {}
            self.ticks_left = self.ticks_left.checked_sub(1)?;
            Some(self.controls)
        })
    }
}

/// A yaw half a turn on whose entries in the sine table are exactly the opposite ones, if one is near.
#[inline(never)]
fn opposite(rules: &Rules, yaw: f32) -> f32 {
    let cancel = |(a, b): (f32, f32), (c, d): (f32, f32)| (a + c).abs() + (b + d).abs() < 1e-12;
    let nudges =
        [0.0, 0.001, -0.001, 0.002, -0.002, 0.003, -0.003, 0.004, -0.004, 0.006, -0.006, 0.009, -0.009];
    let mut candidates = nudges.into_iter().flat_map(|nudge| [yaw + 180.0 + nudge, yaw - 180.0 + nudge]);
    let found = candidates.find(|&other| {
        cancel(rules.sin_cos(yaw), rules.sin_cos(other))
            && cancel(rules.sin_cos_of_keys(yaw), rules.sin_cos_of_keys(other))
    });
    found.unwrap_or(yaw + 180.0)
}
