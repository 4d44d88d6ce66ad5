//! What users and scenarios write of sweeps and searches.

use crate::results::Settings;
use crate::search::Goal;
use anyhow::{Result, anyhow};
use std::ops::Range;
use tickloom_run::{Recipe, Setup, catalog};

/// The seeds of a sweep that varies nothing else.
pub const DEFAULT_SEEDS: Range<u64> = 0..1000;

const AIMS: [(&str, Goal); 2] = [("search.minimize", Goal::Minimize), ("search.maximize", Goal::Maximize)];

/// The measure that these settings ask a search for, and which way. The last to ask wins.
pub fn aim<'a>(settings: impl IntoIterator<Item = &'a (String, String)>) -> Option<(String, Goal)> {
    let goal = |key: &str| AIMS.into_iter().find(|aim| aim.0 == key).map(|aim| aim.1);
    settings.into_iter().filter_map(|(key, measure)| Some((measure.clone(), goal(key)?))).last()
}

/// What to vary and the seeds: as given, or else as in the scenario's `[sweep]`.
pub fn sweep(
    recipe: &Recipe,
    varied: Settings,
    given: Option<Range<u64>>,
) -> Result<(Settings, Option<Range<u64>>)> {
    // A scenario may fail until it is varied. If it fails for good, the sweep says so.
    let setup = varied.is_empty().then(|| Setup::new(recipe).ok()).flatten();
    let written = |key| Some(setup.as_ref()?.setting(key).as_str()?.to_owned());
    let varied = written("sweep.vary").map_or(Ok(varied), |text| values("sweep.vary", &text))?;
    let usual = written("sweep.seeds").map(|text| seeds(&text).map_err(|it| anyhow!("sweep.seeds: {it}")));
    let usual = usual.transpose()?.or(varied.is_empty().then_some(DEFAULT_SEEDS));
    Ok((varied, given.or(usual.filter(|_| recipe.seed.is_none()))))
}

/// The scenario's `[search]`, over which the flags win.
#[derive(Default)]
#[allow(missing_docs)]
pub struct WrittenSearch {
    pub aim: Option<(String, Goal)>,
    pub varied: String,
    pub anywhere: bool,
    pub candidates: bool,
    pub by_mechanic: bool,
    /// A scenario may fail until it is varied, as in a world with no player.
    pub error: Option<tickloom_run::Error>,
}

impl WrittenSearch {
    /// Reads it, with what the plugins give by default.
    pub fn of(recipe: &Recipe) -> Self {
        let setup = match Setup::new(recipe) {
            Ok(setup) => setup,
            Err(error) => return Self { error: Some(error), ..Self::default() },
        };
        let own = catalog::outline(recipe).map(|outline| outline.settings).unwrap_or_default();
        let by_default = |(key, goal)| Some((setup.setting(key).as_str()?.to_owned(), goal));
        let is_on = |key| setup.setting(key) == tickloom_run::Value::Flag(true);
        Self {
            aim: aim(own.iter().chain(&recipe.settings)).or_else(|| AIMS.into_iter().find_map(by_default)),
            varied: setup.setting("search.vary").as_str().unwrap_or_default().to_owned(),
            anywhere: is_on("search.anywhere"),
            candidates: is_on("search.candidates"),
            by_mechanic: is_on("search.by_mechanic"),
            error: None,
        }
    }
}

/// Reads `KEY=VALUE`.
pub fn key_and_value(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("write the name, then `=`, then the value")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

/// Reads the setting in which a scenario says what to vary.
pub fn values(setting: &str, text: &str) -> Result<Vec<(String, String)>> {
    text.split_whitespace()
        .map(|word| key_and_value(word).map_err(|cause| anyhow!("{setting}: {cause}")))
        .collect()
}

/// Reads `A..B` or `A..=B`.
pub fn seeds(text: &str) -> Result<Range<u64>, String> {
    let form = "write A..B with whole numbers from 0 up, such as 0..1000 for a thousand seeds";
    let (start, end) = text.split_once("..").ok_or(form)?;
    let (end, more) = end.strip_prefix('=').map_or((end, 0), |end| (end, 1));
    let number = |text: &str| text.trim().parse::<u64>().map_err(|_| form);
    let seeds = number(start)?..number(end)?.checked_add(more).ok_or(form)?;
    if seeds.is_empty() {
        Err("that holds no seed: A..B goes upward and leaves out B".to_owned())
    } else {
        Ok(seeds)
    }
}
