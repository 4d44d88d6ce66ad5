//! The four decisions that mods can change, and the choice between asking them and deciding here.

use crate::larva::Phase;
use tickloom_larva::{Check, Course, Harm, Impact, LarvaMod, Move, Search, next};
use tickloom_sdk::{Launch, Plugin, Reach, Result, Vec3};

/// The share of the knockback that goes upwards.
const LIFT: f64 = 0.4;

/// The larva's own behaviour. It also ends every chain of mods.
pub struct Vanilla;

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self)
    }
}

impl LarvaMod for Vanilla {
    #[inline]
    fn target(&mut self, search: Search) -> Option<Course> {
        Some(Course { towards: search.nearest?.feet, stride: search.stride })
    }

    #[inline]
    fn step(&mut self, step: Move) -> Vec3 {
        step.pos + step.wanted
    }

    #[inline]
    fn trigger(&mut self, check: Check) -> bool {
        check
            .nearest
            .is_some_and(|player| (player.feet - check.pos).length_squared() <= check.reach * check.reach)
    }

    fn blast(&mut self, impact: Impact) -> Option<Harm> {
        let offset = impact.victim.feet - impact.centre;
        let distance = offset.length_squared().sqrt();
        (distance < impact.radius).then(|| {
            let strength = 1.0 - distance / impact.radius;
            let away = horizontal_direction(offset).unwrap_or(Vec3::ZERO);
            Harm {
                damage: impact.damage * strength,
                push: Vec3 { y: LIFT, ..away } * (impact.knockback * strength),
            }
        })
    }
}

/// The level unit vector along an offset, unless that points straight up or down.
#[inline]
pub fn horizontal_direction(Vec3 { x, z, .. }: Vec3) -> Option<Vec3> {
    let length = (x * x + z * z).sqrt();
    (length > 0.0).then(|| Vec3::new(x / length, 0.0, z / length))
}

/// Calls a hook's chain where a mod is on it, and [`Vanilla`] directly elsewhere.
pub struct Hooks {
    target: bool,
    step: [bool; Phase::ALL.len()],
    trigger: [bool; Phase::ALL.len()],
    blast: bool,
    /// Whether a mod is on a hook that every turn may call. The loop is compiled once for each answer,
    /// as `MODDED`, so that without mods it keeps their arguments in registers.
    pub in_every_turn: bool,
}

impl Hooks {
    pub fn new(launch: &Launch) -> Self {
        let by_phase = |hook| Phase::ALL.map(|phase| Reach::of(launch, hook).covers(phase.name()));
        let at_all = |hook| Reach::of(launch, hook).is_hooked();
        let (step, trigger) = (by_phase("step"), by_phase("trigger"));
        let in_every_turn = step.contains(&true) || trigger.contains(&true);
        Self { target: at_all("target"), step, trigger, blast: at_all("blast"), in_every_turn }
    }

    #[inline]
    pub fn target(&self, search: Search) -> Option<Course> {
        if !self.target {
            return Vanilla.target(search);
        }
        next::target(search).inspect(|course| check("target", course.towards, course.stride))
    }

    #[inline(always)]
    pub fn step<const MODDED: bool>(&self, phase: Phase, step: Move) -> Vec3 {
        if !(MODDED && self.step[phase as usize]) {
            return Vanilla.step(step);
        }
        let pos = next::step(step);
        check("step", pos, 0.0);
        pos
    }

    /// How far away a player can matter to the trigger. A mod may care about any.
    #[inline]
    pub fn trigger_range(&self, phase: Phase, reach: f64) -> f64 {
        if self.trigger[phase as usize] { f64::INFINITY } else { reach }
    }

    #[inline(always)]
    pub fn trigger<const MODDED: bool>(&self, phase: Phase, check: Check) -> bool {
        if MODDED && self.trigger[phase as usize] { next::trigger(check) } else { Vanilla.trigger(check) }
    }

    /// The same as [`Hooks::trigger_range`], for a blast.
    pub fn blast_range(&self, radius: f64) -> f64 {
        if self.blast { f64::INFINITY } else { radius }
    }

    pub fn blast(&self, impact: Impact) -> Option<Harm> {
        if !self.blast {
            return Vanilla.blast(impact);
        }
        next::blast(impact).inspect(|harm| check("blast", harm.push, harm.damage))
    }
}

/// Ends the run at once, while it is still plain which hook is at fault.
fn check(hook: &str, vector: Vec3, number: f64) {
    if ![vector.x, vector.y, vector.z, number].iter().all(|number| number.abs() <= 3e7) {
        tickloom_sdk::host::report::fail(&format!(
            "a mod on the hook `{hook}` gave a number that is not finite, or beyond the world's edge"
        ));
    }
}
