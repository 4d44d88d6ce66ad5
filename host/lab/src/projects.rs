//! The mods' projects that the command line names. A build runs a project's own code, so no other is ever built.

use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tickloom_modkit::Watch;
use tickloom_run::internal::Project;
use tokio::sync::watch;

pub struct Projects {
    folders: Vec<PathBuf>,
    building: Mutex<()>,
    saves: watch::Sender<()>,
}

impl Projects {
    /// Begins to watch those of the mods that are projects.
    pub fn watch(mods: &[String]) -> Result<Self> {
        let folders = Vec::from_iter(mods.iter().map(PathBuf::from).filter(|folder| Project::is_at(folder)));
        let saves = watch::Sender::new(());
        for folder in &folders {
            let (project, saves) = (Project::open(folder)?, saves.clone());
            std::thread::spawn(move || {
                let error = tell_of_saves(&project, &saves).unwrap_err();
                eprintln!("Changes to {} will go unnoticed: {error:#}", project.folder.display());
            });
        }
        Ok(Self { folders, building: Mutex::default(), saves })
    }

    pub fn is_empty(&self) -> bool {
        self.folders.is_empty()
    }

    /// The scenario files that they come with.
    pub fn scenarios(&self) -> impl Iterator<Item = PathBuf> {
        self.folders.iter().map(|folder| scenario_of(folder)).filter(|file| file.is_file())
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.saves.subscribe()
    }

    /// Builds those that are out of date, and that these mods or this scenario need.
    pub fn refresh(&self, mods: &[String], scenario: &str) -> Result<()> {
        let is_needed = |folder: &&PathBuf| {
            mods.iter().any(|name| Path::new(name) == *folder) || Path::new(scenario) == scenario_of(folder)
        };
        for folder in self.folders.iter().filter(is_needed) {
            let _alone = self.building.lock().unwrap_or_else(PoisonError::into_inner);
            tickloom_modkit::refresh(&Project::open(folder)?, &mut |line| eprintln!("{line}"))
                .map_err(|error| anyhow!("{error:#}\nLook in the terminal that runs the lab."))?;
        }
        Ok(())
    }
}

fn scenario_of(project: &Path) -> PathBuf {
    project.join("scenario.toml")
}

fn tell_of_saves(project: &Project, saves: &watch::Sender<()>) -> Result<std::convert::Infallible> {
    let begin = || Watch::begin(project, vec![scenario_of(&project.folder)]);
    let mut watch = begin();
    loop {
        watch.until_changed()?;
        // Before the page hears of it, so that a save during its run is not lost.
        watch = begin();
        saves.send_replace(());
    }
}
