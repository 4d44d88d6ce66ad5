//! Finds a path over the ground.

use crate::ground::{Ground, MAX_STEP};
use pathfinding::directed::astar::astar;
use tickloom_larva::Course;
use tickloom_larva::sdk::Vec3;

/// Costs are in hundredths of a block, and heights in sixteenths.
const STEP_COST: f64 = 100.0;
const HEIGHT_STEPS: f64 = 16.0;
/// So many cells of a path are tried as a shortcut.
const LOOK_AHEAD: usize = 12;

/// The middle of a cell, at the height of its floor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node(i32, i32, i32);

impl Node {
    fn at(point: Vec3) -> Self {
        let cell = point.cell();
        Self(cell.x, (point.y * HEIGHT_STEPS).round() as i32, cell.z)
    }

    fn middle(self) -> Vec3 {
        Vec3::new(f64::from(self.0) + 0.5, f64::from(self.1) / HEIGHT_STEPS, f64::from(self.2) + 0.5)
    }
}

/// The straight course if nothing is in its way, and otherwise the first leg of a way round.
pub fn towards(ground: &mut Ground, from: Vec3, straight: Course, search_limit: usize) -> Course {
    let goal = straight.towards;
    if is_walkable(ground, from, goal) {
        return straight;
    }
    let path = find(ground, from, goal, search_limit);
    let leg = path
        .iter()
        .take(LOOK_AHEAD)
        .rev()
        .map(|node| node.middle())
        .find(|&point| is_walkable(ground, from, point));
    let towards = leg.unwrap_or(from);
    Course { towards, stride: straight.stride.min(horizontal_distance(from, towards)) }
}

/// The path to the goal's cell, or to the closest that the search came across.
fn find(ground: &mut Ground, from: Vec3, goal: Vec3, search_limit: usize) -> Vec<Node> {
    let start = Node::at(from);
    let mut closest = (f64::INFINITY, start);
    let mut search = |end: Vec3, closest: &mut (f64, Node)| {
        let mut budget = search_limit;
        let neighbours = |&Node(x, y, z): &Node| {
            let middle = Node(x, y, z).middle();
            let distance = (middle - end).length_squared();
            if distance < closest.0 {
                *closest = (distance, Node(x, y, z));
            }
            budget = budget.saturating_sub(1);
            let sides = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(dx, dz)| {
                let beside = middle + Vec3::new(dx, 0.0, dz);
                let floor = ground.floor_ahead(beside).filter(|_| budget > 0)?;
                Some((Node::at(Vec3 { y: floor, ..beside }), STEP_COST as u64))
            });
            sides.into_iter().flatten()
        };
        let estimate =
            |node: &Node| (horizontal_distance(node.middle(), Node::at(end).middle()) * STEP_COST) as u64;
        let is_there = |node: &Node| estimate(node) == 0 && (node.middle().y - end.y).abs() <= 1.5;
        astar(&start, neighbours, estimate, is_there).map(|(path, _)| path)
    };
    search(goal, &mut closest)
        .or_else(|| search(closest.1.middle(), &mut closest.clone()))
        .unwrap_or_default()
}

/// Whether a larva that walks straight at a point gets there, at about its height.
fn is_walkable(ground: &mut Ground, from: Vec3, to: Vec3) -> bool {
    // Finer than a larva's own steps, which could otherwise meet a corner that this misses.
    let pieces = (horizontal_distance(from, to) / MAX_STEP * 4.0).ceil().min(4096.0);
    let end = (1..=pieces as u32).try_fold(from.y, |y, piece| {
        ground.floor_ahead(Vec3 { y, ..from + (to - from) * (f64::from(piece) / pieces) })
    });
    end.is_some_and(|y| (y - to.y).abs() <= 1.5)
}

fn horizontal_distance(a: Vec3, b: Vec3) -> f64 {
    Vec3 { y: 0.0, ..b - a }.length_squared().sqrt()
}
