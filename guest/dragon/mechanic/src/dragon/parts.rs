//! Where the eight parts are.

use super::entity::Entity;
use crate::angle::{RADIANS, wrap};
use serde::{Deserialize, Serialize};
use tickloom_dragon::Part;
use tickloom_sdk::math::{cos, sin};
use tickloom_sdk::{Aabb, Vec3};

/// The game keeps 64 records, but never reads beyond the 18th.
const RECORDS: usize = 32;

/// The yaw and the height of past ticks.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trail {
    records: [(f32, f64); RECORDS],
    newest: Option<usize>,
}

impl Trail {
    #[inline(always)]
    pub fn record(&mut self, yaw: f32, y: f64) {
        let index = self.newest.map_or(0, |newest| (newest + 1) % RECORDS);
        if self.newest.replace(index).is_none() {
            self.records.fill((yaw, y));
        }
        self.records[index] = (yaw, y);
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
    head: Vec3,
    neck: Vec3,
    body: Vec3,
    wings: [Vec3; 2],
    /// Only explosions and fireballs need the tail, so it is worked out from this on demand.
    pose: Option<Pose>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Pose {
    pos: Vec3,
    yaw: f32,
    pitch: f32,
    is_dead: bool,
}

impl Parts {
    #[inline(always)]
    pub fn around(entity: &Entity, trail: &Trail, is_perched: bool) -> Self {
        let pos = entity.pos();
        let is_dead = entity.health() <= 0.0;
        let height = |ticks| trail.ago(ticks, is_dead).1;
        let at = |x: f32, y: f32, z: f32| pos + Vec3::new(x.into(), y.into(), z.into());

        let yaw = entity.yaw() * RADIANS;
        let pitch = (height(5) - height(10)) as f32 * 10.0 * RADIANS;
        let drop = if is_perched { -1.0 } else { (height(5) - height(0)) as f32 };
        let lead = yaw - entity.turn() * 0.01;
        let (sin_lead, cos_lead) = (sin(lead), cos(lead));
        let (sin_pitch, cos_pitch) = (sin(pitch), cos(pitch));
        let (sin_yaw, cos_yaw) = (sin(yaw), cos(yaw));
        let ahead = |reach: f32| {
            at(sin_lead * reach * cos_pitch, drop + sin_pitch * reach, -cos_lead * reach * cos_pitch)
        };
        Self {
            head: ahead(6.5),
            neck: ahead(5.5),
            body: at(sin_yaw * 0.5, 0.0, -cos_yaw * 0.5),
            wings: [at(cos_yaw * 4.5, 2.0, sin_yaw * 4.5), at(cos_yaw * -4.5, 2.0, sin_yaw * -4.5)],
            pose: Some(Pose { pos, yaw, pitch, is_dead }),
        }
    }

    pub fn head(&self) -> Vec3 {
        self.head
    }

    #[inline(always)]
    pub fn pos(&self, part: Part, trail: &Trail) -> Vec3 {
        match part {
            Part::Head => self.head,
            Part::Neck => self.neck,
            Part::Body => self.body,
            Part::Tail1 => self.tail(1, trail),
            Part::Tail2 => self.tail(2, trail),
            Part::Tail3 => self.tail(3, trail),
            Part::Wing1 => self.wings[0],
            Part::Wing2 => self.wings[1],
        }
    }

    fn tail(&self, piece: usize, trail: &Trail) -> Vec3 {
        let Some(Pose { pos, yaw, pitch, is_dead }) = self.pose else { return Vec3::ZERO };
        let (base_yaw, base_y) = trail.ago(5, is_dead);
        let (tip_yaw, tip_y) = trail.ago(10 + 2 * piece, is_dead);
        let swing = yaw + wrap(tip_yaw - base_yaw) as f32 * RADIANS;
        let length = 2.0 * piece as f32;
        pos + Vec3::new(
            (-(sin(yaw) * 1.5 + sin(swing) * length) * cos(pitch)).into(),
            tip_y - base_y - f64::from((length + 1.5) * sin(pitch)) + 1.5,
            ((cos(yaw) * 1.5 + cos(swing) * length) * cos(pitch)).into(),
        )
    }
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
    let (width, height) = size(part);
    Aabb::standing(pos, width, height)
}
