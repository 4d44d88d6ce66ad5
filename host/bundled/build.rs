//! Writes the table of the repository's files that the command embeds: those under the paths in `files.txt`.

use anyhow::{Context, Result};
use std::fmt::Write;
use std::path::{self, Path};
use std::{env, fs};
use walkdir::{DirEntry, WalkDir};

/// `scripts/package` points this at a copy inside the package, where each `Cargo.toml` is a `Cargo.toml.in`.
const REPOSITORY: &str = "../..";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=plugins");
    let mut table = String::new();
    for listed in include_str!("files.txt").lines() {
        let root = Path::new(REPOSITORY).join(listed);
        println!("cargo::rerun-if-changed={}", root.display());
        let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let file = entry?.into_path();
            if file.is_file() {
                let name = file.strip_prefix(REPOSITORY)?.to_string_lossy().replace('\\', "/");
                let name = name.replace("Cargo.toml.in", "Cargo.toml");
                writeln!(table, "({name:?}, include_str!({:?})),", path::absolute(&file)?)?;
            }
        }
    }
    let out = env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?;
    Ok(fs::write(Path::new(&out).join("files.rs"), format!("&[{table}]"))?)
}
