//! `[question]`: how the lab offers a scenario to a player.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What the scenario asks, for the lab to offer on any world that it fits.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// The question in a player's words.
    pub text: String,
    /// The command that answers it.
    #[serde(default)]
    pub command: Command,
    /// The settings that must be given on a user's own world, in the order in which they are asked for.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Other settings to show before the rest.
    #[serde(default)]
    pub settings: Vec<String>,
}

/// One run, or many.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Command {
    #[default]
    Run,
    Sweep,
    Search,
}

impl Command {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Run, Self::Sweep, Self::Search];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Sweep => "sweep",
            Self::Search => "search",
        }
    }
}
