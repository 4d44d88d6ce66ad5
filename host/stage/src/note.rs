//! What users must hear beside an answer.

use tickloom_formats::{stored, v2};

/// A run keeps this many notes of its plugins, of this many bytes each.
const MAX_NOTES: usize = 32;
const MAX_BYTES: usize = 1000;

/// A warning, an assumption, or where something came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What it is about.
    pub topic: Topic,
    /// Notes with one topic and key say the same thing, though their figures may differ from run to run.
    pub key: String,
    /// A sentence or a few.
    pub text: String,
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Where the world came from, and what was assumed in reading it.
    World,
    /// The seeds of the world and of the run.
    Seeds,
    /// Where the player begins.
    Player,
    /// Something that the host saw in the run, and that limits its answer.
    Run,
    /// The blocks that a plugin's rules do not know.
    StandIns,
    /// A plugin's reason to doubt the answer.
    Warning,
    /// What a plugin's figures rest on.
    Assumption,
}

stored! { struct Note as v2::Note { topic, key, text } }
stored! { enum Topic as v2::Topic { World, Seeds, Player, Run, StandIns, Warning, Assumption } }

impl Note {
    /// A note that only the same words repeat.
    pub fn new(topic: Topic, text: String) -> Self {
        Self { topic, key: text.clone(), text }
    }

    /// Whether two notes say the same thing.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.topic, &self.key) == (other.topic, &other.key)
    }
}

/// The notes that the plugins of a run have given, once each.
#[derive(Default)]
pub(crate) struct PluginNotes(pub Vec<Note>);

impl PluginNotes {
    pub fn add(&mut self, plugin: &str, topic: Topic, key: &str, text: &str) {
        let [key, text] = [key, text].map(|words| {
            let words = &words[..words.floor_char_boundary(MAX_BYTES)];
            format!("{plugin}: {}", tickloom_manifest::text::printable(words))
        });
        let note = Note { topic, key, text };
        if self.0.len() < MAX_NOTES && !self.0.iter().any(|known| known.repeats(&note)) {
            self.0.push(note);
        }
    }
}
