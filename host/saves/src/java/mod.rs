//! Saves of Java Edition, from the first Anvil worlds on.

pub(crate) mod chunk;
pub(crate) mod chunks;
pub(crate) mod entity;
mod layout;
mod level;
mod players;
mod region;
mod sample;
pub(crate) mod structures;

pub use chunks::Chunks;
pub use players::Player;

use crate::files::{Files, name_of};
use crate::{Error, Opened};
use layout::{Layout, MCREGION, Place};
use level::Level;
use region::{RegionPos, Regions};
use sample::Sample;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use tickloom_world::{Dimension, GameVersion, Snapshot, Terrain};

/// A save whose folders have been found. Its chunks have not been read.
pub struct Save {
    files: Arc<Files>,
    layout: Layout,
    /// The `level.dat` of the main world folder.
    level: Option<Level>,
    /// The one region file that the user named.
    only: Option<(RegionPos, PathBuf)>,
    /// Whether nothing but the chunks says which dimension this is.
    unlabelled: bool,
    version: GameVersion,
    players: Vec<Player>,
    notes: Vec<String>,
}

impl Save {
    /// The save that a folder, zip, `level.dat` or region file belongs to; `None` for any other file.
    pub fn find(path: &Path) -> Result<Option<Self>, Error> {
        // The names of the folders above tell which dimension this is, so `.` and `..` will not do.
        let resolve = if path.components().any(|part| part == Component::ParentDir) {
            |path| std::fs::canonicalize(path)
        } else {
            |path| std::fs::metadata(path).and_then(|_| std::path::absolute(path))
        };
        let path = &resolve(path).map_err(|error| Error::unreadable(path, &error))?;
        let (name, parent) = (name_of(path).to_ascii_lowercase(), path.parent().unwrap_or(path));
        let (mut level, mut region) = (None, None);
        let (files, layout) = if path.is_dir() {
            (Files::Disk, Layout::find(&Files::Disk, path)?)
        } else if name.ends_with(".mca") {
            region = Some(path);
            (Files::Disk, Layout::around_region(parent)?)
        } else if name.ends_with(".mcr") {
            return Err(Error::at(path, MCREGION));
        } else if matches!(&*name, "level.dat" | "level.dat_old") {
            let named = Level::read(&Files::Disk, path)?;
            let layout = Layout::of_world(&Files::Disk, parent)?;
            level = named.filter(|_| layout.main == parent);
            (Files::Disk, layout)
        } else if crate::files::is_zip(path)? {
            let files = Files::zip(path)?;
            let layout = Layout::find(&files, path)?;
            (files, layout)
        } else {
            return Ok(None);
        };
        if level.is_none() {
            level = Level::read(&files, &layout.main.join("level.dat"))?;
        }
        Self::new(Arc::new(files), layout, level, region.map(PathBuf::as_path)).map(Some)
    }

    fn new(
        files: Arc<Files>,
        mut layout: Layout,
        level: Option<Level>,
        region: Option<&Path>,
    ) -> Result<Self, Error> {
        let first =
            layout.named.and_then(|named| layout.places.get(&named)).or(layout.places.values().next());
        let first = first.cloned().ok_or_else(|| Error::at(&layout.main, "this save has no region files"))?;
        let only = region.map(|path| sample::locate(&files, &first, path)).transpose()?;
        if only.is_some() {
            layout.places.retain(|_, place| place.regions == first.regions);
        }
        let mut notes = Vec::new();
        let unlabelled = level.is_none()
            && layout.places.keys().eq([&Dimension::Overworld])
            && first.folder == first.world;
        let version = match &level {
            Some(level) => level.version(),
            None => {
                let sample = Sample::take(&Regions::new(files.clone(), first.regions.clone(), only.clone()))?;
                if unlabelled {
                    (layout.places, layout.named) = ([(sample.dimension, first)].into(), None);
                }
                notes.push(
                    "There is no level.dat, so the seed, time, weather and game rules are unknown.".into(),
                );
                sample.version
            }
        };
        let players = players::read(&files, &layout, level.as_ref(), &mut notes)?;
        Ok(Self { files, layout, level, only, unlabelled, version, players, notes })
    }

    /// The world's name in the game's menu.
    pub fn name(&self) -> Option<String> {
        Some(self.level.as_ref()?.data().text("LevelName")?.chars().take(100).collect())
    }

    /// The version that last saved it. Any before 1.9 counts as 1.8.
    pub fn version(&self) -> GameVersion {
        self.version
    }

    /// The dimensions that have region files.
    pub fn dimensions(&self) -> impl Iterator<Item = Dimension> {
        self.layout.places.keys().copied()
    }

    /// The players in all dimensions.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The dimension whose folder was named, or else the first player's, or else the first that there is.
    pub fn default_dimension(&self) -> Dimension {
        let wanted =
            self.layout.named.into_iter().chain(self.players.first().and_then(|player| player.dimension));
        wanted
            .chain(self.dimensions())
            .find(|found| self.layout.places.contains_key(found))
            .unwrap_or_default()
    }

    /// Whether a file at `path` would lie within one of the save's folders.
    pub fn contains(&self, path: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        let new = real(path).or_else(|| real(std::path::absolute(path).ok()?.parent()?));
        // Loose region files may lie anywhere, and do not claim the folder around them.
        let places = self.layout.places.values().filter(|place| place.regions != place.folder);
        let mut ours = places.flat_map(|place| [&place.world, &place.regions]).filter_map(|path| real(path));
        new.is_some_and(|new| ours.any(|ours| new.starts_with(ours)))
    }

    /// Opens one dimension, and also returns the chunks that lie behind its terrain.
    pub fn open(&self, dimension: Dimension) -> Result<(Opened, Arc<Chunks>), Error> {
        let mut notes = self.notes.clone();
        let place = self.place(dimension, &mut notes)?;
        let own = match place.world == self.layout.main {
            true => None,
            false => Level::read(&self.files, &place.world.join("level.dat"))?,
        };
        let level = own.as_ref().or(self.level.as_ref());
        let facts = level.map(|level| level.facts(&self.files, place, dimension)).transpose()?;
        let entities = place.folder.join("entities");
        let chunks = Arc::new(Chunks {
            dimension,
            blocks: Regions::new(self.files.clone(), place.regions.clone(), self.only.clone()),
            entities: Regions::new(self.files.clone(), entities, None),
            modded: self.level.as_ref().map(Level::modded_ids).unwrap_or_default(),
            starts: Default::default(),
        });
        let here = self.players.iter().filter(|player| player.dimension == Some(dimension));
        let snapshot = Snapshot {
            version: Some(self.version),
            dimension,
            facts: facts.unwrap_or_default(),
            terrain: Terrain::stored(chunks.clone()),
            structures: structures::listed(&self.files, place, dimension)?,
            entities: (1..).zip(here.map(|player| player.entity.clone())).collect(),
            ..Snapshot::default()
        };
        if snapshot.entities.len() > 1 {
            let count = snapshot.entities.len();
            notes.push(format!("{count} players are saved in this dimension, and all count as present."));
        }
        Ok((Opened { snapshot, notes }, chunks))
    }

    fn place(&self, dimension: Dimension, notes: &mut Vec<String>) -> Result<&Place, Error> {
        match (self.layout.places.get(&dimension), self.layout.places.iter().next()) {
            (Some(place), _) => Ok(place),
            (None, Some((guess, place))) if self.unlabelled => {
                notes.push(format!("These regions were read as the {dimension}, but look like the {guess}."));
                Ok(place)
            }
            (None, _) => {
                let others: Vec<_> = self.dimensions().map(Dimension::name).collect();
                let message = format!(
                    "this save has no region files for the {dimension}, only for the {}. The game \
                     writes them once a player has been there; a server may keep them in another folder",
                    others.join(" and the ")
                );
                Err(Error::at(&self.layout.main, message))
            }
        }
    }
}
