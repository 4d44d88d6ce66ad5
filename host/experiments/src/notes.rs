//! The notes of many runs, once each.

use std::collections::BTreeMap;
use tickloom_run::{Note, Topic};

/// A plugin may word a warning anew in every run.
const MAX_PER_TOPIC: usize = 32;
/// More assumptions than this that hold for under half of the runs would bury the answer.
const MAX_RARE_ASSUMPTIONS: usize = 3;

/// Counts the runs that have each note, and keeps the first one's words.
#[derive(Clone, Debug, Default)]
pub struct NoteTally {
    runs: u64,
    notes: BTreeMap<Topic, Vec<(Note, u64)>>,
    has_more: bool,
}

impl NoteTally {
    /// Adds the notes of one run.
    pub fn add(&mut self, notes: &[Note]) {
        self.runs += 1;
        for note in notes {
            let known = self.notes.entry(note.topic).or_default();
            if let Some((_, runs)) = known.iter_mut().find(|(it, _)| it.repeats(note)) {
                *runs += 1;
            } else if known.len() < MAX_PER_TOPIC {
                known.push((note.clone(), 1));
            } else {
                self.has_more = true;
            }
        }
    }

    /// A line for each note, which says in how many runs it holds unless that is all.
    pub fn lines(&self) -> Vec<String> {
        let line = |(note, runs): &(Note, u64)| {
            if *runs >= self.runs {
                note.text.clone()
            } else {
                format!("In {runs} of {} runs: {}", self.runs, note.text)
            }
        };
        let is_rare = |(note, runs): &&(Note, u64)| note.topic == Topic::Assumption && 2 * runs < self.runs;
        let all = || self.notes.values().flatten();
        let is_crowded = all().filter(is_rare).count() > MAX_RARE_ASSUMPTIONS;
        let more = (self.has_more || is_crowded).then(|| {
            "The runs have more notes than these; `tickloom run` gives all of one run's.".to_owned()
        });
        all().filter(|it| !(is_crowded && is_rare(it))).map(line).chain(more).collect()
    }
}
