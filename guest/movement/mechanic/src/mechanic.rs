//! The loop: the plan gives keys, the physics moves the player, and the answer takes note.

use crate::answer::{Journal, Landing, Meter, Phase, Table, Transitions, Verdict};
use crate::fit;
use crate::macros::Start;
use crate::own_keys::Bindings;
use crate::physics::{Controls, Physics, Player};
use crate::plan::{Action, Cursor};
use crate::rules::Choice;
use crate::script::Script;
use serde::{Deserialize, Serialize};
use tickloom_physics::Obstacles;
use tickloom_sdk::{Body, Channel, PhaseEntry, Result, Tickable, Update, Vec3, enter_phases, host, writes};

/// The mechanic. It moves the world's first player.
pub struct Movement {
    pub(crate) physics: Physics,
    pub(crate) choice: Choice,
    /// Whether a tick needs more than the plain physics.
    pub(crate) is_watched: bool,
    pub(crate) script: Script,
    pub(crate) bindings: Bindings,
    pub(crate) state: RunState,
    pub(crate) landing: Option<Landing>,
    pub(crate) table: Table,
    pub(crate) transitions: Transitions,
    pub(crate) states: Channel<5>,
}

/// How the script has gone so far.
#[derive(Serialize, Deserialize)]
pub struct RunState {
    /// The last that was run.
    pub tick: u64,
    pub start: Start,
    pub cursor: Cursor,
    pub phase: Phase,
    pub meter: Meter,
    pub journal: Journal,
    pub verdict: Verdict,
    pub highest: f64,
    /// Whether the player has died or been removed.
    pub gone: bool,
}

impl RunState {
    /// Mothball's position at the tick that decides a landing: that on the named block, or else the plan's last.
    pub fn landing_distance(&self) -> Vec3 {
        self.verdict.descent().map_or_else(|| self.meter.distance(), |descent| descent.distance)
    }
}

impl Tickable for Movement {
    fn catch_up(&mut self, update: Update) -> Result {
        if self.physics.sync(update.revision)
            && let Some(landing) = &mut self.landing
        {
            *landing = Landing::at(landing.cells, &mut self.physics.terrain);
        }
        let Some(changes) = update.changes else { return Ok(()) };
        let id = self.physics.player.id;
        if changes.removed.contains(&id) {
            self.adopt_body(None)?;
        } else if let Some(body) = changes.changed.into_iter().rfind(|body| body.id == id) {
            let own = self.physics.player.body();
            writes::keep_size(&body, own.width, own.height)?;
            self.adopt_body(Some(body))?;
            if changes.retagged.contains(&id) {
                self.physics.player.take_tags()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tick(&mut self, tick: u64) -> Result {
        if self.state.gone {
            return Ok(());
        }
        let from = self.physics.player.pos;
        if self.is_watched {
            self.run_watched_tick()?;
        } else {
            self.physics.plain_tick(&self.state.cursor.controls)?;
        }
        self.take_note(tick, from)
    }

    fn write_back(&mut self) {
        if !self.state.gone {
            host::entities::put(self.physics.player.body());
        }
    }

    /// After the script's end the player holds no keys, for as long as other mechanics go on.
    fn is_finished(&self) -> bool {
        self.state.gone || self.state.cursor.ticks_left == 0
    }
}

impl Movement {
    /// Out of line, so that it does not crowd the loop of a run without mods.
    #[inline(never)]
    fn run_watched_tick(&mut self) -> Result {
        let Self { physics, choice, bindings, state, .. } = self;
        let controls = &state.cursor.controls;
        if physics.hooks.own_keys.has_mods() {
            physics.tell_own_keys(bindings.names(controls.own_keys));
        }
        if physics.hooks.any_has_mods() {
            physics.tick(controls, None, true)?;
        } else {
            physics.plain_tick(controls)?;
        }
        if choice.forbidden == 0 { Ok(()) } else { fit::check(*choice, physics, controls.keys.sneak) }
    }

    /// Notes a tick that began at `from`.
    #[inline(always)]
    fn take_note(&mut self, tick: u64, from: Vec3) -> Result {
        let Self { physics, state, .. } = self;
        let Controls { keys, own_keys, .. } = state.cursor.controls;
        state.tick = tick;

        let phase = Phase::of(physics);
        if phase != state.phase {
            let transition = self.transitions.number(phase, state.phase.cause(phase, physics));
            enter_phases(tick, &[PhaseEntry { entity: physics.player.id, transition }]);
            state.phase = phase;
        }
        let player @ &Player { id, on_ground, sprinting, hit_wall, in_water, .. } = &physics.player;
        self.states.emit(tick, id, move || {
            [
                own_keys.after(keys).into(),
                on_ground.into(),
                sprinting.into(),
                hit_wall.into(),
                in_water.into(),
            ]
        });
        self.table.note(tick, &state.cursor.controls, phase, player);
        if player.pos.y > state.highest {
            state.highest = player.pos.y;
        }
        state.journal.note_hits(tick, physics);
        if let Some(assumption) = &state.cursor.assumption {
            state.journal.check(tick, assumption, keys, physics);
        }
        let is_scripted = state.cursor.ticks_left > 0;
        if is_scripted {
            state.meter.follow(from, physics);
            state.cursor.ticks_left -= 1;
        }
        if let Some(landing) = &self.landing {
            landing.judge(&mut state.verdict, tick, state.meter.distance_of(from), physics);
        }
        if is_scripted && state.cursor.ticks_left == 0 { self.run_actions() } else { Ok(()) }
    }

    /// Runs the actions that come before the next tick.
    #[inline(never)]
    pub(crate) fn run_actions(&mut self) -> Result {
        let Self { physics, state, script, .. } = self;
        let before = physics.player.pos;
        while let Some(action) = state.cursor.next_action(&script.program) {
            match action {
                Action::MoveOrigin => state.meter.move_origin(),
                Action::SetPosition(axis, distance) => state.meter.set_position(axis, distance, physics)?,
                Action::SetVelocity(axis, speed) => state.meter.set_velocity(axis, speed, physics)?,
                Action::Read(index) => state.meter.read(state.tick, index, &script.program.readouts[index]),
            }
        }
        if physics.player.pos != before && physics.terrain.obstructs(&physics.player.bounds) {
            state.journal.first_inside_block.get_or_insert(state.tick);
        }
        Ok(())
    }

    /// Takes on what others have done to the player. The box stays as it is unless they moved it.
    pub(crate) fn adopt_body(&mut self, body: Option<Body>) -> Result {
        let player = &mut self.physics.player;
        let Some(body) = body.filter(|body| body.health > 0.0 || player.health <= 0.0) else {
            self.state.gone = true;
            return Ok(());
        };
        if body.yaw != player.yaw {
            self.state.cursor.redirect(body.yaw);
        }
        if body.pitch != player.pitch {
            self.state.cursor.set_pitch(body.pitch);
        }
        player.velocity = body.velocity;
        player.yaw = body.yaw;
        player.pitch = body.pitch;
        player.health = body.health;
        self.state.gone = false;
        if body.pos == player.pos { Ok(()) } else { self.physics.set_position(body.pos) }
    }
}
