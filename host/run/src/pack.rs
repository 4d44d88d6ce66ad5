//! All that a run takes from its machine, so that another machine can make the same run.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tickloom_formats::{Stored, v2};
use tickloom_plugins::{Origin, Plugin};
use tickloom_world::{Snapshot, format};

const NAME: &str = "the reproduction";

/// The plugins, world and text files of one run. A [`Recipe`](crate::Recipe) that has a pack opens no file.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Pack {
    pub(crate) plugins: Vec<Vec<u8>>,
    /// A snapshot file of the world before settings changed it, with pastes in place.
    pub(crate) world: Vec<u8>,
    pub(crate) world_path: Option<PathBuf>,
    pub(crate) notes: Vec<String>,
    /// What settings and arguments of type `file` name, by the path from the recipe's folder.
    pub(crate) texts: BTreeMap<PathBuf, String>,
}

impl Stored for Pack {
    type Form = v2::Pack;

    fn store(&self) -> v2::Pack {
        v2::Pack {
            plugins: self.plugins.iter().map(|bytes| bytes.clone().into()).collect(),
            world: self.world.clone().into(),
            world_path: self.world_path.store(),
            notes: self.notes.store(),
            texts: self.texts.store(),
        }
    }

    fn load(form: v2::Pack) -> Self {
        Self {
            plugins: form.plugins.into_iter().map(|bytes| bytes.into_vec()).collect(),
            world: form.world.into_vec(),
            world_path: Stored::load(form.world_path),
            notes: Stored::load(form.notes),
            texts: Stored::load(form.texts),
        }
    }
}

impl Pack {
    pub(crate) fn plugins(&self) -> Result<Vec<Plugin>> {
        self.plugins.iter().map(|bytes| Plugin::new(Origin::Memory(NAME.to_owned()), bytes.clone())).collect()
    }

    pub(crate) fn open_world(&self) -> Result<Snapshot> {
        Ok(format::read(NAME, self.world.clone())?)
    }

    pub(crate) fn text(&self, path: &Path) -> Result<String> {
        // The pack may have been made on a system with the other separator.
        let portable = |path: &Path| PathBuf::from(path.to_string_lossy().replace('\\', "/"));
        let alike = || self.texts.iter().find(|(known, _)| portable(known) == portable(path));
        let text = self.texts.get(path).or_else(|| Some(alike()?.1));
        text.cloned().with_context(|| format!("{NAME} does not hold {}", path.display()))
    }
}
