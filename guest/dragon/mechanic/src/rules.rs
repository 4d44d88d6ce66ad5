//! The settings and game rules that hold throughout a run.

use crate::events::PARTS;
use tickloom_dragon::Part;
use tickloom_sdk::{host, settings};

pub struct Rules {
    pub max_health: f32,
    pub lift: f64,
    pub landing_odds: i32,
    pub strafe_odds: i32,
    pub perch_damage: i32,
    pub ticking_chunks: u32,
    pub player_chunks: u32,
    pub world_seed: i64,
    pub shows_parts: bool,
    /// Those that a condition is about, each with its tag.
    pub wanted_parts: Vec<(Part, String)>,
    pub hurts_players: bool,
    /// Whether the dragon first makes for a straight node, if that is not left to chance.
    pub goes_straight: Option<bool>,
    pub mob_griefing: bool,
    pub mob_loot: bool,
    /// A wing's push is divided by the squared distance, which since 1.16.4 has a lower limit.
    pub min_push_divisor: f64,
}

impl Rules {
    pub fn read() -> Self {
        let rule = |name| host::facts::get(name).flag().unwrap_or(true);
        let version = host::facts::get("version");
        let numbers = version
            .text()
            .unwrap_or_default()
            .split(['.', '-', ' '])
            .map_while(|part| part.parse::<u32>().ok());
        Self {
            max_health: settings::float("health") as f32,
            lift: settings::float("lift"),
            landing_odds: settings::int("landing_odds") as i32,
            strafe_odds: settings::int("strafe_odds") as i32,
            perch_damage: settings::int("perch_damage") as i32,
            ticking_chunks: settings::int("ticking_chunks") as u32,
            player_chunks: settings::int("player_chunks") as u32,
            world_seed: host::facts::get("seed").int().unwrap_or(0),
            shows_parts: settings::flag("show_parts"),
            wanted_parts: PARTS
                .into_iter()
                .filter(|(_, name)| host::facts::get(&format!("wants_part.{name}")).flag() == Some(true))
                .map(|(part, name)| (part, format!("Parts.{name}")))
                .collect(),
            hurts_players: settings::flag("hurt_players"),
            goes_straight: Some(settings::text("first_target"))
                .filter(|it| it != "any")
                .map(|it| it == "straight"),
            mob_griefing: rule("rules.mobGriefing"),
            mob_loot: rule("rules.doMobLoot"),
            min_push_divisor: if numbers.ge([1, 16, 4]) { 0.1 } else { 0.0 },
        }
    }
}
