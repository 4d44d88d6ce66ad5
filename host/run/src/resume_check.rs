//! Finds a plugin that keeps state and does not save it, by running on both with and without the save.

use crate::tick_loop::{TickLoop, ignore};
use crate::{Recipe, Recording, Setup};
use anyhow::{Result, bail};
use std::fmt;
use tickloom_plugins::Origin;
use tickloom_world::Snapshot;

/// The advice for a plugin whose run does not resume alike.
pub const HOW_TO_SAVE: &str = "In Rust, derive `Saved` and mark the fields with `#[saved]`; in a script, export `save` and read it back in `start`";
/// The runs are compared this often.
const STRIDE: u64 = 100;
/// They go on until either of these is used up, which is about a second's work.
const MAX_TICKS: u64 = 24_000;
const MAX_FUEL: u64 = 2_000_000_000;

/// How a resumed run leaves one that was never stopped.
pub enum Departure {
    /// The entities, blocks or streams differ by this tick.
    World(u64),
    /// They do not, but this measure does.
    Measure(String),
    /// It fails with this message.
    Failure(String),
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World(tick) => write!(f, "has gone another way by tick {tick}"),
            Self::Measure(name) => write!(f, "gives another value for the measure `{name}`"),
            Self::Failure(message) => write!(f, "fails ({message})"),
        }
    }
}

/// Refuses a snapshot from which the run would go another way. The bundled plugins' tests show that theirs do not.
pub(crate) fn guard(
    snapshot: Snapshot,
    setup: &Setup,
    original: impl FnOnce() -> Result<TickLoop>,
) -> Result<()> {
    let others = setup.lineup().plugins().iter().filter(|plugin| *plugin.origin() != Origin::Bundled);
    let ids: Vec<_> = others.map(|plugin| plugin.id()).collect();
    if ids.is_empty() || setup.shared.recipe.pack.is_some() {
        return Ok(());
    }
    let Some(departure) = departure(snapshot, original()?, u64::MAX)? else { return Ok(()) };
    let message = format!(
        "resumed from here, the run {departure}: `{}` keeps state that it does not save. {HOW_TO_SAVE}",
        ids.join("` or `")
    );
    match departure {
        Departure::Measure(_) => tracing::warn!("{message}"),
        _ => bail!("nothing was saved: {message}"),
    }
    Ok(())
}

/// Runs on from a snapshot of `original` beside the original itself, to tick `last` at most.
pub(crate) fn departure(snapshot: Snapshot, original: TickLoop, last: u64) -> Result<Option<Departure>> {
    let recipe = Recipe {
        pastes: Vec::new(),
        settings: Vec::new(),
        ticks: None,
        seed: None,
        ..original.setup.recipe()
    };
    // The same weave needs no compiling.
    let recording = Recording::default().with_hook_calls(original.sandbox.stage().recording().hook_calls);
    let resumed = Setup::new(&recipe.with_snapshot("the saved run", snapshot))
        .and_then(|setup| Ok(TickLoop::new(setup.clone(), setup.seed(), recording)?));
    let mut runs = match resumed {
        Ok(resumed) => [original, resumed].map(TickLoop::silenced),
        Err(error) => return Ok(Some(Departure::Failure(error.to_string()))),
    };
    let (last, fuel) = (last.min(runs[0].tick + MAX_TICKS), runs[0].sandbox.fuel_burnt());
    runs.iter_mut().for_each(|run| run.ending = None);
    while runs[0].ending.is_none() && runs[0].tick < last && runs[0].sandbox.fuel_burnt() - fuel < MAX_FUEL {
        let next = last.min(runs[0].tick + STRIDE);
        match runs.each_mut().map(|run| run.advance_to(next, &mut ignore)) {
            // There is nothing more to compare with.
            [Err(_), _] => return Ok(None),
            [_, Err(error)] => return Ok(Some(Departure::Failure(error.to_string()))),
            _ if runs[0].sandbox.stage().digest()? != runs[1].sandbox.stage().digest()? => {
                return Ok(Some(Departure::World(runs[0].tick)));
            }
            _ => {}
        }
    }
    let [Ok(ours), Ok(theirs)] =
        runs.each_mut().map(|run| run.outcome().map(|outcome| outcome.answer.measures))
    else {
        return Ok(None);
    };
    let differing = ours.keys().chain(theirs.keys()).find(|name| ours.get(*name) != theirs.get(*name));
    Ok(differing.cloned().map(Departure::Measure))
}
