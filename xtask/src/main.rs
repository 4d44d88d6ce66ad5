//! Chores of the project, run as `cargo xtask`.

mod bundle;
mod pack;
mod toolchain;

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
enum Chore {
    /// Builds the bundled plugins, and packs the scenarios, the WIT and the SDK
    Bundle {
        /// Writes them to this folder, and leaves the bundled ones alone
        #[arg(long)]
        out: Option<PathBuf>,
        /// Builds only these
        #[arg(requires = "out")]
        ids: Vec<String>,
    },
    /// Prints a PATH whose cargo can build for Wasm, installing the target if need be
    WasmPath,
}

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Chore::parse() {
        Chore::Bundle { out: Some(out), ids } => bundle::build(&out, &ids),
        Chore::Bundle { out: None, .. } => bundle::refresh(),
        Chore::WasmPath => toolchain::wasm_path().map(|path| println!("{}", path.display())),
    }
}
