//! Reads game saves, schematics and snapshot files.

mod error;
mod files;
mod java;
pub mod nbt;
mod newer;
mod opened;
mod schematic;
mod snapshot_file;
mod survey;

pub use error::Error;
pub use files::path_on_disk;
pub use java::entity::SAVED_WITHIN;
pub use java::{Chunks, Player, Save, Storage, Who};
pub use opened::Opened;
pub use schematic::{PasteBudget, Placement, Region, Schematic, write_litematic};
pub use snapshot_file::open_snapshot;
pub use survey::Survey;

use std::path::Path;
use tickloom_world::Dimension;

/// Opens a save, a schematic or a snapshot. With no dimension it opens the only one that there is,
/// or else the one that the player is in, or else the Overworld. A save gets one player.
pub fn open(path: &Path, dimension: Option<Dimension>) -> Result<Opened, Error> {
    Found::at(path, dimension)?.open(dimension, &Who::One)
}

/// What lies at a path, for callers that want more than [`open`] gives.
pub enum Found {
    /// A save of Java Edition.
    Save(Save),
    /// A schematic.
    Schematic(Schematic),
    /// A snapshot.
    Snapshot(Opened),
}

impl Found {
    /// Finds out what it is. A snapshot of another dimension than the one given is an error.
    pub fn at(path: &Path, dimension: Option<Dimension>) -> Result<Self, Error> {
        if let Some(opened) = open_snapshot(path, dimension)? {
            Ok(Self::Snapshot(opened))
        } else if let Some(save) = Save::find(path)? {
            Ok(Self::Save(save))
        } else if let Some(schematic) = Schematic::find(path)? {
            Ok(Self::Schematic(schematic))
        } else {
            let kinds = "a world's folder or a zip of it, a .litematic, .schem, .schematic or structure .nbt file, or a snapshot";
            Err(Error::at(path, format!("this is not a save, a schematic or a snapshot. Name {kinds}")))
        }
    }

    /// Opens one dimension, chosen as by [`open`], with these of a save's players.
    pub fn open(&self, dimension: Option<Dimension>, who: &Who) -> Result<Opened, Error> {
        match self {
            Self::Save(save) => {
                let (mut opened, _) = save.open(dimension.unwrap_or_else(|| save.default_dimension(who)))?;
                opened.notes.extend(save.add_players(who, &mut opened.snapshot)?);
                Ok(opened)
            }
            Self::Schematic(schematic) => schematic.to_world(dimension.unwrap_or_default()),
            Self::Snapshot(opened) => Ok(opened.clone()),
        }
    }
}
