//! The walk. The game searches for a path; this takes one cell at a time towards the goal, and stops where it cannot.

use super::steering::{Steering, head_for};
use crate::mob::{Mob, Route};
use crate::species::Gait;
use crate::world::{Terrain, Walk};
use tickloom_farm::geometry::middle_of;
use tickloom_mobs::Species;
use tickloom_sdk::{BlockPos, Vec3};

/// A mob gives up a waypoint that it has not reached in so many ticks.
const PATIENCE: u8 = 200;
/// A plain edge with a deeper drop stops a walk.
const MAX_DROP: i32 = 3;

pub fn start(mob: &mut Mob, goal: BlockPos, speed_factor: f64, terrain: &mut Terrain) {
    let here = (mob.pos + Vec3::new(0.0, 0.5, 0.0)).cell();
    let first =
        if mob.traits().gait == Gait::Climbs { Some(goal) } else { next_waypoint(mob, here, goal, terrain) };
    mob.mind.walk =
        first.map(|waypoint| Route { goal, pace: mob.speed() * speed_factor, waypoint, ticks: 0 });
}

pub fn steer(mob: &mut Mob, terrain: &mut Terrain) -> Steering {
    mob.mind.walk = mob.mind.walk.and_then(|route| {
        if has_reached(mob, route.waypoint) {
            let waypoint = next_waypoint(mob, route.waypoint, route.goal, terrain)?;
            return Some(Route { waypoint, ticks: 0, ..route });
        }
        (route.ticks < PATIENCE).then(|| Route { ticks: route.ticks + 1, ..route })
    });
    let Some(Route { waypoint, pace, .. }) = mob.mind.walk else { return Steering::default() };
    let distance = head_for(mob, middle_of(waypoint), terrain.rules);
    let is_above = f64::from(waypoint.y) - mob.pos.y > mob.traits().step_height.into();
    Steering { pace, jumps: is_above && distance < 1.0 }
}

fn has_reached(mob: &Mob, waypoint: BlockPos) -> bool {
    let (Vec3 { x, y, z }, slack) = (middle_of(waypoint) - mob.pos, f64::from(mob.width / 2.0).max(0.45));
    x.abs() < slack && z.abs() < slack && y < 1.0 && (mob.on_ground || mob.water > 0.0 || y < 0.0)
}

#[inline(never)]
fn next_waypoint(mob: &Mob, from: BlockPos, goal: BlockPos, terrain: &mut Terrain) -> Option<BlockPos> {
    let [east, up, south] = [goal.x - from.x, goal.y - from.y, goal.z - from.z];
    if east.abs() + up.abs() + south.abs() <= 1 {
        return None;
    }
    let walks_diagonally = terrain.rules.walks_diagonally;
    let mut step = |x: i32, z: i32| {
        (x != 0 || z != 0).then(|| enter(mob, from, x.signum(), z.signum(), terrain)).flatten()
    };
    match (step(east, 0), step(0, south)) {
        (Some(along_x), Some(along_z)) => {
            let (less, more) = (east.abs().min(south.abs()), east.abs().max(south.abs()));
            let is_diagonal = walks_diagonally && along_x.y.max(along_z.y) <= from.y && 3 * less > more;
            let straight = if east.abs() == more { along_x } else { along_z };
            is_diagonal.then(|| step(east, south)).flatten().or(Some(straight))
        }
        (along_x, along_z) => along_x.or(along_z),
    }
}

/// The cell in which a mob would stand in a neighbouring column.
fn enter(mob: &Mob, from: BlockPos, east: i32, south: i32, terrain: &mut Terrain) -> Option<BlockPos> {
    let (cell, tall) = (from.offset(east, 0, south), mob.height.ceil() as i32);
    let mut walk = |cell: BlockPos, up: i32| terrain.at(cell.offset(0, up, 0)).walk;
    let mut is_clear = |cell: BlockPos, up: i32| {
        (up..up + tall).all(|up| matches!(walk(cell, up), Walk::Open | Walk::Watery | Walk::Trapdoor))
    };
    let rise = if is_clear(cell, 0) {
        (0..=MAX_DROP).map(|drop| -drop).find_map(|up| match (walk(cell, up), walk(cell, up - 1)) {
            (Walk::Trapdoor | Walk::Watery, _) => Some(Some(up)),
            (_, Walk::Open | Walk::Watery) => None,
            (_, Walk::Lava | Walk::Fence | Walk::Prickly) => Some(None),
            _ => Some(Some(up)),
        })??
    } else {
        let has_room = is_clear(cell, 1) && is_clear(from, 1);
        (has_room && !matches!(walk(cell, 0), Walk::Fence | Walk::Lava)).then_some(1)?
    };
    (walk(cell, rise) != Walk::Watery || !mob.is(Species::Enderman)).then_some(cell.offset(0, rise, 0))
}
