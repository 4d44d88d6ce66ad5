//! The settings, read once.

use crate::phase::Phase;
use tickloom_sdk::{Problem, Result, Vec3, settings};

/// How every larva behaves.
pub struct Rules {
    durations: [u32; Phase::ALL.len()],
    pub stride: f64,
    pub check_interval: u32,
    pub trigger_distance: f64,
    pub radius: f64,
    pub damage: f64,
    pub knockback: f64,
    pub health: f32,
}

/// Releases waves of larvae from a pool.
pub struct Manager {
    pub name: String,
    /// Its pool's index.
    pub pool: usize,
    pub points: Vec<Vec3>,
    pub is_relative: bool,
    pub yaw: f32,
    first_tick: u64,
    interval: u64,
    waves: u64,
    pub per_wave: u64,
    pub most_alive: u64,
    pub alive: u64,
}

impl Rules {
    pub fn read() -> Self {
        let duration = |phase| match phase {
            Phase::Entering => settings::int("entrance"),
            Phase::Turning => settings::int("turn"),
            Phase::Advancing => settings::int("stride_ticks"),
            Phase::Pausing => settings::int("pause"),
            Phase::Fusing => settings::int("fuse"),
            Phase::Dying => settings::int("death"),
            Phase::Pooled => 0,
        };
        Self {
            durations: Phase::ALL.map(|phase| duration(phase) as u32),
            stride: settings::float("stride"),
            check_interval: settings::int("check_interval") as u32,
            trigger_distance: settings::float("trigger_distance"),
            radius: settings::float("radius"),
            damage: settings::float("damage"),
            knockback: settings::float("knockback"),
            health: settings::float("health") as f32,
        }
    }

    /// In ticks.
    #[inline]
    pub fn duration(&self, phase: Phase) -> u32 {
        self.durations[phase as usize]
    }
}

impl Manager {
    pub fn read(name: String, pools: &[String]) -> Result<Self> {
        let key = |setting: &str| format!("managers.{name}.{setting}");
        let count = |setting| settings::get(&key(setting)).int().map_or(u64::MAX, |number| number as u64);
        let lacks = |what: &str| {
            Problem::with_setting(format!("managers.{name}"), format!("the manager `{name}` needs {what}"))
        };

        let wanted = settings::get(&key("pool"));
        let wanted = wanted.text().ok_or_else(|| lacks("a `pool`"))?;
        let pool = pools.iter().position(|pool| pool == wanted).ok_or_else(|| {
            let others = if pools.is_empty() {
                String::new()
            } else {
                format!("name `{}`, or ", pools.join("` or `"))
            };
            Problem::with_setting(
                key("pool"),
                format!("there is no pool `{wanted}`; {others}make it with `larva.pools.{wanted}.size = 16`"),
            )
        })?;

        let numbers = settings::get(&key("points"));
        let (points, rest) =
            numbers.numbers().ok_or_else(|| lacks("`points`, such as [[0, 64, 0]]"))?.as_chunks();
        if points.is_empty() || !rest.is_empty() {
            return Err(Problem::with_setting(key("points"), "`points` is a list of one or more [x, y, z]"));
        }
        Ok(Self {
            pool,
            points: points.iter().map(|&[x, y, z]| Vec3::new(x, y, z)).collect(),
            is_relative: settings::flag(&key("relative")),
            yaw: settings::float(&key("yaw")) as f32,
            first_tick: count("first_tick"),
            interval: count("interval"),
            waves: count("waves"),
            per_wave: count("per_wave"),
            most_alive: count("most_alive"),
            alive: 0,
            name,
        })
    }

    /// The tick of the first wave from `tick` on.
    pub fn next_wave(&self, tick: u64) -> Option<u64> {
        let number = tick.saturating_sub(self.first_tick).div_ceil(self.interval);
        self.first_tick.checked_add(number.checked_mul(self.interval)?).filter(|_| number < self.waves)
    }
}
