//! Finds or installs a Rust that builds for Wasm.

use anyhow::{Context, Result, bail};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A value for PATH under which `cargo` has the Wasm target.
pub fn wasm_path() -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let prefix = dirs::cache_dir().context("there is no cache folder")?.join("tickloom/wasm-toolchain");
    let conda_path = env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    if has_target(&path) {
        Ok(path)
    } else if has_target(&conda_path) {
        Ok(conda_path)
    } else if succeeds(Command::new("rustup").args(["target", "add", TARGET])) && has_target(&path) {
        Ok(path)
    } else if succeeds(
        Command::new("micromamba")
            .args(["create", "-y", "-q", "-c", "conda-forge", "-p"])
            .arg(&prefix)
            .args(CONDA_PACKAGES),
    ) {
        Ok(conda_path)
    } else {
        bail!("Rust's Wasm target is missing; install it with `rustup target add {TARGET}`")
    }
}

fn has_target(path: &OsString) -> bool {
    let asked = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .env("PATH", path)
        .output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn succeeds(command: &mut Command) -> bool {
    command.stdout(Stdio::null()).status().is_ok_and(|status| status.success())
}
