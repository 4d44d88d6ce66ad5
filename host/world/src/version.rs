//! Versions of the game.

use crate::table::Table;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const RELEASES: Table = Table(include_str!("../data/releases.tsv"));

/// A release of Java Edition, such as 1.16.5 or 26.1. Later releases compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameVersion(pub u16, pub u16, pub u16);

impl GameVersion {
    /// The highest `DataVersion` whose saves are known.
    pub fn newest_data_version() -> i32 {
        RELEASES.rows().next_back().and_then(|[number]| number.parse().ok()).unwrap_or(0)
    }

    /// The release that writes this `DataVersion`. A snapshot counts as the release that it led to,
    /// a number from before there were any as 1.8, and one beyond the newest known release as that.
    pub fn from_data_version(data_version: i32) -> Self {
        const FIRST: i32 = 100;
        let wanted = format!("{:05}", data_version.min(99_999));
        let release =
            RELEASES.rows().find(|[number, _]| **number >= *wanted).or_else(|| RELEASES.rows().next_back());
        let release = release.filter(|_| data_version >= FIRST).and_then(|[_, name]| name.parse().ok());
        release.unwrap_or(Self(1, 8, 0))
    }
}

impl FromStr for GameVersion {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split('.').map(str::parse).collect::<Result<Vec<u16>, _>>().as_deref() {
            Ok(&[major, minor]) => Ok(Self(major, minor, 0)),
            Ok(&[major, minor, patch]) => Ok(Self(major, minor, patch)),
            _ => Err(format!("`{text}` is not a game version; write it like 1.16.1")),
        }
    }
}

impl fmt::Display for GameVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(major, minor, 0) => write!(f, "{major}.{minor}"),
            Self(major, minor, patch) => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}

impl TryFrom<String> for GameVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<GameVersion> for String {
    fn from(version: GameVersion) -> Self {
        version.to_string()
    }
}
