//! Whether the player lands on the named block, and by how much.
//!
//! A tick moves along y first. So the tick that comes down past the block's top is decided by where the
//! box was at the end of the tick before.

use crate::physics::{LastMove, Physics};
use crate::terrain::Terrain;
use serde::{Deserialize, Serialize};
use tickloom_physics::Axis;
use tickloom_physics::EPSILON;
use tickloom_sdk::{Aabb, BlockBox, Problem, Result, Vec3, settings};

const MAX_CELLS: f64 = 256.0;

pub struct Landing {
    pub cells: BlockBox,
    /// The parts of the blocks whose tops are open to land on.
    pub surfaces: Vec<Aabb>,
}

/// The best that the player has done so far.
#[derive(Default, Serialize, Deserialize)]
pub struct Verdict {
    /// The first landing, or else the nearest miss.
    descent: Option<Descent>,
    /// The distance from the feet to the nearest surface that is still below them.
    still_above: Option<f64>,
    /// The least distance from the feet to a surface, and its tick: the measure for a player who never
    /// comes down past one.
    pub nearest: Option<(f64, u64)>,
    /// The first tick that ends on a surface without a landing, as after a step or a climb.
    pub reached: Option<u64>,
}

/// A tick that comes down to the height of a surface.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Descent {
    pub tick: u64,
    pub landed: bool,
    pub margin: f64,
    /// On x and z; negative for a gap.
    pub overlap: [f64; 2],
    /// The player's box when it was decided.
    pub bounds: Aabb,
    /// Mothball's position then.
    pub distance: Vec3,
}

impl Landing {
    /// What the setting names, if it is set.
    pub fn from_settings(terrain: &mut Terrain) -> Result<Option<Self>> {
        let named = settings::get("landing");
        if named.numbers().is_none_or(<[f64]>::is_empty) {
            return Ok(None);
        }
        let refuse = |message: String| Problem::with_setting("landing", message);
        let cells = named.block_pos().map(BlockBox::at).or_else(|| named.block_box());
        let cells =
            cells.ok_or_else(|| refuse("give three numbers for one block, or six for two corners".into()))?;
        let size = cells.max.offset(1, 1, 1).corner() - cells.min.corner();
        if size.x * size.y * size.z > MAX_CELLS {
            return Err(refuse(format!("those corners span more than {MAX_CELLS} blocks; name fewer")));
        }
        Ok(Some(Self::at(cells, terrain)))
    }

    pub fn at(cells: BlockBox, terrain: &mut Terrain) -> Self {
        let mut boxes = Vec::new();
        cells.each_cell(|pos| terrain.boxes_of(pos, |part| boxes.push(part)));
        let mut surfaces: Vec<Aabb> = Vec::new();
        for mut surface in boxes.iter().filter_map(|&part| boxes.iter().try_fold(part, uncovered)) {
            // A seam between two blocks is no edge.
            while let Some((index, both)) =
                surfaces.iter().enumerate().find_map(|(index, other)| Some((index, joined(other, &surface)?)))
            {
                surfaces.swap_remove(index);
                surface = both;
            }
            surfaces.push(surface);
        }
        Self { cells, surfaces }
    }

    /// Judges the last tick, before which Mothball's position was `distance`.
    pub fn judge(&self, verdict: &mut Verdict, tick: u64, distance: Vec3, physics: &Physics) {
        if verdict.descent.is_some_and(|descent| descent.landed) {
            return;
        }
        let LastMove { from, wanted, was_on_ground, .. } = &physics.last_move;
        let player = &physics.player;
        verdict.still_above = None;
        for surface in &self.surfaces {
            let (before, after) = (from.min.y - surface.max.y, player.bounds.min.y - surface.max.y);
            let stands = player.on_ground && after.abs() <= EPSILON;
            let was_above = before > EPSILON || (before >= -EPSILON && !was_on_ground);
            let sideways = overlap(&player.bounds, surface);
            if was_above && before + wanted.y < 0.0 && (after <= EPSILON || stands_by_blip(physics)) {
                let overlap = overlap(from, surface);
                let descent = Descent {
                    tick,
                    landed: margin(overlap) > 0.0 && player.on_ground,
                    margin: margin(overlap),
                    overlap,
                    bounds: *from,
                    distance,
                };
                if verdict
                    .descent
                    .is_none_or(|best| (descent.landed, descent.margin) > (best.landed, best.margin))
                {
                    verdict.descent = Some(descent);
                }
            }
            if stands && margin(sideways) > 0.0 {
                verdict.reached.get_or_insert(tick);
            }
            let gap = margin(sideways).min(0.0);
            let away = (gap * gap + after * after).sqrt();
            if verdict.nearest.is_none_or(|(least, _)| away < least) {
                verdict.nearest = Some((away, tick));
            }
            if after > EPSILON && verdict.still_above.is_none_or(|least| away < least) {
                verdict.still_above = Some(away);
            }
        }
    }
}

/// In 1.8.9, a step in the tick of a landing leaves the player on the ground at the height before the fall.
fn stands_by_blip(Physics { player, last_move, .. }: &Physics) -> bool {
    player.on_ground && player.bounds.min.y >= last_move.from.min.y - EPSILON && !last_move.was_on_ground
}

impl Verdict {
    /// The descent that decides. A miss, such as the end of a run-up, does not while a nearer try is under way.
    pub fn descent(&self) -> Option<Descent> {
        self.descent
            .filter(|descent| descent.landed || self.still_above.is_none_or(|away| away >= -descent.margin))
    }

    /// Positive for a landing. For a miss it is the distance that is lacking, so it rises steadily as a plan improves.
    pub fn margin(&self) -> Option<f64> {
        self.descent().map(|descent| descent.margin).or(self.nearest.map(|(distance, _)| -distance))
    }
}

fn overlap(bounds: &Aabb, surface: &Aabb) -> [f64; 2] {
    [Axis::X, Axis::Z].map(|axis| axis.of(bounds.max - surface.min).min(axis.of(surface.max - bounds.min)))
}

fn margin([x, z]: [f64; 2]) -> f64 {
    if x < 0.0 && z < 0.0 { -(x * x + z * z).sqrt() } else { x.min(z) }
}

/// What is left of a box's top when another box stands on one end of it, or on all of it.
fn uncovered(mut part: Aabb, cover: &Aabb) -> Option<Aabb> {
    if !(cover.min.y..cover.max.y).contains(&part.max.y) {
        return Some(part);
    }
    for (along, across) in [(Axis::X, Axis::Z), (Axis::Z, Axis::X)] {
        if across.of(cover.min) > across.of(part.min) || across.of(cover.max) < across.of(part.max) {
            continue;
        }
        let (start, end) = (along.of(cover.min), along.of(cover.max));
        if start <= along.of(part.min) {
            *along.of_mut(&mut part.min) = along.of(part.min).max(end);
        } else if end >= along.of(part.max) {
            *along.of_mut(&mut part.max) = along.of(part.max).min(start);
        }
        if along.of(part.min) >= along.of(part.max) {
            return None;
        }
    }
    Some(part)
}

/// The two as one, if their tops form a rectangle.
fn joined(a: &Aabb, b: &Aabb) -> Option<Aabb> {
    let same = |axis: Axis| axis.of(a.min) == axis.of(b.min) && axis.of(a.max) == axis.of(b.max);
    let [x, z] = overlap(a, b);
    let corner = |pick: fn(f64, f64) -> f64, a: Vec3, b: Vec3| {
        Vec3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
    };
    (a.max.y == b.max.y && ((same(Axis::X) && z >= 0.0) || (same(Axis::Z) && x >= 0.0)))
        .then(|| Aabb { min: corner(f64::min, a.min, b.min), max: corner(f64::max, a.max, b.max) })
}
