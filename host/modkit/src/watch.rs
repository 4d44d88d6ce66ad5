//! Waits for a project's files to change.

use anyhow::{Context, Result};
use notify::{RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use tickloom_run::internal::{Hashes, Project};

/// Editors save in several steps, which are over once this long has passed without one.
const QUIET: Duration = Duration::from_millis(20);

/// The state of a project's sources and some other files at one moment.
pub struct Watch {
    project: Project,
    others: Vec<PathBuf>,
    seen: Hashes,
}

impl Watch {
    /// Takes note of the files as they are now. `others` are absolute, or relative to the project.
    pub fn begin(project: &Project, mut others: Vec<PathBuf>) -> Self {
        others.extend(built_from(project).map(|(file, _)| file));
        let mut watch = Self { project: project.clone(), others, seen: Hashes::new() };
        watch.seen = watch.look();
        watch
    }

    fn look(&self) -> Hashes {
        self.project.hashes(self.project.sources().into_iter().chain(self.others.iter().cloned()))
    }

    /// Whether a file differs from what [`Self::begin`] saw.
    pub fn has_changed(&self) -> bool {
        self.look() != self.seen
    }

    /// Returns once a file differs from what [`Self::begin`] saw, which may be at once.
    pub fn until_changed(mut self) -> Result<()> {
        // A build since then may have read further files.
        for (file, hash) in built_from(&self.project) {
            self.seen.entry(file.clone()).or_insert(hash);
            self.others.push(file);
        }
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                sender.send(()).ok();
            }
        })?;
        // Folders are watched, since editors replace a file rather than write to it.
        let files = self.seen.keys().map(|file| self.project.folder.join(file));
        let folders: BTreeSet<_> = files.filter_map(|file| file.parent()?.canonicalize().ok()).collect();
        for folder in folders {
            let watched = watcher.watch(&folder, RecursiveMode::NonRecursive);
            watched.with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        while !self.has_changed() {
            events.recv()?;
            while events.recv_timeout(QUIET).is_ok() {}
        }
        Ok(())
    }
}

/// What the latest build read, without the files that builds themselves write.
fn built_from(project: &Project) -> impl Iterator<Item = (PathBuf, Option<String>)> + use<> {
    let files = project.build_record().into_iter().flat_map(|record| record.files);
    files.filter(|(file, _)| !file.starts_with("dist") && !file.ends_with("Cargo.lock"))
}
