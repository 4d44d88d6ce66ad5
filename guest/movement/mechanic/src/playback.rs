//! Playing a program: its ticks where the plan states the ground, and the actions between ticks.

use crate::answer::Meter;
use crate::numbers::rounded;
use crate::physics::{Assumed, Controls, Physics};
use crate::plan::{Action, Cursor, Goal, Program, Span, Stance};
use crate::rules::MAX_SPEED;
use tickloom_physics::Axis::{self, X, Z};
use tickloom_sdk::{Problem, Result, Vec3};

/// Words are tried out up here, where no world has blocks.
const VOID: Vec3 = Vec3::new(0.0, 3000.0, 0.0);
/// With a momentum threshold, even ice stops a player in a tenth of this.
const MAX_STANDING: u32 = 1000;

pub struct Playback<'a> {
    pub program: &'a Program,
    pub cursor: &'a mut Cursor,
    pub meter: &'a mut Meter,
    pub physics: &'a mut Physics,
    /// The last that was run.
    pub tick: u64,
}

/// Why an action could not be carried out.
pub enum Failure {
    Word(Span, &'static str),
    Other(Problem),
}

type Performed<T = ()> = std::result::Result<T, Failure>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Other(problem)
    }
}

impl Playback<'_> {
    /// Runs the coming tick among what its word states.
    pub fn assumed_tick(&mut self, modded: bool) -> Result {
        let assumed = self.assumed();
        self.physics.tick(&self.cursor.controls, assumed.as_ref(), modded)?;
        if self.physics.player.on_ground {
            self.meter.later.floor = self.physics.player.pos.y;
        }
        Ok(())
    }

    fn assumed(&self) -> Option<Assumed> {
        self.cursor.assumption.map(|assumption| Assumed {
            on_ground: assumption.stance != Stance::Air,
            slipperiness: assumption.slipperiness,
            surroundings: self.cursor.later.surroundings,
            lands: match (self.cursor.next_stance(self.program), assumption.stance) {
                (None, Stance::Ground) => Some(true),
                (next, _) => next.map(|next| next != Stance::Air),
            },
            floor: self.meter.later.floor,
        })
    }

    pub fn perform(&mut self, action: Action) -> Performed {
        let program = self.program;
        let Self { cursor, meter, physics, tick, .. } = self;
        match action {
            Action::MoveOrigin => [X, Axis::Y, Z].into_iter().for_each(|axis| meter.move_origin(axis)),
            Action::SetPosition(axis, distance) => meter.set_position(axis, distance, physics)?,
            Action::AddPosition(axis, more) => {
                meter.set_position(axis, axis.of(meter.distance()) + more, physics)?
            }
            Action::SetVelocity(axis, speed) => meter.set_velocity(axis, speed, cursor, physics)?,
            Action::AddVelocity(axis, more) => {
                meter.set_velocity(axis, axis.of(meter.velocity()) + more, cursor, physics)?
            }
            Action::Land => meter.drag_as_air(physics),
            Action::Read(index) => meter.read(*tick, index, &program.readouts[index], cursor),
            Action::Print(index) => meter.print(|| program.texts[index].clone()),
            Action::Watch(index) => meter.later.watches.push((index, 0)),
            Action::Unwatch => drop(meter.later.watches.pop()),
            Action::Solve(index) => self.solve(&program.goals[index], Action::Solved(index))?,
            Action::Solved(index) => self.judge(&program.goals[index]),
            Action::Settle => self.settle()?,
            Action::AimStrafe => self.aim_strafe()?,
            Action::Recompile => {}
        }
        Ok(())
    }

    /// The distance is linear in the starting speed, if no threshold cuts in. So two tries give the speed.
    fn solve(&mut self, goal: &Goal, end: Action) -> Performed {
        let (from_rest, from_one) = (self.try_from(0.0, end)?, self.try_from(1.0, end)?);
        for &(axis, distance) in &goal.distances {
            let speed = (axis.of(from_rest) - distance) / axis.of(from_rest - from_one);
            if !(-MAX_SPEED..=MAX_SPEED).contains(&speed) {
                return Err(Failure::Word(
                    goal.word,
                    "no starting speed of up to 100 blocks a tick meets this goal",
                ));
            }
            if goal.moves_origin {
                self.meter.move_origin(axis);
            }
            self.meter.set_velocity(axis, speed, self.cursor, self.physics)?;
            self.meter.print(|| format!("V{} needed: {}", axis.name(), rounded(speed, goal.decimals)));
            self.meter.later.solved[usize::from(axis == Z)] = Some(speed);
        }
        Ok(())
    }

    /// How far the words up to `end` get from this speed on both axes. No mod hears of it, and the player is put back.
    fn try_from(&mut self, speed: f64, end: Action) -> Performed<Vec3> {
        let (player, last_move) = (self.physics.player.clone(), self.physics.last_move);
        let mut meter = self.meter.for_trial(VOID, self.cursor, self.physics);
        let mut cursor = self.cursor.clone();
        cursor.set_inertia(0.0);
        let mut trial = Playback { cursor: &mut cursor, meter: &mut meter, physics: self.physics, ..*self };
        trial.physics.set_position(VOID)?;
        for axis in [X, Z] {
            trial.perform(Action::SetVelocity(axis, speed))?;
        }
        loop {
            match trial.cursor.next_action(trial.program) {
                Some(action) if action == end => break,
                Some(action) => trial.perform(action)?,
                None => {
                    let from = trial.physics.player.pos;
                    trial.assumed_tick(false)?;
                    trial.meter.follow(from, trial.physics);
                    trial.cursor.ticks_left -= 1;
                }
            }
        }
        (self.physics.player, self.physics.last_move) = (player, last_move);
        Ok(meter.distance())
    }

    fn judge(&mut self, goal: &Goal) {
        for &(axis, wanted) in &goal.distances {
            let (distance, name) = (axis.of(self.meter.distance()), axis.name());
            let what = ["Distance", "Gap", "Run-up used"][goal.width as usize];
            self.meter.print(|| {
                format!(
                    "{what} along {name}: {}",
                    rounded(distance + goal.width.term(distance), goal.decimals)
                )
            });
            if goal.moves_origin && (distance - wanted).abs() > 1e-5 {
                self.meter.later.has_missed_goal = true;
            }
        }
    }

    /// A tap that came too soon would start a sprint, so that is waited out too.
    fn settle(&mut self) -> Performed {
        let Vec3 { x, z, .. } = self.meter.velocity();
        match self.cursor.assumption {
            _ if x == 0.0 && z == 0.0 && !self.physics.player.may_double_tap() => {
                self.cursor.later.ticks_stood = 0
            }
            _ if self.cursor.later.ticks_stood < MAX_STANDING => self.cursor.stand(self.program),
            last => {
                let word = last.map_or(Span { start: 0, end: 0 }, |last| last.word);
                return Err(Failure::Word(
                    word,
                    "the player does not come to rest after this tap; `taps` needs a momentum threshold and no current",
                ));
            }
        }
        Ok(())
    }

    /// Tries the jump from rest, and turns by as much as it goes astray.
    fn aim_strafe(&mut self) -> Result {
        let (player, last_move) = (self.physics.player.clone(), self.physics.last_move);
        let assumed = self.assumed().map(|assumed| Assumed { floor: VOID.y, ..assumed });
        self.physics.player = player.at_rest();
        self.physics.set_position(VOID)?;
        self.physics.tick(&Controls { yaw: 0.0, ..self.cursor.controls }, assumed.as_ref(), false)?;
        let Vec3 { x, z, .. } = self.physics.last_move.achieved;
        self.cursor.controls.yaw += x.atan2(z).to_degrees() as f32;
        (self.physics.player, self.physics.last_move) = (player, last_move);
        Ok(())
    }
}
