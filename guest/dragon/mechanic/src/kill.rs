//! How an attempt at a bed kill went.

use serde::{Deserialize, Serialize};
use tickloom_sdk::host::report;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    BedBreak,
    Flyaway,
    Perch,
    OutOfBeds,
    Death,
    /// The set-up is one that is not modelled, so there is no answer.
    TooLow,
}

/// Each failure, with its measure and its words.
const FAILURES: [(Failure, &str, &str); 5] = [
    (Failure::BedBreak, "failed.bed_break", "the dragon broke a bed"),
    (Failure::Flyaway, "failed.flyaway", "the dragon flew away"),
    (Failure::Perch, "failed.perch", "the dragon reached its perch"),
    (Failure::OutOfBeds, "failed.out_of_beds", "the beds ran out"),
    (Failure::Death, "failed.death", "the player died"),
];

const TOO_LOW: &str = "There is no answer for a standing height less than 5 above the pillar, where runners use an offset or a side set-up.";

#[derive(Default, Serialize, Deserialize)]
pub struct Kill {
    /// The beds and anchors that players have clicked.
    pub explosives: u32,
    pub failure: Option<Failure>,
    /// Whether a runner is not yet at the set-up, and is taken to dodge the dragon.
    pub is_dodging: bool,
}

impl Kill {
    pub fn report_measures(&self, is_killed: bool, has_runner: bool) {
        if self.failure == Some(Failure::TooLow) {
            return report::warn("too-low", TOO_LOW);
        }
        report::measure("killed", f64::from(is_killed));
        if is_killed {
            report::measure("beds", self.explosives.into());
        }
        for (failure, measure, _) in FAILURES.into_iter().filter(|_| has_runner) {
            report::measure(measure, f64::from(self.failure == Some(failure)));
        }
    }

    pub fn describe(&self, is_killed: bool, health: f32) -> String {
        let beds = format!("{} bed{}", self.explosives, if self.explosives == 1 { "" } else { "s" });
        match FAILURES.into_iter().find(|it| Some(it.0) == self.failure) {
            _ if self.failure == Some(Failure::TooLow) => TOO_LOW.to_owned(),
            _ if is_killed => format!("A kill, with {beds}."),
            Some((.., cause)) => format!("No kill: {cause}. After {beds} the dragon has {health:.0} health."),
            None => format!("No kill yet. After {beds} the dragon has {health:.0} health."),
        }
    }
}
