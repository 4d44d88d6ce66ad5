//! A sweep whose figures sharpen as its runs come in.

use super::context::Job;
use super::run::show_typical;
use crate::plan::Plan;
use crate::reply::{Message, Spot, Typical};
use anyhow::{Result, ensure};
use std::fs::File;
use std::sync::atomic::{AtomicU64, Ordering};
use tickloom_experiments::results::{Header, Row, Shard, Writer};
use tickloom_experiments::stats::{Totals, groups};
use tickloom_experiments::sweep::Sweep;
use tickloom_experiments::written;
use tickloom_reports::sweep::{Summary, Wanted};
use tickloom_reports::words::count;
use tickloom_run::{Recipe, Setup};
use tickloom_viewer::Page;

/// They are kept in memory.
const MAX_RUNS: u64 = 20_000;
static SWEEPS: AtomicU64 = AtomicU64::new(0);

pub fn answer(job: &Job, recipe: &Recipe, plan: &Plan) -> Result<()> {
    let (varied, seeds) = written::sweep(recipe, plan.varied.clone(), plan.seeds.clone())?;
    let sweep = Sweep::unstored(recipe, &varied, seeds, Shard::WHOLE)?;
    ensure!(
        sweep.runs() <= MAX_RUNS,
        "this sweep has {} runs, and the lab makes at most {}; ask for fewer, or use the command below",
        count(sweep.runs()),
        count(MAX_RUNS)
    );
    plan.measure.iter().try_for_each(|name| sweep.check_measure(name))?;
    let wanted = Wanted { measures: Vec::from_iter(plan.measure.clone()), by: Vec::new() };
    let (id, places) = (SWEEPS.fetch_add(1, Ordering::Relaxed), places(recipe, &sweep.header));
    let mut typical = None;
    sweep.in_rounds(
        job.workspace.threads,
        &|done, planned| _ = job.reply.progress(done, planned),
        &mut |header, rows| {
            let (mut summary, mut totals, mut by_place) =
                (Summary::new(&wanted, header), Totals::default(), Vec::new());
            rows.iter().for_each(|row| totals.notes.add(&row.notes));
            for group in groups(rows.iter().cloned().map(Ok), header.measures.clone()) {
                let group = group?;
                totals.add(&group)?;
                by_place.push((!places.is_empty() && !group.is_stranded).then(|| group.clone()));
                summary.add(group);
            }
            totals.check()?;
            let (text, best) = summary.finish(&totals);
            job.reply.send(Message::Answer(&text))?;

            let measure = best.as_ref().map_or("", |best| &best.measure);
            let seed_of = |group: u64| {
                let each = header.grid.seed_count() as usize;
                median_seed(&rows[group as usize * each..][..each], measure)
            };
            typical = best.as_ref().map(|best| (header.grid.settings(best.group), seed_of(best.group)));
            let spots = by_place.iter().zip(&places).filter_map(|(group, position)| {
                let group = group.as_ref()?;
                let typical = Typical::new(&header.grid.settings(group.number), seed_of(group.number));
                Some(Spot {
                    typical,
                    position: (*position)?,
                    mean: group.measures.get(measure)?.mean_at_least(),
                })
            });
            let page = keep(
                job,
                id,
                header,
                rows,
                plan.measure.as_deref().filter(|it| totals.measures.contains(*it)),
            )?;
            job.reply.send(Message::Odds { id, page: &page, measure, spots: &Vec::from_iter(spots) })
        },
    )?;
    typical.map_or(Ok(()), |(settings, seed)| show_typical(job, recipe, &settings, seed))
}

/// Where the player stands in each group, if that is all that the sweep varies.
fn places(recipe: &Recipe, Header { grid, .. }: &Header) -> Vec<Option<[f64; 3]>> {
    let is_over_places = !grid.axes.is_empty() && grid.axes.iter().all(|it| it.key.starts_with("player.pos"));
    let Some(Ok(setup)) = is_over_places.then(|| Setup::new(recipe)) else { return Vec::new() };
    let place = |group| {
        let setup = setup.with_settings(&grid.settings(group)).ok()?;
        setup.config().world.first_player().map(|player| player.body.pos)
    };
    (0..grid.groups()).map(place).collect()
}

/// Runs that lack the measure count as the greatest, as a time that never came is.
fn median_seed(rows: &[Row], measure: &str) -> u64 {
    let mut ranked = Vec::from_iter(rows.iter().filter(|row| row.failure().is_none()));
    let value = |row: &Row| row.measure(measure).unwrap_or(f64::INFINITY);
    ranked.sort_by(|a, b| value(a).total_cmp(&value(b)));
    ranked.get(ranked.len() / 2).map_or(rows[0].seed, |row| row.seed)
}

/// Writes the results for downloads, and reads them as the viewer does.
fn keep(job: &Job, id: u64, header: &Header, rows: &[Row], measure: Option<&str>) -> Result<Page> {
    let folder = job.workspace.files.scratch()?;
    let path = folder.path().join("sweep");
    let mut writer = Writer::new(File::create(&path)?, header)?;
    rows.iter().try_for_each(|row| writer.write(row))?;
    writer.finish()?;
    Page::read(&[&job.workspace.results.put(id, (path, folder)).0], measure)
}
