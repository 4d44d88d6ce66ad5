//! Sweeps, their comparison, searches and shards, through the real command.

mod agreement;
mod comparing;
mod cut_off;
mod figures;
mod files;
mod identity;
mod jumps;
mod limits;
mod notes;
mod searching;
mod shards;
mod shortage;
mod sweeping;

use serde_json::Value as Json;
use std::collections::BTreeMap;
use tickloom_experiments::results::{Grid, Header, Row, Shard, Writer};
use tickloom_run::{Ending, Recipe};
use tickloom_testing::{self as support, Workdir};

/// Results that no sweep made.
trait MadeUp {
    /// Writes results whose runs are given, for the seeds from 0 on.
    fn made_up(&self, name: &str, runs: impl IntoIterator<Item = Row>) -> &Self {
        let rows: Vec<_> = (0..).zip(runs).map(|(seed, row)| Row { seed, ..row }).collect();
        self.made_up_over(name, Grid { axes: Vec::new(), seeds: 0..rows.len() as u64 }, rows)
    }

    fn made_up_over(&self, name: &str, grid: Grid, rows: impl IntoIterator<Item = Row>) -> &Self;
}

impl MadeUp for Workdir {
    fn made_up_over(&self, name: &str, grid: Grid, rows: impl IntoIterator<Item = Row>) -> &Self {
        let header = Header {
            recipe: Recipe::from_text("made-up.toml", ""),
            description: String::new(),
            measure: None,
            plugins: Vec::new(),
            measures: Default::default(),
            world_hash: String::new(),
            fingerprint: None,
            notes: Vec::new(),
            grid,
            shard: Shard::WHOLE,
        };
        let mut writer = Writer::new(Vec::new(), &header).unwrap();
        rows.into_iter().for_each(|row| writer.write(&row).unwrap());
        self.write(name, writer.finish().unwrap())
    }
}

/// A run for [`MadeUp::made_up`].
fn row(ending: Ending, measures: &[(&str, f64)]) -> Row {
    let measures = measures.iter().map(|&(name, value)| (name.to_owned(), value)).collect();
    Row {
        group: 0,
        seed: 0,
        ticks: 100,
        ending,
        is_stranded: false,
        measures,
        phases: BTreeMap::new(),
        notes: Vec::new(),
    }
}

#[track_caller]
fn number(json: &Json) -> f64 {
    json.as_f64().unwrap_or_else(|| panic!("{json} is no number"))
}

#[track_caller]
fn items(json: &Json) -> &[Json] {
    json.as_array().unwrap()
}

#[track_caller]
fn assert_near(found: &Json, expected: f64, margin: f64) {
    assert!((number(found) - expected).abs() <= margin, "{found} is not within {margin} of {expected}");
}

/// The line after the one that begins with these words.
#[track_caller]
fn line_after<'a>(text: &'a str, start: &str) -> &'a str {
    let mut lines = text.lines().skip_while(|line| !line.starts_with(start));
    lines.nth(1).unwrap_or_else(|| panic!("no `{start}` in:\n{text}"))
}
