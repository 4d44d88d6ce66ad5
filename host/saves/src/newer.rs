//! Files from a later version of the game than any that is known. What looks like damage in them
//! is more likely a change of format.

use crate::nbt::Fault;
use std::fmt;
use tickloom_world::GameVersion;

/// A `DataVersion` beyond the newest that is known.
#[derive(Clone, Copy)]
pub struct Newer(i64);

impl Newer {
    pub fn of(data_version: Option<i64>) -> Option<Self> {
        data_version.filter(|&number| number > GameVersion::newest_data_version().into()).map(Self)
    }

    /// What to tell users when all that was needed could be read.
    pub fn note(self, what: &str) -> String {
        format!(
            "This {what} is from {self}. What the game has changed since may be misread; update Tickloom."
        )
    }
}

/// Puts damage down to the newer version, if there is one.
pub fn blame(newer: Option<Newer>, fault: Fault) -> Fault {
    match (newer, fault) {
        (Some(newer), Fault::Damaged(cause)) => {
            Fault::Unsupported(format!("it is from {newer}, and {cause}. Update Tickloom"))
        }
        (_, fault) => fault,
    }
}

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = GameVersion::from_data_version(GameVersion::newest_data_version());
        write!(f, "a newer Minecraft than this Tickloom knows (data version {}, after {known})", self.0)
    }
}

/// The release that wrote a `DataVersion`. There was none before 1.9, and such saves count as 1.8.
pub fn version_of(data_version: Option<i64>) -> GameVersion {
    GameVersion::from_data_version(data_version.unwrap_or(0).clamp(0, i32::MAX.into()) as i32)
}
