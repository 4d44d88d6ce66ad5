//! From tries to spawns, with the count lost at each rule.

use super::farm::Farm;
use crate::outcome::Outcome;
use crate::text::{self, grouped, percent};

/// A heading, and the tries for each outcome.
type Column = (String, Vec<u64>);

pub fn table(farm: &Farm) -> Vec<String> {
    let tally = farm.tally;
    let category = farm.config.funnel;
    let name = farm.config.categories[category];
    if !farm.config.makes_pass(category) {
        return vec![format!("The {name} pass is off; follow another with --set spawning.funnel=PASS.")];
    }
    let counts = |count: &dyn Fn(Outcome) -> u64| Outcome::ALL.iter().copied().map(count).collect::<Vec<_>>();
    let in_boxes = counts(&|outcome| tally.funnel[category].in_boxes(outcome));
    let everywhere = ("everywhere".to_owned(), counts(&|outcome| tally.funnel[category].everywhere(outcome)));
    let columns = match &tally.boxes[..] {
        [] => vec![everywhere],
        [only] => vec![(only.name.clone(), in_boxes), everywhere],
        _ => vec![("the boxes".to_owned(), in_boxes), everywhere],
    };
    let row = |label: &str, cells: &dyn Fn(&Column) -> [String; 2]| -> Vec<String> {
        [label.to_owned()].into_iter().chain(columns.iter().flat_map(cells)).collect()
    };
    let mut rows = vec![
        row("", &|(head, _)| [head.clone(), String::new()]),
        row("tries", &|(_, counts)| [grouped(counts.iter().sum()), String::new()]),
    ];
    for (index, &outcome) in Outcome::ALL.iter().enumerate() {
        if outcome == Outcome::Spawned {
            rows.push(row("= spawned", &|(_, counts)| [grouped(counts[index]), String::new()]));
        } else if columns.iter().any(|(_, counts)| counts[index] > 0) {
            rows.push(row(&format!("- {}", outcome.words()), &|(_, counts)| match counts[index] {
                0 => Default::default(),
                lost => [grouped(lost), percent(lost as f64 / counts[index..].iter().sum::<u64>() as f64)],
            }));
        }
    }
    let head = format!(
        "Why not more? What each rule took from the {name} pass's tries, and its share of those left:"
    );
    [head].into_iter().chain(text::table(&rows, "<>>")).collect()
}
