//! A log of the game beside a scenario's runs. The page is plain SVG, with no script.

use crate::html;
use crate::names::file_name;
use anyhow::Result;
use html_escape::encode_safe as escaped;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use tickloom_experiments::outside::{LogCheck, Stay};
use tickloom_run::Recipe;

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#1c2024;background:#fff;max-width:62rem;margin:1.5rem auto;padding:0 1rem}\
h1{font-size:1.25rem}h2{font-size:1.05rem;margin-top:1.8rem}svg text{font-size:12px;fill:#1c2024}\
table{border-collapse:collapse}td,th{padding:.15rem .7rem .15rem 0;text-align:left}.out{color:#b3261e;font-weight:600}\
.legend span{margin-right:1rem;white-space:nowrap;display:inline-block}.timelines{width:100%}";
/// Told apart by most who are colour-blind.
const COLOURS: [&str; 11] = [
    "#88ccee", "#cc6677", "#ddcc77", "#117733", "#332288", "#aa4499", "#44aa99", "#999933", "#882255",
    "#555555", "#bbbbbb",
];
const MAX_FIGHTS: u64 = 20;
const MAX_STAYS: usize = 300;
/// The timelines' labels, bars and rows, in the picture's units.
const LEFT: f64 = 80.0;
const WIDTH: f64 = 870.0;
const ROW: usize = 22;
const BINS: usize = 40;

/// Writes the page.
pub fn write_log_page(check: &LogCheck, recipe: &Recipe, log: &Path, out: &mut dyn Write) -> Result<()> {
    let simulated = check.timelines.iter().flat_map(|(changes, _)| changes.iter().map(|(_, phase)| phase));
    let mut seen = BTreeSet::new();
    let phases = check
        .stays
        .iter()
        .map(|stay| &stay.phase)
        .chain(simulated)
        .filter(|phase| seen.insert(*phase))
        .collect();
    let page = LogPage { check, phases };
    let mods = recipe.mods.iter().map(|name| format!(" + {}", file_name(Path::new(name))));
    let rules = file_name(Path::new(&recipe.scenario.name)) + &String::from_iter(mods);
    html::write_head("", STYLE, "none", out)?;
    writeln!(
        out,
        "<h1>{}</h1>\n<p>{}: {}</p>",
        escaped(&check.headline(&rules)),
        escaped(&file_name(log)),
        escaped(&check.method())
    )?;
    page.timelines(out)?;
    page.stays(out)?;
    Ok(writeln!(out, "</body>\n</html>")?)
}

struct LogPage<'a> {
    check: &'a LogCheck,
    /// In the order of their colours.
    phases: Vec<&'a String>,
}

impl LogPage<'_> {
    fn colour(&self, phase: &str) -> &'static str {
        COLOURS[self.phases.iter().position(|known| *known == phase).unwrap_or(0) % COLOURS.len()]
    }

    fn timelines(&self, out: &mut dyn Write) -> Result<()> {
        let stays: Vec<_> = self.check.stays.iter().filter(|stay| stay.fight <= MAX_FIGHTS).collect();
        let span = (stays.iter().map(|stay| stay.tick).max().unwrap_or(0) + 200).next_multiple_of(200);
        let fights: Vec<_> = stays.chunk_by(|a, b| a.fight == b.fight).collect();
        let x = |tick: u64| LEFT + WIDTH * tick.min(span) as f64 / span as f64;
        let height = ROW * (fights.len() + self.check.timelines.len() + 2);
        writeln!(
            out,
            "<h2>The log, and the first runs</h2>\n<svg class=timelines role=img aria-label=Timelines viewBox='0 0 980 {height}'>"
        )?;
        let label = |row: usize, text: String| format!("<text x='0' y='{}'>{text}</text>", row * ROW + 15);
        let bar = |row: usize, phase: &str, from: u64, to: u64, outline: &str| {
            let (left, width, title) = (x(from), (x(to) - x(from)).max(1.0), escaped(phase));
            format!(
                "<rect x='{left:.1}' y='{}' width='{width:.1}' height='16' fill='{}' {outline}><title>{title}</title></rect>",
                row * ROW + 3,
                self.colour(phase)
            )
        };
        for (row, fight) in fights.iter().enumerate() {
            writeln!(out, "{}", label(row, format!("Log, fight {}", fight[0].fight)))?;
            // The outlines go on top.
            for stay in fight
                .iter()
                .filter(|stay| !stay.is_impossible())
                .chain(fight.iter().filter(|stay| stay.is_impossible()))
            {
                let outline = if stay.is_impossible() { "stroke='#e00' stroke-width='3'" } else { "" };
                let end = stay.tick + stay.end.as_ref().map_or(40, |(_, ticks)| *ticks);
                writeln!(out, "{}", bar(row, &stay.phase, stay.tick, end, outline))?;
            }
        }
        for (number, (changes, end)) in self.check.timelines.iter().enumerate() {
            let (row, start) = (fights.len() + 1 + number, changes.first().map_or(0, |(tick, _)| *tick));
            writeln!(out, "{}", label(row, format!("Run {}", number + 1)))?;
            let ends = changes.iter().skip(1).map(|(tick, _)| tick).chain([end]);
            for ((tick, phase), end) in changes.iter().zip(ends).filter(|((tick, _), _)| tick - start < span)
            {
                writeln!(out, "{}", bar(row, phase, tick - start, end - start, ""))?;
            }
        }
        for tick in (0..=span).step_by(span.div_ceil(10).next_multiple_of(200) as usize) {
            writeln!(
                out,
                "<text x='{:.1}' y='{}' text-anchor='middle'>{}</text>",
                x(tick),
                height - 4,
                time(tick)
            )?;
        }
        write!(out, "</svg>\n<p class=legend>")?;
        for phase in &self.phases {
            write!(
                out,
                "<span><svg width=12 height=12><rect width='12' height='12' fill='{}'/></svg> {}</span>",
                self.colour(phase),
                escaped(phase)
            )?;
        }
        Ok(writeln!(out, "<span class=out>A red outline marks what is ruled out.</span></p>")?)
    }

    fn stays(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "<h2>Where each duration lies among those of the runs</h2>")?;
        writeln!(
            out,
            "<table><tr><th>Fight<th>From<th>Phase<th>Lasts<th>The runs, and the log's line<th>Longer than<th>"
        )?;
        for stay in self.check.stays.iter().take(MAX_STAYS) {
            let class = if stay.is_impossible() { " class=out" } else { "" };
            let lasts = stay.end.as_ref().map(|(_, ticks)| format!("{} s", ticks / 20)).unwrap_or_default();
            let rank = stay.rank.map(|rank| format!("{:.0}%", rank * 100.0)).unwrap_or_default();
            let (phase, remark, picture) =
                (escaped(&stay.phase), stay.remark(), self.histogram(stay).unwrap_or_default());
            writeln!(
                out,
                "<tr{class}><td>{}<td>{}<td>{phase}<td>{lasts}<td>{picture}<td>{rank}<td>{}",
                stay.fight,
                time(stay.tick),
                escaped(&remark)
            )?;
        }
        writeln!(out, "</table>")?;
        let is_cut =
            self.check.stays.len() > MAX_STAYS || self.check.stays.iter().any(|stay| stay.fight > MAX_FIGHTS);
        if is_cut {
            writeln!(
                out,
                "<p>The page has the first {MAX_FIGHTS} fights and {MAX_STAYS} rows. <code>tickloom diff --json</code> has all.</p>"
            )?;
        }
        Ok(())
    }

    fn histogram(&self, stay: &Stay) -> Option<String> {
        let (durations, (_, ticks)) = self.check.durations.get(&stay.phase).zip(stay.end.as_ref())?;
        let span = (durations.last()?.max(ticks) + 1).next_multiple_of(20);
        let mut bins = [0u32; BINS];
        durations.iter().for_each(|&duration| bins[(duration * BINS as u64 / span) as usize] += 1);
        let (tallest, colour) = (f64::from(*bins.iter().max()?), self.colour(&stay.phase));
        let bars = bins.iter().enumerate().filter(|(_, count)| **count > 0).map(|(bin, &count)| {
            let height = (20.0 * f64::from(count) / tallest).max(1.0);
            format!(
                "<rect x='{}' y='{:.1}' width='5' height='{height:.1}' fill='{colour}'/>",
                2 + bin * 5,
                22.0 - height
            )
        });
        let mark = 1 + 200 * ticks / span;
        Some(format!(
            "<svg width=250 height=24>{}<path d='M2 22.5h200' stroke='#999'/><rect x='{mark}' width='2' height='24'/><text x='208' y='22'>{} s</text></svg>",
            String::from_iter(bars),
            span / 20
        ))
    }
}

fn time(ticks: u64) -> String {
    format!("{}:{:02}", ticks / 1200, ticks / 20 % 60)
}
