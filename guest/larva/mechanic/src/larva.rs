//! One larva's turn in a tick.

use crate::cues::{Cause, Cues};
use crate::hooks::{Vanilla, horizontal_direction};
use crate::phase::Phase;
use crate::players::Players;
use crate::rules::Rules;
use crate::tally::Tally;
use serde::{Deserialize, Serialize};
use tickloom_larva::{Check, Hooks, Impact, Move, Search};
use tickloom_sdk::{Body, EntityId, Result, Vec3, writes};

const WIDTH: f32 = 0.8;
const HEIGHT: f32 = 0.6;

/// All that a larva meets in its turn.
pub struct Surroundings {
    pub tick: u64,
    pub revision: u32,
    pub rules: Rules,
    pub hooks: Hooks,
    pub players: Players,
    pub cues: Cues,
    pub tally: Tally,
}

/// One life, from release to the pool. The next in the same slot is a new value.
#[derive(Clone, Serialize, Deserialize)]
pub struct Larva {
    pub id: EntityId,
    /// Counts from 1 in order of release.
    pub number: u64,
    /// Its manager's index.
    pub manager: u32,
    pub phase: Phase,
    pub health: f32,
    pos: Vec3,
    velocity: Vec3,
    yaw: f32,
    ticks_left: u32,
    ticks_to_check: u32,
    /// The yaw at which the present turn ends.
    bearing: f32,
    /// What each tick of the next advance adds to the position.
    pace: Vec3,
    /// Whether its body may differ from the host's.
    #[serde(skip)]
    pub is_changed: bool,
    #[serde(skip)]
    players_to_the_west: u32,
}

impl Larva {
    /// A larva that is yet to get its id and enter.
    pub fn new(number: u64, manager: u32, pos: Vec3, yaw: f32, health: f32) -> Self {
        let (phase, velocity, pace) = (Phase::Pooled, Vec3::ZERO, Vec3::ZERO);
        Self {
            id: 0,
            number,
            manager,
            phase,
            health,
            pos,
            velocity,
            yaw,
            ticks_left: 0,
            ticks_to_check: 0,
            bearing: yaw,
            pace,
            is_changed: false,
            players_to_the_west: 0,
        }
    }

    pub fn body(&self) -> Body {
        let Self { id, pos, velocity, yaw, health, .. } = *self;
        Body { id, pos, velocity, yaw, pitch: 0.0, health, width: WIDTH, height: HEIGHT }
    }

    /// Takes over what somebody else has done to its body.
    pub fn adopt(&mut self, body: &Body, hooks: &Hooks) -> Result {
        writes::keep_size(body, WIDTH, HEIGHT)?;
        if body.pitch != 0.0 {
            return Err(writes::refuse(self.id, "a pitch", "a larva is always level"));
        }
        if ![self.velocity, Vec3::ZERO].contains(&body.velocity) && !hooks.step.has_mods() {
            let why = "a larva moves at its own pace; write its position, or use the hook `step`";
            return Err(writes::refuse(self.id, "a velocity", why));
        }
        (self.pos, self.velocity, self.yaw, self.health) = (body.pos, body.velocity, body.yaw, body.health);
        Ok(())
    }

    #[inline(never)]
    pub fn enter(&mut self, cause: Cause, around: &mut Surroundings) {
        self.phase = cause.leads_to();
        self.ticks_left = around.rules.duration(self.phase);
        around.cues.note_change(self.id, cause);
        match self.phase {
            Phase::Entering => around.cues.entrance.send(around.tick, self.id, self.pos),
            Phase::Turning => self.pick_target(around),
            Phase::Fusing => around.cues.swell.send(around.tick, self.id, self.pos),
            Phase::Dying => {
                around.tally.killed += 1;
                around.cues.death.send(around.tick, self.id, self.pos);
            }
            Phase::Advancing | Phase::Pausing | Phase::Pooled => {}
        }
    }

    #[inline(always)]
    pub fn take_turn<const MODDED: bool>(&mut self, around: &mut Surroundings) {
        if self.health <= 0.0 && self.phase != Phase::Dying {
            self.enter(Cause::Killed, around);
        } else if self.ticks_left == 0 {
            let cause = match self.phase {
                Phase::Entering => Cause::Entered,
                Phase::Turning => Cause::Turned,
                Phase::Advancing => Cause::Advanced,
                _ => Cause::Paused,
            };
            self.enter(cause, around);
        }
        if matches!(self.phase, Phase::Turning | Phase::Advancing | Phase::Pausing) {
            if self.ticks_to_check == 0 {
                self.look_around::<MODDED>(around);
            }
            self.ticks_to_check -= 1;
        }
        self.act::<MODDED>(around);
    }

    #[inline(never)]
    fn look_around<const MODDED: bool>(&mut self, around: &mut Surroundings) {
        self.ticks_to_check = around.rules.check_interval;
        let reach = around.rules.trigger_distance;
        let hooks = around.hooks.when(MODDED);
        // A mod may care about a player at any distance.
        let range = if hooks.trigger.has_mods_for(self.phase as usize) { f64::INFINITY } else { reach };
        let nearest = around.players.nearest(self.pos, 1.0, range, &mut self.players_to_the_west);
        let check = Check { larva: self.id, pos: self.pos, nearest, reach, revision: around.revision };
        if hooks.trigger(&mut Vanilla, self.phase as usize, check) {
            self.enter(Cause::PlayerNear, around);
        }
    }

    #[inline(always)]
    fn act<const MODDED: bool>(&mut self, around: &mut Surroundings) {
        if self.phase == Phase::Turning {
            self.is_changed = true;
            self.yaw = if self.ticks_left == 1 {
                self.bearing
            } else {
                self.yaw + wrap(self.bearing - self.yaw) / self.ticks_left as f32
            };
        }
        let wanted = if self.phase == Phase::Advancing { self.pace } else { Vec3::ZERO };
        let step = Move {
            larva: self.id,
            pos: self.pos,
            wanted,
            velocity: self.velocity,
            revision: around.revision,
        };
        let pos = around.hooks.when(MODDED).step(&mut Vanilla, self.phase as usize, step);
        if pos != self.pos || self.velocity != Vec3::ZERO {
            (self.velocity, self.pos, self.is_changed) = (pos - self.pos, pos, true);
        }

        self.ticks_left -= 1;
        match self.phase {
            Phase::Fusing if self.ticks_left == 0 => self.explode(around),
            Phase::Dying if self.ticks_left == 0 => self.enter(Cause::Died, around),
            _ => {}
        }
    }

    #[inline(never)]
    fn pick_target(&mut self, around: &mut Surroundings) {
        let nearest = around.players.nearest(self.pos, 0.0, f64::INFINITY, &mut self.players_to_the_west);
        let search = Search {
            larva: self.id,
            pos: self.pos,
            nearest,
            stride: around.rules.stride,
            revision: around.revision,
        };
        let Some(course) = around.hooks.target(&mut Vanilla, search) else {
            return self.enter(Cause::NoTarget, around);
        };
        // libm, so that a native build gives the same bits as the Wasm.
        let direction = horizontal_direction(course.towards - self.pos);
        self.bearing =
            direction.map_or(self.yaw, |to| libm::atan2f((0.0 - to.x) as f32, to.z as f32).to_degrees());
        let direction = direction.unwrap_or_else(|| {
            let (sin, cos) = libm::sincosf(self.yaw.to_radians());
            Vec3::new((-sin).into(), 0.0, cos.into())
        });
        self.pace = direction * (course.stride / f64::from(around.rules.duration(Phase::Advancing)));
    }

    #[cold]
    fn explode(&mut self, around: &mut Surroundings) {
        let Surroundings { tick, revision, rules, hooks, players, cues, tally } = around;
        cues.blast.send(*tick, self.id, self.pos);
        let Rules { radius, damage, knockback, .. } = *rules;
        let range = if hooks.blast.has_mods() { f64::INFINITY } else { radius };
        tally.damage += players.hurt(self.pos.x, range, |victim| {
            let impact = Impact {
                larva: self.id,
                centre: self.pos,
                victim,
                revision: *revision,
                radius,
                damage,
                knockback,
            };
            hooks.blast(&mut Vanilla, impact).inspect(|_| cues.blur.send(*tick, victim.id, victim.feet))
        });
        tally.blasts += 1;
        tally.first_blast_tick.get_or_insert(*tick);
        self.enter(Cause::Exploded, around);
    }
}

/// The same angle, from −180 to 180.
#[inline]
fn wrap(degrees: f32) -> f32 {
    degrees - 360.0 * (degrees / 360.0).round_ties_even()
}
