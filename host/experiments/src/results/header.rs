//! What a sweep is, and whether two are the same.

use super::{Grid, Shard};
use anyhow::Result;
use tickloom_formats::Stored;
use tickloom_manifest::Measures;
use tickloom_run::Recipe;
use tickloom_run::trace::PluginStamp;

/// What was swept. It holds nothing that depends on the time, the machine or the number of threads.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The scenario and options that all runs share, without their folder.
    pub recipe: Recipe,
    /// The scenario's description.
    pub description: String,
    /// The measure that the scenario is about, if it names one.
    pub measure: Option<String>,
    /// Every plugin that any run had.
    pub plugins: Vec<PluginStamp>,
    /// What the plugins say of their measures.
    pub measures: Measures,
    /// A hash of the world and of the files that the scenario and the pastes name.
    pub world_hash: String,
    /// The other inputs, by content. Format 1 has none.
    pub fingerprint: Option<Fingerprint>,
    /// Where the world and the player came from, a sentence each.
    pub notes: Vec<String>,
    /// The seeds and the varied settings.
    pub grid: Grid,
    /// Which of the grid's runs are here.
    pub shard: Shard,
}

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
macro_rules! short_hash {
    ($value:expr) => {
        blake3::hash(&postcard::to_stdvec(&$value)?).to_hex()[..32].to_owned()
    };
}
pub(crate) use short_hash;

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
        Ok(short_hash!((env!("CARGO_PKG_VERSION"), inputs, &grid.seeds, shard.store())))
    }
}
