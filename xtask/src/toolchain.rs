//! Installs a Rust that builds for Wasm, if there is none.

use anyhow::Result;
use std::ffi::OsString;
use std::process::{Command, Stdio};
use tickloom_toolchain::{TARGET, spare_folder};

const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A value for PATH under which `cargo` has the Wasm target.
pub fn wasm_path() -> Result<OsString> {
    let after = |install: &mut Command| {
        // Whether the installer exists and worked shows in the search that follows.
        install.stdout(Stdio::null()).status().ok();
        tickloom_toolchain::wasm_path()
    };
    tickloom_toolchain::wasm_path()
        .or_else(|_| after(Command::new("rustup").args(["target", "add", TARGET])))
        .or_else(|_| {
            let mut create = Command::new("micromamba");
            create.args(["create", "-y", "-q", "-c", "conda-forge", "-p"]).arg(spare_folder()?);
            after(create.args(CONDA_PACKAGES))
        })
}
