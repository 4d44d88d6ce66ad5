//! `tickloom scenario`

use crate::terminal::Terminal;
use anyhow::Result;
use clap::Subcommand;
use serde_json::json;
use tickloom_run::{Recipe, catalog};

const EXAMPLES: &str = "\
Examples:
  tickloom scenario list
  tickloom scenario show perch > my-perch.toml";

/// List the bundled scenarios, or print one to edit
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    /// List the bundled scenarios
    #[command(after_help = EXAMPLES)]
    List,
    /// Print a scenario's TOML
    #[command(after_help = EXAMPLES)]
    Show {
        /// The name of a bundled scenario
        name: String,
    },
}

impl Command {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        match self {
            Self::List => {
                let describe = |(name, text): (&str, _)| {
                    Ok(vec![name.to_owned(), catalog::describe(&Recipe::from_text(name, text))?])
                };
                let rows = catalog::scenarios().map(describe).collect::<Result<Vec<_>>>()?;
                if terminal.json {
                    return terminal.json(
                        &rows
                            .iter()
                            .map(|row| json!({ "name": row[0], "description": row[1] }))
                            .collect::<Vec<_>>(),
                    );
                }
                terminal.table(&rows)
            }
            Self::Show { name } => {
                let text = Recipe::new(&name)?.scenario.text;
                if terminal.json {
                    terminal.json(&json!({ "name": name, "text": text }))
                } else {
                    text.lines().try_for_each(|line| terminal.line(line))
                }
            }
        }
    }
}
