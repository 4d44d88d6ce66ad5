//! Trying routes on the player's own physics.

use super::route::{FORWARD, Gait, Length, Route, Step};
use crate::answer::landing::{Landing, Verdict, margin, overlap};
use crate::cell::oddities;
use crate::physics::{Controls, Physics, Player};
use tickloom_physics::{Axis, Obstacles};
use tickloom_sdk::{Aabb, Problem, Result, Vec3};

/// The longest that a step waits for a landing, an edge or rest.
const MAX_WAIT: u16 = 150;
/// A run-up may go down a step, but not onto whatever lies under the course.
const MAX_DESCENT: f64 = 0.6;
/// How far down slime may be that throws the player back up.
const MAX_BOUNCE: f64 = 20.0;
/// A tick under mods counts as this many, so that a search takes about as long.
const PRICE_OF_MODS: u64 = 3;
/// Getting round the end of a wall takes about this much more than getting past it.
const TICK_OF_FLIGHT: f64 = 0.3;
/// Below every margin.
pub const HOPELESS: f64 = -1e9;
const MAX_KEPT: usize = 24;

pub struct Course<'a> {
    pub physics: &'a mut Physics,
    pub landing: &'a Landing,
    /// Its surfaces, less what a wall beside them keeps the player from.
    open: Vec<Aabb>,
    /// The player as the run begins.
    pub given: Player,
    /// The ticks that they fall before they stand, and the player then.
    pub wait: u16,
    pub start: Player,
    /// All that have been run.
    pub ticks: u64,
}

/// How a route went.
#[derive(Clone, Default)]
pub struct Trial {
    /// Above 0 for a landing.
    pub margin: f64,
    /// The player before each step that was begun.
    pub before: Vec<Player>,
    pub lengths: Vec<u16>,
}

/// The best routes so far, each with its margin.
#[derive(Default)]
pub struct Finds {
    pub landing: Vec<(f64, Route)>,
    /// The nearest first.
    pub missing: Vec<(f64, Route)>,
}

impl<'a> Course<'a> {
    pub fn new(physics: &'a mut Physics, landing: &'a Landing) -> Result<Self> {
        let given = physics.player.clone();
        if physics.terrain.obstructs(&given.bounds.grown(-1e-6, -1e-6, -1e-6)) {
            let advice = "the player starts inside a block; set player.pos to the block that they stand on, or to where their feet are";
            return Err(Problem::new(advice));
        }
        let open = landing.surfaces.iter().map(|&surface| clear_of_walls(surface, physics)).collect();
        let mut course = Self { open, start: given.clone(), wait: 0, ticks: 0, given, physics, landing };
        let still = Step::new(Gait::Stop, FORWARD, course.given.yaw, Length::ToLanding).controls(false);
        while !(course.physics.player.on_ground || course.physics.is_held()) {
            course.wait += 1;
            if course.wait > MAX_WAIT || !course.tick(&still) {
                return Err(Problem::new(
                    "the player has nothing to stand on; set player.pos to where their feet are",
                ));
            }
        }
        course.start = course.physics.player.clone();
        Ok(course)
    }

    /// The yaws from a place to the nearest point of the landing, and to the middle of that part.
    pub fn aims(&self, from: Vec3) -> [f32; 2] {
        let aims = self.landing.surfaces.iter().chain(&self.landing.holds).map(|part| {
            let (min, max) = (part.min, part.max);
            [
                Vec3::new(from.x.clamp(min.x, max.x), from.y, from.z.clamp(min.z, max.z)) - from,
                part.feet() - from,
            ]
        });
        let ways =
            aims.min_by(|a, b| a[0].length_squared().total_cmp(&b[0].length_squared())).unwrap_or_default();
        ways.map(|way| (0.0 - way.x).atan2(way.z).to_degrees() as f32)
    }

    pub fn margin(&mut self, route: &Route) -> f64 {
        self.run(route, None).margin
    }

    /// Runs a route. It need not run again the first steps that it shares with an `earlier` one.
    pub fn run(&mut self, route: &Route, earlier: Option<(&Route, &Trial)>) -> Trial {
        let mut trial = Trial { margin: HOPELESS, ..Trial::default() };
        let leap = route.leap();
        self.physics.player = self.start.clone();
        if let Some((other, known)) = earlier {
            let shared = route.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
            let shared = shared.min(leap).min(known.before.len() - 1);
            (trial.before, trial.lengths) =
                (known.before[..shared].to_vec(), known.lengths[..shared].to_vec());
            self.physics.player = known.before[shared].clone();
        }
        let mut verdict = Verdict::default();
        for (index, step) in route.0.iter().enumerate().skip(trial.before.len()) {
            trial.before.push(self.physics.player.clone());
            let length = if index + 1 == route.0.len() { Length::ToLanding } else { step.length };
            let (ticks, goes_on) =
                self.take(&Step { length, ..*step }, (index >= leap).then_some(&mut verdict));
            trial.lengths.push(ticks);
            if !goes_on {
                break;
            }
        }
        trial.margin = self.margin_of(&verdict);
        trial
    }

    /// Takes a step from where the player is. Gives its ticks, and whether there is any use in going on.
    pub fn take(&mut self, step: &Step, mut verdict: Option<&mut Verdict>) -> (u16, bool) {
        let most = if let Length::Ticks(ticks) = step.length { ticks } else { MAX_WAIT };
        let (mut controls, later) = (step.controls(true), step.controls(false));
        for tick in 1..=most {
            let from = self.physics.player.pos;
            let undone = (step.length == Length::ToEdge).then(|| self.physics.player.clone());
            if !self.tick(&controls) {
                return (tick, false);
            }
            controls = later;
            if let Some(undone) = undone.filter(|_| !self.physics.player.on_ground) {
                self.physics.player = undone;
                return (tick - 1, true);
            }
            if let Some(verdict) = &mut verdict {
                self.landing.judge(verdict, 0, |pos| pos, from, self.physics);
            }
            if verdict.as_ref().is_some_and(|verdict| verdict.has_landed()) || self.is_lost() {
                return (tick, false);
            }
            let player = &self.physics.player;
            let is_still = player.pos.x == from.x && player.pos.z == from.z;
            let is_over = match step.length {
                Length::Ticks(_) => false,
                Length::ToLanding => player.on_ground && player.velocity.y <= 0.0,
                Length::ToRest => is_still && player.on_ground && !player.may_double_tap(),
                Length::ToEdge => is_still,
            };
            if is_over {
                return (tick, true);
            }
        }
        (most, true)
    }

    /// Says whether the physics could go on.
    #[inline(always)]
    pub fn tick(&mut self, controls: &Controls) -> bool {
        let modded = self.physics.hooks.any_has_mods();
        self.ticks += if modded { PRICE_OF_MODS } else { 1 };
        self.physics.tick(controls, None, modded).is_ok()
    }

    /// Above 0 only for a landing. One who slides down a pillar, level with the block behind it, has yet to get past.
    pub fn margin_of(&self, verdict: &Verdict) -> f64 {
        let plain = verdict.margin().unwrap_or(HOPELESS);
        match verdict.descent() {
            Some(descent) if descent.landed => plain,
            Some(descent) if !verdict.later.is_catch => {
                let open = self.open.iter().map(|open| margin(overlap(&descent.bounds, open)));
                open.fold(HOPELESS, f64::max).min(plain).min(0.0)
            }
            _ => plain.min(0.0),
        }
    }

    fn is_lost(&self) -> bool {
        let (player, bottom) = (&self.physics.player, self.start.pos.y - MAX_DESCENT);
        let spare = if self.physics.terrain.may_have(oddities::BOUNCES) { MAX_BOUNCE } else { 0.0 };
        player.velocity.y <= 0.0
            && player.pos.y < if player.on_ground { bottom } else { bottom.min(self.landing.lowest) - spare }
    }
}

fn clear_of_walls(surface: Aabb, Physics { terrain, player, .. }: &mut Physics) -> Aabb {
    let (mut open, width) = (surface, f64::from(player.width()) + TICK_OF_FLIGHT);
    for (axis, across) in [(Axis::X, Axis::Z), (Axis::Z, Axis::X)] {
        for side in [-1.0, 1.0] {
            let reach = |axis: Axis| axis.of(surface.max - surface.min) / 2.0;
            let beside =
                Vec3 { y: surface.max.y + 0.7, ..surface.feet() } + axis.times(side * (reach(axis) + 0.01));
            let mut ends = [-0.9, 0.9].into_iter().map(|end| beside + across.times(end * reach(across)));
            if ends.all(|at| terrain.obstructs(&Aabb::standing(at, 0.01, 1.0))) {
                *axis.of_mut(if side < 0.0 { &mut open.min } else { &mut open.max }) -= side * width;
            }
        }
    }
    open
}

impl Finds {
    pub fn note(&mut self, margin: f64, route: impl FnOnce() -> Route) {
        let kept = if margin > 0.0 { &mut self.landing } else { &mut self.missing };
        // Routes with all but the same margin are mostly the same route.
        let place = kept.partition_point(|other| other.0 > margin);
        if place < MAX_KEPT
            && (margin > 0.0 || !kept[..place].last().is_some_and(|other| other.0 - margin < 1e-4))
        {
            kept.insert(place, (margin, route()));
            kept.truncate(MAX_KEPT);
        }
    }

    pub fn nearest(&self) -> Route {
        self.missing.first().map(|(_, route)| route.clone()).unwrap_or_default()
    }
}
