//! `tickloom mod build`

use crate::json::plugins as json;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Args;
use std::path::PathBuf;
use tickloom_run::internal::Project;

const EXAMPLES: &str = "\
Examples:
  tickloom mod build my-mod
  tickloom mod build --debug      In its folder; a panic then names files and lines";

/// Compile a mod's project to one .wasm file in its dist folder
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The project
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// In Rust: keep files and lines for traps, and check for overflow
    #[arg(long)]
    debug: bool,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let plugin = tickloom_modkit::build(&Project::open(&self.folder)?, self.debug, &mut tell)?;
        let (file, bytes) = (plugin.origin(), plugin.bytes().len());
        if terminal.json {
            terminal.json(&json::Build { id: plugin.id(), file: file.to_string(), bytes })
        } else {
            terminal.line(format!("Built {file} ({} KB).", bytes.div_ceil(1000)))
        }
    }
}
