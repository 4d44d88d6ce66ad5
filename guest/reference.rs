//! Runs the game's recordings through the Wasm plugins, and fails on any difference.
//!
//! `TICKLOOM_REFERENCE=DIR cargo test --release --test reference` takes the recordings under `DIR`.
//! Without it, the selection in each mechanic's `recordings` is used.

mod dragon {
    pub mod reference;
}
#[path = "end-terrain"]
mod end_island {
    pub mod reference;
}
mod mobs {
    pub mod reference;
}
mod movement {
    pub mod reference;
}
mod spawning {
    pub mod reference;
}

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use rayon::prelude::*;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// How many differences are shown for each kind of recording.
const SHOWN: usize = 12;

/// Each mechanic's folder, and what checks the recordings in it.
type Check = fn(&Path, &mut Score) -> Result<()>;
const MECHANICS: &[(&str, Check)] = &[
    ("dragon", dragon::reference::check),
    ("end-terrain", end_island::reference::check),
    ("mobs", mobs::reference::check),
    ("movement", movement::reference::check),
    ("movement-modern", movement::reference::check),
    ("mothball", movement::reference::mothball::check),
    ("spawning", spawning::reference::check),
    ("spawning-modern", spawning::reference::check),
];

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}

#[test]
fn every_recording_matches() -> Result<()> {
    let given = tickloom_testing::folder_in("TICKLOOM_REFERENCE");
    let mut score = Score::default();
    for (name, check) in MECHANICS {
        let folder = given.as_ref().map_or_else(|| selection(name), |given| given.join(name));
        if folder.is_dir() {
            check(&folder, &mut score).with_context(|| format!("cannot check {name}"))?;
        }
    }
    assert!(score.found > 0, "there are no recordings under {}", given.unwrap_or_default().display());
    assert!(score.differing == 0, "{} of {} checks found a difference", score.differing, score.found);
    Ok(())
}

/// The recordings of a mechanic that the project keeps.
fn selection(mechanic: &str) -> PathBuf {
    let folder = match mechanic {
        "spawning-modern" => "spawning/recordings-26.2".to_owned(),
        "mothball" => "movement/mothball".to_owned(),
        _ => format!("{mechanic}/recordings"),
    };
    Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)
}

/// How many recordings were found, and how many of them differ.
#[derive(Default)]
struct Score {
    found: usize,
    differing: usize,
}

impl Score {
    /// Checks the cases of one kind on all cores, and prints how many matched. An error is a
    /// difference, and should name its case.
    fn check<T: Sync>(&mut self, kind: &str, cases: &[T], matches: impl Fn(&T) -> Result<()> + Sync) {
        if cases.is_empty() {
            return;
        }
        let differences: Vec<_> = cases.par_iter().filter_map(|case| matches(case).err()).collect();
        // Straight to standard error, which the test harness does not swallow.
        let mut out = io::stderr().lock();
        writeln!(out, "{kind}: {} of {} matched", cases.len() - differences.len(), cases.len()).unwrap();
        for difference in differences.iter().take(SHOWN) {
            writeln!(out, "    {difference:#}").unwrap();
        }
        self.found += cases.len();
        self.differing += differences.len();
    }
}

/// The files at any depth under a folder whose names end like this, in order.
fn files(folder: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path, ending)?);
        } else if path.to_string_lossy().ends_with(ending) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// The text of a file, unpacked if its name ends in `.gz`.
fn read(path: &Path) -> Result<String> {
    let mut text = String::new();
    let read = fs::File::open(path).and_then(|mut file| match path.extension() {
        Some(extension) if extension == "gz" => GzDecoder::new(file).read_to_string(&mut text),
        _ => file.read_to_string(&mut text),
    });
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text)
}

/// The rows of a CSV file with a header.
fn rows<T: serde::de::DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let rows: csv::Result<_> = csv::Reader::from_reader(read(path)?.as_bytes()).deserialize().collect();
    rows.with_context(|| format!("cannot read {}", path.display()))
}
