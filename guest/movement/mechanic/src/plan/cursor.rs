//! A position in a program.

use super::{Action, Hold, Op, Program, Span, Stance};
use crate::physics::Controls;
use serde::{Deserialize, Serialize};

const USUAL_SLIPPERINESS: f32 = 0.6;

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

    /// Makes the plan's facings count from a new yaw.
    pub fn redirect(&mut self, yaw: f32) {
        self.starting_yaw = yaw;
        self.lasting.yaw = yaw;
        self.controls.yaw = yaw;
    }

    pub fn set_pitch(&mut self, pitch: f32) {
        (self.lasting.pitch, self.controls.pitch) = (pitch, pitch);
    }

    /// Runs ops until a tick is due or the program ends, and stops at each that needs the player.
    #[inline]
    pub fn next_action(&mut self, program: &Program) -> Option<Action> {
        while self.ticks_left == 0 {
            let Some(op) = program.ops.get(self.next_op) else {
                self.controls =
                    Controls { yaw: self.controls.yaw, pitch: self.controls.pitch, ..self.lasting };
                self.assumption = None;
                break;
            };
            self.next_op += 1;
            match *op {
                Op::Hold(Hold { ticks: 0, .. }) => {}
                Op::Hold(ref hold) => self.begin(hold),
                Op::Repeat { times: 0, end } => self.next_op = end,
                Op::Repeat { times, .. } => self.repeats_left.push(times),
                Op::Again { body } => match self.repeats_left.last_mut() {
                    Some(left) if *left > 1 => (*left, self.next_op) = (*left - 1, body),
                    _ => drop(self.repeats_left.pop()),
                },
                Op::Face(yaw) => self.lasting.yaw = self.starting_yaw + yaw,
                Op::Look(yaw) => self.lasting.yaw = yaw,
                Op::Turn(turn) => self.lasting.yaw += turn,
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

    #[inline]
    fn begin(&mut self, hold: &Hold) {
        let lasting = &self.lasting;
        self.ticks_left = hold.ticks;
        self.controls = Controls {
            keys: hold.keys,
            own_keys: hold.own_keys,
            yaw: hold.yaw.map_or(lasting.yaw, |yaw| self.starting_yaw + yaw) + hold.offset,
            pitch: hold.pitch.unwrap_or(lasting.pitch),
            speed: hold.speed.or(lasting.speed),
            slowness: hold.slowness.or(lasting.slowness),
            ..*lasting
        };
        let slipperiness = hold.slip.or(self.slip).unwrap_or(USUAL_SLIPPERINESS);
        self.assumption = hold.stance.map(|(stance, word)| Assumption { word, stance, slipperiness });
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
