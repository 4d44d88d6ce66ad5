//! A mod's project: a folder with a `plugin.toml`, and whether its build is up to date.

use crate::files::read_text;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tickloom_manifest::Manifest;
use tickloom_plugins::Plugin;

const MANIFEST: &str = "plugin.toml";
const SOURCES: [&str; 7] =
    [MANIFEST, "Cargo.toml", "build.rs", "package.json", "requirements.txt", "src", "wit"];
const RECORD_VERSION: u32 = 1;

/// A folder from which `tickloom mod build` makes a plugin.
#[derive(Clone, Debug)]
pub struct Project {
    /// As the user named it.
    pub folder: PathBuf,
    /// Its `plugin.toml`.
    pub manifest: Manifest,
    /// The text of that file.
    pub manifest_text: String,
}

/// Files, relative to the project, with their hashes; `None` for one that cannot be read.
pub type Hashes = BTreeMap<PathBuf, Option<String>>;

/// What the latest build was made from.
#[derive(Serialize, Deserialize)]
pub struct BuildRecord {
    version: u32,
    /// Whether it was a debug build.
    pub debug: bool,
    /// Every file that went in, and the one that came out.
    pub files: Hashes,
}

impl Project {
    /// Whether a folder is a project.
    pub fn is_at(folder: &Path) -> bool {
        folder.join(MANIFEST).is_file()
    }

    /// Reads and checks the manifest.
    pub fn open(folder: &Path) -> Result<Self> {
        ensure!(
            Self::is_at(folder),
            "{} has no {MANIFEST}, so it is not a mod's project; name one, or make one with `tickloom mod new`",
            folder.display()
        );
        let file = folder.join(MANIFEST);
        let manifest_text = read_text(&file)?;
        let manifest = Manifest::parse(&file.display().to_string(), &manifest_text)?;
        Ok(Self { folder: folder.to_owned(), manifest, manifest_text })
    }

    /// The built plugin, relative to the project.
    pub fn component(&self) -> PathBuf {
        Path::new("dist").join(format!("{}.wasm", self.manifest.id))
    }

    /// Where the SDK is put, and whatever else a build needs.
    pub fn kit_folder(&self) -> PathBuf {
        self.folder.join(".tickloom")
    }

    /// The files that every build reads. A compiler may report more.
    pub fn sources(&self) -> Vec<PathBuf> {
        let (mut waiting, mut files) = (SOURCES.map(PathBuf::from).to_vec(), Vec::new());
        while let Some(path) = waiting.pop() {
            let Ok(entries) = fs::read_dir(self.folder.join(&path)) else {
                files.push(path);
                continue;
            };
            let is_litter =
                |name: &str| name.starts_with('.') || name.ends_with('~') || name == "__pycache__";
            let names = entries.flatten().map(|entry| entry.file_name());
            waiting
                .extend(names.filter(|name| !is_litter(&name.to_string_lossy())).map(|name| path.join(name)));
        }
        files
    }

    /// Hashes these files of the project.
    pub fn hashes(&self, files: impl IntoIterator<Item = PathBuf>) -> Hashes {
        let hash = |file: &Path| {
            let path = Some(self.folder.join(file)).filter(|path| path.is_file())?;
            Some(blake3::Hasher::new().update_reader(File::open(path).ok()?).ok()?.finalize().to_string())
        };
        files.into_iter().map(|file| (file.clone(), hash(&file))).collect()
    }

    /// What the latest build was made from, if there was one.
    pub fn build_record(&self) -> Option<BuildRecord> {
        let record: BuildRecord = serde_json::from_str(&read_text(&self.record_file()).ok()?).ok()?;
        (record.version == RECORD_VERSION).then_some(record)
    }

    /// Notes that [`Self::component`] was built from these files.
    pub fn record_build(&self, mut files: Hashes, debug: bool) -> Result<()> {
        files.extend(self.hashes([self.component()]));
        let record = BuildRecord { version: RECORD_VERSION, debug, files };
        tickloom_formats::write_generated(&self.record_file(), &serde_json::to_vec_pretty(&record)?)
    }

    fn record_file(&self) -> PathBuf {
        self.kit_folder().join("build.json")
    }

    /// Whether the built plugin is what the sources would give now.
    pub fn is_fresh(&self) -> bool {
        self.build_record().is_some_and(|record| {
            self.hashes(record.files.keys().cloned().chain(self.sources())) == record.files
        })
    }

    /// The built plugin. One that is older than its sources is an error.
    pub fn plugin(&self) -> Result<Plugin> {
        let (name, file) = (self.folder.display(), self.folder.join(self.component()));
        ensure!(file.exists(), "{name} has not been built; run `tickloom mod build {name}`");
        self.is_fresh().then(|| Plugin::read(&file)).with_context(|| {
            format!(
                "{name} has changed since it was built; run `tickloom mod build {name}`, or name {} to use the old build",
                file.display()
            )
        })?
    }
}
