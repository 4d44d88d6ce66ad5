//! `tickloom lab`

use crate::sweep::Jobs;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Args;
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;
use tickloom_lab::Lab;

const EXAMPLES: &str = "\
Examples:
  tickloom lab
  tickloom lab saves/MyWorld
  tickloom lab --mod my-mod      Each save of its source shows the new diff";

/// Open a page in the browser on which to point at a world, change things and see the answer
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A save, schematic, snapshot, trace, macro or scenario to open with
    world: Option<PathBuf>,
    /// Switch a plugin on: a bundled id, a .wasm file, a mod's project or a folder of plugins
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// The port to listen on, on this machine only [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the page's address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Serving<'a> {
    address: &'a str,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let lab = Lab::new(self.world.as_deref(), &self.mods, self.port.unwrap_or(0), self.jobs.threads())?;
        let address = lab.address();
        if terminal.json {
            terminal.json(&Serving { address: &address })?;
        } else {
            terminal.line(format!("The lab is at {address}\nCtrl-C stops it."))?;
        }
        terminal.flush()?;
        if !self.no_open
            && let Err(error) = open::that_detached(&address)
        {
            tell(&format!("note: no browser could be started ({error}); open that address in one"));
        }
        lab.serve()
    }
}
