//! The loop: the plan gives keys, the physics moves the player, and the answer takes note.

use crate::answer::{Journal, Landing, Meter, Phase, Table, Transitions, Verdict};
use crate::fit;
use crate::macros::{MAX_EXPORT_TICKS, Start};
use crate::own_keys::Bindings;
use crate::physics::{Controls, Physics, Player};
use crate::plan::{Action, Cursor};
use crate::playback::Playback;
use crate::rules::Choice;
use crate::script::Script;
use crate::solver::Found;
use serde::{Deserialize, Serialize};
use tickloom_physics::Obstacles;
use tickloom_sdk::{Body, Channel, Problem, Result, Tickable, Update, Vec3, host, writes};

/// The mechanic. It moves the world's first player.
pub struct Movement {
    pub(crate) physics: Physics,
    pub(crate) choice: Choice,
    pub(crate) script: Script,
    pub(crate) bindings: Bindings,
    pub(crate) state: RunState,
    /// Whether the plan says what is ground, in place of the blocks.
    pub(crate) plan_decides: bool,
    /// What the solver says of the plan, if it found it.
    pub(crate) found: Option<Found>,
    pub(crate) landing: Option<Landing>,
    /// The ticks so far, if a macro is wanted of a plan whose keys only the run can tell.
    pub(crate) played: Option<Vec<Controls>>,
    /// Whether a tick needs more than the plain physics and the plain notes.
    pub(crate) is_watched: bool,
    /// Whether the plan has yet to get the command `go`.
    pub(crate) is_waiting: bool,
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
    pub fn new(tick: u64, player: &Player, phase: Phase) -> Self {
        let Player { pos, velocity, yaw, pitch, .. } = *player;
        Self {
            tick,
            start: Start { pos, velocity, yaw, pitch },
            cursor: Cursor::new(yaw, pitch),
            phase,
            meter: Meter::new(pos),
            journal: Journal::default(),
            verdict: Verdict::default(),
            highest: pos.y,
            gone: false,
        }
    }

    /// Mothball's position at the tick that decides a landing: that on the named block, or else the plan's last.
    pub fn landing_distance(&self) -> Vec3 {
        self.verdict.descent().map_or_else(|| self.meter.distance(), |descent| descent.distance)
    }
}

impl Tickable for Movement {
    fn catch_up(&mut self, update: Update) -> Result {
        if self.physics.sync(update.revision)
            && let Some(landing) = &mut self.landing
            && let Some(cells) = landing.cells
        {
            *landing = Landing::at(cells, &mut self.physics);
        }
        let Some(changes) = update.changes else { return Ok(()) };
        let id = self.physics.player.id;
        if changes.removed.contains(&id) {
            self.adopt_body(None)?;
        } else if let Some(&body) = changes.changed.iter().rfind(|body| body.id == id) {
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
        let (from, is_scripted) = (self.physics.player.pos, self.state.cursor.ticks_left > 0);
        if self.is_watched {
            self.run_watched_tick(tick, from, is_scripted)?;
        } else {
            self.physics.plain_tick(&self.state.cursor.controls)?;
            self.take_note(tick, from, is_scripted);
        }
        if is_scripted && self.state.cursor.ticks_left == 0 { self.run_actions() } else { Ok(()) }
    }

    fn write_back(&mut self) {
        self.transitions.write_back();
        if !self.state.gone {
            host::entities::put(self.physics.player.body());
        }
    }

    /// After the script's end the player holds no keys: until a landing is decided, or while other mechanics go on.
    #[inline(always)]
    fn is_finished(&self) -> bool {
        self.state.gone
            || (self.state.cursor.ticks_left == 0 && !self.state.verdict.later.is_open && !self.is_waiting)
    }
}

impl Movement {
    /// Out of line, so that it does not crowd the loop of a plain run.
    #[inline(never)]
    fn run_watched_tick(&mut self, tick: u64, from: Vec3, is_scripted: bool) -> Result {
        let (controls, modded) = (self.state.cursor.controls, self.physics.hooks.any_has_mods());
        if self.physics.hooks.own_keys.has_mods() {
            self.physics.tell_own_keys(self.bindings.names(controls.own_keys));
        }
        if self.plan_decides {
            self.playback().assumed_tick(modded)?;
        } else {
            self.physics.tick(&controls, None, modded)?;
        }
        if self.choice.forbidden != 0 {
            fit::check(self.choice, &mut self.physics, controls.keys.sneak)?;
        }
        self.take_note(tick, from, is_scripted);

        let Self { physics, state, script, .. } = self;
        if !state.meter.later.watches.is_empty() {
            state.meter.watch(&script.program, controls.inertia.unwrap_or(physics.rules.momentum_threshold));
        }
        if let Some(landing) = &self.landing {
            let verdict = &mut state.verdict;
            verdict.later.ticks_fallen += u32::from(!is_scripted && verdict.later.is_open);
            landing.judge(verdict, tick, |pos| state.meter.distance_of(pos), from, physics);
        }
        match &mut self.played {
            Some(played) if is_scripted && played.len() as u64 == MAX_EXPORT_TICKS => {
                Err(Problem::with_setting(
                    "plan",
                    format!("at most {MAX_EXPORT_TICKS} ticks are written as a macro; export a shorter one"),
                ))
            }
            Some(played) if is_scripted => {
                played.push(controls);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Notes a tick that began at `from`.
    #[inline(always)]
    fn take_note(&mut self, tick: u64, from: Vec3, is_scripted: bool) {
        let Self { physics, state, .. } = self;
        let Controls { keys, own_keys, .. } = state.cursor.controls;
        state.tick = tick;
        let phase = Phase::of(physics);
        if phase != state.phase {
            self.transitions.enter(tick, physics.player.id, phase, state.phase.cause(phase, physics));
            if state.phase == Phase::Air {
                state.verdict.touch_down(tick, phase, physics);
            }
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
            state.journal.check(tick, assumption, keys, state.cursor.later.surroundings, physics);
        }
        if is_scripted {
            state.meter.follow(from, physics);
            state.cursor.ticks_left -= 1;
        }
    }

    #[inline(always)]
    fn playback(&mut self) -> Playback<'_> {
        let Self { physics, state: RunState { cursor, meter, tick, .. }, script, .. } = self;
        Playback { program: &script.program, cursor, meter, physics, tick: *tick }
    }

    /// Runs the actions that come before the next tick.
    #[inline(always)]
    pub(crate) fn run_actions(&mut self) -> Result {
        while let Some(action) = self.state.cursor.next_action(&self.script.program) {
            self.perform(action)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn perform(&mut self, action: Action) -> Result {
        let before = self.physics.player.pos;
        let outcome = self.playback().perform(action);
        outcome.map_err(|failure| self.script.explain(failure))?;
        let Self { physics, state, .. } = self;
        if action == Action::Recompile {
            let later = &mut state.meter.later;
            later.results.push(later.last_result);
            self.script.recompile(&later.results)?;
        }
        if !self.plan_decides
            && physics.player.pos != before
            && physics.terrain.obstructs(&physics.player.bounds)
        {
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
