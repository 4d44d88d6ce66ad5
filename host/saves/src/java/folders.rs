//! The folders of one dimension.

use crate::Error;
use crate::files::{Files, name_of};
use crate::nbt::Document;
use std::path::{Path, PathBuf};
use tickloom_world::Dimension;

/// Where each dimension lies within a world's folder, the newest layout first.
pub const FOLDERS: [(Dimension, &str); 6] = [
    (Dimension::Overworld, "dimensions/minecraft/overworld"),
    (Dimension::Nether, "dimensions/minecraft/the_nether"),
    (Dimension::End, "dimensions/minecraft/the_end"),
    (Dimension::Nether, "DIM-1"),
    (Dimension::End, "DIM1"),
    (Dimension::Overworld, ""),
];

/// The folders of one dimension.
#[derive(Clone)]
pub struct DimensionFolders {
    /// The one with `level.dat`.
    pub world: PathBuf,
    /// The one with `region`, `entities` and `data`.
    pub folder: PathBuf,
    pub regions: PathBuf,
}

impl DimensionFolders {
    /// The id of the dimension, if its folder is that of a data pack or a mod.
    pub fn custom_dimension(&self) -> Option<String> {
        let namespace = self
            .folder
            .parent()
            .filter(|parent| parent.parent().is_some_and(|it| name_of(it) == "dimensions"))?;
        enclosing(&self.folder).is_none().then(|| format!("{}:{}", name_of(namespace), name_of(&self.folder)))
    }

    /// A file under `data`: the dimension's own, or else its world's.
    pub fn data(&self, files: &Files, name: &str) -> Result<Option<Document>, Error> {
        match files.document(&self.folder.join("data").join(name))? {
            None => files.document(&self.world.join("data").join(name)),
            found => Ok(found),
        }
    }
}

/// The world and dimension of a folder like `world/DIM1`.
pub fn enclosing(folder: &Path) -> Option<(&Path, Dimension)> {
    let (dimension, suffix) =
        FOLDERS.into_iter().find(|(_, suffix)| !suffix.is_empty() && folder.ends_with(suffix))?;
    Some((folder.ancestors().nth(suffix.split('/').count())?, dimension))
}
