//! Whether the player lands on the named block, or catches hold of it, and by how much.
//!
//! A tick moves along y first. So the tick that comes down past the block's top is decided by where the
//! box was at the end of the tick before. A catch is decided by where the feet are at the end of a tick.

use super::phase::Phase;
use crate::cell::{Kind, traits};
use crate::named_jump::NamedJump;
use crate::physics::{LastMove, Physics};
use serde::{Deserialize, Serialize};
use tickloom_physics::{Axis, EPSILON};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Problem, Result, Vec3, settings};

const MAX_CELLS: f64 = 256.0;
/// The longest that a player falls after the plan's end. Levitation may never let them down.
const MAX_FALL_TICKS: u32 = 1200;

pub struct Landing {
    /// Nothing for a jump that is named by its gap.
    pub cells: Option<BlockBox>,
    /// The parts of the blocks whose tops are open to land on.
    pub surfaces: Vec<Aabb>,
    /// Where the feet must be for a ladder, a liquid or a cobweb to hold the player.
    pub holds: Vec<Aabb>,
    /// Below this, nothing is left to reach.
    pub lowest: f64,
}

/// The best that the player has done so far.
#[derive(Clone, Default, Serialize, Deserialize)]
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
    #[serde(skip)]
    pub later: Later,
}

/// What version 1 of the saved state lacks.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Later {
    /// Whether the descent is about a hold, and not a surface.
    pub is_catch: bool,
    /// Whether the player is in the air, and may yet land.
    pub is_open: bool,
    /// The ticks that were run for that after the plan's end.
    pub ticks_fallen: u32,
    /// The last time that the player came out of the air, wherever that was.
    pub touchdown: Option<Touchdown>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Touchdown {
    pub tick: u64,
    pub phase: Phase,
    /// The box before that tick.
    pub from: Aabb,
    pub pos: Vec3,
}

/// A tick that comes down to the height of a surface, or ends at that of a hold.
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
    /// What the setting names, if it is set. A run that `carries_on` may have lost it since.
    pub fn from_settings(physics: &mut Physics, carries_on: bool) -> Result<Option<Self>> {
        let named = settings::get("landing");
        let is_set = named.numbers().is_some_and(|numbers| !numbers.is_empty());
        if let Some(jump) = NamedJump::from_settings() {
            if !carries_on {
                check_scene(&jump, is_set, physics)?;
            }
            return Ok(Some(Self::new(None, vec![jump.platforms()[1]], Vec::new())));
        } else if !is_set {
            return Ok(None);
        }
        let refuse = |message: &str| Problem::with_setting("landing", message);
        let cells = named.block_pos().map(BlockBox::at).or_else(|| named.block_box());
        let cells =
            cells.ok_or_else(|| refuse("give three numbers for one block, or six for two corners"))?;
        let size = cells.max.offset(1, 1, 1).corner() - cells.min.corner();
        if size.x * size.y * size.z > MAX_CELLS {
            return Err(refuse(&format!("those corners span more than {MAX_CELLS} blocks; name fewer")));
        }
        let landing = Self::at(cells, physics);
        if landing.surfaces.is_empty() && landing.holds.is_empty() && !carries_on {
            return Err(refuse("nothing solid is there; name the block itself, not the air above it"));
        }
        Ok(Some(landing))
    }

    pub fn at(cells: BlockBox, physics: &mut Physics) -> Self {
        let (mut boxes, mut holds) = (Vec::new(), Vec::new());
        cells.each_cell(|pos| {
            physics.terrain.boxes_of(pos, |part| boxes.push(part));
            holds.extend(hold_in(pos, physics));
        });
        let surfaces = boxes.iter().filter_map(|&part| boxes.iter().try_fold(part, uncovered));
        Self::new(Some(cells), without_seams(surfaces), without_seams(holds.into_iter()))
    }

    pub fn new(cells: Option<BlockBox>, surfaces: Vec<Aabb>, holds: Vec<Aabb>) -> Self {
        let heights = surfaces.iter().map(|surface| surface.max.y).chain(holds.iter().map(|hold| hold.min.y));
        Self { cells, lowest: heights.fold(f64::INFINITY, f64::min), surfaces, holds }
    }

    /// Judges the last tick, which began at `from`. `measured` makes a position Mothball's.
    pub fn judge(
        &self,
        verdict: &mut Verdict,
        tick: u64,
        measured: impl Fn(Vec3) -> Vec3,
        from: Vec3,
        physics: &mut Physics,
    ) {
        if verdict.has_landed() {
            return;
        }
        verdict.still_above = None;
        for surface in &self.surfaces {
            judge_surface(surface, verdict, tick, measured(from), physics);
        }
        let is_held = physics.is_held();
        for hold in &self.holds {
            judge_hold(hold, is_held, verdict, tick, measured(physics.player.pos), physics);
        }
        let player = &physics.player;
        verdict.later.is_open = !(verdict.has_landed() || player.on_ground || is_held)
            && (player.pos.y > self.lowest || player.velocity.y > 0.0)
            && verdict.later.ticks_fallen < MAX_FALL_TICKS;
    }
}

/// A jump that is named by its gap brings its own ground, so there must be no other.
fn check_scene(jump: &NamedJump, has_landing_block: bool, physics: &mut Physics) -> Result {
    let [takeoff, landing] = jump.platforms();
    let around = takeoff.stretched(landing.max - takeoff.max).grown(2.0, 4.0, 2.0);
    let message = if has_landing_block || physics.terrain.traits_in(around.cells()) != 0 {
        "a jump is named either by its gap, drop and momentum, in the empty scene of `find-jump`, or by movement.landing and --world"
    } else if !takeoff.grown(1.0, 2.0, 1.0).contains(physics.player.pos) {
        "a jump that is named by its gap starts at 0.5, 64, 0.5; leave player.pos out, or add --world and movement.landing"
    } else {
        return Ok(());
    };
    Err(Problem::new(message))
}

fn judge_surface(surface: &Aabb, verdict: &mut Verdict, tick: u64, distance: Vec3, physics: &Physics) {
    let LastMove { from, wanted, was_on_ground, .. } = &physics.last_move;
    let player = &physics.player;
    let (before, after) = (from.min.y - surface.max.y, player.bounds.min.y - surface.max.y);
    let was_above = before > EPSILON || (before >= -EPSILON && !was_on_ground);
    if was_above && before + wanted.y < 0.0 && (after <= EPSILON || stands_by_blip(physics)) {
        let overlap = overlap(from, surface);
        let (margin, bounds) = (margin(overlap), *from);
        verdict.consider(
            Descent { tick, landed: margin > 0.0 && player.on_ground, margin, overlap, bounds, distance },
            false,
        );
    }
    let sideways = margin(overlap(&player.bounds, surface));
    if player.on_ground && after.abs() <= EPSILON && sideways > 0.0 {
        verdict.reached.get_or_insert(tick);
    }
    verdict.approach(tick, sideways, after);
}

fn judge_hold(
    hold: &Aabb,
    is_held: bool,
    verdict: &mut Verdict,
    tick: u64,
    distance: Vec3,
    physics: &Physics,
) {
    let (feet, bounds) = (physics.player.pos, physics.player.bounds);
    let inside = |feet: Vec3| overlap(&Aabb { min: feet, max: feet }, hold);
    let height = feet.y - feet.y.clamp(hold.min.y, hold.max.y);
    let mut best = inside(feet);
    verdict.approach(tick, margin(best), height);
    let landed = margin(best) >= 0.0;
    if height != 0.0 || (landed && !is_held) {
        return;
    }
    // An early catch has more to spare than it shows: the player could have flown on for as long as they are high enough.
    let (mut ahead, mut step) = (feet, physics.last_move.achieved);
    for _ in 0..if landed && !physics.player.on_ground { 20 } else { 0 } {
        step.y =
            (step.y - physics.effects.gravity(step.y)) * f64::from(physics.effects.attributes.air_drag.1);
        ahead = ahead + step;
        if ahead.y >= hold.min.y && margin(inside(ahead)) > margin(best) {
            best = inside(ahead);
        }
    }
    verdict.consider(Descent { tick, landed, margin: margin(best), overlap: best, bounds, distance }, true);
}

/// Where the feet must be for the block in a cell to hold the player.
fn hold_in(pos: BlockPos, Physics { terrain, player, .. }: &mut Physics) -> Option<Aabb> {
    let (cell, inside) = (terrain.get(pos), Aabb { min: pos.corner(), max: pos.offset(1, 1, 1).corner() });
    let snags = matches!(cell.kind, Kind::Cobweb | Kind::BerryBush | Kind::PowderSnow);
    // Water in a slab or a fence is not what a jump onto that block is after.
    if snags || (cell.fluid.is_some() && !cell.has(traits::SOLID)) {
        let size = player.bounds.max - player.bounds.min;
        let reach = size.x / 2.0 - 0.001;
        Some(inside.grown(reach, 0.0, reach).stretched(Axis::Y.times(-size.y)))
    } else {
        terrain.gives_hold(pos).then_some(inside)
    }
}

/// A seam between two blocks is no edge.
fn without_seams(parts: impl Iterator<Item = Aabb>) -> Vec<Aabb> {
    let mut whole: Vec<Aabb> = Vec::new();
    for mut part in parts {
        while let Some((index, both)) =
            whole.iter().enumerate().find_map(|(index, other)| Some((index, joined(other, &part)?)))
        {
            whole.swap_remove(index);
            part = both;
        }
        whole.push(part);
    }
    whole
}

/// In 1.8.9, a step in the tick of a landing leaves the player on the ground at the height before the fall.
fn stands_by_blip(Physics { player, last_move, .. }: &Physics) -> bool {
    player.on_ground && player.bounds.min.y >= last_move.from.min.y - EPSILON && !last_move.was_on_ground
}

impl Verdict {
    fn consider(&mut self, descent: Descent, is_catch: bool) {
        if self.descent.is_none_or(|best| (descent.landed, descent.margin) > (best.landed, best.margin)) {
            (self.descent, self.later.is_catch) = (Some(descent), is_catch);
        }
    }

    /// Notes how near the feet are: their margin sideways, and how far they are above.
    fn approach(&mut self, tick: u64, sideways: f64, height: f64) {
        let gap = if sideways < 0.0 { sideways } else { 0.0 };
        let away = (gap * gap + height * height).sqrt();
        if self.nearest.is_none_or(|(least, _)| away < least) {
            self.nearest = Some((away, tick));
        }
        if height > EPSILON && self.still_above.is_none_or(|least| away < least) {
            self.still_above = Some(away);
        }
    }

    #[inline(always)]
    pub fn touch_down(&mut self, tick: u64, phase: Phase, physics: &Physics) {
        self.later.touchdown =
            Some(Touchdown { tick, phase, from: physics.last_move.from, pos: physics.player.pos });
    }

    pub fn has_landed(&self) -> bool {
        self.descent.is_some_and(|descent| descent.landed)
    }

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

/// On x and z; negative for a gap.
pub fn overlap(bounds: &Aabb, surface: &Aabb) -> [f64; 2] {
    [Axis::X, Axis::Z].map(|axis| axis.of(bounds.max - surface.min).min(axis.of(surface.max - bounds.min)))
}

/// The lesser overlap, or the negative distance.
pub fn margin([x, z]: [f64; 2]) -> f64 {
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
