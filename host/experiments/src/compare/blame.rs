//! Which of the mods' changes made two runs part. A change is named only if a run without it goes another way.

use super::suspects::Suspects;
use super::ticks::NAMES;
use super::walk::walk;
use super::{Criteria, Divergence, Side, Ticks, divergence};
use anyhow::Result;
use tickloom_run::internal::Mute;
use tickloom_run::trace::{Header, PluginStamp};
use tickloom_run::{Recipe, Recording, Setup};

/// A sentence for each change that mattered, and a phrase for each default that only one side's mods give.
pub(super) fn find(
    divergence: &Divergence,
    sides: &[Side; 2],
    criteria: Criteria,
    noted: &Suspects,
) -> Result<[Vec<String>; 2]> {
    let last = divergence.tick.saturating_add(criteria.slack());
    let has_suspects = |side: usize| {
        noted.0.keys().any(|key| key.0 == side) || has_own_mods(&sides[side].header, &sides[1 - side].header)
    };
    let is_needed = (0..2).any(has_suspects);
    let setups = sides.each_ref().map(|side| again(&side.header, last).filter(|_| is_needed));
    let is_unrecorded = setups.iter().flatten().any(|setup| setup.lineup().has_busy_mods());
    let gathered = if is_unrecorded { Some(gather(&setups, sides, noted)?) } else { None };

    let (mut causes, mut defaults) = (Vec::new(), Vec::new());
    for (side, setup) in setups.iter().enumerate() {
        let mut trial = setup.as_ref().map(|setup| Trial {
            setup,
            criteria,
            at_end: divergence.is_at_end,
            mutes: Vec::new(),
        });
        let suspects = gathered.as_ref().unwrap_or(noted).0.iter();
        let suspects = suspects.filter(|(key, _)| key.0 == side && !is_shared(&key.1, sides));
        for ((_, plugin, hook), changes) in suspects {
            let changes = &changes[..changes.partition_point(|(tick, _)| *tick <= last)];
            let (found, doubt) = match &mut trial {
                Some(trial) => (trial.last_that_matters(plugin, hook, changes)?, ""),
                None => (
                    changes.last(),
                    " That run cannot be made again here, so it is not known whether this mattered.",
                ),
            };
            causes.extend(found.map(|(tick, change)| {
                (
                    *tick,
                    format!(
                        "In {}, tick {tick}: the mod `{plugin}`, in the hook `{hook}`, {change}.{doubt}",
                        NAMES[side]
                    ),
                )
            }));
        }
        for plugin in setup.iter().flat_map(|setup| setup.lineup().plugins()) {
            let is_own = sides[1 - side].header.plugins.iter().all(|other| other.id != plugin.id());
            let given = plugin.manifest().defaults().into_iter().filter(|_| is_own);
            defaults.extend(
                given.map(|(key, value)| format!("`{}` gives {key} the default {value}", plugin.id())),
            );
        }
    }
    causes.sort();
    Ok([causes.into_iter().map(|(_, cause)| cause).collect(), defaults])
}

/// Whether both sides have a mod alike. Its changes may matter to both, but they are not why the runs part.
fn is_shared(id: &str, sides: &[Side; 2]) -> bool {
    let is_own = |key: &str| key.split('.').next() == Some(id);
    let [a, b] = sides.each_ref().map(|Side { header: Header { recipe, plugins, .. }, .. }| {
        let settings = Vec::from_iter(recipe.settings.iter().filter(|(key, _)| is_own(key)));
        (plugins.iter().find(|plugin| plugin.id == id), settings, &recipe.scenario.text)
    });
    a == b
}

fn has_own_mods(ours: &Header, theirs: &Header) -> bool {
    let differs = |plugin| !theirs.plugins.contains(plugin) || ours.recipe.settings != theirs.recipe.settings;
    ours.plugins.iter().any(|plugin| !plugin.is_mechanic && differs(plugin))
}

/// The setup of a run up to a tick, if its world and the very same plugins are still there.
fn again(header: &Header, last: u64) -> Option<Setup> {
    let setup = Setup::new(&Recipe { ticks: Some(last), ..header.recipe.clone() }).ok()?;
    setup.lineup().plugins().iter().map(PluginStamp::from).eq(header.plugins.iter().cloned()).then_some(setup)
}

/// The mods' changes from new runs, since traces leave out those in a mechanic's busy hooks.
fn gather(setups: &[Option<Setup>; 2], sides: &[Side; 2], noted: &Suspects) -> Result<Suspects> {
    let mut runs = Vec::new();
    for setup in setups {
        runs.push(
            setup
                .as_ref()
                .map(|setup| setup.start(Recording::everything()))
                .transpose()?
                .map(|run| run.silenced()),
        );
    }
    let ticks = runs
        .iter_mut()
        .zip(sides)
        .map(|(run, side)| Ticks::new(side.header.clone(), run.iter_mut().flat_map(|run| run.entries())));
    let (mut ticks, mut suspects) = (Vec::from_iter(ticks), Suspects::default());
    while let Some(tick) = ticks.iter_mut().filter_map(Ticks::next_tick).min() {
        suspects.note(&[ticks[0].take(tick)?, ticks[1].take(tick)?]);
    }
    let stored = noted.0.iter().filter(|(key, _)| setups[key.0].is_none());
    suspects.0.extend(stored.map(|(key, changes)| (key.clone(), changes.clone())));
    Ok(suspects)
}

/// Reruns of one side.
struct Trial<'a> {
    setup: &'a Setup,
    criteria: Criteria,
    /// Whether the runs differ only in how they end.
    at_end: bool,
    /// What has been found not to matter. It stays muted, so that of two changes that would each do, one is named.
    mutes: Vec<Mute>,
}

impl Trial<'_> {
    /// The latest of a mod's changes in a hook without which the run goes another way.
    fn last_that_matters<'c>(
        &mut self,
        plugin: &str,
        hook: &str,
        changes: &'c [(u64, String)],
    ) -> Result<Option<&'c (u64, String)>> {
        let mute =
            |index: usize| Mute { plugin: plugin.to_owned(), hook: hook.to_owned(), from: changes[index].0 };
        let Some(latest) = changes.len().checked_sub(1) else { return Ok(None) };
        if self.differs_with(mute(latest))? {
            return Ok(changes.last());
        }
        if latest == 0 || !self.differs_with(mute(0))? {
            self.mutes.push(mute(0));
            return Ok(None);
        }
        // Muting from `needed` on changes the run, and muting from `spare` on does not.
        let (mut needed, mut spare) = (0, latest);
        while needed + 1 < spare {
            let middle = needed.midpoint(spare);
            *if self.differs_with(mute(middle))? { &mut needed } else { &mut spare } = middle;
        }
        Ok(changes.get(needed))
    }

    fn differs_with(&self, mute: Mute) -> Result<bool> {
        let mut original = self.setup.start(self.setup.trace_recording())?.silenced();
        let muted = self.setup.muting([&self.mutes[..], &[mute]].concat()).start(Recording::everything());
        // The mod's other hooks may not work without this one.
        let Ok(mut muted) = muted.map(|run| run.silenced()) else { return Ok(true) };
        let mut ticks = [Ticks::of_run(&mut original)?, Ticks::of_run(&mut muted)?];
        if walk(&mut ticks, self.criteria, &mut Suspects::default())?.is_some() {
            return Ok(true);
        }
        let [a, b] = ticks;
        let sides = [a.finish()?, b.finish()?];
        let is_cut_short = sides[0].summary.outcome.ending != sides[1].summary.outcome.ending;
        Ok(is_cut_short || self.at_end && divergence::at_end(&sides, self.criteria).is_some())
    }
}
