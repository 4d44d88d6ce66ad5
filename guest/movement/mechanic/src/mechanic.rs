//! The loop: the plan gives keys, the physics moves the player, and the answer takes note.

use crate::answer::{Journal, Landing, Phase, Table, Tape, Transitions, Verdict};
use crate::macros::Start;
use crate::physics::{Physics, Player};
use crate::plan::{Cursor, Deed};
use crate::script::Script;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{
    Body, Changes, Channel, Launch, Mechanic, PhaseEntry, Plugin, Progress, Result, Step, enter_phases, host,
    must_return, save,
};

/// Rises when the saved state changes its form.
pub(crate) const FORMAT: u8 = 1;

/// The mechanic. It moves the world's first player.
pub struct Movement {
    pub(crate) physics: Physics,
    pub(crate) script: Script,
    pub(crate) course: Course,
    pub(crate) landing: Option<Landing>,
    pub(crate) table: Table,
    pub(crate) transitions: Transitions,
    pub(crate) states: Channel<5>,
}

/// How the script has gone so far.
#[derive(Serialize, Deserialize)]
pub struct Course {
    /// The last that was run.
    pub tick: u64,
    pub start: Start,
    pub cursor: Cursor,
    pub phase: Phase,
    pub tape: Tape,
    pub journal: Journal,
    pub verdict: Verdict,
    pub highest: f64,
    /// Whether the player has died or been removed.
    pub gone: bool,
}

impl Plugin for Movement {
    fn start(launch: &Launch) -> Result<Self> {
        Self::set_out(launch)
    }

    fn save(&self) -> Vec<u8> {
        save(FORMAT, &(&self.physics.player, &self.course, self.script.fingerprint()))
    }

    fn report(&self) {
        self.answer();
    }
}

impl Mechanic for Movement {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        if self.physics.sync(step.revision)
            && let Some(landing) = &mut self.landing
        {
            *landing = Landing::at(landing.cells, &mut self.physics.terrain);
        }
        if step.disturbed {
            let (id, changes) = (self.physics.player.id, Changes::take());
            let changed = changes.changed.into_iter().rfind(|body| body.id == id);
            if changed.is_some() || changes.removed.contains(&id) {
                self.take_over(changed.filter(|_| !changes.removed.contains(&id)))?;
            }
        }
        if self.course.gone {
            return Ok(Progress { ticks: 1, finished: true });
        }
        let progress =
            if self.physics.hooked.any() { self.run::<true>(step) } else { self.run::<false>(step) }?;
        self.write_back();
        Ok(progress)
    }
}

impl Movement {
    /// After the script's end the player holds no keys, for as long as other mechanics go on.
    #[inline(never)]
    fn run<const MODDED: bool>(&mut self, step: Step) -> Result<Progress> {
        let mut ticks = 0;
        loop {
            self.tick::<MODDED>(step.first + u64::from(ticks))?;
            ticks += 1;
            let finished = self.course.cursor.ticks_left == 0;
            if finished || ticks == step.ticks || must_return() {
                return Ok(Progress { ticks, finished });
            }
        }
    }

    #[inline(always)]
    fn tick<const MODDED: bool>(&mut self, tick: u64) -> Result {
        let Self { physics, course, .. } = self;
        let (from, keys) = (physics.player.pos, course.cursor.controls.keys);
        physics.tick::<MODDED>(&course.cursor.controls)?;
        course.tick = tick;

        let phase = Phase::of(physics);
        if phase != course.phase {
            let transition = self.transitions.number(phase, course.phase.cause(phase, physics));
            enter_phases(tick, &[PhaseEntry { entity: physics.player.id, transition }]);
            course.phase = phase;
        }
        let player @ &Player { id, on_ground, sprinting, hit_wall, in_water, .. } = &physics.player;
        self.states.emit(tick, id, move || {
            [keys.to_string().into(), on_ground.into(), sprinting.into(), hit_wall.into(), in_water.into()]
        });
        self.table.note(tick, keys, phase, player);
        if player.pos.y > course.highest {
            course.highest = player.pos.y;
        }
        course.journal.note_hits(tick, physics);
        if let Some(premise) = &course.cursor.premise {
            course.journal.check(tick, premise, keys, physics);
        }
        let is_scripted = course.cursor.ticks_left > 0;
        if is_scripted {
            course.tape.follow(from, physics);
            course.cursor.ticks_left -= 1;
        }
        if let Some(landing) = &self.landing {
            landing.judge(&mut course.verdict, tick, course.tape.distance_of(from), physics);
        }
        if is_scripted && course.cursor.ticks_left == 0 { self.do_deeds() } else { Ok(()) }
    }

    /// Runs the words that come before the next tick.
    #[inline(never)]
    pub(crate) fn do_deeds(&mut self) -> Result {
        let Self { physics, course, script, .. } = self;
        let before = physics.player.pos;
        while let Some(deed) = course.cursor.next_deed(&script.program) {
            match deed {
                Deed::MoveOrigin => course.tape.move_origin(),
                Deed::SetPosition(axis, distance) => course.tape.set_position(axis, distance, physics)?,
                Deed::SetVelocity(axis, speed) => course.tape.set_velocity(axis, speed, physics)?,
                Deed::Read(place) => course.tape.read(course.tick, place, &script.program.readouts[place]),
            }
        }
        if physics.player.pos != before && physics.terrain.obstructs(&physics.player.bounds) {
            course.journal.buried.get_or_insert(course.tick);
        }
        Ok(())
    }

    /// Takes on what others have done to the player. The box stays as it is unless they moved it.
    pub(crate) fn take_over(&mut self, body: Option<Body>) -> Result {
        let player = &mut self.physics.player;
        let Some(body) = body.filter(|body| body.health > 0.0 || player.health <= 0.0) else {
            self.course.gone = true;
            return Ok(());
        };
        if body.yaw != player.yaw {
            self.course.cursor.redirect(body.yaw);
        }
        if body.pitch != player.pitch {
            self.course.cursor.set_pitch(body.pitch);
        }
        (player.velocity, player.yaw, player.pitch, player.health) =
            (body.velocity, body.yaw, body.pitch, body.health);
        self.course.gone = false;
        if body.pos == player.pos { Ok(()) } else { self.physics.place(body.pos) }
    }

    pub(crate) fn write_back(&self) {
        if !self.course.gone {
            host::entities::put(self.physics.player.body());
        }
    }
}
