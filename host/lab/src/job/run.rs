//! One run, or two where mods are on.

use super::context::Job;
use crate::reply::{Message, Typical};
use anyhow::{Result, anyhow};
use std::time::{Duration, Instant};
use tickloom_experiments::results::recipe_for;
use tickloom_experiments::{compare, what_if};
use tickloom_reports::{Text, run as report};
use tickloom_run::internal::{WhatIf, WhatIfKind, baseline};
use tickloom_run::{Outcome, Recipe, Recording, Setup, Summary, ignore};
use tickloom_viewer::{Beginning, Recorded, Runs};

/// A longer run gives its answer so far after this long, and then each time that it has taken twice as long.
const FIRST_LOOK: Duration = Duration::from_millis(300);
/// The clock is read once in so many ticks.
const STINT: u64 = 250;

struct Played {
    summary: Summary,
    notes: Vec<String>,
    what_ifs: Vec<WhatIf>,
}

impl Played {
    fn text(&self, setup: &Setup, obstacles: &[what_if::Obstacle]) -> Text {
        let mut text = report::answer(setup, &self.summary.outcome);
        text.append(report::obstacles(obstacles));
        text.append(report::ending(setup, &self.summary));
        text.line("");
        text.append(report::what_ran(setup, &self.notes));
        text
    }
}

pub fn answer(job: &Job, setup: &Setup) -> Result<()> {
    let Job { reply, workspace, .. } = job;
    let so_far = |outcome: &Outcome| reply.send(Message::Answer(&report::answer(setup, outcome)));
    let tell = |played: &Played| reply.send(Message::Answer(&played.text(setup, &[])));
    let recipe = setup.recipe();
    let without = baseline(&recipe)?;
    let (played, recorded) =
        record(setup, if without.is_some() { "with mods" } else { "run" }, &so_far, &tell)?;
    let scene = workspace.scenes.after(&job.scene, &recorded)?;
    let runs = match without {
        None => Runs::without_blocks(vec![recorded], None),
        Some(without) => {
            let plain = Setup::new(&without)?;
            let tell = |played: &Played| reply.send(Message::WithoutMods(&played.text(&plain, &[])));
            let (_, first) = record(&plain, "without mods", &|_| Ok(()), &tell)?;
            Runs::without_blocks(
                vec![first, recorded],
                Some(&compare::recipes(&without, &recipe)?.with_blame()?),
            )
        }
    };
    reply.send(Message::Runs { scene: Some(&scene), data: &runs })?;
    let obstacles = what_if::obstacles(setup, &played.summary.outcome, &played.what_ifs, workspace.threads)?;
    if obstacles.is_empty() { Ok(()) } else { reply.send(Message::Answer(&played.text(setup, &obstacles))) }
}

/// Puts one of an experiment's runs into the scene.
pub fn show_typical(job: &Job, recipe: &Recipe, settings: &[(String, String)], seed: u64) -> Result<()> {
    let recipe = recipe_for(recipe, settings, Some(seed));
    let (_, recorded) = record(&Setup::new(&recipe)?, "run", &|_| Ok(()), &|_| Ok(()))?;
    let ground = job.workspace.scenes.open(&job.workspace.files, &recipe)?;
    let scene = job.workspace.scenes.after(&ground, &recorded)?;
    job.reply
        .send(Message::Runs { scene: Some(&scene), data: &Runs::without_blocks(vec![recorded], None) })?;
    job.reply.send(Message::Typical(&Typical::new(settings, seed)))
}

/// Makes the run twice at once: at full speed for its answer, and traced for as much as a page can play.
fn record(
    setup: &Setup,
    name: &str,
    so_far: &dyn Fn(&Outcome) -> Result<()>,
    ended: &dyn Fn(&Played) -> Result<()>,
) -> Result<(Played, Recorded)> {
    std::thread::scope(|scope| {
        let traced = scope.spawn(|| {
            Beginning::record(&mut setup.start(Recording::everything().with_hook_calls(false))?.silenced())
        });
        let played = play(setup, so_far)?;
        ended(&played)?;
        let beginning = traced.join().map_err(|_| anyhow!("the run could not be traced"))??;
        let recorded = beginning.of(name, played.summary.clone());
        Ok((played, recorded))
    })
}

fn play(setup: &Setup, so_far: &dyn Fn(&Outcome) -> Result<()>) -> Result<Played> {
    let (began, mut next_look) = (Instant::now(), FIRST_LOOK);
    let mut recording = Recording::text();
    (recording.no_phases, recording.overlays) = (true, true);
    // A resumed run's figures have a past that no setting changes.
    recording.what_ifs = setup.config().world.progress.is_none().then_some(WhatIfKind::Obstacle);
    let mut run = setup.start(recording)?.without_logged_warnings();
    let notes = run.notes()?.into_iter().map(|note| note.text).collect();
    while run.ending().is_none() {
        run.advance_to((run.tick() + STINT).min(setup.last_tick()), &mut ignore)?;
        if began.elapsed() >= next_look && run.ending().is_none() {
            so_far(&run.outcome()?)?;
            next_look = began.elapsed() * 2;
        }
    }
    let outcome = run.finish(&mut ignore)?;
    Ok(Played { what_ifs: run.stage().what_ifs().to_vec(), summary: run.summarize(outcome)?, notes })
}
