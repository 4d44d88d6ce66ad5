//! The phase graph with measured odds, and its Mermaid text.

use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use tickloom_experiments::stats::odds;
use tickloom_run::PhaseTally;

const MAX_GRAPHS: usize = 8;
const MAX_PHASES: usize = 40;
const MAX_ARROWS: usize = 120;

/// How the entities of one kind went from phase to phase.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PhaseGraph {
    kind: String,
    phases: Vec<Phase>,
    arrows: Vec<Arrow>,
    /// The number of rare phases and arrows that are not drawn.
    left_out: usize,
}

#[derive(Debug, Serialize)]
struct Phase {
    name: String,
    /// Of all ticks.
    share: f64,
}

#[derive(Debug, Serialize)]
struct Arrow {
    /// An index among the phases; `None` for an entity's first phase.
    from: Option<usize>,
    to: usize,
    count: u64,
    /// Of all changes that leave `from`.
    odds: f64,
}

impl PhaseGraph {
    /// A graph for each of the busiest kinds of entity.
    pub fn all(tallies: &BTreeMap<String, PhaseTally>) -> Vec<Self> {
        let mut tallies: Vec<_> = tallies.iter().collect();
        tallies.sort_by_key(|(_, tally)| Reverse(tally.changes.len()));
        tallies.into_iter().take(MAX_GRAPHS).map(|(kind, tally)| Self::new(kind, tally)).collect()
    }

    /// What to say if [`Self::all`] leaves kinds out.
    pub fn omission(tallies: &BTreeMap<String, PhaseTally>) -> Option<String> {
        let kinds = tallies.len();
        (kinds > MAX_GRAPHS)
            .then(|| format!("{kinds} kinds of entity have phases; the {MAX_GRAPHS} busiest have a graph."))
    }

    fn new(kind: &str, tally: &PhaseTally) -> Self {
        let mut ticks: BTreeMap<_, _> =
            tally.ticks.iter().map(|(name, &ticks)| (name, ticks as f64)).collect();
        for (_, to) in tally.changes.keys() {
            ticks.entry(to).or_default();
        }
        let all_ticks = ticks.values().sum::<f64>().max(1.0);
        let mut phases: Vec<_> = ticks
            .iter()
            .map(|(&name, ticks)| Phase { name: name.clone(), share: ticks / all_ticks })
            .collect();
        phases.sort_by(|a, b| b.share.total_cmp(&a.share));
        phases.truncate(MAX_PHASES);
        let index = |name: &str| phases.iter().position(|phase| phase.name == name);
        let arrows = odds(tally).into_iter().filter_map(|(change @ (from, to), odds)| {
            let from = if from.is_empty() { None } else { Some(index(from)?) };
            Some(Arrow { from, to: index(to)?, count: tally.changes[change], odds })
        });
        let mut arrows: Vec<_> = arrows.collect();
        arrows.sort_by_key(|arrow| Reverse(arrow.count));
        arrows.truncate(MAX_ARROWS);
        let left_out = ticks.len() - phases.len() + tally.changes.len() - arrows.len();
        Self { kind: kind.strip_prefix("minecraft:").unwrap_or(kind).to_owned(), phases, arrows, left_out }
    }
}

/// What [`crate::Page::mermaid`] gives.
pub const MERMAID: tickloom_formats::TextKind = tickloom_formats::TextKind {
    noun: "phase graph",
    begins: |text| text.starts_with("flowchart TD\n  subgraph g0[\""),
};

/// One flowchart, with a part for each graph. Each comes with the name of where it was measured.
pub fn mermaid<'a>(graphs: impl Iterator<Item = (String, &'a PhaseGraph)>) -> Option<String> {
    let mut text = String::new();
    for (number, (source, graph)) in graphs.enumerate() {
        let left_out = Some(graph.left_out).filter(|&count| count > 0);
        let left_out = left_out.map(|count| format!(", without {count} rare phases and changes"));
        let title = format!("{} in {source}{}", graph.kind, left_out.unwrap_or_default());
        writeln!(text, "  subgraph g{number}[\"{}\"]", escaped(&title)).ok()?;
        writeln!(text, "    g{number}start((start))").ok()?;
        for (index, Phase { name, share }) in graph.phases.iter().enumerate() {
            let (name, share) = (escaped(name), share * 100.0);
            writeln!(text, "    g{number}p{index}[\"{name}<br>{share:.1}% of the time\"]").ok()?;
        }
        for Arrow { from, to, count, odds } in &graph.arrows {
            let from = from.map_or("start".to_owned(), |index| format!("p{index}"));
            let odds = odds * 100.0;
            writeln!(text, "    g{number}{from} -->|\"{odds:.1}% ({count})\"| g{number}p{to}").ok()?;
        }
        text.push_str("  end\n");
    }
    (!text.is_empty()).then(|| format!("flowchart TD\n{text}"))
}

/// Mermaid reads `#NUMBER;` as that character, and as nothing else.
fn escaped(text: &str) -> String {
    let plain = |letter: char| letter.is_alphanumeric() || letter == ' ';
    text.chars().map(|it| if plain(it) { it.to_string() } else { format!("#{};", u32::from(it)) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graph(changes: &[(&str, &str, u64)]) -> PhaseGraph {
        let ticks = changes.iter().map(|&(_, to, count)| (to.to_owned(), count)).collect();
        let changes = changes.iter().map(|&(from, to, count)| ((from.into(), to.into()), count)).collect();
        PhaseGraph::new("minecraft:mob", &PhaseTally { ticks, changes })
    }

    #[test]
    fn odds_are_among_the_ways_out_of_a_phase() {
        let graph = graph(&[("", "Idle", 4), ("Idle", "Fly", 3), ("Idle", "Sit", 1)]);
        let expected = r#"flowchart TD
  subgraph g0["mob in a run"]
    g0start((start))
    g0p0["Idle<br>50.0% of the time"]
    g0p1["Fly<br>37.5% of the time"]
    g0p2["Sit<br>12.5% of the time"]
    g0start -->|"100.0% (4)"| g0p0
    g0p0 -->|"75.0% (3)"| g0p1
    g0p0 -->|"25.0% (1)"| g0p2
  end
"#;
        assert_eq!(mermaid([("a run".to_owned(), &graph)].into_iter()).unwrap(), expected);
    }

    #[test]
    fn names_cannot_leave_their_quotes() {
        let hostile = "\"]\nclick x %%{init}%% <img src=x> `a` #quot; $$ fa:fa-bomb";
        let text = mermaid([(hostile.to_owned(), &graph(&[("", hostile, 1)]))].into_iter()).unwrap();
        assert_eq!((text.lines().count(), text.matches('"').count()), (6, 6), "{text}");
        assert!(
            ["%%", "<img", "`", "#quot;", "$$", "fa:"].iter().all(|syntax| !text.contains(syntax)),
            "{text}"
        );
    }

    #[test]
    fn a_huge_graph_keeps_its_common_phases() {
        let names: Vec<_> = (1..=100).map(|number| number.to_string()).collect();
        let graph =
            graph(&names.iter().zip(1..).map(|(name, count)| ("", &**name, count)).collect::<Vec<_>>());
        assert_eq!((graph.phases[0].name.as_str(), graph.phases.len(), graph.left_out), ("100", 40, 120));
    }
}
