//! The phase machine: it tells the current phase where it stands, carries out its plan, and changes phase.

use super::entity::Entity;
use super::navigator::{Navigator, Path};
use super::parts::Parts;
use super::sight::{self, SightMemory};
use super::{attacks, rolls};
use crate::terrain::Surface;
use crate::vanilla::action::progress;
use crate::world::World;
use serde::{Deserialize, Serialize};
use tickloom_dragon::phase::{CHARGING_PLAYER, DYING, LANDING, SITTING_FLAMING};
use tickloom_dragon::{
    Change, Course, Deed, Handover, Interest, Node, PhaseId, Progress, RouteState, Sighting, Situation, Watch,
};
use tickloom_sdk::{EntityId, Vec3, enter_phase, host};

/// The distance within which a strafing dragon looks for its quarry.
const FIRING_RANGE: f64 = 64.0;

/// Entering a phase clears the path, the timer and the quarry.
#[derive(Default, Serialize, Deserialize)]
pub struct Brain {
    /// Saved by name, since the number of a mod's phase depends on the other mods.
    #[serde(skip)]
    phase: PhaseId,
    path: Path,
    timer: i32,
    /// The index of a player.
    quarry: Option<usize>,
    navigator: Navigator,
    breaths: u32,
    sight: SightMemory,
}

impl Brain {
    pub fn phase(&self) -> PhaseId {
        self.phase
    }

    pub fn resume_in(&mut self, phase: PhaseId) {
        self.phase = phase;
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn aim_at(&mut self, target: Vec3) {
        self.path.set_target(target);
    }

    pub fn nodes(&self) -> &[Node] {
        self.navigator.nodes()
    }

    pub fn forget_player(&mut self, index: usize) {
        self.sight.forget(index);
    }

    /// The phase acts, and so does one that it hands over to. Gives the last to act, with its target.
    #[inline]
    pub fn tick<const MODDED: bool>(
        &mut self,
        entity: &mut Entity,
        parts: &Parts,
        world: &mut World,
    ) -> (PhaseId, Option<Vec3>) {
        let mut is_second = false;
        loop {
            let phase = self.phase;
            let target = self.act::<MODDED>(entity, parts, world);
            if is_second || self.phase == phase {
                return (phase, target);
            }
            is_second = true;
        }
    }

    /// Lets the current phase act, and gives its target even if it has handed over.
    #[inline]
    fn act<const MODDED: bool>(
        &mut self,
        entity: &mut Entity,
        parts: &Parts,
        world: &mut World,
    ) -> Option<Vec3> {
        let (watched, sighting) = self.watch(entity, world);
        let situation = self.situation(watched, sighting, entity, world);
        let plan = world.hooks.when(MODDED).action(&mut world.vanilla, self.phase as usize, situation);

        self.timer = plan.timer;
        self.breaths = plan.breaths;
        if let Some(target) = plan.target {
            self.path.set_target(world.arena.centre() + target);
        }
        let mut target = self.path.target();
        if plan.health != entity.health() {
            entity.set_health(plan.health);
        }
        if plan.course != Course::Hold {
            if plan.course == Course::Patrol && self.roll(entity, world) {
                return target;
            }
            self.follow(plan.course, entity, world);
            target = self.path.target();
            if plan.course == Course::Approach && self.end_approach(entity, world) {
                return target;
            }
        }
        if plan.deed != Deed::Nothing || plan.handover.is_some() {
            self.finish_plan(plan.deed, plan.handover, watched, entity, parts.head(), world);
        }
        target
    }

    /// The index of the player that the phase watches, and whether the dragon sees them.
    #[inline(always)]
    fn watch(&mut self, entity: &Entity, world: &mut World) -> (Option<usize>, Sighting) {
        let watches = world.phases[self.phase as usize].watches;
        let found = match watches {
            Watch::Nobody => return (None, Sighting::Nobody),
            Watch::Quarry => self.quarry,
            Watch::Nearest => world.players.nearest(entity.pos()),
            Watch::WithinBreath => self.sight.nearest(20.0, 10.0, entity, world),
        };
        let watched = world.choose_player(Interest::Watch, found);
        let Some(index) = watched else { return (None, Sighting::Nobody) };
        if watches == Watch::WithinBreath {
            return (watched, Sighting::Seen);
        }
        let square = (world.players[index].pos() - entity.pos()).length_squared();
        let is_seen = square < FIRING_RANGE * FIRING_RANGE && sight::sees(entity, index, world);
        (watched, if is_seen { Sighting::Seen } else { Sighting::Hidden })
    }

    #[inline(always)]
    fn situation(
        &self,
        watched: Option<usize>,
        sighting: Sighting,
        entity: &Entity,
        world: &mut World,
    ) -> Situation {
        let origin = world.arena.origin();
        // Only a dying dragon would settle on leaves.
        let perch_height = match self.phase {
            DYING => world.terrain.height(origin.x, origin.z, Surface::Leaves),
            _ => world.perch().y,
        };
        let centre = world.arena.centre();
        Situation {
            tick: world.tick,
            phase: self.phase,
            timer: self.timer,
            breaths: self.breaths,
            health: entity.health(),
            pos: entity.pos() - centre,
            yaw: entity.yaw(),
            perch_height,
            progress: self.path.target().map_or(Progress::Aimless, |target| progress(entity.pos(), target)),
            route: self.path.state(),
            sighting,
            player: watched.map_or(Vec3::ZERO, |index| world.players[index].pos() - centre),
        }
    }

    /// Rolls to land or strafe if the route is spent, and says whether the phase changed.
    #[inline(never)]
    fn roll(&mut self, entity: &Entity, world: &mut World) -> bool {
        self.path.state() == RouteState::Spent
            && rolls::roll(entity.id(), world)
                .is_some_and(|(next, player)| self.change_phase(next, player, entity, world))
    }

    /// Takes the next waypoint, of a new route if need be.
    #[inline(never)]
    fn follow(&mut self, course: Course, entity: &Entity, world: &mut World) {
        if self.path.state() != RouteState::Open {
            self.path.set_route(self.navigator.plan(course, self.phase, entity, world));
        }
        self.path.take_waypoint(entity.id(), world);
    }

    /// Ends an approach whose last waypoint has been taken, and says whether the phase changed.
    fn end_approach(&mut self, entity: &Entity, world: &mut World) -> bool {
        let next = || Handover { phase: LANDING, cause: "reached the last node of the approach".to_owned() };
        self.path.state() == RouteState::Spent && self.change_phase(next(), None, entity, world)
    }

    #[inline(never)]
    fn finish_plan(
        &mut self,
        deed: Deed,
        handover: Option<Handover>,
        watched: Option<usize>,
        entity: &mut Entity,
        head: Vec3,
        world: &mut World,
    ) {
        // The game looks for a player to charge before it takes off, and charges afterwards.
        let mut charged = None;
        match (deed, watched) {
            (Deed::FacePlayer, Some(index)) => entity.face(world.players[index].pos() - head),
            (Deed::Spit, Some(index)) => attacks::spit(entity, head, index, world),
            (Deed::Breathe, _) => attacks::breathe(entity, head, world),
            (Deed::Charge, _) => {
                let noticed = self.sight.nearest(150.0, f64::INFINITY, entity, world);
                charged = world.choose_player(Interest::Charge, noticed);
            }
            _ => {}
        }
        if let Some(next) = handover {
            self.change_phase(next, None, entity, world);
        }
        if let Some(index) = charged {
            let distance = (world.players[index].pos() - entity.pos()).length();
            let cause = format!("noticed a player {distance:.0} blocks away");
            self.change_phase(Handover { phase: CHARGING_PLAYER, cause }, charged, entity, world);
        }
    }

    /// Changes phase unless a mod refuses, and says whether it did. `player` is whom the change is about.
    pub fn change_phase(
        &mut self,
        next: Handover,
        player: Option<usize>,
        entity: &Entity,
        world: &mut World,
    ) -> bool {
        let current = self.phase;
        if next.phase == current {
            return false;
        }
        let Handover { phase, cause } =
            world.hooks.phase_change(&mut world.vanilla, Change { tick: world.tick, current, next });
        if phase == current {
            return false;
        }
        self.enter(phase, &cause, entity.id(), world);
        world.tally.note_phase(phase, world.tick);

        let has_quarry = world.phases[phase as usize].watches == Watch::Quarry;
        if (has_quarry || phase == CHARGING_PLAYER)
            && let Some(index) = player.or_else(|| world.player_nearest_perch())
        {
            let feet = world.players[index].pos();
            if has_quarry {
                self.quarry = Some(index);
                self.path.set_route(self.navigator.plan_pursuit(feet, phase, entity, world));
                self.path.take_waypoint(entity.id(), world);
            } else {
                self.path.set_target(feet);
            }
        }
        true
    }

    /// Enters a phase as a new or loaded dragon does: with no player, and without asking mods.
    pub fn enter(&mut self, phase: PhaseId, cause: &str, dragon: EntityId, world: &mut World) {
        world.hazards.remove_breath(world.tick);
        (self.phase, world.phase) = (phase, phase);
        self.path = Path::default();
        self.timer = 0;
        self.quarry = None;
        if phase == SITTING_FLAMING {
            self.breaths = self.breaths.saturating_add(1);
        }
        enter_phase(world.tick, dragon, &world.phases[phase as usize].name, Some(phase), cause);
        host::entities::set_tag(dragon, "DragonPhase", &phase.into());
    }
}
