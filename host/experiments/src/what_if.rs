//! Makes the other runs that plugins offer, to see what holds a measure back.

use crate::results::Settings;
use crate::sweep::threads::in_order;
use anyhow::{Context, Result, ensure};
use std::num::NonZeroUsize;
use tickloom_manifest::Type;
use tickloom_run::internal::WhatIf;
use tickloom_run::{Outcome, Recording, Setup, ignore};

/// The runs are short, so a smaller gain may be chance.
const LEAST_GAIN: f64 = 0.15;

/// Something that holds a measure back.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// What it is and how to remove it, in the plugin's words.
    pub label: String,
    /// The settings that remove it.
    pub settings: Settings,
    /// The measure's name.
    pub measure: String,
    /// The measure without the obstacle.
    pub value: f64,
    /// As a share of the measure with it, unless that is 0.
    pub gain: Option<f64>,
}

/// Of the obstacles that a finished run has offered, those that matter, the worst first.
pub fn obstacles(
    setup: &Setup,
    outcome: &Outcome,
    offered: &[WhatIf],
    threads: NonZeroUsize,
) -> Result<Vec<Obstacle>> {
    let run = |(): &mut (), index: u64| {
        let WhatIf { label, settings, measure, ticks } = offered[index as usize].clone();
        let without = || {
            check(setup, &settings)?;
            let mut run = setup.with_settings(&settings)?.start(Recording::default())?.silenced();
            run.advance_to(ticks.min(outcome.ticks), &mut ignore)?;
            anyhow::Ok(run.outcome()?.answer.measures.get(&measure).copied())
        };
        let value = without().with_context(|| format!("cannot ask \"{label}\""))?.unwrap_or(0.0);
        let gain =
            outcome.answer.measures.get(&measure).filter(|&&with| with > 0.0).map(|with| value / with - 1.0);
        anyhow::Ok(Obstacle { label, settings, measure, value, gain })
    };
    let mut found = Vec::new();
    in_order(0..offered.len() as u64, threads, run, |obstacle| {
        found.push(obstacle?);
        Ok(true)
    })?;
    found.retain(|obstacle| obstacle.gain.map_or(obstacle.value > 0.0, |gain| gain >= LEAST_GAIN));
    found.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(found)
}

/// Refuses the settings that only the user may choose.
pub(crate) fn check(setup: &Setup, settings: &Settings) -> Result<()> {
    for (key, _) in settings {
        let is_users = ["events.", "limits.", "stop."].iter().any(|table| key.trim().starts_with(table))
            || setup.declaration(key.trim()).is_some_and(|declared| declared.kind == Type::File);
        ensure!(!is_users, "a plugin's what-if sets `{key}`, which only the user may");
    }
    Ok(())
}
