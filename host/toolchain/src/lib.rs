//! Finds a cargo that builds plugins, for `tickloom mod build` and for the bundled ones alike.

use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// What plugins are compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Where a second Rust is kept on machines whose own cannot get the target.
pub fn spare_folder() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder")?.join("tickloom/wasm-toolchain"))
}

/// A value for PATH under which `cargo` has the target: the user's own, or else with the spare Rust first.
pub fn wasm_path() -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    if has_target(&path) {
        return Ok(path);
    }
    let spare = env::join_paths([spare_folder()?.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    has_target(&spare).then_some(spare).with_context(|| {
        if Command::new("rustc").arg("--version").output().is_ok() {
            format!("Rust's Wasm target is missing; install it with `rustup target add {TARGET}`")
        } else {
            format!(
                "Rust is missing; install it from https://rustup.rs, then run `rustup target add {TARGET}`"
            )
        }
    })
}

fn has_target(path: &OsStr) -> bool {
    let asked = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .env("PATH", path)
        .output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// `cargo SUBCOMMAND` for the target, under a PATH from [`wasm_path`].
pub fn cargo(path: &OsStr, subcommand: &str) -> Result<Command> {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned(), "-Clink-arg=-zstack-size=262144".to_owned()];
    // Panic messages name source files; the builder's own folders stay out of them.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    for registry in fs::read_dir(cargo_home.unwrap_or_default().join("registry/src")).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    let mut cargo = Command::new("cargo");
    cargo.args([subcommand, "--target", TARGET, "--lib"]);
    cargo.env("PATH", path).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    Ok(cargo)
}
