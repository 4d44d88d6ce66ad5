//! What a search has found.

use super::{Score, Window};
use crate::results::Settings;
use std::ops::Range;

/// The best settings.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Where the world and the player came from, what was assumed, and what the runs warn of: a sentence each.
    pub notes: Vec<String>,
    /// A value for each axis.
    pub settings: Settings,
    /// How they did when they were chosen. If the seed matters, this is flattered by the choice.
    pub score: Score,
    /// The first seed on which candidates were judged.
    pub seed: u64,
    /// Whether that was the only one.
    pub is_for_one_seed: bool,
    /// Only if the seed matters.
    pub confirmation: Option<Confirmation>,
    /// How the scenario does as it is, on the fresh seeds if there are any.
    pub baseline: Score,
    /// For one seed: what counts as success, and the windows in which it holds.
    pub windows: Option<(String, Vec<Window>)>,
    /// Settings that succeed too, and leave more room for error.
    pub forgiving: Option<Forgiving>,
    /// How many settings were tried.
    pub candidates: u64,
    /// Whether those were all that there are.
    pub is_exhaustive: bool,
    /// How many of them were passed over, since the player cannot stand there.
    pub stranded: u64,
    /// All the runs that were made.
    pub runs: u64,
    /// Those that a later tick limit might have made successes.
    pub undecided: u64,
    /// Those that failed, and the first message.
    pub failures: Option<(u64, String)>,
}

/// Settings in the middle of those that succeed.
#[derive(Clone, Debug)]
pub struct Forgiving {
    /// A value for each axis.
    pub settings: Settings,
    /// The measure there.
    pub value: f64,
    /// The windows around them.
    pub windows: Vec<Window>,
}

/// Fresh seeds, and how the chosen settings did on them.
pub type Confirmation = (Range<u64>, Score);
