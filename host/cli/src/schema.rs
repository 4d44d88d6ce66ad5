//! `tickloom schema`

use crate::terminal::Terminal;
use anyhow::Result;
use clap::Subcommand;
use tickloom_run::catalog;
use tickloom_run::internal::{manifest_schema, scenario_schema};

const EXAMPLES: &str = "\
Examples:
  tickloom schema scenario > scenario.schema.json
  tickloom schema manifest > manifest.schema.json

Then begin the TOML file with a line such as `#:schema scenario.schema.json`.";

/// Print a JSON Schema, with which editors complete TOML files
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    /// For scenarios, with the settings and commands of the bundled plugins
    #[command(after_help = EXAMPLES)]
    Scenario {
        /// Include those of this plugin too
        #[arg(long = "mod", value_name = "MOD")]
        mods: Vec<String>,
    },
    /// For a plugin's plugin.toml
    #[command(after_help = EXAMPLES)]
    Manifest,
}

impl Command {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        terminal.json(&match self {
            Self::Scenario { mods } => {
                crate::options::build_projects(&mods)?;
                let mut plugins = catalog::installed()?;
                for name in mods {
                    plugins.extend(catalog::load(&name, |name| name.into())?);
                }
                scenario_schema(&plugins)
            }
            Self::Manifest => manifest_schema(),
        })
    }
}
