//! Which rules a release is run by, and how far they fit it. The releases between and after the recorded
//! ones were read, not run.

use super::differences::Rules;
use situations::*;
use std::fmt;
use tickloom_sdk::{Problem, Result, host, settings};

/// What a player must be doing for a change to matter.
pub mod situations {
    pub const ANY: u8 = 1;
    pub const SNEAKING_OFF_IN_AIR: u8 = 2;
    pub const IN_WATER: u8 = 4;
    pub const IN_LAVA: u8 = 8;
    pub const IN_BLOCK: u8 = 16;
    pub const ON_BOUNCY_BLOCK: u8 = 32;
    pub const IN_ACTING_BLOCK: u8 = 64;
    /// It is never more than a step of the sine table, so it is only said.
    pub const AT_SOME_YAWS: u8 = 128;
}

/// The first release with each change, and when it matters.
const CHANGES: [(Release, u8, &str); 19] = [
    (Release(1, 16, 2), SNEAKING_OFF_IN_AIR, "sneaking holds a player who is about to land"),
    (Release(1, 16, 2), IN_BLOCK, "blocks push a player out by their shapes"),
    (Release(1, 16, 2), IN_LAVA, "lava is sensed by its depth"),
    (Release(1, 17, 0), ANY, "the box follows from the position, and roots are f64"),
    (Release(1, 18, 0), ANY, "grazing a wall keeps a sprint"),
    (Release(1, 18, 2), ANY, "a corner stops both axes"),
    (Release(1, 19, 0), ANY, "sneaking lets go of a jump"),
    (Release(1, 19, 4), ANY, "sprinting in the air no longer lags a tick"),
    (Release(1, 20, 0), ANY, "the ground is the block that is stood on"),
    (Release(1, 20, 5), ANY, "the sprint jump's boost is an f64, and sneaking looks only under the feet"),
    (Release(1, 21, 0), ANY, "a step goes to the lowest level that helps"),
    (Release(1, 21, 2), ANY, "blocks act along the move, and tiny moves happen"),
    (
        Release(1, 21, 5),
        ANY,
        "inputs are shaped anew, the momentum threshold is joint, and sprints start by the keys",
    ),
    (Release(1, 21, 11), IN_ACTING_BLOCK, "cobwebs, bubbles, honey and powder snow are touched differently"),
    (Release(1, 21, 11), AT_SOME_YAWS, "some yaws are a step of the sine table further"),
    (Release(26, 1, 0), IN_WATER | IN_LAVA, "liquids are sensed differently"),
    (Release(26, 2, 0), ON_BOUNCY_BLOCK, "slime and beds bounce differently"),
    (Release(26, 3, 0), ON_BOUNCY_BLOCK, "the slowest fall that bounces is another"),
    (Release(26, 3, 0), ANY, "only the move was compared with 26.2, so more may differ"),
];

/// A release of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u16, pub u16, pub u16);

impl Release {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<u16>>>()?[..] {
            [major, minor] => Some(Self(major, minor, 0)),
            [major, minor, patch] => Some(Self(major, minor, patch)),
            _ => None,
        }
    }

    /// The release whose rules hold on flat ground. Up to 1.13 those are 1.8.9's, but for the momentum threshold.
    pub fn on_flat_ground(self) -> Self {
        if self < Self(1, 14, 0) { Self(1, 8, 9) } else { self }
    }

    pub fn nearest_rules(self) -> &'static Rules {
        Rules::ALL[usize::from(self >= Self(1, 13, 0)) + usize::from(self >= Self(1, 19, 4))]
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(major, minor, 0) => write!(f, "{major}.{minor}"),
            Self(major, minor, patch) => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}

/// The rules of a run, and the release that they stand for.
#[derive(Clone, Copy)]
pub struct Choice {
    pub rules: &'static Rules,
    release: Option<Release>,
    /// Whether the user asked for these rules, whatever the release.
    is_what_if: bool,
    /// The situations in which a run must stop.
    pub forbidden: u8,
}

impl Choice {
    /// The rules that the setting picks, or else those nearest to the release that the world or the plan names.
    pub fn new(of_plan: Option<Release>) -> Self {
        let release = host::facts::get("version")
            .text()
            .and_then(Release::parse)
            .or(of_plan.map(Release::on_flat_ground));
        let named = settings::text("rules");
        let named = Rules::ALL.into_iter().find(|rules| rules.name == named);
        let choice = Self {
            forbidden: 0,
            rules: named.or(release.map(Release::nearest_rules)).unwrap_or(Rules::V1_8_9),
            release,
            is_what_if: named.is_some() || host::facts::get("any_version").flag() == Some(true),
        };
        let all = choice.changes(u8::MAX).fold(0, |all, (_, situations, _)| all | situations);
        Self { forbidden: if choice.is_what_if { 0 } else { all & !AT_SOME_YAWS }, ..choice }
    }

    /// The same, for a run that was let in when it began.
    pub fn let_in(self) -> Self {
        if self.forbidden & ANY == 0 { self } else { Self { forbidden: 0, is_what_if: true, ..self } }
    }

    /// Fails if the rules do not fit the release in one of these situations. `context` says which arose.
    pub fn check(self, situations: u8, context: impl fmt::Display) -> Result {
        if self.forbidden & situations == 0 {
            return Ok(());
        }
        let differences = self.differences(if situations == ANY { u8::MAX } else { situations });
        Err(Problem::new(format!(
            "{context}{differences}; set movement.rules={} to ask what those rules would do",
            self.rules.name
        )))
    }

    /// What makes the answer doubtful, if the run is let through anyway.
    pub fn caution(self) -> Option<String> {
        // Asking for other rules than the nearest is a comparison, and no stand-in.
        let is_nearest = self.release?.nearest_rules().version == self.rules.version;
        let situations = if self.is_what_if { u8::MAX } else { AT_SOME_YAWS };
        (is_nearest && self.changes(situations).next().is_some())
            .then(|| format!("{}.", self.differences(situations)))
    }

    fn differences(self, situations: u8) -> String {
        let listed =
            Vec::from_iter(self.changes(situations).map(|(first, _, text)| format!("from {first} {text}")));
        let release = self.release.map(|release| release.to_string()).unwrap_or_default();
        format!(
            "Minecraft {release} differs from the recorded rules of {}: {}",
            self.rules.name,
            listed.join("; ")
        )
    }

    /// Those between the release and the rules' own.
    fn changes(self, situations: u8) -> impl Iterator<Item = (Release, u8, &'static str)> {
        let own = Release::parse(self.rules.name).expect("rules are named after a release");
        let release = self.release.unwrap_or(own);
        CHANGES
            .into_iter()
            .filter(move |&(first, when, _)| when & situations != 0 && (first <= own) != (first <= release))
    }
}
