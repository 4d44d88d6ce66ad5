//! Tells the current phase where it stands, carries out its plan, and changes phase.

use super::{Task, progress};
use crate::Fight;
use crate::arena::material::Footing;
use tickloom_dragon::phase::*;
use tickloom_dragon::{Change, Course, Deed, Handover, Phase, PhaseId, Progress, Sighting, Situation, Watch};
use tickloom_sdk::{Result, Vec3, enter_phase, host};

/// The squared distance within which a strafing dragon looks for its quarry.
const FIRING_RANGE: f64 = 64.0 * 64.0;

impl Fight {
    /// The constants of the current phase.
    #[inline]
    pub(crate) fn phase(&self) -> &Phase {
        &self.hooks.phases[self.dragon.mind.phase as usize]
    }

    /// Lets the current phase act, and gives its target even if it has handed over.
    #[inline]
    pub(crate) fn act_in_phase(&mut self) -> Result<Option<Vec3>> {
        let (watched, sighting) = self.watch();
        let situation = self.situation(watched, sighting);
        let plan = self.hooks.action(&situation)?;

        let mind = &mut self.dragon.mind;
        (mind.task.timer, mind.breaths) = (plan.timer, plan.breaths);
        if let Some(target) = plan.target {
            mind.task.target = Some(self.scene.centre() + target);
        }
        let mut target = mind.task.target;
        if plan.health != situation.health {
            self.set_health(plan.health);
        }
        if plan.course != Course::Hold {
            if self.follow(plan.course)? {
                return Ok(target);
            }
            target = self.dragon.mind.task.target;
            if plan.course == Course::Approach && self.end_approach()? {
                return Ok(target);
            }
        }
        if plan.deed != Deed::Nothing || plan.handover.is_some() {
            self.finish_plan(plan.deed, plan.handover, watched)?;
        }
        Ok(target)
    }

    #[inline]
    fn watch(&mut self) -> (Option<usize>, Sighting) {
        let pos = self.dragon.pos;
        let watched = match self.phase().watches {
            Watch::Nobody => None,
            Watch::Quarry => self.dragon.mind.task.quarry,
            Watch::Nearest => self.scene.nearest_player(pos),
            Watch::WithinBreath => match self.nearest_noticed(20.0, 10.0) {
                None => None,
                noticed => return (noticed, Sighting::Seen),
            },
        };
        let Some(place) = watched else { return (None, Sighting::Nobody) };
        let is_seen =
            (self.scene.players[place].body.pos - pos).length_squared() < FIRING_RANGE && self.sees(place);
        (watched, if is_seen { Sighting::Seen } else { Sighting::Hidden })
    }

    #[inline]
    fn situation(&mut self, watched: Option<usize>, sighting: Sighting) -> Situation {
        // Only a dying dragon would settle on leaves.
        let perch_height = match self.dragon.mind.phase {
            DYING => self.ground.height(self.scene.origin.x, self.scene.origin.z, Footing::Leaves),
            _ => self.perch_cell().y,
        };
        let (dragon, mind, centre) = (&self.dragon, &self.dragon.mind, self.scene.centre());
        Situation {
            tick: self.tick,
            phase: mind.phase,
            timer: mind.task.timer,
            breaths: mind.breaths,
            health: dragon.health,
            pos: dragon.pos - centre,
            yaw: dragon.yaw,
            perch_height,
            progress: mind.task.target.map_or(Progress::Aimless, |target| progress(dragon.pos, target)),
            route: mind.task.route_state(),
            sighting,
            player: watched.map_or(Vec3::ZERO, |place| self.scene.players[place].body.pos - centre),
        }
    }

    #[inline(never)]
    fn finish_plan(&mut self, deed: Deed, handover: Option<Handover>, watched: Option<usize>) -> Result {
        match (deed, watched) {
            (Deed::FacePlayer, Some(place)) => self.dragon.face(self.scene.players[place].body.pos),
            (Deed::Spit, Some(place)) => self.spit(place),
            (Deed::Breathe, _) => self.breathe(),
            _ => {}
        }
        // The game looks for a player to charge before it takes off.
        let charged = if deed == Deed::Charge { self.nearest_noticed(150.0, f64::INFINITY) } else { None };
        if let Some(Handover { phase, cause }) = handover {
            self.change_phase(phase, cause, None)?;
        }
        if let Some(place) = charged {
            let distance = (self.scene.players[place].body.pos - self.dragon.pos).length();
            self.change_phase(
                CHARGING_PLAYER,
                format!("noticed a player {distance:.0} blocks away"),
                charged,
            )?;
        }
        Ok(())
    }

    /// Changes phase unless a mod refuses, and says whether it did. `player` is whom the change is about.
    pub(crate) fn change_phase(
        &mut self,
        phase: PhaseId,
        cause: String,
        player: Option<usize>,
    ) -> Result<bool> {
        let current = self.dragon.mind.phase;
        if phase == current {
            return Ok(false);
        }
        let next =
            self.hooks.phase_change(Change { tick: self.tick, current, next: Handover { phase, cause } })?;
        if next.phase == current {
            return Ok(false);
        }
        self.enter(next.phase, &next.cause);
        self.tally.note(next.phase, self.tick);

        let has_quarry = self.phase().watches == Watch::Quarry;
        if (has_quarry || next.phase == CHARGING_PLAYER)
            && let Some(place) = player.or_else(|| self.player_nearest_perch())
        {
            let feet = self.scene.players[place].body.pos;
            if has_quarry {
                self.dragon.mind.task.quarry = Some(place);
                self.pursue(feet)?;
            } else {
                self.dragon.mind.task.target = Some(feet);
            }
        }
        Ok(true)
    }

    /// Enters a phase as a new or loaded dragon does: with no player, and no say for mods.
    pub(crate) fn enter(&mut self, phase: PhaseId, cause: &str) {
        self.clear_breath();
        let mind = &mut self.dragon.mind;
        (mind.phase, mind.task) = (phase, Task::default());
        mind.breaths = mind.breaths.saturating_add((phase == SITTING_FLAMING).into());
        enter_phase(self.tick, self.dragon.id, &self.phase().name, Some(phase), cause);
        host::entities::set_tag(self.dragon.id, "DragonPhase", &phase.into());
    }
}
