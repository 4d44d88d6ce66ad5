//! Measuring as Mothball does. It adds a tick's displacement at the start of the next, so its
//! position is the player's before the last tick, and its velocity is that tick's displacement.

use crate::numbers::{beyond, rounded};
use crate::physics::Physics;
use crate::plan::{Cursor, Program, Quantity, Readout, Sight};
use serde::{Deserialize, Serialize};
use tickloom_physics::Axis;
use tickloom_sdk::{Result, Vec3};

/// The most readings and texts that are listed. Later readings still become measures.
const MAX_LISTED: usize = 200;
/// A distance below this is rounding, and no move in either direction.
const NOISE: f64 = 1e-13;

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
    #[serde(skip)]
    pub later: Later,
}

/// What version 1 of the saved state lacks.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Later {
    /// Each with the number of readings before it.
    pub texts: Vec<(usize, String)>,
    /// The watches that are open, each with the ticks that it has seen.
    pub watches: Vec<(usize, u32)>,
    /// The last reading, less its zero point.
    pub last_result: f64,
    /// What each `var(name)` so far has kept.
    pub results: Vec<f64>,
    /// The last speeds along x and z that a goal needed.
    pub solved: [Option<f64>; 2],
    pub has_missed_goal: bool,
    /// The height of the last floor, where the plan states the ground.
    pub floor: f64,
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
        Self {
            origin: start,
            before_last_tick: start,
            displacement: Vec3::ZERO,
            drag: None,
            readings: Vec::new(),
            unlisted: 0,
            latest: Vec::new(),
            later: Later { floor: start.y, ..Later::default() },
        }
    }

    /// A fresh one that drags its first tick as this one would.
    pub fn for_trial(&self, start: Vec3, cursor: &Cursor, physics: &mut Physics) -> Self {
        Self { drag: Some(self.drag(cursor, physics)), ..Self::new(start) }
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

    /// Mothball's velocity.
    pub fn velocity(&self) -> Vec3 {
        self.displacement
    }

    pub fn move_origin(&mut self, axis: Axis) {
        *axis.of_mut(&mut self.origin) = axis.of(self.before_last_tick);
    }

    pub fn set_position(&mut self, axis: Axis, distance: f64, physics: &mut Physics) -> Result {
        *axis.of_mut(&mut self.before_last_tick) = axis.of(self.origin) + distance;
        self.replay(axis, physics)
    }

    pub fn set_velocity(&mut self, axis: Axis, speed: f64, cursor: &Cursor, physics: &mut Physics) -> Result {
        *axis.of_mut(&mut self.displacement) = speed;
        *axis.of_mut(&mut physics.player.velocity) = speed * f64::from(self.drag(cursor, physics));
        self.replay(axis, physics)
    }

    pub fn drag_as_air(&mut self, physics: &mut Physics) {
        let velocity = self.displacement * f64::from(physics.effects.attributes.air_drag.0);
        physics.player.velocity = Vec3 { y: physics.player.velocity.y, ..velocity };
    }

    /// Before the first tick it is that of the ground: as the plan names it, or else as it is.
    fn drag(&self, cursor: &Cursor, physics: &mut Physics) -> f32 {
        self.drag.unwrap_or_else(|| physics.dry_drag(cursor.named_slipperiness()))
    }

    /// Puts the player where the last tick would have ended on an axis.
    fn replay(&self, axis: Axis, physics: &mut Physics) -> Result {
        let mut pos = physics.player.pos;
        *axis.of_mut(&mut pos) = axis.of(self.before_last_tick + self.displacement);
        physics.set_position(pos)
    }

    fn distance_along(&self, axis: Axis) -> f64 {
        let noise = NOISE * axis.of(self.origin).abs();
        Some(axis.of(self.distance())).filter(|distance| distance.abs() > noise).unwrap_or(0.0)
    }

    pub fn read(&mut self, tick: u64, index: usize, readout: &Readout, cursor: &Cursor) {
        let Vec3 { x, z, .. } = self.displacement;
        let value = match readout.quantity {
            Quantity::Distance(axis, width) => {
                self.distance_along(axis) + width.term(self.distance_along(axis))
            }
            Quantity::Velocity(axis) => axis.of(self.displacement),
            Quantity::Speed => x.hypot(z),
            Quantity::Heading => (0.0 - x).atan2(z).to_degrees(),
            Quantity::Facing => cursor.facing().into(),
            Quantity::Turn => cursor.later.last_turn.into(),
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
        self.later.last_result = value - readout.zero.unwrap_or(0.0);
        if self.has_room() {
            self.readings.push(reading);
        }
    }

    pub fn print(&mut self, text: impl FnOnce() -> String) {
        if self.has_room() {
            self.later.texts.push((self.readings.len(), text()));
        }
    }

    /// Counts a line that there is no room for.
    fn has_room(&mut self) -> bool {
        let has_room = self.readings.len() + self.later.texts.len() < MAX_LISTED;
        self.unlisted += u64::from(!has_room);
        has_room
    }

    /// Whether a program has each readout and watch that this has met.
    pub fn fits(&self, program: &Program) -> bool {
        self.latest.len() <= program.readouts.len()
            && self.later.watches.iter().all(|&(index, _)| index < program.watches.len())
    }

    /// Prints what the open watches see in the last tick, whose momentum threshold was `threshold`.
    pub fn watch(&mut self, program: &Program, threshold: f64) {
        for open in 0..self.later.watches.len() {
            self.later.watches[open].1 += 1;
            let (index, tick) = self.later.watches[open];
            let watch = &program.watches[index];
            let seen =
                watch.sights.iter().map(|&(axis, sight)| self.sight(axis, sight, threshold, watch.decimals));
            // A possible jump needs all its axes at once.
            let seen: Vec<_> = match watch.sights[0].1 {
                Sight::Possibility { .. } => seen.collect::<Option<_>>().unwrap_or_default(),
                Sight::Inertia { .. } => seen.flatten().collect(),
            };
            if !seen.is_empty() {
                self.print(|| format!("Tick {tick}: {}", seen.join(", ")));
            }
        }
    }

    fn sight(&self, axis: Axis, sight: Sight, threshold: f64, decimals: usize) -> Option<String> {
        match sight {
            Sight::Possibility { offset, increment, margin, miss } => {
                let along = self.distance_along(axis);
                let distance = along + if along < 0.0 { -offset } else { offset };
                let passed = (distance / increment).trunc() * increment;
                let next = passed + increment.copysign(distance);
                let near = [(passed, Some(margin)), (next, miss)].into_iter();
                let mut near = near
                    .filter(|&(multiple, most)| most.is_some_and(|most| (distance - multiple).abs() <= most));
                Some(format!("{} along {}", beyond(near.next()?.0, distance, decimals), axis.name()))
            }
            Sight::Inertia { tolerance } => {
                let speed = axis.of(self.displacement);
                let spare = speed.abs() - threshold / f64::from(self.drag?);
                let what = if spare < 0.0 { "hits" } else { "misses" };
                let [speed, by] = [speed, spare.abs()].map(|number| rounded(number, decimals));
                (spare <= tolerance).then(|| format!("v{} {speed} {what} inertia by {by}", axis.name()))
            }
        }
    }
}
