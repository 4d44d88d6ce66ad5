//! How the mobs of 1.8 differ from those of 26.2.

use tickloom_physics::Version;
use tickloom_sdk::host::facts;

pub struct Rules {
    /// Whose fluids and block shapes hold.
    pub physics: Version,
    /// A component of the velocity below this becomes 0.
    pub least_speed: f64,
    /// A mob looks for a goal once in so many ticks.
    pub stroll_interval: i32,
    /// Whether a goal must be a safe place to stand.
    pub vets_goals: bool,
    pub walks_diagonally: bool,
    /// Whether a mob turns by at most 30° a tick.
    pub turns_slowly: bool,
    /// Whether zombies and skeletons float and drown too.
    pub all_swim: bool,
    /// Whether a spider keeps its heading from a jump until it lands.
    pub locks_jumps: bool,
    /// Whether a cube on land decides on every tick, and not on every second.
    pub cubes_are_quick: bool,
    pub rounds_falls_up: bool,
    /// Whether armour takes a fixed share of any hit.
    pub has_flat_armour: bool,
    /// Whether the sun goes by the sky's subtraction, and spares babies. Otherwise it goes by the clock.
    pub sun_follows_sky: bool,
    /// How far beyond its box a mob pushes.
    pub push_reach: f64,
    pub crams: bool,
    /// Whether an enderman also teleports after a hit against which armour counts.
    pub any_hit_teleports: bool,
    /// What a tick in water takes from vy.
    pub water_gravity: f64,
    pub overworld_bottom: i32,
}

const V26_2: Rules = Rules {
    physics: Version::V26_2,
    least_speed: 0.003,
    stroll_interval: 120,
    vets_goals: true,
    walks_diagonally: true,
    turns_slowly: false,
    all_swim: false,
    locks_jumps: true,
    cubes_are_quick: false,
    rounds_falls_up: false,
    has_flat_armour: false,
    sun_follows_sky: false,
    push_reach: 0.0,
    crams: true,
    any_hit_teleports: true,
    water_gravity: 0.005,
    overworld_bottom: -64,
};

const V1_8: Rules = Rules {
    physics: Version::V1_8_9,
    least_speed: 0.005,
    stroll_interval: 360,
    vets_goals: false,
    walks_diagonally: false,
    turns_slowly: true,
    all_swim: true,
    locks_jumps: false,
    cubes_are_quick: true,
    rounds_falls_up: true,
    has_flat_armour: true,
    sun_follows_sky: true,
    push_reach: 0.2,
    crams: false,
    any_hit_teleports: false,
    water_gravity: 0.02,
    overworld_bottom: 0,
};

impl Rules {
    /// They part where the bundled spawners do.
    pub fn of_world() -> &'static Self {
        let version = facts::get("version");
        let numbers =
            version.text().unwrap_or_default().split('.').map_while(|number| number.parse::<u32>().ok());
        let is_by_spawner =
            version.text().is_none() && facts::get("loaded.spawning-modern").flag() == Some(true);
        if numbers.ge([1, 18, 2]) || is_by_spawner { &V26_2 } else { &V1_8 }
    }
}
