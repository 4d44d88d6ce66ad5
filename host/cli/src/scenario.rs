//! `tickloom scenario`

use crate::json::runs as json;
use crate::terminal::Terminal;
use anyhow::Result;
use clap::Subcommand;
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
                let mut listed = Vec::new();
                for (name, text) in catalog::scenarios() {
                    let description = catalog::outline(&Recipe::from_text(name, text))?.description;
                    listed.push(json::ListedScenario { name, description });
                }
                if terminal.json {
                    return terminal.json(&listed);
                }
                terminal.table(&Vec::from_iter(
                    listed.into_iter().map(|it| vec![it.name.to_owned(), it.description]),
                ))
            }
            Self::Show { name } => {
                let text = Recipe::new(&name)?.scenario.text;
                if terminal.json {
                    terminal.json(&json::Scenario { name, text })
                } else {
                    text.lines().try_for_each(|line| terminal.line(line))
                }
            }
        }
    }
}
