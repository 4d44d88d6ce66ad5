//! The files that the lab may read: those that its command line names, that it has listed, or that were dropped on it.

use crate::recent::Recent;
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use tempfile::{NamedTempFile, TempDir};
use tickloom_plugins::Plugin;
use tickloom_run::internal::read_text;
use tickloom_run::trace::is_trace;
use tickloom_saves::{Found, path_on_disk};
use tickloom_world::{Dimension, GameVersion};

const MAX_DROPPED_BYTES: u64 = 512 << 20;
const MAX_BYTES_IN_ALL: u64 = 2 << 30;
const MAX_DROPPED_FILES: usize = 200;
/// The endings of what must not be taken for a macro just because it happens to read as text.
const WORLD_ENDINGS: [&str; 8] = ["dat", "litematic", "mca", "nbt", "schem", "schematic", "snapshot", "zip"];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Save,
    Schematic,
    Snapshot,
    Trace,
    Plugin,
    Scenario,
    Text,
}

#[derive(Serialize)]
pub struct Opened {
    pub path: String,
    pub kind: Kind,
}

/// What decides which questions fit a world.
pub struct WorldFacts {
    pub name: String,
    pub kind: Kind,
    pub version: Option<GameVersion>,
    /// None for a schematic, which can stand in any.
    pub dimensions: Vec<Dimension>,
}

/// A dropped file goes by its bare name, and any other by its whole path.
pub struct Files {
    own: TempDir,
    opened: Mutex<BTreeMap<String, Kind>>,
    listed: Mutex<Vec<String>>,
    worlds: Recent<(String, Option<SystemTime>), WorldFacts>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Files {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let own = builder.prefix("tickloom-lab-").tempdir().context("cannot make a temporary folder")?;
        let files = Self { own, opened: Mutex::default(), listed: Mutex::default(), worlds: Recent::new(8) };
        std::fs::create_dir(files.folder())?;
        Ok(files)
    }

    /// Where dropped files lie, and so where names count from.
    pub fn folder(&self) -> PathBuf {
        self.own.path().join("dropped")
    }

    /// A folder for a job's own files.
    pub fn scratch(&self) -> Result<TempDir> {
        Ok(tempfile::tempdir_in(self.own.path())?)
    }

    pub fn delete_own(&self) -> Result<()> {
        std::fs::remove_dir_all(self.own.path())
            .with_context(|| format!("cannot delete {}", self.own.path().display()))
    }

    /// Admits what the command line names, and gives its name.
    pub fn admit(&self, path: &Path, kind: Option<Kind>) -> Result<String> {
        let whole = std::path::absolute(path)?;
        let name = whole.to_str().with_context(|| format!("the path {} is not Unicode", path.display()))?;
        let kind = kind.map_or_else(|| self.kind_of(name), Ok)?;
        lock(&self.opened).insert(name.to_owned(), kind);
        Ok(name.to_owned())
    }

    pub fn list(&self, saves: impl Iterator<Item = String>) {
        let mut listed = lock(&self.listed);
        let new = Vec::from_iter(saves.filter(|save| !listed.contains(save)));
        listed.extend(new);
    }

    pub fn opened(&self) -> Vec<Opened> {
        lock(&self.opened).iter().map(|(path, &kind)| Opened { path: path.clone(), kind }).collect()
    }

    pub fn of_kind(&self, kind: Kind) -> Vec<String> {
        self.opened().into_iter().filter(|file| file.kind == kind).map(|file| file.path).collect()
    }

    /// Refuses a name that is not of one of these kinds.
    pub fn check(&self, name: &str, kinds: &[Kind]) -> Result<()> {
        let listed = || lock(&self.listed).iter().any(|save| save == name).then_some(Kind::Save);
        match lock(&self.opened).get(name).copied().or_else(listed) {
            Some(kind) if kinds.contains(&kind) => Ok(()),
            Some(_) => bail!("{name} is another kind of file than is wanted here"),
            None => bail!(
                "{name} has not been opened in this lab; drop it on the page, or name it to `tickloom lab`"
            ),
        }
    }

    /// Whether a path leads to one of them.
    pub fn holds(&self, path: &Path) -> bool {
        let names = lock(&self.opened).keys().chain(&*lock(&self.listed)).cloned().collect::<Vec<_>>();
        let real = |path: &Path| path_on_disk(path).canonicalize().ok();
        real(path).is_some_and(|path| {
            names.iter().any(|name| real(&self.folder().join(name)).as_ref() == Some(&path))
        })
    }

    /// When it last changed. The game writes `level.dat` with every save.
    pub fn changed(&self, name: &str) -> Option<SystemTime> {
        let path = path_on_disk(&self.folder().join(name)).to_owned();
        [path.join("level.dat"), path].iter().filter_map(|file| file.metadata().ok()?.modified().ok()).max()
    }

    pub fn world(&self, name: &str) -> Result<Arc<WorldFacts>> {
        self.worlds.get_or_make((name.to_owned(), self.changed(name)), || {
            let path = self.folder().join(name);
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let (name, kind, version, dimensions) = match Found::at(&path, None)? {
                Found::Save(it) => (it.name(), Kind::Save, Some(it.version()), it.dimensions().collect()),
                Found::Schematic(it) => (None, Kind::Schematic, it.version(), Vec::new()),
                Found::Snapshot(it) => {
                    (None, Kind::Snapshot, it.snapshot.rules_version(), vec![it.snapshot.dimension])
                }
            };
            Ok(WorldFacts { name: name.unwrap_or(file_name), kind, version, dimensions })
        })
    }

    pub fn begin_upload(&self, name: &str, length: u64) -> Result<NamedTempFile> {
        let is_plain = |it: char| !it.is_control() && !"/\\:".contains(it);
        ensure!(
            !name.starts_with('.') && name.len() <= 200 && name.chars().all(is_plain),
            "the lab cannot keep a file of this name; rename it, and drop it again"
        );
        ensure!(
            length <= MAX_DROPPED_BYTES,
            "{name} is past the limit of {} MiB for a dropped file; start the lab with its path instead",
            MAX_DROPPED_BYTES >> 20
        );
        let kept =
            Vec::from_iter(self.folder().read_dir()?.filter_map(|it| Some(it.ok()?.metadata().ok()?.len())));
        ensure!(
            kept.len() < MAX_DROPPED_FILES && kept.iter().sum::<u64>() + length <= MAX_BYTES_IN_ALL,
            "the lab keeps at most {MAX_DROPPED_FILES} dropped files and {} GiB; start it again",
            MAX_BYTES_IN_ALL >> 30
        );
        let upload = NamedTempFile::new_in(self.folder())?;
        // So that uploads at the same time count each other.
        upload.as_file().set_len(length)?;
        Ok(upload)
    }

    /// It takes the place of an earlier one of its name.
    pub fn keep(&self, upload: NamedTempFile, name: &str) -> Result<Opened> {
        let (folder, path) = (self.folder(), self.folder().join(name));
        lock(&self.opened).remove(name);
        upload.persist(&path)?;
        let kind = self.kind_of(name).and_then(|kind| {
            // It could name any file.
            ensure!(
                kind != Kind::Scenario,
                "a scenario cannot be dropped; start the lab with `tickloom lab {name}`"
            );
            Ok(kind)
        });
        let kind = kind.inspect_err(|_| _ = std::fs::remove_file(&path)).map_err(|error| {
            anyhow!(format!("{error:#}").replace(&folder.join("").display().to_string(), ""))
        })?;
        lock(&self.opened).insert(name.to_owned(), kind);
        Ok(Opened { path: name.to_owned(), kind })
    }

    fn kind_of(&self, name: &str) -> Result<Kind> {
        let path = self.folder().join(name);
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match &*ending {
            _ if is_trace(&path) => Ok(Kind::Trace),
            "wasm" => Plugin::read(&path).map(|_| Kind::Plugin),
            "toml" => Ok(Kind::Scenario),
            _ => self.world(name).map(|world| world.kind).or_else(|error| {
                let is_text = !WORLD_ENDINGS.contains(&&*ending) && read_text(&path).is_ok();
                if is_text { Ok(Kind::Text) } else { Err(error) }
            }),
        }
    }
}
