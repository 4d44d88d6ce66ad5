//! Finds a save's folders from whichever of them the user named.

use super::folders::{DimensionFolders, FOLDERS, enclosing};
use super::level::{BEDROCK, Level, MCREGION};
use super::region::{self, LINEAR};
use super::server::Server;
use crate::Error;
use crate::files::{Files, name_of};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tickloom_world::Dimension;

/// How many folders that hold nothing else may be wrapped around a save.
const MAX_WRAPPING: usize = 4;

/// Bukkit and its heirs give these dimensions a world folder each, beside the main one.
const SIBLINGS: [(Dimension, &str); 2] = [(Dimension::Nether, "_nether"), (Dimension::End, "_the_end")];

/// The folders of a save.
pub struct Layout {
    /// The world folder that holds the players.
    pub main: PathBuf,
    /// The dimensions that have region files.
    pub dimensions: BTreeMap<Dimension, DimensionFolders>,
    /// The dimension whose own folder the user named.
    pub named: Option<Dimension>,
}

impl Layout {
    /// The save in, at or around a folder.
    pub fn find(files: &Files, start: &Path) -> Result<Self, Error> {
        let mut folder = start.to_owned();
        for _ in 0..=MAX_WRAPPING {
            if let Some(layout) = Self::at(files, &folder)? {
                return Ok(layout);
            }
            let mut inner: Vec<_> = files.list(&folder)?.filter(|path| files.is_folder(path)).collect();
            inner.retain(|path| !name_of(path).starts_with('.'));
            match (world_among(files, &folder, &inner)?, &inner[..]) {
                (Some(world), _) => folder = world,
                (None, [only]) => folder.clone_from(only),
                (None, _) => break,
            }
        }
        let advice = "Name a world's folder, such as `.minecraft/saves/New World` or a server's `world`";
        Err(Error::at(
            start,
            format!("this is not a save: it has no level.dat and no region files. {advice}"),
        ))
    }

    fn at(files: &Files, folder: &Path) -> Result<Option<Self>, Error> {
        let regions = if enclosing(folder).is_some() { &folder.join("region") } else { folder };
        if let Some(layout) = Self::around_regions(files, regions)? {
            Ok(Some(layout))
        } else if is_world(files, folder) {
            Self::of_world(files, folder).map(Some)
        } else if has_regions(files, folder)? {
            Ok(Some(Self::bare(folder)))
        } else if has_mcregion(files, folder)? {
            Err(Error::at(folder, MCREGION))
        } else {
            Ok(None)
        }
    }

    /// The save around the folder of a region file that the user named.
    pub fn around_region(files: &Files, folder: &Path) -> Result<Self, Error> {
        Ok(Self::around_regions(files, folder)?.unwrap_or_else(|| Self::bare(folder)))
    }

    /// The save around a folder that has one of the game's names for a folder of region files.
    fn around_regions(files: &Files, folder: &Path) -> Result<Option<Self>, Error> {
        let parent = folder.parent().unwrap_or(folder);
        if !matches!(name_of(folder), "region" | "entities" | "poi")
            || !has_regions(files, &parent.join("region"))?
        {
            return Ok(None);
        }
        let (world, dimension) = enclosing(parent).unwrap_or((parent, Dimension::Overworld));
        let mut layout = Self::of_world(files, world)?;
        let folders = DimensionFolders {
            world: world.to_owned(),
            folder: parent.to_owned(),
            regions: parent.join("region"),
        };
        layout.dimensions.insert(dimension, folders);
        Ok(Some(Self { named: Some(dimension), ..layout }))
    }

    /// Region files that lie in no save.
    fn bare(folder: &Path) -> Self {
        let folders = DimensionFolders {
            world: folder.to_owned(),
            folder: folder.to_owned(),
            regions: folder.to_owned(),
        };
        Self { main: folder.to_owned(), dimensions: [(Dimension::Overworld, folders)].into(), named: None }
    }

    /// The save that a folder with a `level.dat` belongs to.
    pub fn of_world(files: &Files, world: &Path) -> Result<Self, Error> {
        let mut layout = Self { main: world.to_owned(), dimensions: dimensions(files, world)?, named: None };
        if !layout.dimensions.contains_key(&Dimension::Overworld)
            && let Some((main, dimension)) = main_of(world)
        {
            layout.named = Some(dimension);
            if is_world(files, &main) {
                layout.dimensions = dimensions(files, &main)?.into_iter().chain(layout.dimensions).collect();
                layout.main = main;
            }
        }
        for (dimension, suffix) in SIBLINGS {
            let mut name = layout.main.file_name().unwrap_or_default().to_owned();
            name.push(suffix);
            let sibling = layout.main.with_file_name(name);
            let mut theirs = dimensions(files, &sibling)?;
            // With an Overworld of its own it is another save, whose name is a coincidence.
            if !theirs.contains_key(&Dimension::Overworld) {
                layout.dimensions.extend(theirs.remove_entry(&dimension));
            }
        }
        if !layout.dimensions.is_empty() {
            Ok(layout)
        } else if files.is_folder(&world.join("db")) || files.is_file(&world.join("levelname.txt")) {
            Err(Error::at(world, BEDROCK))
        } else if has_mcregion(files, &world.join("region"))? {
            Err(Error::at(world, MCREGION))
        } else if let Some(newer) = Level::read(files, &world.join("level.dat"))?.and_then(|it| it.newer()) {
            let cause = "has no region files where earlier versions keep them. Update Tickloom";
            Err(Error::at(world, format!("this save is from {newer}, and {cause}")))
        } else {
            Err(Error::at(
                world,
                "this save has no region files, which hold its blocks. Copy the whole folder",
            ))
        }
    }
}

fn dimensions(files: &Files, world: &Path) -> Result<BTreeMap<Dimension, DimensionFolders>, Error> {
    let mut dimensions = BTreeMap::new();
    for (dimension, folder) in FOLDERS {
        let folder = world.join(folder);
        let regions = folder.join("region");
        if !dimensions.contains_key(&dimension) && has_regions(files, &regions)? {
            dimensions.insert(dimension, DimensionFolders { world: world.to_owned(), folder, regions });
        }
    }
    Ok(dimensions)
}

/// The main world and dimension of a folder like `world_the_end`.
fn main_of(world: &Path) -> Option<(PathBuf, Dimension)> {
    SIBLINGS.into_iter().find_map(|(dimension, suffix)| {
        Some((
            world.with_file_name(name_of(world).strip_suffix(suffix).filter(|name| !name.is_empty())?),
            dimension,
        ))
    })
}

fn is_world(files: &Files, folder: &Path) -> bool {
    files.is_file(&folder.join("level.dat"))
        || FOLDERS.iter().any(|(_, inner)| files.is_folder(&folder.join(inner).join("region")))
}

/// Stops at the first, so it takes no longer in a large world.
fn has_regions(files: &Files, folder: &Path) -> Result<bool, Error> {
    if files.list(folder)?.any(|path| region::position_of(&path).is_some()) {
        Ok(true)
    } else if files.list(folder)?.any(|path| region::linear_position_of(&path).is_some()) {
        Err(Error::at(folder, LINEAR))
    } else {
        Ok(false)
    }
}

fn has_mcregion(files: &Files, folder: &Path) -> Result<bool, Error> {
    Ok(files.list(folder)?.any(|path| name_of(&path).ends_with(".mcr")))
}

/// The world of a server's folder, or the only one among the `inner` folders of any other.
fn world_among(files: &Files, folder: &Path, inner: &[PathBuf]) -> Result<Option<PathBuf>, Error> {
    let named = Server::read(files, folder)?.and_then(|server| Some(folder.join(server.level_name()?)));
    if let Some(world) = named.filter(|world| is_world(files, world)) {
        return Ok(Some(world));
    }
    let mut worlds: Vec<_> = inner.iter().filter(|path| is_world(files, path)).collect();
    worlds.sort_unstable();
    let mut by_main = BTreeMap::new();
    for world in worlds {
        by_main.entry(main_of(world).map_or_else(|| world.clone(), |main| main.0)).or_insert(world);
    }
    if by_main.len() > 1 {
        let names: Vec<_> = by_main.values().take(10).map(|world| format!("`{}`", name_of(world))).collect();
        let message = format!("this holds {} saves. Name one of them: {}", by_main.len(), names.join(", "));
        return Err(Error::at(folder, message));
    }
    Ok(by_main.into_values().next().cloned())
}
