//! `tickloom console`

mod inspection;
mod output;
mod prompt;
mod session;

use crate::json::runs as json;
use crate::options::{Force, RunOptions};
use crate::terminal::{Terminal, tell};
use anyhow::{Context, Result, ensure};
use clap::Args;
use session::Session;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use tickloom_run::{Recording, Setup};

const MAX_LINE_BYTES: usize = 1 << 20;
const EXAMPLES: &str = "\
Examples:
  tickloom console perch
  printf 'until phase Landing\\nshowpathtarget\\n' | tickloom console perch";

/// Step through a run, rewind it, look around and change things
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    scenario: String,
    #[command(flatten)]
    options: RunOptions,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let setup = Setup::new(&self.options.recipe(&self.scenario)?)?;
        // A later line may save the run.
        terminal.outlives_reader = true;
        let mut session = Session::new(setup.start(recording())?, self.force, terminal)?;
        if io::stdin().is_terminal() {
            converse(&mut session)?
        } else {
            follow_script(&mut session)?
        }
        let Session { run, output, .. } = session;
        if output.terminal.json {
            output.terminal.json(&json::Console {
                ticks: run.tick(),
                digest: run.digest()?,
                output: output.transcript,
            })?;
        }
        Ok(())
    }
}

/// A mistake is reported, and the talk goes on.
fn converse(session: &mut Session) -> Result<()> {
    let mut prompt = prompt::Prompt::new()?;
    tell("Type `help` for the commands. Tab completes, and Ctrl-D leaves.");
    while let Some(line) = prompt.read(session.run.tick(), session.words())? {
        match session.obey(&line) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => tell(&format!("error: {error:#}")),
        }
    }
    Ok(())
}

/// A mistake ends the script, since later lines count on the earlier ones.
fn follow_script(session: &mut Session) -> Result<()> {
    for number in 1u64.. {
        // The script may wait for the last answer before it writes its next line.
        session.output.terminal.flush()?;
        let (place, mut line) = (|| format!("standard input, line {number}"), Vec::new());
        io::stdin()
            .lock()
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
            .with_context(place)?;
        ensure!(
            line.len() <= MAX_LINE_BYTES,
            "{} is past the limit of {} MiB",
            place(),
            MAX_LINE_BYTES >> 20
        );
        let line =
            str::from_utf8(&line).with_context(|| format!("{}: save the script as UTF-8 text", place()))?;
        if line.is_empty() || !session.obey(line.trim_start_matches('\u{FEFF}')).with_context(place)? {
            break;
        }
    }
    Ok(())
}

/// All that a line may ask about.
fn recording() -> Recording {
    let mut recording = Recording::everything().with_hook_calls(false);
    recording.parts = true;
    recording
}
