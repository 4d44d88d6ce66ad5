//! What the page asks, and the check that it names nothing but what the lab may read.

use crate::files::{Files, Kind};
use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use std::ops::Range;
use std::path::PathBuf;
use tickloom_experiments::results::Settings;
use tickloom_experiments::written::{key_and_value, seeds};
use tickloom_run::catalog::{self, Command};
use tickloom_run::internal::Cancel;
use tickloom_run::{Paste, Recipe};

/// Each as on the command line, and empty if it is not given.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    pub scenario: String,
    pub world: String,
    /// To be looked at, in place of all the rest.
    pub trace: String,
    command: String,
    seed: String,
    seeds: String,
    pub measure: String,
    pub any_version: String,
    pub set: Vec<String>,
    #[serde(rename = "mod")]
    pub mods: Vec<String>,
    paste: Vec<String>,
    vary: Vec<String>,
}

impl Request {
    pub fn recipe(&self, files: &Files, cancel: &Cancel) -> Result<Recipe> {
        if catalog::scenario(&self.scenario).is_none() {
            files.check(&self.scenario, &[Kind::Scenario])?;
        }
        let bundled = catalog::ids();
        for name in self.mods.iter().filter(|name| !bundled.contains(*name)) {
            files.check(name, &[Kind::Plugin])?;
        }
        let settings = pairs(&self.set)?;
        // These could name a mod by any path.
        let is_for_many = |key: &str| ["sweep.vary", "search.vary"].contains(&key);
        ensure!(!settings.iter().any(|(key, _)| is_for_many(key)), "say what to vary in the field Vary");
        let seed = given(&self.seed).map(|text| {
            text.parse().map_err(|_| anyhow!("a run's seed is a whole number from 0 up, not `{text}`"))
        });
        Ok(Recipe {
            world: self.world(files)?.map(PathBuf::from),
            pastes: self.pastes(files)?,
            mods: self.mods.clone(),
            settings,
            seed: seed.transpose()?,
            any_version: !self.any_version.is_empty(),
            folder: files.folder(),
            cancel: cancel.clone(),
            typed_files: Some(files.of_kind(Kind::Text).into_iter().map(PathBuf::from).collect()),
            ..Recipe::new(&self.scenario)?
        })
    }

    pub fn world(&self, files: &Files) -> Result<Option<&str>> {
        let kinds = [Kind::Save, Kind::Schematic, Kind::Snapshot];
        given(&self.world).map(|name| files.check(name, &kinds).map(|()| name)).transpose()
    }

    pub fn pastes(&self, files: &Files) -> Result<Vec<Paste>> {
        let read = |text: &String| {
            let paste: Paste = text.parse().map_err(|cause| anyhow!("{text}: {cause}"))?;
            files.check(&paste.path.to_string_lossy(), &[Kind::Schematic]).map(|()| paste)
        };
        self.paste.iter().map(read).collect()
    }

    pub fn command(&self) -> Option<Command> {
        Command::ALL.into_iter().find(|command| command.name() == self.command)
    }

    pub fn varied(&self) -> Result<Settings> {
        let varied = pairs(&self.vary)?;
        ensure!(
            varied.iter().all(|(key, _)| key != "mod"),
            "in the lab mods are switches, and cannot be varied"
        );
        Ok(varied)
    }

    pub fn seeds(&self) -> Result<Option<Range<u64>>> {
        given(&self.seeds).map(|text| seeds(text).map_err(|cause| anyhow!("Seeds: {cause}"))).transpose()
    }
}

pub fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

fn pairs(texts: &[String]) -> Result<Settings> {
    texts.iter().map(|text| key_and_value(text).map_err(|cause| anyhow!("{text}: {cause}"))).collect()
}
