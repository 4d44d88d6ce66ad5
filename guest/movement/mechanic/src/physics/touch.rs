//! What blocks do to a player who touches them.

use super::conditions::Conditions;
use super::controls::LastMove;
use super::ground;
use super::player::{COBWEB, Player};
use crate::cell::{Cell, Kind, oddities, traits};
use crate::rules::{Effects, Rules};
use crate::terrain::Terrain;
use tickloom_physics::{Axis, DELTA, EPSILON, axis_order, fluid};
use tickloom_sdk::{Aabb, BlockPos, Vec3};

const WOVEN_COBWEB: Vec3 = Vec3::new(0.5, 0.25, 0.5);
const BERRY_BUSH: Vec3 = Vec3::new(0.8f32 as f64, 0.75, 0.8f32 as f64);
const POWDER_SNOW: Vec3 = Vec3::new(0.9f32 as f64, 1.5, 0.9f32 as f64);
/// On a leg whose squared length is above this, bubbles act even if it ends beyond them.
const LONG_LEG: f64 = 0.999_990_000_000_252_6;

/// Before 26.2, the cells that the box ends in act.
#[inline(never)]
pub fn inside_move(rules: &Rules, effects: &Effects, player: &mut Player, terrain: &mut Terrain) {
    player.bounds.grown(-0.001, -0.001, -0.001).cells().each_cell(|pos| {
        let cell = terrain.get(pos);
        match cell.fluid {
            Some(lava) if lava.lava && rules.liquids_have_depth => {
                player.in_lava |= player.bounds.min.y < fluid::surface(terrain, rules.version, pos, lava);
            }
            _ => act(rules, effects, player, terrain, pos, cell),
        }
    });
}

/// In 26.2, slime underfoot acts, and then each cell along the move from `start`.
#[inline(always)]
pub fn after_travel(
    now: Conditions,
    player: &mut Player,
    terrain: &mut Terrain,
    start: Vec3,
    last_move: &LastMove,
    sneaking: bool,
) {
    if !sneaking
        && terrain.may_have(oddities::BOUNCES)
        && ground::underfoot(Rules::V26_2, player, terrain).kind == Kind::Slime
    {
        walk_on_slime(player);
    }
    player.later.touched_snow = false;
    // Under a mod, the blocks between the two ends of the move may not have been read.
    if now.hooks.any_has_mods() || terrain.may_have(oddities::ACTS) {
        along_path(now.effects, player, terrain, start, last_move);
    }
    terrain.bear_fall(player.falls_fast());
}

#[inline(always)]
pub fn walk_on_slime(player: &mut Player) {
    let rise = player.velocity.y.abs();
    if player.on_ground && rise < 0.1 {
        player.scale_horizontally(0.4 + rise * 0.2);
    }
}

#[inline(never)]
fn along_path(
    effects: &Effects,
    player: &mut Player,
    terrain: &mut Terrain,
    mut start: Vec3,
    last_move: &LastMove,
) {
    let way = player.pos - start;
    if terrain.survey(&last_move.from.stretched(way).grown(DELTA, DELTA, DELTA)) & traits::ACTS == 0 {
        return;
    }
    let mut visited = Vec::new();
    let legs = axis_order(last_move.wanted)
        .into_iter()
        .filter(|&axis| axis.of(way) != 0.0 || (way == Vec3::ZERO && axis == Axis::Y));
    for axis in legs {
        let end = start + axis.times(axis.of(way));
        let leg = end - start;
        let full = Aabb::standing(end, player.width(), player.height());
        let last = full.grown(-DELTA, -DELTA, -DELTA);
        for pos in acting_cells(terrain, &last, axis, leg) {
            let cell = terrain.get(pos);
            let filled =
                |height: f64| Aabb { min: pos.corner(), max: pos.corner() + Vec3::new(1.0, height, 1.0) };
            let misses_snow = cell.kind == Kind::PowderSnow
                && player.falls_fast()
                && !full
                    .stretched(leg * -1.0)
                    .grown(-EPSILON, -EPSILON, -EPSILON)
                    .overlaps(&filled(0.9f32.into()));
            if misses_snow || visited.contains(&pos) {
                continue;
            }
            visited.push(pos);
            let is_bubbles = matches!(cell.kind, Kind::RisingBubbles | Kind::SinkingBubbles);
            if !is_bubbles || last.overlaps(&filled(1.0)) || leg.length_squared() > LONG_LEG {
                act(Rules::V26_2, effects, player, terrain, pos, cell);
            }
        }
        start = end;
    }
}

/// Those that a leg visits, in the game's order. `last` is the box at its end.
fn acting_cells(terrain: &mut Terrain, last: &Aabb, axis: Axis, leg: Vec3) -> Vec<BlockPos> {
    let mut cells = Vec::new();
    if leg.length_squared() < f64::from(1e-5f32 * 1e-5) {
        terrain.each_notable(last, traits::ACTS, |pos| cells.push(pos));
        cells.sort_unstable_by_key(|pos| (pos.z, pos.y, pos.x));
        return cells;
    }
    terrain.each_notable(&last.stretched(leg * -1.0), traits::ACTS, |pos| cells.push(pos));
    let start = last.shifted(leg * -1.0).cells();
    cells.sort_unstable_by_key(|&pos| {
        let mut order = [pos.x, pos.y, pos.z];
        order[axis as usize] *= if axis.of(leg) < 0.0 { -1 } else { 1 };
        let layer = (!start.contains(pos)).then_some(order[axis as usize]);
        let [x, y, z] = order;
        if axis == Axis::Z { (layer, y, z, x) } else { (layer, y, x, z) }
    });
    cells
}

fn act(
    rules: &Rules,
    effects: &Effects,
    player: &mut Player,
    terrain: &mut Terrain,
    pos: BlockPos,
    cell: Cell,
) {
    let breaks_fall = match cell.kind {
        Kind::SoulSand => return player.scale_horizontally(0.4),
        Kind::Cobweb => make_stuck(player, if effects.weaving { WOVEN_COBWEB } else { COBWEB }),
        Kind::BerryBush => make_stuck(player, BERRY_BUSH),
        Kind::PowderSnow => {
            player.later.touched_snow = true;
            terrain.get(player.pos.cell()).kind == Kind::PowderSnow && make_stuck(player, POWDER_SNOW)
        }
        Kind::Honey => slide_down_honey(rules, player, pos),
        Kind::RisingBubbles | Kind::SinkingBubbles => {
            let above = terrain.get(pos.offset(0, 1, 0));
            let at_surface = match rules.acts_along_path {
                true => above.fluid.is_none() && above.shape.boxes.is_empty(),
                false => above.kind == Kind::Air,
            };
            let rise = &mut player.velocity.y;
            *rise = match (cell.kind == Kind::RisingBubbles, at_surface) {
                (true, true) => (*rise + 0.1).min(1.8),
                (true, false) => (*rise + 0.06).min(0.7),
                (false, true) => (*rise - 0.03).max(-0.9),
                (false, false) => (*rise - 0.03).max(-0.3),
            };
            !at_surface
        }
        _ => false,
    };
    if breaks_fall && rules.wide_fall {
        player.later.fall.distance = 0.0;
    }
}

fn make_stuck(player: &mut Player, factor: Vec3) -> bool {
    player.stuck_factor = Some(factor);
    true
}

/// Says whether the player slides.
fn slide_down_honey(rules: &Rules, player: &mut Player, cell: BlockPos) -> bool {
    let Player { pos, velocity, on_ground, .. } = *player;
    let corner = cell.corner();
    // After travel, gravity and drag are taken out again, and put back.
    let drag = f64::from(0.98f32);
    let (rise, sliding) = match rules.acts_along_path {
        true => (velocity.y / drag + 0.08, (-0.05 - 0.08) * drag),
        false => (velocity.y, -0.05),
    };
    let beside =
        |centre: f64, at: f64| (centre - at).abs() + EPSILON > 0.4375 + f64::from(player.width() / 2.0);
    let slides = !on_ground
        && pos.y <= corner.y + 0.9375 - EPSILON
        && rise < -0.08
        && (beside(corner.x + 0.5, pos.x) || beside(corner.z + 0.5, pos.z));
    if slides {
        if rise < -0.13 {
            player.scale_horizontally(-0.05 / rise);
        }
        player.velocity.y = sliding;
    }
    slides
}
