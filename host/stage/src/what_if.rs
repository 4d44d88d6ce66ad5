//! Other runs that a plugin offers: `report.what-if`.

/// What other runs are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhatIfKind {
    /// Each removes something that may hold a measure back.
    Obstacle,
    /// Each is a choice that may be the best.
    Candidate,
}

impl WhatIfKind {
    /// How many a report may offer.
    pub(crate) fn limit(self) -> usize {
        if self == Self::Obstacle { 8 } else { 32 }
    }
}

/// Another run of the same scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    /// For the user.
    pub label: String,
    /// Keys and values, as after `--set`. They come from a plugin, and have not been checked.
    pub settings: Vec<(String, String)>,
    /// The measure that an obstacle holds back.
    pub measure: String,
    /// The most ticks that an obstacle's run needs.
    pub ticks: u64,
}
