//! The cargo command that builds plugins, for `tickloom mod build` and for the bundled ones alike.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// What plugins are compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// `cargo SUBCOMMAND` for the target. Fails if Rust or the target is not installed.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let install = format!("`rustup target add {TARGET}`");
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let libraries = libraries
        .ok()
        .with_context(|| format!("Rust is missing; install it from https://rustup.rs, then run {install}"))?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "Rust's Wasm target is missing; install it with {install}"
    );

    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned(), "-Clink-arg=-zstack-size=262144".to_owned()];
    // Panic messages name source files; the builder's own folders stay out of them.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    for registry in fs::read_dir(cargo_home.unwrap_or_default().join("registry/src")).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    let mut cargo = Command::new("cargo");
    cargo.args([subcommand, "--target", TARGET, "--lib"]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    Ok(cargo)
}
