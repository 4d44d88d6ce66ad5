//! Plugins and worlds that a program gives without a file.

use crate::error::OfKind;
use crate::{Error, ErrorKind};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use tickloom_plugins::Plugin;
use tickloom_world::{Snapshot, format};

/// What stands in for the files of these names.
#[derive(Clone, Default)]
pub struct InMemory {
    pub(crate) plugins: BTreeMap<String, Plugin>,
    pub(crate) world: Option<(PathBuf, Snapshot)>,
}

impl InMemory {
    pub(crate) fn is_empty(&self) -> bool {
        self.plugins.is_empty() && self.world.is_none()
    }

    pub(crate) fn world_called(&self, name: &Path) -> Option<&Snapshot> {
        self.world.as_ref().filter(|(own, _)| own == name).map(|(_, world)| world)
    }

    fn names(&self) -> (Vec<&String>, Option<&PathBuf>) {
        (self.plugins.keys().collect(), self.world.as_ref().map(|(name, _)| name))
    }
}

/// As for files, only the names are compared.
impl PartialEq for InMemory {
    fn eq(&self, other: &Self) -> bool {
        self.names() == other.names()
    }
}

impl fmt::Debug for InMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.names().fmt(f)
    }
}

/// Opens the bytes of a snapshot, such as [`Run::save`](crate::Run::save) writes, for
/// [`Recipe::with_snapshot`](crate::Recipe::with_snapshot). `name` is for messages.
///
/// # Errors
///
/// [`ErrorKind::World`] if they are damaged, or no snapshot.
pub fn read_snapshot(name: &str, bytes: Vec<u8>) -> Result<Snapshot, Error> {
    format::read(name, bytes).of_kind(ErrorKind::World)
}
