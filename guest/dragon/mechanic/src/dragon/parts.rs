//! Where the eight parts are.

use super::Dragon;
use crate::angle::{RADIANS, wrap};
use serde::{Deserialize, Serialize};
use tickloom_dragon::Part;
use tickloom_sdk::math::{cos, sin};
use tickloom_sdk::{Aabb, Vec3};

/// In the game's order, with their names.
pub const PARTS: [(Part, &str); 8] = [
    (Part::Head, "head"),
    (Part::Neck, "neck"),
    (Part::Body, "body"),
    (Part::Tail1, "tail1"),
    (Part::Tail2, "tail2"),
    (Part::Tail3, "tail3"),
    (Part::Wing1, "wing1"),
    (Part::Wing2, "wing2"),
];

/// The game keeps 64 records, but never reads beyond the 18th.
const RECORDS: usize = 32;

/// The yaw and the height of past ticks.
#[derive(Default, Serialize, Deserialize)]
pub struct Trail {
    records: [(f32, f64); RECORDS],
    newest: Option<usize>,
}

impl Trail {
    #[inline]
    pub fn record(&mut self, yaw: f32, y: f64) {
        let place = self.newest.map_or(0, |newest| (newest + 1) % RECORDS);
        if self.newest.replace(place).is_none() {
            self.records.fill((yaw, y));
        }
        self.records[place] = (yaw, y);
    }

    /// The yaw and the height of some ticks ago. A dragon without health reads one record further back.
    #[inline]
    fn ago(&self, ticks: usize, is_dead: bool) -> (f64, f64) {
        let read = |ticks| self.records[self.newest.unwrap_or(0).wrapping_sub(ticks) % RECORDS];
        let (yaw, y) = (f64::from(read(ticks).0), read(ticks).1);
        if !is_dead {
            return (yaw, y);
        }
        let (earlier_yaw, earlier_y) = read(ticks + 1);
        (yaw + wrap(f64::from(earlier_yaw) - yaw), y + (earlier_y - y))
    }
}

/// The parts as they were last placed. All are at 0, 0, 0 until the first tick.
#[derive(Default, Serialize, Deserialize)]
pub struct Parts {
    pub head: Vec3,
    pub neck: Vec3,
    pub body: Vec3,
    pub wings: [Vec3; 2],
    /// What the tail hangs from. Only explosions and fireballs need the tail, so it is worked out for them.
    pose: Option<Pose>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Pose {
    pos: Vec3,
    yaw: f32,
    pitch: f32,
    is_dead: bool,
}

/// A part's width and height.
#[inline]
pub const fn size(part: Part) -> (f32, f32) {
    match part {
        Part::Head => (1.0, 1.0),
        Part::Neck => (3.0, 3.0),
        Part::Body => (5.0, 3.0),
        Part::Tail1 | Part::Tail2 | Part::Tail3 => (2.0, 2.0),
        Part::Wing1 | Part::Wing2 => (4.0, 2.0),
    }
}

/// The box of a part that is at `pos`.
#[inline]
pub fn bounds(part: Part, pos: Vec3) -> Aabb {
    Aabb::standing(pos, size(part).0, size(part).1)
}

impl Dragon {
    #[inline]
    pub(super) fn place_parts(&mut self, is_perched: bool) {
        let (pos, is_dead) = (self.pos, self.health <= 0.0);
        let height = |ticks| self.trail.ago(ticks, is_dead).1;
        let at = |x: f32, y: f32, z: f32| pos + Vec3::new(x.into(), y.into(), z.into());

        let yaw = self.yaw * RADIANS;
        let pitch = (height(5) - height(10)) as f32 * 10.0 * RADIANS;
        let drop = if is_perched { -1.0 } else { (height(5) - height(0)) as f32 };
        let lead = yaw - self.turn * 0.01;
        let (across, along, rise, run) = (sin(lead), cos(lead), sin(pitch), cos(pitch));
        let ahead = |reach: f32| at(across * reach * run, drop + rise * reach, -along * reach * run);
        let (sine, cosine) = (sin(yaw), cos(yaw));
        self.parts = Parts {
            head: ahead(6.5),
            neck: ahead(5.5),
            body: at(sine * 0.5, 0.0, -cosine * 0.5),
            wings: [at(cosine * 4.5, 2.0, sine * 4.5), at(cosine * -4.5, 2.0, sine * -4.5)],
            pose: Some(Pose { pos, yaw, pitch, is_dead }),
        };
    }

    /// Where a part is.
    pub fn part(&self, part: Part) -> Vec3 {
        match part {
            Part::Head => self.parts.head,
            Part::Neck => self.parts.neck,
            Part::Body => self.parts.body,
            Part::Tail1 => self.tail(1),
            Part::Tail2 => self.tail(2),
            Part::Tail3 => self.tail(3),
            Part::Wing1 => self.parts.wings[0],
            Part::Wing2 => self.parts.wings[1],
        }
    }

    fn tail(&self, piece: usize) -> Vec3 {
        let Some(Pose { pos, yaw, pitch, is_dead }) = self.parts.pose else { return Vec3::ZERO };
        let (base, tip) = (self.trail.ago(5, is_dead), self.trail.ago(10 + 2 * piece, is_dead));
        let swing = yaw + wrap(tip.0 - base.0) as f32 * RADIANS;
        let length = 2.0 * piece as f32;
        pos + Vec3::new(
            (-(sin(yaw) * 1.5 + sin(swing) * length) * cos(pitch)).into(),
            tip.1 - base.1 - f64::from((length + 1.5) * sin(pitch)) + 1.5,
            ((cos(yaw) * 1.5 + cos(swing) * length) * cos(pitch)).into(),
        )
    }
}
