//! Measuring as Mothball does. It adds a tick's displacement at the start of the next, so its
//! position is the player's before the last tick, and its velocity is that tick's displacement.

use crate::physics::Physics;
use crate::plan::{Quantity, Readout};
use serde::{Deserialize, Serialize};
use tickloom_physics::Axis;
use tickloom_sdk::{Result, Vec3};

/// The most readings that are listed. Later ones still become measures.
const MAX_LISTED: usize = 200;
/// A distance below this is rounding, and no move in either direction.
const NOISE: f64 = 1e-9;
const WIDTH: f64 = 0.6f32 as f64;

#[derive(Serialize, Deserialize)]
pub struct Meter {
    origin: Vec3,
    before_last_tick: Vec3,
    displacement: Vec3,
    /// The last tick's.
    drag: Option<f32>,
    pub readings: Vec<Reading>,
    pub unlisted: u64,
    /// By the readout's index in the program.
    pub latest: Vec<Option<Reading>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Reading {
    pub readout: usize,
    pub tick: u64,
    pub value: f64,
    /// To the reading that its readout is compared with.
    pub ratio: Option<f64>,
}

impl Meter {
    pub fn new(start: Vec3) -> Self {
        let readings = Vec::new();
        let latest = Vec::new();
        Self {
            origin: start,
            before_last_tick: start,
            displacement: Vec3::ZERO,
            drag: None,
            readings,
            unlisted: 0,
            latest,
        }
    }

    /// Notes a tick that began at `from`.
    #[inline]
    pub fn follow(&mut self, from: Vec3, physics: &Physics) {
        self.before_last_tick = from;
        self.displacement = physics.last_move.achieved;
        self.drag = Some(physics.last_move.drag);
    }

    /// Mothball's position.
    #[inline]
    pub fn distance(&self) -> Vec3 {
        self.distance_of(self.before_last_tick)
    }

    #[inline]
    pub fn distance_of(&self, pos: Vec3) -> Vec3 {
        pos - self.origin
    }

    pub fn move_origin(&mut self) {
        self.origin = self.before_last_tick;
    }

    pub fn set_position(&mut self, axis: Axis, distance: f64, physics: &mut Physics) -> Result {
        *axis.of_mut(&mut self.before_last_tick) = axis.of(self.origin) + distance;
        self.replay(axis, physics)
    }

    pub fn set_velocity(&mut self, axis: Axis, speed: f64, physics: &mut Physics) -> Result {
        *axis.of_mut(&mut self.displacement) = speed;
        let drag = self.drag.unwrap_or_else(|| physics.dry_drag());
        *axis.of_mut(&mut physics.player.velocity) = speed * f64::from(drag);
        self.replay(axis, physics)
    }

    /// Puts the player where the last tick would have ended on an axis.
    fn replay(&self, axis: Axis, physics: &mut Physics) -> Result {
        let mut pos = physics.player.pos;
        *axis.of_mut(&mut pos) = axis.of(self.before_last_tick + self.displacement);
        physics.set_position(pos)
    }

    pub fn read(&mut self, tick: u64, index: usize, readout: &Readout) {
        let distance = readout.axis.of(self.distance());
        let width = if distance.abs() < NOISE { 0.0 } else { WIDTH.copysign(distance) };
        let value = match readout.quantity {
            Quantity::Distance => distance,
            Quantity::Gap => distance + width,
            Quantity::RunUp => distance - width,
            Quantity::Speed => readout.axis.of(self.displacement),
        };
        if self.latest.len() <= index {
            self.latest.resize(index + 1, None);
        }
        let ratio = readout
            .over
            .and_then(|other| Some(value / self.latest[other]?.value))
            .filter(|ratio| ratio.is_finite());
        let reading = Reading { readout: index, tick, value, ratio };
        self.latest[index] = Some(reading);
        if self.readings.len() < MAX_LISTED {
            self.readings.push(reading);
        } else {
            self.unlisted += 1;
        }
    }
}
