//! Planning routes and taking waypoints.

use super::action::stand_off;
use super::nodes::{self, middle, outer};
use crate::Fight;
use crate::angle::{gaze, level, root};
use tickloom_dragon::phase::LANDING;
use tickloom_dragon::{Course, Journey, RouteState};
use tickloom_sdk::{BlockPos, Result, Vec3};

impl Fight {
    /// Gets a new target as the course says, and says whether that changed the phase.
    #[inline(never)]
    pub(super) fn follow(&mut self, course: Course) -> Result<bool> {
        let state = self.dragon.mind.task.route_state();
        if course == Course::Patrol && state == RouteState::Spent && self.roll()? {
            return Ok(true);
        }
        if state != RouteState::Open {
            match course {
                Course::Hold => {}
                Course::Patrol | Course::Circle => self.plan_circle(course == Course::Circle)?,
                Course::Approach => self.plan_approach()?,
                Course::TakeOff => self.plan_take_off()?,
            }
        }
        self.take_waypoint();
        Ok(false)
    }

    /// Ends an approach whose last waypoint has been taken, and says whether the phase changed.
    pub(super) fn end_approach(&mut self) -> Result<bool> {
        if self.dragon.mind.task.route_state() != RouteState::Spent {
            return Ok(false);
        }
        self.change_phase(LANDING, "reached the last node of the approach".to_owned(), None)
    }

    /// Plans the way to a player, and sets out.
    pub(super) fn pursue(&mut self, feet: Vec3) -> Result {
        let cell = feet.cell();
        let height = feet.y + stand_off(cell.corner() - self.dragon.pos);
        let goal = self.nearest_node(feet)?;
        self.plan_route(goal, Some(Vec3 { y: height, ..feet }.cell()))?;
        self.take_waypoint();
        Ok(())
    }

    fn plan_circle(&mut self, is_strafing: bool) -> Result {
        let mut node = i32::from(self.nearest_node(self.dragon.pos)?);
        let drawn = self.random.int(8);
        self.record_draw("turning round", Some(8), drawn);
        let ascending = &mut self.dragon.mind.ascending[usize::from(is_strafing)];
        if drawn == 0 {
            *ascending = !*ascending;
            node += 6;
        }
        node += if *ascending { 1 } else { -1 };
        // HoldingPattern heads for the outer ring even when there are no crystals and it cannot get there.
        let is_wide = if is_strafing { self.scene.crystals.count > 0 } else { self.scene.has_fight };
        self.plan_route(if is_wide { outer(node) } else { middle(node) }, None)
    }

    fn plan_approach(&mut self) -> Result {
        let (perch, origin) = (self.perch_cell(), self.scene.centre());
        let aim = match self.player_nearest_perch() {
            Some(place) => opposite(level(self.scene.players[place].body.pos - origin).unit()),
            None => Vec3::new(40.0, perch.y.into(), 0.0),
        };
        let goal = self.nearest_node(origin + aim)?;
        self.plan_route(goal, Some(perch))
    }

    fn plan_take_off(&mut self) -> Result {
        let centre = self.perch_cell().corner() + Vec3::new(0.5, 0.5, 0.5);
        let distance = root((centre - self.dragon.pos).length_squared());
        let pitch = -(6.0 / (distance / 4.0).max(1.0)) * 1.5 * 5.0;
        let node =
            self.nearest_node(self.scene.centre() + opposite(gaze(self.dragon.head_yaw, pitch)))?.into();
        self.plan_route(if self.scene.crystals.count > 0 { outer(node) } else { middle(node) }, None)
    }

    fn plan_route(&mut self, goal: u8, last: Option<BlockPos>) -> Result {
        let start = self.nearest_node(self.dragon.pos)?;
        let mind = &mut self.dragon.mind;
        let crystals = self.scene.crystals.count;
        let route = self.hooks.route(Journey {
            phase: mind.phase,
            nodes: mind.nodes.clone(),
            start,
            goal,
            crystals,
        })?;
        mind.task.route = route.split_first().map(|(_, rest)| {
            last.into_iter().chain(rest.iter().rev().map(|&node| mind.nodes[usize::from(node)].pos)).collect()
        });
        Ok(())
    }

    fn take_waypoint(&mut self) {
        let task = &mut self.dragon.mind.task;
        if let Some(point) = task.route.as_mut().and_then(Vec::pop) {
            let drawn = self.random.float();
            task.target = Some(Vec3 { y: (point.y as f32 + drawn * 20.0).into(), ..point.corner() });
            self.record_draw("waypoint height", None, drawn);
        }
    }

    /// The first call fixes the nodes for good.
    fn nearest_node(&mut self, point: Vec3) -> Result<u8> {
        if self.dragon.mind.nodes.is_empty() {
            self.dragon.mind.nodes = self.hooks.nodes(self.scene.origin, &mut self.ground)?;
            self.publish_nodes();
        }
        Ok(nodes::nearest(&self.dragon.mind.nodes, point, self.scene.crystals.count))
    }
}

/// A point across the arena from a direction, so high that it favours the nodes on pillars.
fn opposite(direction: Vec3) -> Vec3 {
    Vec3::new(-direction.x * 40.0, 105.0, -direction.z * 40.0)
}
