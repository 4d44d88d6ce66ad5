//! Planning routes and following them.

use super::entity::Entity;
use crate::angle::{horizontal, sqrt_f32};
use crate::vanilla::action::stand_off;
use crate::vanilla::nodes::{self, middle, outer};
use crate::world::World;
use serde::{Deserialize, Serialize};
use tickloom_dragon::{Course, Journey, Leg, Node, PhaseId, Purpose, RouteState};
use tickloom_sdk::{BlockPos, EntityId, Value, Vec3, host};

/// The waypoints that are left, the next one last; or `None` for "no route".
type Route = Option<Vec<BlockPos>>;

/// Where the dragon is heading in its present phase.
#[derive(Default, Serialize, Deserialize)]
pub struct Path {
    target: Option<Vec3>,
    route: Route,
}

impl Path {
    pub fn target(&self) -> Option<Vec3> {
        self.target
    }

    pub fn set_target(&mut self, target: Vec3) {
        self.target = Some(target);
    }

    pub fn set_route(&mut self, route: Route) {
        self.route = route;
    }

    /// Those after the target, in the order of flight.
    pub fn waypoints(&self) -> impl ExactSizeIterator<Item = BlockPos> {
        self.route.as_deref().unwrap_or_default().iter().rev().copied()
    }

    #[inline]
    pub fn state(&self) -> RouteState {
        match &self.route {
            None => RouteState::Missing,
            Some(left) if left.is_empty() => RouteState::Spent,
            Some(_) => RouteState::Open,
        }
    }

    pub fn take_waypoint(&mut self, dragon: EntityId, world: &mut World) {
        if let Some(cell) = self.route.as_mut().and_then(Vec::pop) {
            let fraction = world.draw(Purpose::WaypointHeight, 0) as f32;
            world.record_draw(dragon, "waypoint height", None, fraction);
            let leg = Leg { tick: world.tick, phase: world.phase, cell, fraction, max_raise: 20.0 };
            self.target = Some(world.hooks.waypoint(&mut world.vanilla, leg.phase as usize, leg));
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Navigator {
    nodes: Vec<Node>,
    /// The circling senses of HoldingPattern and of StrafePlayer.
    ascending: [bool; 2],
}

impl Navigator {
    /// Empty until the first route is planned.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn plan(&mut self, course: Course, phase: PhaseId, entity: &Entity, world: &mut World) -> Route {
        let goes_straight = world.rules.goes_straight.filter(|_| self.nodes.is_empty());
        self.fix_nodes(entity.id(), world);
        let (goal, final_point) = match course {
            Course::Hold => return None,
            Course::Patrol | Course::Circle => {
                (self.circling_goal(course == Course::Circle, goes_straight, entity, world), None)
            }
            Course::Approach => (self.approach_goal(world), Some(world.perch())),
            Course::TakeOff => (self.take_off_goal(entity, world), None),
        };
        self.route(goal, final_point, phase, entity, world)
    }

    /// The way to a point above a player's feet.
    pub fn plan_pursuit(&mut self, feet: Vec3, phase: PhaseId, entity: &Entity, world: &mut World) -> Route {
        self.fix_nodes(entity.id(), world);
        let y = feet.y + stand_off(feet.cell().corner() - entity.pos());
        self.route(self.nearest(feet, world), Some(Vec3 { y, ..feet }.cell()), phase, entity, world)
    }

    fn circling_goal(
        &mut self,
        is_strafing: bool,
        turns_round: Option<bool>,
        entity: &Entity,
        world: &mut World,
    ) -> u8 {
        let mut node = i32::from(self.nearest(entity.pos(), world));
        let drawn = world.draw(Purpose::TurningRound, 8) as i32;
        world.record_draw(entity.id(), "turning round", Some(8), drawn);
        let ascending = &mut self.ascending[usize::from(is_strafing)];
        if turns_round.unwrap_or(drawn == 0) {
            *ascending = !*ascending;
            node += 6;
        }
        node += if *ascending { 1 } else { -1 };
        // HoldingPattern heads for the outer ring even when there are no crystals and it cannot get there.
        let is_wide = if is_strafing { world.crystals.count() > 0 } else { world.arena.has_fight() };
        if is_wide { outer(node) } else { middle(node) }
    }

    fn approach_goal(&self, world: &mut World) -> u8 {
        let origin = world.arena.centre();
        let aim = match world.player_nearest_perch() {
            Some(index) => opposite(horizontal(world.players[index].pos() - origin).unit()),
            None => Vec3::new(40.0, world.perch().y.into(), 0.0),
        };
        self.nearest(origin + aim, world)
    }

    fn take_off_goal(&self, entity: &Entity, world: &mut World) -> u8 {
        let distance = sqrt_f32((world.perch_centre() - entity.pos()).length_squared());
        let pitch = -(6.0 / (distance / 4.0).max(1.0)) * 1.5 * 5.0;
        let node = self.nearest(world.arena.centre() + opposite(entity.gaze(pitch)), world).into();
        if world.crystals.count() > 0 { outer(node) } else { middle(node) }
    }

    fn route(
        &self,
        goal: u8,
        last: Option<BlockPos>,
        phase: PhaseId,
        entity: &Entity,
        world: &mut World,
    ) -> Route {
        let start = self.nearest(entity.pos(), world);
        let journey =
            Journey { phase, nodes: self.nodes.clone(), start, goal, crystals: world.crystals.count() };
        let numbers = world.hooks.route(&mut world.vanilla, phase as usize, journey);
        // The start node is dropped unvisited.
        let (_, rest) = numbers.split_first()?;
        Some(
            last.into_iter()
                .chain(rest.iter().rev().map(|&node| self.nodes[usize::from(node)].pos))
                .collect(),
        )
    }

    fn nearest(&self, point: Vec3, world: &World) -> u8 {
        nodes::nearest(&self.nodes, point, world.crystals.count())
    }

    /// The first call fixes the nodes for good, and shows them in the dragon's tags and in the trace.
    fn fix_nodes(&mut self, dragon: EntityId, world: &mut World) {
        if !self.nodes.is_empty() {
            return;
        }
        self.nodes = world.make_nodes();
        let cells = self.nodes.iter().map(|node| node.pos);
        host::entities::set_tag(dragon, "PathNodes", &cells_as_tag(cells.clone()));
        for (number, BlockPos { x, y, z }) in (0..).zip(cells) {
            world.events.node.emit(world.tick, dragon, || [number, x, y, z].map(Value::from));
        }
    }
}

/// A point across the arena from a direction, so high that it favours the nodes on pillars.
fn opposite(direction: Vec3) -> Vec3 {
    Vec3::new(-direction.x * 40.0, 105.0, -direction.z * 40.0)
}

/// The x, y and z of each cell in one list.
pub fn cells_as_tag(cells: impl Iterator<Item = BlockPos>) -> Value {
    Value::Numbers(cells.flat_map(|BlockPos { x, y, z }| [x, y, z]).map(f64::from).collect())
}
