//! The four decisions that mods can change, each with the check of a mod's answer.

use tickloom_larva::{Check, Course, Harm, Impact, Move, Search, VanillaHooks};
use tickloom_sdk::{self as sdk, Launch, Plugin, Result, Vec3, ensure};

/// The share of the knockback that goes upwards.
const LIFT: f64 = 0.4;

/// The larva's own behaviour. It also ends every chain of mods.
pub struct Vanilla;

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self)
    }
}

impl VanillaHooks for Vanilla {
    #[inline]
    fn target(&mut self, search: Search) -> Option<Course> {
        Some(Course { towards: search.nearest?.feet, stride: search.stride })
    }

    fn check_target(&self, _: &Search, course: &Option<Course>) -> sdk::CheckResult {
        course.map_or(Ok(()), |course| check_numbers(course.towards, course.stride))
    }

    #[inline]
    fn step(&mut self, step: Move) -> Vec3 {
        step.pos + step.wanted
    }

    fn check_step(&self, _: &Move, pos: &Vec3) -> sdk::CheckResult {
        check_numbers(*pos, 0.0)
    }

    #[inline]
    fn trigger(&mut self, check: Check) -> bool {
        check
            .nearest
            .is_some_and(|player| (player.feet - check.pos).length_squared() <= check.reach * check.reach)
    }

    fn check_trigger(&self, _: &Check, _: &bool) -> sdk::CheckResult {
        Ok(())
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

    fn check_blast(&self, _: &Impact, harm: &Option<Harm>) -> sdk::CheckResult {
        harm.map_or(Ok(()), |harm| check_numbers(harm.push, harm.damage))
    }
}

/// The level unit vector along an offset, unless that points straight up or down.
#[inline]
pub fn horizontal_direction(Vec3 { x, z, .. }: Vec3) -> Option<Vec3> {
    let length = (x * x + z * z).sqrt();
    (length > 0.0).then(|| Vec3::new(x / length, 0.0, z / length))
}

#[inline]
fn check_numbers(vector: Vec3, number: f64) -> sdk::CheckResult {
    let is_sound = [vector.x, vector.y, vector.z, number].iter().all(|number| number.abs() <= 3e7);
    ensure!(is_sound, "a number that is not finite, or beyond the world's edge");
    Ok(())
}
