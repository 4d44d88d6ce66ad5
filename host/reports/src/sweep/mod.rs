//! What a sweep came to.

mod detail;
mod headline;
mod overview;
mod wanted;

pub use wanted::Wanted;

use crate::Text;
use crate::shell::replay;
use crate::words::{count, counted, size};
use headline::headline;
use overview::Overview;
use tickloom_experiments::results::{Header, Shard};
use tickloom_experiments::stats::{Group, Totals};
use tickloom_manifest::text::suggest;

/// Takes a sweep's groups as they come, and keeps only what it will tell.
pub struct Summary<'a> {
    wanted: &'a Wanted,
    header: &'a Header,
    /// The one group of a sweep in which only the seed varies.
    only: Option<Group>,
    overview: Overview<'a>,
}

/// What a sweep's first line is about.
pub struct Best {
    /// The measure.
    pub measure: String,
    /// The group that does best in it.
    pub group: u64,
}

impl<'a> Summary<'a> {
    /// With no group yet.
    pub fn new(wanted: &'a Wanted, header: &'a Header) -> Self {
        Self { wanted, header, only: None, overview: Overview::new(wanted, header) }
    }

    /// Takes the next group.
    pub fn add(&mut self, group: Group) {
        if self.header.grid.axes.is_empty() { self.only = Some(group) } else { self.overview.add(group) }
    }

    /// The answer in a sentence, then what it rests on, then the tables.
    pub fn finish(self, totals: &Totals) -> (Text, Option<Best>) {
        let (Self { wanted, header, only, mut overview }, mut text) = (self, Text::default());
        let chosen = wanted.chosen(header, only.as_slice());
        let best = chosen.first().zip(only.as_ref()).or_else(|| overview.best());
        if let Some(sentence) = best.and_then(|(name, group)| headline(header, name, group)) {
            text.line(format!("{sentence}\n"));
        }
        let best = best.map(|(name, group)| Best { measure: name.clone(), group: group.number });
        write_head(&mut text, header, totals);
        match &only {
            Some(group) => detail::write(&mut text, wanted, header, group),
            None if header.grid.axes.is_empty() => {}
            None => overview.write(&mut text),
        }
        write_remarks(&mut text, wanted, header, totals);
        (text, best)
    }
}

fn write_head(text: &mut Text, header: &Header, totals: &Totals) {
    let of_runs = totals.notes.lines();
    let lines = [&header.description].into_iter().chain(&header.notes).chain(&of_runs);
    lines.filter(|line| !line.is_empty()).for_each(|line| text.line(line));
    let plugins: Vec<_> = header.plugins.iter().map(|plugin| plugin.id.as_str()).collect();
    text.line(format!("Plugins: {}.\n", plugins.join(", ")));
    text.line(format!(
        "{}; {} in all. {} ran to the tick limit, and {} failed.",
        size(header),
        counted(totals.ticks, "tick"),
        count(totals.at_limit),
        count(totals.failed)
    ))
}

fn write_remarks(text: &mut Text, wanted: &Wanted, header: &Header, totals: &Totals) {
    let wanted = wanted.measures.iter().chain(header.measure.iter().filter(|_| wanted.measures.is_empty()));
    for name in wanted.filter(|name| !totals.measures.contains(*name) && totals.failed < totals.runs) {
        let advice = if totals.at_limit > 0 && header.measures.is_time(name) {
            format!(
                " by its end. The tick limit cut {} off, which says nothing of later ticks; raise --ticks",
                counted(totals.at_limit, "run")
            )
        } else if totals.measures.is_empty() {
            String::new()
        } else {
            format!("; for --measure, {}", suggest(name, &totals.measures))
        };
        text.line(format!("\nNo run had `{name}`{advice}."));
    }
    if let Some((group, seed, message)) = &totals.first_failure {
        let command = replay(&header.recipe, &header.grid.settings(*group), *seed);
        let failed = counted(totals.failed, "run");
        text.line(format!(
            "\n{failed} failed, and no figure includes those. The first:\n  {command}\n  {message}"
        ));
    }
    if header.shard != Shard::WHOLE {
        text.line(format!(
            "\nThis is shard {} only; `tickloom merge` joins the shards' --out files.",
            header.shard
        ));
    }
}
