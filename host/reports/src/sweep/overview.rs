//! Tells of a sweep over settings, a line for each group.

use super::detail::{mean, odds_of_flag, on_lacking, percentile, share, title, with_clock};
use super::wanted::{Wanted, varying};
use crate::Text;
use crate::shell::replay;
use crate::words::{count, counted, heads, interval, value};
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Extreme, Group, Sample};

/// Of more groups than this, only those that rank lowest and highest are shown.
const MAX_GROUPS: usize = 130;
const AT_EACH_END: usize = 12;
/// Where each setting has one run, other measures that change fill the table up to this many.
const MAX_COLUMNS: usize = 6;
const MAX_WAITING_SAMPLES: usize = 200_000;

pub struct Overview<'a> {
    wanted: &'a Wanted,
    header: &'a Header,
    /// The first groups, which wait until there are enough to choose the measures by.
    waiting: Vec<Group>,
    /// The chosen ones, then others that change. Empty until a group has a measure.
    measures: Vec<String>,
    chosen: usize,
    lines: Vec<Line>,
    groups: u64,
    stranded: u64,
    one_run: u64,
    /// Of the first measure: the runs that lack it, those of them that were cut off, and the least and greatest with their groups.
    lacking: u64,
    cut_off: u64,
    extremes: Option<[(Extreme, u64); 2]>,
    /// Where the player can stand: the least time, or the most of any other measure.
    best: Option<Line>,
}

/// A group, without the measures that are not shown.
struct Line {
    group: Group,
    /// Of the first measure.
    rank: Option<[f64; 2]>,
}

impl<'a> Overview<'a> {
    pub fn new(wanted: &'a Wanted, header: &'a Header) -> Self {
        Self {
            wanted,
            header,
            waiting: Vec::new(),
            measures: Vec::new(),
            chosen: 0,
            lines: Vec::new(),
            groups: 0,
            stranded: 0,
            one_run: 0,
            lacking: 0,
            cut_off: 0,
            extremes: None,
            best: None,
        }
    }

    pub fn add(&mut self, mut group: Group) {
        group.phases.clear();
        self.waiting.push(group);
        let samples = || self.waiting.iter().map(|group| group.measures.len()).sum::<usize>();
        if !self.measures.is_empty() || self.waiting.len() >= MAX_GROUPS || samples() > MAX_WAITING_SAMPLES {
            self.add_waiting();
        }
    }

    fn add_waiting(&mut self) {
        if self.measures.is_empty() {
            self.measures = self.wanted.chosen(self.header, &self.waiting);
            self.chosen = self.measures.len();
            let others =
                varying(self.header, &self.waiting).into_iter().filter(|name| !self.measures.contains(name));
            let room = if self.wanted.measures.is_empty() { MAX_COLUMNS - self.chosen } else { 0 };
            self.measures.extend(Vec::from_iter(others.take(room)));
        }
        for group in std::mem::take(&mut self.waiting) {
            self.add_line(group);
        }
    }

    fn add_line(&mut self, mut group: Group) {
        let main = self.measures.first().and_then(|name| group.measures.get(name));
        self.groups += 1;
        self.stranded += u64::from(group.is_stranded);
        self.one_run += u64::from(group.is_one_run);
        self.lacking += group.runs - group.failed - main.map_or(0, Sample::n);
        let is_time = self.measures.first().is_some_and(|name| self.header.measures.is_time(name));
        self.cut_off += if is_time { main.map_or(group.at_limit, |sample| sample.cut_off) } else { 0 };
        if let Some(sample) = main {
            let found = [sample.least, sample.greatest].map(|extreme| (extreme, group.number));
            let [least, greatest] = self.extremes.get_or_insert(found);
            *least = if sample.least.value < least.0.value { found[0] } else { *least };
            *greatest = if sample.greatest.value > greatest.0.value { found[1] } else { *greatest };
        }
        let rank = self.measures.first().and_then(|name| group.rank(name, is_time));
        group.measures = self.measures.iter().filter_map(|name| group.measures.remove_entry(name)).collect();
        let beats = |best: &Line| if is_time { rank < best.rank } else { rank > best.rank };
        if rank.is_some() && !group.is_stranded && self.best.as_ref().is_none_or(beats) {
            self.best = Some(Line { group: group.clone(), rank });
        }
        self.lines.push(Line { group, rank });
        if self.lines.len() > MAX_GROUPS {
            self.keep_the_ends();
        }
    }

    fn keep_the_ends(&mut self) {
        self.lines.retain(|line| line.rank.is_some());
        self.lines.sort_by(|a, b| a.rank.partial_cmp(&b.rank).unwrap_or(std::cmp::Ordering::Equal));
        if self.lines.len() > 2 * AT_EACH_END {
            self.lines.drain(AT_EACH_END..self.lines.len() - AT_EACH_END);
        }
    }

    /// The first measure, and the group that does best in it. Ask once all groups are in.
    pub fn best(&mut self) -> Option<(&String, &Group)> {
        self.add_waiting();
        self.measures.first().zip(self.best.as_ref().map(|line| &line.group))
    }

    pub fn write(mut self, text: &mut Text) {
        self.add_waiting();
        let grid = &self.header.grid;
        if self.groups > MAX_GROUPS as u64 {
            self.keep_the_ends();
            text.line(format!(
                "Of the {} settings, these are the lowest and highest; --csv and `tickloom view` show all.",
                count(self.groups)
            ));
        }
        if self.one_run == self.groups && self.groups > 0 {
            text.line("Every seed gave the same measures, so there is no spread to report.");
        } else if grid.seed_count() == 1 {
            text.line("If chance plays a part, add --seeds A..B.");
        }
        if grid.seed_count() == 1 || self.one_run == self.groups {
            let values = |group: &Group| {
                let cell = |name: &String| {
                    group.measures.get(name).map_or_else(|| self.absent(group, name), |it| value(it.mean()))
                };
                self.measures.iter().map(cell).collect()
            };
            text.line("");
            self.write_table(text, self.measures.clone(), values);
        } else {
            self.measures[..self.chosen].iter().for_each(|name| self.write_spreads(text, name));
        }
        if self.stranded > 0 {
            text.line(format!(
                "At {}, the player is buried or in mid-air.",
                counted(self.stranded, "setting")
            ));
        }
        let Some((name, extremes)) = self.measures.first().zip(self.extremes) else { return };
        let is_time = self.header.measures.is_time(name);
        if self.lacking > 0 && grid.seed_count() > 1 {
            text.line(on_lacking(name, is_time, self.lacking, self.cut_off));
        }
        text.line("");
        let came = if is_time && self.lacking > 0 { " that came" } else { "" };
        for ((word, came), (extreme, group)) in [("Least", ""), ("Greatest", came)].into_iter().zip(extremes)
        {
            let command = replay(&self.header.recipe, &grid.settings(group), extreme.seed);
            text.line(format!("{word} {name}{came}, {}:\n  {command}", with_clock(is_time, extreme.value)));
        }
    }

    /// The cell of a measure that no run of a group has.
    fn absent(&self, group: &Group, name: &str) -> String {
        let limit = group.limit.filter(|_| self.header.measures.is_time(name));
        limit.map_or("-".to_owned(), |limit| format!("over {limit}"))
    }

    fn write_spreads(&self, text: &mut Text, name: &String) {
        text.line(title(self.header, name));
        if self.header.measures.is_flag(name) {
            let odds =
                |group: &Group| group.measures.get(name).map_or_else(|| heads(["0", "-", "-"]), odds_of_flag);
            return self.write_table(text, heads(["runs", "odds", "95% interval"]), odds);
        }
        let mut head = heads(["runs", "mean", "95% interval", "5%", "median", "95%"]);
        head.extend(self.wanted.by.iter().map(|limit| format!("by {limit}")));
        let columns = head.len();
        let spread = |group: &Group| {
            let Some(sample) = group.measures.get(name) else {
                return heads(["0", &self.absent(group, name)].into_iter().chain(["-"].repeat(columns - 2)));
            };
            let odds = |limit: &f64| share(&sample.odds(*limit));
            let moments = [sample.n().to_string(), mean(sample), interval(sample.ci95())];
            let percentiles = [5, 50, 95].map(|percent| percentile(sample, percent));
            moments.into_iter().chain(percentiles).chain(self.wanted.by.iter().map(odds)).collect()
        };
        self.write_table(text, head, spread)
    }

    fn write_table(&self, text: &mut Text, head: Vec<String>, cells: impl Fn(&Group) -> Vec<String>) {
        let grid = &self.header.grid;
        let row = |Line { group, .. }: &Line| {
            let values = grid.settings(group.number).into_iter().map(|(_, value)| value);
            values.chain(cells(group)).chain([remarks(group)]).collect()
        };
        let head = grid.axes.iter().map(|axis| axis.key.clone()).chain(head).collect();
        text.table(&[head].into_iter().chain(self.lines.iter().map(row)).collect::<Vec<_>>())
    }
}

fn remarks(group: &Group) -> String {
    // Where every run goes on to the limit, the head of the report has said so.
    let at_limit = if group.at_limit < group.runs { group.at_limit } else { 0 };
    let counts =
        [(group.failed, "failed"), (at_limit, "at the tick limit")].into_iter().filter(|it| it.0 > 0);
    let counts = counts.map(|(runs, what)| format!("{} {what}", count(runs)));
    counts.chain(group.is_stranded.then(|| "cannot stand here".to_owned())).collect::<Vec<_>>().join(", ")
}
