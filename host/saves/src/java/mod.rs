//! Saves of Java Edition, from the first Anvil worlds on.

pub(crate) mod chunk;
pub(crate) mod chunks;
pub(crate) mod entity;
mod folders;
mod layout;
mod level;
mod players;
mod region;
mod sample;
mod server;
pub(crate) mod structures;

pub use chunks::{Chunks, Storage};
pub use players::{Player, Who};

use crate::files::{Files, is_zip, name_of, path_on_disk};
use crate::newer::{Newer, version_of};
use crate::{Error, Opened};
use folders::DimensionFolders;
use layout::Layout;
use level::{Level, MCREGION};
use players::{Host, Players};
use region::{LINEAR, RegionPos, Regions};
use sample::Sample;
use server::Server;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use tickloom_world::{Dimension, GameVersion, Snapshot, Terrain};

/// The first version that keeps entities in a folder of their own.
const ENTITIES_APART: GameVersion = GameVersion(1, 17, 0);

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
    newer: Option<Newer>,
    server: Option<Server>,
    players: Players,
    notes: Vec<String>,
}

impl Save {
    /// The save that a folder, zip, `level.dat` or region file belongs to; `None` for any other file.
    pub fn find(path: &Path) -> Result<Option<Self>, Error> {
        let on_disk = path_on_disk(path);
        // The names of the folders above tell which dimension this is, so `.` and `..` will not do.
        let resolve = if on_disk.components().any(|part| part == Component::ParentDir) {
            |path| dunce::canonicalize(path)
        } else {
            |path| std::fs::metadata(path).and_then(|_| std::path::absolute(path))
        };
        let resolved = resolve(on_disk).map_err(|error| Error::unreadable(path, &error))?;
        if on_disk == path
            && let Some(save) = Self::at(&Arc::new(Files::Disk), &resolved)?
        {
            return Ok(Some(save));
        } else if !is_zip(&resolved)? {
            return Ok(None);
        }
        let files = Arc::new(Files::zip(&resolved)?);
        let within = resolved.iter().chain(path.iter().skip(on_disk.iter().count())).collect::<PathBuf>();
        let nothing = || {
            Error::at(&within, "the zip holds no save here. Name the zip itself, or a save's folder in it")
        };
        Self::at(&files, &within)?.ok_or_else(nothing).map(Some)
    }

    /// Gives `sink` the name and bytes of each file that holds a dimension's chunks, its entities or a player.
    pub fn contents(&self, dimension: Dimension, sink: &mut dyn FnMut(&[u8])) -> Result<(), Error> {
        let Some(folders) = self.layout.dimensions.get(&dimension) else { return Ok(()) };
        sink(self.only.as_ref().map_or("", |(_, path)| name_of(path)).as_bytes());
        let players = players::FOLDERS.map(|name| self.layout.main.join(name));
        for folder in [folders.regions.clone(), folders.folder.join("entities")].iter().chain(&players) {
            sink(b"/");
            self.files.contents(folder, sink)?;
        }
        Ok(())
    }

    /// The save that a folder, `level.dat` or region file belongs to.
    fn at(files: &Arc<Files>, path: &Path) -> Result<Option<Self>, Error> {
        let (name, parent) = (name_of(path).to_ascii_lowercase(), path.parent().unwrap_or(path));
        let (mut level, mut region) = (None, None);
        let layout = if files.is_folder(path) {
            Layout::find(files, path)?
        } else if !files.is_file(path) {
            return Ok(None);
        } else if name.ends_with(".mca") {
            region = Some(path);
            Layout::around_region(files, parent)?
        } else if name.ends_with(".mcr") {
            return Err(Error::at(path, MCREGION));
        } else if name.ends_with(".linear") {
            return Err(Error::at(path, LINEAR));
        } else if matches!(&*name, "level.dat" | "level.dat_old") {
            let named = Level::read(files, path)?;
            let layout = Layout::of_world(files, parent)?;
            level = named.filter(|_| layout.main == parent);
            layout
        } else {
            return Ok(None);
        };
        if level.is_none() {
            level = Level::read(files, &layout.main.join("level.dat"))?;
        }
        Self::new(files.clone(), layout, level, region).map(Some)
    }

    fn new(
        files: Arc<Files>,
        mut layout: Layout,
        level: Option<Level>,
        region: Option<&Path>,
    ) -> Result<Self, Error> {
        let first = layout
            .named
            .and_then(|named| layout.dimensions.get(&named))
            .or(layout.dimensions.values().next());
        let first = first.cloned().ok_or_else(|| Error::at(&layout.main, "this save has no region files"))?;
        let only = region.map(|path| sample::locate(&files, &first, path)).transpose()?;
        if only.is_some() {
            layout.dimensions.retain(|_, folders| folders.regions == first.regions);
        }
        let mut notes = Vec::new();
        let unlabelled = level.is_none()
            && layout.dimensions.keys().eq([&Dimension::Overworld])
            && first.folder == first.world;
        let (version, newer) = match &level {
            Some(level) => (level.version(), level.newer()),
            None => {
                let sample = Sample::take(&Regions::new(files.clone(), first.regions.clone(), only.clone()))?;
                if unlabelled {
                    (layout.dimensions, layout.named) = ([(sample.dimension, first)].into(), None);
                }
                notes.push(
                    "There is no level.dat, so the seed, time, weather and game rules are unknown.".into(),
                );
                (version_of(sample.data_version), Newer::of(sample.data_version))
            }
        };
        notes.extend(newer.map(|newer| newer.note("save")));
        let server = Server::around(&files, &layout.main).unwrap_or_else(|error| {
            notes.push(format!("The server's settings were left out. {error}."));
            None
        });
        let host = server.as_ref().map_or(Host::Unknown, Host::Server);
        let players = Players::read(&files, &layout, level.as_ref(), host, &mut notes)?;
        Ok(Self { files, layout, level, only, unlabelled, version, newer, server, players, notes })
    }

    /// The same as singleplayer would take it: without a server's settings, and with the owner of `level.dat`.
    pub fn without_server(self) -> Result<Self, Error> {
        let (level, notes) = (self.level.as_ref(), &mut Vec::new());
        let players = Players::read(&self.files, &self.layout, level, Host::Singleplayer, notes)?;
        Ok(Self { server: None, players, ..self })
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
        self.layout.dimensions.keys().copied()
    }

    /// The players in all dimensions: the owner, then the last seen first.
    pub fn players(&self) -> &[Player] {
        self.players.all()
    }

    /// Puts players into one of its dimensions, ahead of the entities that are there. Returns what
    /// users should know about who is present.
    pub fn add_players(&self, who: &Who, world: &mut Snapshot) -> Result<Option<String>, Error> {
        let (present, note) = self.players.present(&self.files, &self.layout, who, world.dimension)?;
        let others = std::mem::take(&mut world.entities).into_values();
        world.entities = (1..).zip(present.into_iter().map(|player| player.entity).chain(others)).collect();
        Ok(note)
    }

    /// The dimension whose folder was named, or else the first player's, or else the first that there is.
    pub fn default_dimension(&self, who: &Who) -> Dimension {
        let first = self.players.first(&self.files, &self.layout, who);
        (self.layout.named.into_iter().chain(first.and_then(|player| player.dimension)))
            .chain(self.dimensions())
            .find(|found| self.layout.dimensions.contains_key(found))
            .unwrap_or_default()
    }

    /// Whether a file at `path` would lie within one of the save's folders.
    pub fn contains(&self, path: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        let new = real(path).or_else(|| real(std::path::absolute(path).ok()?.parent()?));
        // Loose region files may lie anywhere, and do not claim the folder around them.
        let dimensions = self.layout.dimensions.values().filter(|folders| folders.regions != folders.folder);
        let mut ours =
            dimensions.flat_map(|folders| [&folders.world, &folders.regions]).filter_map(|path| real(path));
        new.is_some_and(|new| ours.any(|ours| new.starts_with(ours)))
    }

    /// Opens one dimension without its players, and also returns the chunks that lie behind its terrain.
    pub fn open(&self, dimension: Dimension) -> Result<(Opened, Arc<Chunks>), Error> {
        let mut notes = self.notes.clone();
        let folders = self.folders(dimension, &mut notes)?;
        if let Some(name) = folders.custom_dimension() {
            notes.push(format!(
                "The dimension {name} is not one of the game's, and is taken for the {dimension}."
            ));
        }
        let own = match folders.world == self.layout.main {
            true => None,
            false => Level::read(&self.files, &folders.world.join("level.dat"))?,
        };
        let level = own.as_ref().or(self.level.as_ref());
        let facts = level.map(|level| level.facts(&self.files, folders, dimension)).transpose()?;
        let mut facts = facts.unwrap_or_default();
        facts.extend(self.server.iter().flat_map(|server| server.facts(&mut notes)));
        let entities = folders.folder.join("entities");
        if self.version >= ENTITIES_APART && !self.files.is_folder(&entities) {
            notes.push(format!(
                "The folder {} is missing. From 1.17 the game keeps the {dimension}'s mobs and other entities there, so they are missing too.",
                entities.display()
            ));
        }
        let regions = |folder, only| Regions::new(self.files.clone(), folder, only).of_version(self.newer);
        let chunks = Arc::new(Chunks {
            dimension,
            has_sky: dimension.has_sky(Some(self.version)),
            blocks: regions(folders.regions.clone(), self.only.clone()),
            entities: regions(entities, None),
            modded: self.level.as_ref().map(Level::modded_ids).unwrap_or_default(),
            starts: Default::default(),
        });
        let snapshot = Snapshot {
            version: Some(self.version),
            dimension,
            facts,
            terrain: Terrain::stored(chunks.clone()),
            structures: structures::listed(&self.files, folders, dimension, &mut notes)?,
            ..Snapshot::default()
        };
        Ok((Opened { snapshot, notes }, chunks))
    }

    fn folders(&self, dimension: Dimension, notes: &mut Vec<String>) -> Result<&DimensionFolders, Error> {
        match (self.layout.dimensions.get(&dimension), self.layout.dimensions.iter().next()) {
            (Some(folders), _) => Ok(folders),
            (None, Some((guess, folders))) if self.unlabelled => {
                notes.push(format!("These regions were read as the {dimension}, but look like the {guess}."));
                Ok(folders)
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
