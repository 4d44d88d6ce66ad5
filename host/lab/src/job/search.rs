//! A search, with its best so far.

use super::context::Job;
use super::run::show_typical;
use crate::plan::Plan;
use crate::reply::Message;
use anyhow::{Context, Result, ensure};
use tickloom_experiments::search::{self, Progress, Search};
use tickloom_experiments::written::{self, WrittenSearch};
use tickloom_reports::search as report;
use tickloom_run::Recipe;

pub fn answer(job: &Job, recipe: Recipe, plan: &Plan) -> Result<()> {
    let written = WrittenSearch::of(&recipe);
    let varied = match plan.varied.is_empty() {
        true => written
            .error
            .map_or_else(|| written::values("search.vary", &written.varied), |it| Err(it.into()))?,
        false => plan.varied.clone(),
    };
    let ranks_candidates = varied.is_empty();
    ensure!(!ranks_candidates || written.candidates, "say which settings to try, in the field Vary");
    let aim = plan.measure.clone().map(|name| (name, plan.goal)).or(written.aim);
    let (measure, goal) = aim.context("say what makes settings good: choose a measure")?;
    let search = Search {
        recipe,
        varied,
        measure,
        goal,
        conditions: Vec::new(),
        seeds: plan.seeds.clone(),
        runs: None,
        anywhere: written.anywhere,
        threads: job.workspace.threads,
    };
    let progress = |Progress { done, planned, best }: Progress| {
        if let (true, Some(best)) = (job.reply.progress(done, planned), best) {
            job.reply.send(Message::Answer(&report::so_far(&search, best))).ok();
        }
    };
    let (text, settings, seed) = if ranks_candidates {
        let ranking = search::rank(&search, &progress)?;
        (report::ranking(&search, &ranking), ranking.best[0].settings.clone(), ranking.seeds.start)
    } else {
        let found = search::run(&search, &progress)?;
        (report::finding(&search, &found), found.settings, found.seed)
    };
    job.reply.send(Message::Answer(&text))?;
    show_typical(job, &search.recipe, &settings, seed)
}
