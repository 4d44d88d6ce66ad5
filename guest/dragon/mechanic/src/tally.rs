//! How the fight began and how it went, as measures and in words.

use crate::vanilla::phases;
use serde::{Deserialize, Serialize};
use tickloom_dragon::phase::{LANDING, LANDING_APPROACH, SITTING_SCANNING, STRAFE_PLAYER};
use tickloom_dragon::{PhaseId, clock};
use tickloom_sdk::Vec3;
use tickloom_sdk::host::report;

/// Where the dragon came from.
#[derive(Default, Serialize, Deserialize)]
pub enum Beginning {
    #[default]
    New,
    Rematch,
    Saved {
        phase: String,
        health: f32,
        game_resets: bool,
    },
    Reset {
        tick: u64,
    },
    Drill {
        pos: Vec3,
    },
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    beginning: Beginning,
    /// How many stood at the start.
    crystals: usize,
    approach_tick: Option<u64>,
    landing_tick: Option<u64>,
    perch_tick: Option<u64>,
    strafes: u64,
    was_attacked: bool,
    kill_tick: Option<u64>,
    death_tick: Option<u64>,
}

impl Tally {
    pub fn new(beginning: Beginning, crystals: usize) -> Self {
        Self { beginning, crystals, ..Self::default() }
    }

    /// Starts again for the dragon that replaces a saved one.
    pub fn note_reset(&mut self, tick: u64) {
        *self = Self::new(Beginning::Reset { tick }, self.crystals);
    }

    pub fn note_phase(&mut self, phase: PhaseId, tick: u64) {
        match phase {
            LANDING_APPROACH => self.approach_tick = self.approach_tick.or(Some(tick)),
            LANDING => self.landing_tick = self.landing_tick.or(Some(tick)),
            SITTING_SCANNING => self.perch_tick = self.perch_tick.or(Some(tick)),
            STRAFE_PLAYER => self.strafes += 1,
            _ => {}
        }
    }

    pub fn note_attack(&mut self) {
        self.was_attacked = true;
    }

    pub fn note_kill(&mut self, tick: u64) {
        self.kill_tick = Some(tick);
    }

    pub fn is_killed(&self) -> bool {
        self.kill_tick.is_some()
    }

    pub fn note_death(&mut self, tick: u64) {
        self.death_tick = Some(tick);
    }

    pub fn report_measures(&self, health: f32) {
        let whole = |number: Option<u64>| number.map(|number| number as f64);
        for (name, value) in [
            ("approach_tick", whole(self.approach_tick)),
            ("landing_tick", whole(self.landing_tick)),
            ("perch_tick", whole(self.perch_tick)),
            ("strafes", whole(Some(self.strafes))),
            ("health", self.was_attacked.then_some(health.into())),
            ("kill_tick", whole(self.kill_tick)),
            ("death_tick", whole(self.death_tick)),
        ] {
            if let Some(value) = value {
                report::measure(name, value);
            }
        }
    }

    pub fn describe_outcome(&self, phase: &str, is_gone: bool) -> String {
        let strafes = match self.strafes {
            0 => "no strafes".to_owned(),
            1 => "1 strafe".to_owned(),
            count => format!("{count} strafes"),
        };
        match (self.kill_tick, self.death_tick, self.perch_tick) {
            (Some(kill), Some(death), _) => {
                format!("The dragon was killed at {}, and was gone at {}.", when(kill), when(death))
            }
            (Some(kill), None, _) => format!("The dragon was killed at {}, and is still dying.", when(kill)),
            (None, Some(death), _) => format!("The dragon was gone at {}.", when(death)),
            _ if is_gone => "The dragon was removed.".to_owned(),
            (None, None, Some(perch)) => {
                format!("The dragon perched at {}, and made {strafes}.", when(perch))
            }
            _ if self.was_saved_sitting() => {
                format!("The dragon was on the perch from the start. It is in {phase} and made {strafes}.")
            }
            _ => format!("The dragon has not landed. It is in {phase} and made {strafes}."),
        }
    }

    fn was_saved_sitting(&self) -> bool {
        let Beginning::Saved { phase, .. } = &self.beginning else { return false };
        (0..).zip(phases::NAMES).any(|(id, name)| name == phase && phases::is_sitting(id))
    }

    pub fn describe_beginning(&self, fountain_y: i32, awaits_reset: bool) -> String {
        let crystals = match self.crystals {
            1 => "1 crystal".to_owned(),
            count => format!("{count} crystals"),
        };
        match &self.beginning {
            Beginning::New => {
                format!("It was a new dragon with {crystals}, over a fountain at y = {fountain_y}.")
            }
            Beginning::Rematch => format!(
                "This world's dragon had been killed, so this was a rematch: pillars, fountain and {crystals} were restored."
            ),
            Beginning::Saved { phase, health, game_resets } => {
                let reset =
                    " The game would replace it on reopening the world; --set dragon.saved=reset does that.";
                let reset = if *game_resets && !awaits_reset { reset } else { "" };
                format!(
                    "It carried on from its saved tags, in {phase} with {health} health and {crystals}.{reset}"
                )
            }
            Beginning::Drill { pos: Vec3 { x, y, z } } => format!(
                "It began its landing from {x:.2}, {y:.2}, {z:.2}, as on the practice map, with {crystals}."
            ),
            Beginning::Reset { tick } => format!(
                "A new dragon replaced the saved one at {}, as when the game reopens the world. It had {crystals}.",
                when(*tick)
            ),
        }
    }
}

/// Such as "1:27.20 (tick 1744)".
fn when(tick: u64) -> String {
    format!("{} (tick {tick})", clock(tick))
}
