//! `sweep`, `merge`, `search`, and `diff` of results.

use super::Number;
use serde::Serialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use tickloom_experiments::results::Header;
use tickloom_experiments::{search, stats};
use tickloom_reports::shell::replay;
use tickloom_run::{PhaseTally, Value};

type Interval = Option<[f64; 2]>;

/// Varied settings. Numbers and flags become JSON's own, and the rest stays text.
#[derive(Serialize)]
pub struct Settings(BTreeMap<String, Json>);

impl Settings {
    pub fn new(settings: Vec<(String, String)>) -> Self {
        let typed = |text: String| {
            let is_exact = |json: &Json| json.is_boolean() || json.is_number() && json.to_string().eq(&text);
            serde_json::from_str(&text).ok().filter(is_exact).unwrap_or(Json::String(text))
        };
        Self(settings.into_iter().map(|(key, text)| (key, typed(text))).collect())
    }
}

/// A sweep, after its `groups`, which are printed as they come.
#[derive(Serialize)]
pub struct Sweep {
    runs: u64,
    ticks: u64,
    failed: u64,
    at_tick_limit: u64,
    seeds: String,
    shard: String,
    notes: Vec<String>,
}

impl Sweep {
    pub fn new(header: &Header, totals: &stats::Totals) -> Self {
        Self {
            runs: totals.runs,
            ticks: totals.ticks,
            failed: totals.failed,
            at_tick_limit: totals.at_limit,
            seeds: format!("{:?}", header.grid.seeds),
            shard: header.shard.to_string(),
            notes: [header.notes.clone(), totals.notes.lines()].concat(),
        }
    }
}

#[derive(Serialize)]
pub struct Group<'a> {
    settings: Settings,
    runs: u64,
    ticks: u64,
    failed: u64,
    first_failure: Option<Failure<'a>>,
    at_tick_limit: u64,
    tick_limit: Option<u64>,
    seed_changes_nothing: bool,
    player_stranded: bool,
    measures: BTreeMap<&'a String, Sample>,
    phases: BTreeMap<&'a String, Phases<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    seed: u64,
    error: &'a str,
    command: String,
}

impl<'a> Group<'a> {
    pub fn new(header: &Header, group: &'a stats::Group, by: &[f64]) -> Self {
        let varied = header.grid.settings(group.number);
        let first_failure = group.first_failure.as_ref().map(|(seed, error)| Failure {
            seed: *seed,
            error,
            command: replay(&header.recipe, &varied, *seed),
        });
        Self {
            settings: Settings::new(varied),
            runs: group.runs,
            ticks: group.ticks,
            failed: group.failed,
            first_failure,
            at_tick_limit: group.at_limit,
            tick_limit: group.limit,
            seed_changes_nothing: group.is_one_run,
            player_stranded: group.is_stranded,
            measures: group.measures.iter().map(|(name, sample)| (name, Sample::new(sample, by))).collect(),
            phases: group.phases.iter().map(|(kind, tally)| (kind, Phases::new(tally))).collect(),
        }
    }
}

#[derive(Serialize)]
struct Sample {
    n: u64,
    missing: u64,
    cut_off: u64,
    mean: f64,
    mean_at_least: Option<f64>,
    sd: Option<f64>,
    ci95: Interval,
    min: Number,
    min_seed: u64,
    max: Number,
    max_seed: u64,
    p05: Option<Number>,
    p25: Option<Number>,
    p50: Option<Number>,
    p75: Option<Number>,
    p95: Option<Number>,
    p99: Option<Number>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by: Vec<Odds>,
}

#[derive(Serialize)]
struct Odds {
    at_most: Number,
    odds: Option<f64>,
    bounds: [f64; 2],
    ci95: Interval,
}

impl Sample {
    fn new(sample: &stats::Sample, by: &[f64]) -> Self {
        let percentile = |percent| sample.percentile(percent).map(Number);
        let odds = |&limit: &f64| {
            let odds = sample.odds(limit);
            Odds { at_most: Number(limit), odds: odds.share(), bounds: odds.bounds, ci95: odds.ci95 }
        };
        Self {
            n: sample.n(),
            missing: sample.missing,
            cut_off: sample.cut_off,
            mean: sample.mean(),
            mean_at_least: (sample.cut_off > 0).then(|| sample.mean_at_least()),
            sd: sample.sd(),
            ci95: sample.ci95(),
            min: Number(sample.least.value),
            min_seed: sample.least.seed,
            max: Number(sample.greatest.value),
            max_seed: sample.greatest.seed,
            p05: percentile(5),
            p25: percentile(25),
            p50: percentile(50),
            p75: percentile(75),
            p95: percentile(95),
            p99: percentile(99),
            by: by.iter().map(odds).collect(),
        }
    }
}

#[derive(Serialize)]
struct Phases<'a> {
    ticks: &'a BTreeMap<String, u64>,
    changes: Vec<PhaseOdds<'a>>,
}

#[derive(Serialize)]
struct PhaseOdds<'a> {
    from: Option<&'a str>,
    to: &'a str,
    count: u64,
    odds: f64,
}

impl<'a> Phases<'a> {
    fn new(tally: &'a PhaseTally) -> Self {
        let changes = stats::odds(tally).into_iter().map(|(change @ (from, to), odds)| PhaseOdds {
            from: phase_left(from),
            to,
            count: tally.changes[change],
            odds,
        });
        Self { ticks: &tally.ticks, changes: changes.collect() }
    }
}

/// An entity's first phase comes from none.
fn phase_left(from: &str) -> Option<&str> {
    Some(from).filter(|from| !from.is_empty())
}

/// Two sweeps, after their `groups`.
#[derive(Serialize)]
pub struct Comparison {
    pub same: bool,
    pub first_divergence: Option<Divergence>,
    pub pairs: u64,
    pub differing: u64,
    pub unpaired: [u64; 2],
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Divergence {
    settings: Settings,
    seed: u64,
    tick: u64,
    field: String,
    a: Figure,
    b: Figure,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Figure {
    Number(Number),
    Other(Value),
}

impl Divergence {
    pub fn new(settings: Vec<(String, String)>, difference: stats::Difference) -> Self {
        let stats::Difference { seed, tick, field, values } = difference;
        let [a, b] =
            values.map(|value| value.as_f64().map(Number).map_or(Figure::Other(value), Figure::Number));
        Self { settings: Settings::new(settings), seed, tick, field, a, b }
    }
}

#[derive(Serialize)]
pub struct Shift<'a> {
    settings: Settings,
    pairs: u64,
    differing: u64,
    failed: [u64; 2],
    ticks: Change,
    measures: BTreeMap<&'a String, Change>,
    phases: Vec<PhaseTime<'a>>,
    phase_changes: Vec<PhaseChange<'a>>,
}

#[derive(Serialize)]
struct PhaseTime<'a> {
    kind: &'a str,
    phase: &'a str,
    ticks: Change,
}

#[derive(Serialize)]
struct PhaseChange<'a> {
    kind: &'a str,
    from: Option<&'a str>,
    to: &'a str,
    count: Change,
    odds: [Option<f64>; 2],
}

impl<'a> Shift<'a> {
    /// `odds` gives both sides' odds of a change of phase of a kind of entity.
    pub fn new(
        header: &Header,
        shift: &'a stats::Shift,
        odds: impl Fn(&'a String, &'a (String, String)) -> [Option<f64>; 2],
    ) -> Self {
        let phases = shift.phase_ticks.iter();
        let phase_changes = shift.phase_changes.iter().map(|((kind, way), change)| PhaseChange {
            kind,
            from: phase_left(&way.0),
            to: &way.1,
            count: Change::new(change),
            odds: odds(kind, way),
        });
        Self {
            settings: Settings::new(header.grid.settings(shift.group)),
            pairs: shift.pairs,
            differing: shift.differing,
            failed: shift.failed,
            ticks: Change::new(&shift.ticks),
            measures: shift.measures.iter().map(|(name, change)| (name, Change::new(change))).collect(),
            phases: phases
                .map(|((kind, phase), it)| PhaseTime { kind, phase, ticks: Change::new(it) })
                .collect(),
            phase_changes: phase_changes.collect(),
        }
    }
}

#[derive(Serialize)]
struct Change {
    n: u64,
    a: Option<f64>,
    b: Option<f64>,
    difference: Option<f64>,
    ci95: Interval,
    clear: bool,
    only_a: u64,
    only_b: u64,
    restricted_to: Option<u64>,
    share: Option<Share>,
}

#[derive(Serialize)]
struct Share {
    a: f64,
    b: f64,
    difference: f64,
    ci95: [f64; 2],
    p: f64,
    clear: bool,
}

impl Change {
    fn new(change: &stats::Change) -> Self {
        let means = [&change.sides[0], &change.sides[1], &change.difference];
        let [a, b, difference] = means.map(|moments| (moments.n() > 0).then(|| moments.mean()));
        let share = change.shares.map(|pairs| {
            let [a, b] = pairs.shares();
            Share { a, b, difference: b - a, ci95: pairs.ci95(), p: pairs.p_value(), clear: pairs.is_clear() }
        });
        Self {
            n: change.difference.n(),
            a,
            b,
            difference,
            ci95: change.difference.ci95(),
            clear: change.is_clear(),
            only_a: change.only[0],
            only_b: change.only[1],
            restricted_to: change.restricted_to,
            share,
        }
    }
}

#[derive(Serialize)]
pub struct Seed<'a> {
    pub seed: u64,
    pub measures: BTreeMap<&'a String, Number>,
}

/// A search for seeds, after its `seeds`.
#[derive(Serialize)]
pub struct SeedSearch {
    pub runs: u64,
    pub matches: u64,
    pub undecided: u64,
    pub failed: u64,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Finding<'a> {
    measure: &'a str,
    settings: Settings,
    value: Option<f64>,
    succeeds: bool,
    confirmation: Option<Score>,
    baseline: Score,
    success: Option<&'a String>,
    windows: Vec<Window<'a>>,
    command: String,
    forgiving: Option<Forgiving<'a>>,
    notes: &'a [String],
    candidates: u64,
    exhaustive: bool,
    cannot_stand: u64,
    runs: u64,
    undecided: u64,
    failed: u64,
}

#[derive(Serialize)]
pub struct Ranking<'a> {
    measure: &'a str,
    /// These three are of the best.
    settings: Settings,
    value: Option<f64>,
    command: String,
    best: Vec<Candidate<'a>>,
    baseline: Score,
    notes: &'a [String],
    candidates: u64,
    runs: u64,
}

#[derive(Serialize)]
struct Candidate<'a> {
    settings: Settings,
    label: &'a str,
    confirmation: Score,
}

impl<'a> Ranking<'a> {
    pub fn new(search: &'a search::Search, ranking: &'a search::Ranking) -> Self {
        let seeds = || Some(format!("{:?}", ranking.seeds));
        let best = ranking.best.iter().map(|candidate| Candidate {
            settings: Settings::new(candidate.settings.clone()),
            label: &candidate.label,
            confirmation: Score::new(&candidate.score, seeds()),
        });
        let first = &ranking.best[0];
        Self {
            measure: &search.measure,
            settings: Settings::new(first.settings.clone()),
            value: first.score.mean(),
            command: replay(&search.recipe, &first.settings, ranking.seeds.start),
            best: best.collect(),
            baseline: Score::new(&ranking.baseline, seeds()),
            notes: &ranking.notes,
            candidates: ranking.offered,
            runs: ranking.runs,
        }
    }
}

#[derive(Serialize)]
struct Forgiving<'a> {
    settings: Settings,
    value: f64,
    windows: Vec<Window<'a>>,
    command: String,
}

impl<'a> Finding<'a> {
    pub fn new(search: &'a search::Search, found: &'a search::Finding) -> Self {
        // A mean over the seeds that chose the settings is too good.
        let fair = match &found.confirmation {
            Some((_, confirmed)) if !found.is_for_one_seed => confirmed,
            _ => &found.score,
        };
        let confirmation = found.confirmation.as_ref();
        let forgiving = found.forgiving.as_ref().map(|forgiving| Forgiving {
            settings: Settings::new(forgiving.settings.clone()),
            value: forgiving.value,
            windows: forgiving.windows.iter().map(Window::new).collect(),
            command: replay(&search.recipe, &forgiving.settings, found.seed),
        });
        Self {
            measure: &search.measure,
            settings: Settings::new(found.settings.clone()),
            value: fair.mean(),
            succeeds: fair.hits > 0,
            confirmation: confirmation.map(|(seeds, score)| Score::new(score, Some(format!("{seeds:?}")))),
            baseline: Score::new(&found.baseline, None),
            success: found.windows.as_ref().map(|(success, _)| success),
            windows: found.windows.iter().flat_map(|(_, windows)| windows).map(Window::new).collect(),
            command: replay(&search.recipe, &found.settings, found.seed),
            forgiving,
            notes: &found.notes,
            candidates: found.candidates,
            exhaustive: found.is_exhaustive,
            cannot_stand: found.stranded,
            runs: found.runs,
            undecided: found.undecided,
            failed: found.failures.as_ref().map_or(0, |(count, _)| *count),
        }
    }
}

#[derive(Serialize)]
struct Score {
    #[serde(skip_serializing_if = "Option::is_none")]
    seeds: Option<String>,
    runs: u64,
    n: u64,
    mean: Option<f64>,
    ci95: Interval,
    cut_off: u64,
    mean_at_least: Option<f64>,
    successes: u64,
    failed: u64,
}

impl Score {
    fn new(score: &search::Score, seeds: Option<String>) -> Self {
        Self {
            seeds,
            runs: score.runs,
            n: score.values.n(),
            mean: score.mean(),
            ci95: score.ci95(),
            cut_off: score.cut_off,
            mean_at_least: (score.cut_off > 0).then(|| score.restricted.mean()),
            successes: score.hits,
            failed: score.failed,
        }
    }
}

#[derive(Serialize)]
struct Window<'a> {
    key: &'a str,
    from: Option<serde_json::Number>,
    to: Option<serde_json::Number>,
    at_range_ends: [bool; 2],
}

impl<'a> Window<'a> {
    fn new(window: &'a search::Window) -> Self {
        let [from, to] = window.ends.each_ref().map(|end| end.parse().ok());
        Self { key: &window.key, from, to, at_range_ends: window.is_cut }
    }
}
