//! Chores of the project, run as `cargo xtask`.

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
enum Chore {
    /// Builds the bundled plugins and the tests' fixtures
    Bundle {
        /// Builds only these plugins, which leaves the bundle marked as stale
        ids: Vec<String>,
        /// Writes under this folder, in place of the repository
        #[arg(long)]
        out: Option<PathBuf>,
    },
}

fn main() -> Result<()> {
    let Chore::Bundle { ids, out } = Chore::parse();
    xtask::bundle(out.as_deref().unwrap_or(xtask::repository()), &ids)
}
