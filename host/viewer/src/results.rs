//! A file of results, as the data of a page.

use crate::graph::PhaseGraph;
use crate::names::file_name;
use anyhow::{Result, ensure};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use tickloom_experiments::NoteTally;
use tickloom_experiments::results::{Reader, Shard};
use tickloom_experiments::stats::{self, Group, Sample};
use tickloom_manifest::Measures;

/// The files of a page share these three. A summary is of one measure in one group.
const MAX_GROUPS: u64 = 25_000;
const MAX_SUMMARIES: u64 = 200_000;
const MAX_DISTRIBUTIONS: u64 = 8000;
const MAX_MEASURES: u64 = 500;
/// More groups than this share one phase graph.
const FEW_GROUPS: u64 = 16;
const MAX_BINS: usize = 60;

/// What a sweep came to.
#[derive(Serialize)]
pub struct Results {
    pub name: String,
    /// What the page lacks or cannot vouch for.
    pub warnings: Vec<String>,
    /// The likeliest to be of interest come first.
    pub measures: Vec<String>,
    /// The one that the user or the scenario asked for, if a run has it.
    measure: Option<String>,
    /// Those that are ticks.
    times: Vec<String>,
    /// Those that are 1 or 0.
    flags: Vec<String>,
    scenario: String,
    notes: Vec<String>,
    seeds: [String; 2],
    axes: Vec<Axis>,
    groups: Vec<Cell>,
    /// Of all groups together, if they have none of their own.
    graphs: Vec<PhaseGraph>,
}

#[derive(Serialize)]
struct Axis {
    key: String,
    values: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Cell {
    /// For each axis, the place of its value.
    places: Vec<u64>,
    runs: u64,
    failed: u64,
    at_limit: u64,
    limit: Option<u64>,
    is_stranded: bool,
    /// In the order of [`Results::measures`]; it may end early.
    summaries: Vec<Option<Summary>>,
    graphs: Vec<PhaseGraph>,
}

#[derive(Serialize)]
struct Summary {
    n: u64,
    #[serde(rename = "cutOff")]
    cut_off: u64,
    /// A lower bound, if runs were cut off.
    mean: f64,
    ci95: Option<[f64; 2]>,
    p50: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distribution: Option<Distribution>,
}

#[derive(Serialize)]
struct Distribution {
    /// From 0 to 100, but only those that fall among the runs that have the measure.
    percentiles: Vec<f64>,
    /// The least and the greatest value, each with its seed. A browser would round large seeds.
    extremes: [(f64, String); 2],
    start: f64,
    width: f64,
    counts: Vec<u64>,
}

impl Results {
    /// `files` share the page's limits. The measure `wanted` is kept before any other.
    pub fn read(path: &Path, files: u64, wanted: Option<&str>) -> Result<Self> {
        let reader = Reader::open(path)?;
        let header = reader.header.clone();
        let wanted = wanted.or(header.measure.as_deref());
        let (grid, count) = (&header.grid, header.grid.groups());
        ensure!(
            count <= MAX_GROUPS / files,
            "{} has {count} combinations of settings, and a page holds {} of each file; sweep a coarser grid, or plot the file from `sweep --csv`",
            path.display(),
            MAX_GROUPS / files
        );
        let max_measures = (MAX_SUMMARIES / files / count).min(MAX_MEASURES) as usize;
        let max_distributions = (MAX_DISTRIBUTIONS / files / count) as usize;
        let (mut measures, mut dropped) = (Vec::<String>::new(), BTreeSet::new());
        let (mut groups, mut phases, mut failure) = (Vec::new(), BTreeMap::new(), None);
        let mut graphless = None;
        let mut notes = NoteTally::default();
        let rows = reader.inspect(|row| row.iter().for_each(|row| notes.add(&row.notes)));
        for group in stats::groups(rows, header.measures.clone()) {
            let group = group?;
            for name in by_interest(&group, &header.measures, &measures, wanted) {
                if measures.len() < max_measures || Some(name.as_str()) == wanted {
                    measures.push(name.clone());
                } else {
                    dropped.insert(name.clone());
                }
            }
            let summary = |(place, name): (usize, &String)| {
                Some(Summary::of(
                    group.measures.get(name)?,
                    place < max_distributions || (max_distributions > 0 && Some(name.as_str()) == wanted),
                ))
            };
            let is_apart = count <= FEW_GROUPS;
            groups.push(Cell {
                places: grid.indices(group.number),
                runs: group.runs,
                failed: group.failed,
                at_limit: group.at_limit,
                limit: group.limit,
                is_stranded: group.is_stranded,
                summaries: measures.iter().enumerate().map(summary).collect(),
                graphs: if is_apart { PhaseGraph::all(&group.phases) } else { Vec::new() },
            });
            if !is_apart {
                stats::pool_phases(&mut phases, &group.phases);
            }
            stats::check_names(dropped.len() + stats::phase_names(&phases))?;
            graphless = graphless.or_else(|| PhaseGraph::omission(&group.phases));
            failure = failure.or(group.first_failure);
        }

        let failed: u64 = groups.iter().map(|group| group.failed).sum();
        let warnings = [
            (header.shard != Shard::WHOLE).then(|| format!("This is only shard {} of the sweep.", header.shard)),
            failure.map(|(seed, message)| {
                format!("{failed} of the runs failed, and are in no statistic. The first had seed {seed}: {message}")
            }),
            (!dropped.is_empty()).then(|| {
                format!("A page of {count} groups holds {max_measures} measures, so {} are left out; ask for one with --measure.", dropped.len())
            }),
            PhaseGraph::omission(&phases).or(graphless),
        ];
        let axes = grid.axes.iter().map(|axis| Axis {
            key: axis.key.clone(),
            values: (0..axis.values.count()).map(|place| axis.values.get(place)).collect(),
        });
        let settings = header.recipe.settings.iter().map(|(key, value)| format!("Set: {key}={value}"));
        let plugins: Vec<_> = header.plugins.iter().map(|plugin| plugin.id.as_str()).collect();
        let plugins = format!("Plugins: {}.", plugins.join(", "));
        Ok(Self {
            name: file_name(path),
            warnings: warnings.into_iter().flatten().chain(notes.lines()).collect(),
            measure: measures.iter().find(|name| Some(name.as_str()) == wanted).cloned(),
            times: measures.iter().filter(|name| header.measures.is_time(name)).cloned().collect(),
            flags: measures.iter().filter(|name| header.measures.is_flag(name)).cloned().collect(),
            measures,
            notes: [header.description]
                .into_iter()
                .chain(header.notes)
                .chain(settings)
                .chain([plugins])
                .collect(),
            scenario: file_name(header.recipe.scenario.name.as_ref()),
            seeds: [grid.seeds.start, grid.seeds.end].map(|seed| seed.to_string()),
            axes: axes.collect(),
            groups,
            graphs: PhaseGraph::all(&phases),
        })
    }

    /// Each phase graph, with the runs that it was measured on.
    pub fn graphs(&self) -> impl Iterator<Item = (String, &PhaseGraph)> {
        let apart = self.groups.iter().flat_map(|group| {
            let settings = self.axes.iter().zip(&group.places);
            let settings =
                settings.map(|(axis, &place)| format!(", {}={}", axis.key, axis.values[place as usize]));
            let source = format!("{}{}", self.name, settings.collect::<String>());
            group.graphs.iter().map(move |graph| (source.clone(), graph))
        });
        apart.chain(self.graphs.iter().map(|graph| (self.name.clone(), graph)))
    }
}

/// The measures that are not yet known: first the wanted one, then the time at which the runs stopped, then those that vary from run
/// to run. Those that are no headlines come last.
fn by_interest<'a>(
    group: &'a Group,
    declared: &Measures,
    known: &[String],
    wanted: Option<&str>,
) -> Vec<&'a String> {
    let mut names: Vec<_> = group.measures.keys().filter(|name| !known.contains(name)).collect();
    names.sort_by_cached_key(|&name| {
        let sample = &group.measures[name];
        let is_length =
            sample.is_time() && (sample.mean() * sample.n() as f64 - group.ticks as f64).abs() < 0.5;
        (Some(name.as_str()) != wanted, !declared.get(name).headline, !is_length, sample.counts().len() == 1)
    });
    names
}

impl Summary {
    fn of(sample: &Sample, has_room: bool) -> Self {
        let distribution = (has_room && sample.ranked() > 1).then(|| {
            let bins = (3 * sample.n().isqrt() as usize).min(MAX_BINS);
            let stats::Histogram { start, width, counts } = sample.histogram(bins);
            Distribution {
                percentiles: (0..=100).map_while(|percent| sample.percentile(percent)).collect(),
                extremes: [sample.least, sample.greatest].map(|it| (it.value, it.seed.to_string())),
                start,
                width,
                counts,
            }
        });
        Self {
            n: sample.n(),
            cut_off: sample.cut_off,
            mean: sample.mean_at_least(),
            ci95: sample.ci95(),
            p50: sample.percentile(50),
            distribution,
        }
    }
}
