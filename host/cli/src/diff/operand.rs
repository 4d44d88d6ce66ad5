//! What a name on the command line stands for.

use crate::options::RunOptions;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use tickloom_experiments::compare::{Ticks, traced_run};
use tickloom_experiments::outside::{Recorded, Table};
use tickloom_experiments::results::{self, is_results};
use tickloom_run::trace::{self, is_trace};
use tickloom_run::{FileKind, Recipe, Run, catalog};

pub enum Operand {
    Scenario(Box<Recipe>),
    Trace(PathBuf),
    Results(PathBuf),
    Table(Table),
    Log(String),
}

impl Operand {
    /// A file is known by what it holds. Only a scenario may be empty or faulty, and is then known by its ending.
    pub fn open(name: &str, options: &RunOptions) -> Result<Self> {
        let path = Path::new(name);
        let scenario = || options.recipe(name).map(Box::new).map(Self::Scenario);
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        if catalog::scenario(name).is_some() {
            scenario()
        } else if is_trace(path) {
            Ok(Self::Trace(path.to_owned()))
        } else if is_results(path) {
            Ok(Self::Results(path.to_owned()))
        } else if is_toml || !path.is_file() || FileKind::of(path) == Some(FileKind::Snapshot) {
            scenario()
        } else {
            match Recorded::read(path)? {
                Recorded::Table(table) => Ok(Self::Table(table)),
                Recorded::Other(text)
                    if catalog::outline(&Recipe::from_text(name, &text)).is_ok()
                        && !text.trim().is_empty() =>
                {
                    scenario()
                }
                Recorded::Other(text) => Ok(Self::Log(text)),
            }
        }
    }

    /// The ticks of a trace, or those of a scenario, whose run is kept in `run`.
    pub fn ticks<'a>(&self, run: &'a mut Option<Run>) -> Result<Ticks<'a>> {
        match self {
            Self::Scenario(recipe) => Ticks::of_run(run.insert(traced_run(recipe)?)),
            Self::Trace(path) => Ok(Ticks::of_trace(trace::Reader::open(path)?)),
            _ => bail!("only a scenario or a trace has events to compare"),
        }
    }

    /// The recipe of a scenario, or the one that a trace or a sweep was made from.
    pub fn recipe(&self) -> Result<Option<Recipe>> {
        let stored = match self {
            Self::Scenario(recipe) => return Ok(Some(Recipe::clone(recipe))),
            Self::Trace(path) => trace::Reader::open(path)?.header.recipe,
            Self::Results(path) => results::Reader::open(path)?.header.recipe.clone(),
            Self::Table(_) | Self::Log(_) => return Ok(None),
        };
        Ok(Some(Recipe { ticks: None, ..stored }))
    }
}
