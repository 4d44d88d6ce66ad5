//! The options of `run`, which the other commands that run something share.

use crate::terminal::tell;
use anyhow::Result;
use clap::Args;
use std::path::{Path, PathBuf};
use tickloom_experiments::written::key_and_value;
use tickloom_manifest::typed;
use tickloom_run::internal::Project;
use tickloom_run::{Outputs, Paste, Recipe};

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "What to run")]
pub struct RunOptions {
    /// A save, schematic or snapshot to take the place of the scenario's scene
    #[arg(long, value_name = "PATH")]
    pub world: Option<PathBuf>,
    /// Paste a schematic with its minimum corner at X,Y,Z; add any of ,turn=90 ,mirror=x ,air=false
    #[arg(long = "paste", value_name = "FILE@X,Y,Z")]
    pub pastes: Vec<Paste>,
    /// Add a plugin: a bundled id, a .wasm file, a mod's project or a folder of plugins
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<String>,
    /// Leave a plugin out, such as phase-checker
    #[arg(long, value_name = "ID")]
    pub without: Vec<String>,
    /// Change a setting, such as player.pos=10,63,5
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub settings: Vec<(String, String)>,
    /// The run's seed, from which the random streams start; the world's seed is the setting world.seed [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// Stop at tick N at the latest, also in a resumed run; N may be a time, such as 90s or 1:30
    #[arg(long, value_name = "N", value_parser = typed::ticks)]
    pub ticks: Option<u64>,
    /// Run on a world of a game version for which the rules do not hold, as a what-if
    #[arg(long)]
    pub any_version: bool,
}

impl RunOptions {
    /// The recipe for a scenario, bundled or in a file, with these options. Builds the projects among the mods.
    pub fn recipe(&self, scenario: &str) -> Result<Recipe> {
        let Self { world, pastes, mods, without, settings, seed, ticks, any_version } = self.clone();
        // The game draws a world's seed from 64 bits, and nobody counts runs so far.
        if let Some(seed) = seed.filter(|&seed| seed > u32::MAX.into()) {
            tell(&format!("note: --seed is the run's seed; {}", world_seed_hint(seed)));
        }
        let plain = Recipe::new(scenario)?;
        build_projects(&mods)?;
        Ok(Recipe { world, pastes, mods, without, settings, seed, ticks, any_version, ..plain })
    }
}

/// The option of every command that writes files.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct Force {
    /// Replace a file that is not an earlier output of the same kind; inputs and saves are never replaced
    #[arg(long)]
    pub force: bool,
}

impl Force {
    /// Where to begin the command's files, which read these.
    pub fn outputs(self, inputs: impl IntoIterator<Item = PathBuf>) -> Outputs {
        Outputs::default().force(self.force).sparing(inputs)
    }
}

/// Builds those of the mods that are projects, if they are out of date. A build runs the project's
/// own code outside the sandbox, so this is only for what the user names on the command line.
pub fn build_projects(mods: &[String]) -> Result<()> {
    let mut folders = mods.iter().map(Path::new).filter(|folder| Project::is_at(folder));
    folders.try_for_each(|folder| tickloom_modkit::refresh(&Project::open(folder)?, &mut tell))
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a run's seed is a whole number from 0 up; {}", world_seed_hint(text)))
}

fn world_seed_hint(seed: impl std::fmt::Display) -> String {
    format!("for the world's seed use `--set world.seed={seed}`")
}
