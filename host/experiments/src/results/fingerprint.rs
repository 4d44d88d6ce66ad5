//! Tells one sweep from another by what its inputs hold. A file that is moved stays the same input.

use super::{Axis, Header, Values};
use crate::sweep::subject::{MOD, Subject};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;
use tickloom_formats::Stored;
use tickloom_run::internal::{file_hash, scene_hash};
use tickloom_run::{Recipe, Setup};

/// A hash of each part of a sweep's command, with contents in the place of paths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fingerprint {
    pub scenario: String,
    pub varied: String,
    pub settings: String,
    pub options: String,
}

/// Hashes anything that postcard can write.
macro_rules! hash {
    ($value:expr) => {
        blake3::hash(&postcard::to_stdvec(&$value)?).to_hex()[..32].to_owned()
    };
}

impl Fingerprint {
    /// Also gives [`Header::world_hash`].
    pub(crate) fn of(subject: &Subject, recipe: &Recipe, axes: &[Axis]) -> Result<(Self, String)> {
        let named = BTreeSet::from_iter(subject.setups.iter().flat_map(|(_, setup)| setup.named_inputs()));
        let (mut settings, mut by_scenario) = (Vec::new(), named.clone());
        for (key, value) in &recipe.settings {
            let path = recipe.path(value);
            by_scenario.remove(&path);
            settings.push((key, if named.contains(&path) { file_hash(&path)? } else { value.clone() }));
        }
        let by_scenario = by_scenario.iter().map(|path| file_hash(path)).collect::<Result<Vec<_>>>()?;
        let varied = axes.iter().map(|axis| by_content(subject, recipe, axis)).collect::<Result<Vec<_>>>()?;

        // The plugins' stamps stand for the mods, and the world's hash for the paths.
        let mut options =
            Recipe { scenario: Default::default(), mods: Vec::new(), settings: Vec::new(), ..recipe.clone() };
        (options.seed, options.folder) = (None, PathBuf::new());
        options.world.iter_mut().for_each(PathBuf::clear);
        options.pastes.iter_mut().for_each(|paste| paste.path.clear());
        let fingerprint = Self {
            scenario: hash!(recipe.scenario.text),
            varied: hash!(varied.store()),
            settings: hash!(settings),
            options: hash!(options.store()),
        };
        Ok((fingerprint, hash!((scene_hash(subject.plain())?, by_scenario))))
    }
}

/// The axis with a hash in the place of each value that names a file or mods.
fn by_content(subject: &Subject, recipe: &Recipe, axis: &Axis) -> Result<Axis> {
    let Values::List(values) = &axis.values else { return Ok(axis.clone()) };
    let of_mods = |(_, setup): &(String, Setup)| {
        Ok(Vec::from_iter(setup.lineup().plugins().iter().map(|it| it.hash().to_hex().to_string())).concat())
    };
    let of_setting = |value: &String| {
        let path = recipe.path(value);
        let is_file = path.is_file()
            && subject.plain().with_settings(&[(&axis.key, value)])?.named_inputs().any(|it| it == path);
        if is_file { file_hash(&path) } else { Ok(value.clone()) }
    };
    let values: Result<_> = if axis.key == MOD {
        subject.setups.iter().map(of_mods).collect()
    } else {
        values.iter().map(of_setting).collect()
    };
    Ok(Axis { key: axis.key.clone(), values: Values::List(values?) })
}

impl Header {
    /// The first thing in which two are not of one sweep.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let (a, b) = (self, other);
        let [scenario, varied, settings, options] = match (&a.fingerprint, &b.fingerprint) {
            (Some(a), Some(b)) => [
                a.scenario != b.scenario,
                a.varied != b.varied,
                a.settings != b.settings,
                a.options != b.options,
            ],
            (None, None) => [
                a.recipe.scenario != b.recipe.scenario,
                a.grid.axes != b.grid.axes,
                a.recipe.settings != b.recipe.settings,
                a.recipe != b.recipe,
            ],
            _ => return Some("the version of Tickloom that made them"),
        };
        let differences = [
            (scenario, "the scenario"),
            (a.grid.seeds != b.grid.seeds, "the seeds"),
            (a.plugins != b.plugins, "the plugins or their builds"),
            (
                varied || a.grid.checked_runs() != b.grid.checked_runs(),
                "what is varied, or the files that it names",
            ),
            (settings, "the settings, or the files that they name"),
            (options, "options such as --world or --ticks"),
            (a.world_hash != b.world_hash, "the contents of the world or of another file"),
            (a.shard.count != b.shard.count, "the number of shards"),
        ];
        differences.into_iter().find(|(differs, _)| *differs).map(|(_, what)| what)
    }

    /// The same for the same shard of the same sweep.
    pub(crate) fn hash(&self) -> Result<String> {
        let Self { fingerprint, plugins, world_hash, grid, shard, .. } = self;
        let inputs = (fingerprint.store(), plugins.store(), world_hash);
        Ok(hash!((env!("CARGO_PKG_VERSION"), inputs, &grid.seeds, shard.store())))
    }
}
