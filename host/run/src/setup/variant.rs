//! The part of a setup that is made anew for each choice of settings.

use super::Shared;
use crate::script::{self, Scripted};
use crate::settings::{Given, Settings};
use anyhow::Result;
use std::sync::Arc;
use tickloom_stage::{Actor, Cast, Stop};

/// What follows from the settings.
pub(crate) struct Variant {
    /// Those from [`super::Setup::with_settings`].
    pub added: Vec<(String, String)>,
    pub settings: Settings,
    pub event_changes: Vec<Given>,
    pub cast: Arc<Cast>,
    pub script: Vec<Scripted>,
}

impl Variant {
    pub(super) fn new(
        shared: &Shared,
        added: Vec<(String, String)>,
        settings: Settings,
        event_changes: Vec<Given>,
    ) -> Result<Self> {
        let lineup = shared.program.lineup();
        let actors = lineup.plugins().iter().map(|plugin| Actor {
            manifest: plugin.manifest().clone(),
            is_mechanic: plugin.is_mechanic(),
            is_observer: plugin.is_observer(),
            settings: settings
                .under(plugin.id())
                .map(|(name, entry)| (name.to_owned(), entry.value.clone()))
                .collect(),
        });
        let stop = |key| settings.get(key).as_str().filter(|name| !name.is_empty()).map(str::to_owned);
        let cast = Cast {
            world: shared.base.with(&shared.recipe, &settings)?,
            is_stored: shared.base.path.is_some(),
            actors: actors.collect(),
            substitutes: shared.substitutes.clone(),
            stop: Stop { phase: stop("stop.phase"), event: stop("stop.event") },
        };
        let script = script::resolve(&shared.recipe, lineup, &shared.events, &event_changes)?;
        Ok(Self { added, settings, event_changes, cast: Arc::new(cast), script })
    }
}
