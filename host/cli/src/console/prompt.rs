//! Reads lines from a person, with history and completion.

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, highlight, hint, validate};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// What Tab offers.
#[derive(Default)]
pub struct Words {
    /// For the start of a line.
    pub commands: BTreeSet<String>,
    /// For the rest: entities, phases, measures and arguments.
    pub others: BTreeSet<String>,
}

pub struct Prompt {
    editor: Editor<Words, FileHistory>,
    history: Option<PathBuf>,
}

impl Prompt {
    pub fn new() -> Result<Self> {
        let mut editor = Editor::with_config(
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build(),
        )?;
        let history = tickloom_plugins::cache_folder().map(|folder| folder.join("console-history"));
        // There is none before the first use.
        history.iter().for_each(|file| _ = editor.load_history(file));
        Ok(Self { editor, history })
    }

    /// The next line, or `None` at the end of input. Ctrl-C gives an empty line.
    pub fn read(&mut self, tick: u64, words: Words) -> Result<Option<String>> {
        self.editor.set_helper(Some(words));
        let line = match self.editor.readline(&format!("tick {tick}> ")) {
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => String::new(),
            other => other?,
        };
        if let Some(Err(error)) = self.history.as_ref().map(|file| self.editor.append_history(file)) {
            tracing::info!("cannot keep the history: {error}");
        }
        Ok(Some(line))
    }
}

impl Completer for Words {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].rfind(' ').map_or(0, |space| space + 1);
        let offered = if line[..start].trim().is_empty() { &self.commands } else { &self.others };
        Ok((start, offered.iter().filter(|word| word.starts_with(&line[start..cursor])).cloned().collect()))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}

impl highlight::Highlighter for Words {}

impl validate::Validator for Words {}

impl Helper for Words {}
