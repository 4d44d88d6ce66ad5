//! `tickloom console`

mod condition;
mod inspection;
mod output;
mod prompt;
mod session;

use crate::options::RunOptions;
use crate::terminal::Terminal;
use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use session::Session;
use std::io::{self, IsTerminal};
use tickloom_run::text::printable;
use tickloom_run::{Recording, Setup};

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
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let setup = Setup::new(&self.options.recipe(&self.scenario)?)?;
        let mut session = Session::new(setup.start(Recording::everything())?, terminal)?;
        if io::stdin().is_terminal() {
            converse(&mut session)?
        } else {
            follow_script(&mut session)?
        }
        let Session { run, output, .. } = session;
        if output.terminal.json {
            output.terminal.json(
                &json!({ "ticks": run.tick(), "digest": run.digest()?, "output": output.transcript }),
            )?;
        }
        Ok(())
    }
}

/// A mistake is reported, and the talk goes on.
fn converse(session: &mut Session) -> Result<()> {
    let mut prompt = prompt::Prompt::new()?;
    eprintln!("Type `help` for the commands. Tab completes, and Ctrl-D leaves.");
    while let Some(line) = prompt.read(session.run.tick(), session.words())? {
        match session.obey(&line) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => eprintln!("error: {}", printable(&format!("{error:#}"))),
        }
    }
    Ok(())
}

/// A mistake ends the script, since later lines count on the earlier ones.
fn follow_script(session: &mut Session) -> Result<()> {
    for (index, line) in io::stdin().lines().enumerate() {
        let place = || format!("standard input, line {}", index + 1);
        let line = line.with_context(|| format!("{}: save the script as UTF-8 text", place()))?;
        if !session.obey(line.trim_start_matches('\u{FEFF}')).with_context(place)? {
            break;
        }
    }
    Ok(())
}
