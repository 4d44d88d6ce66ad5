//! Copies into each crate what it needs from outside its folder, since a package cannot reach there.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 8] = [
    "guest/dragon/hooks",
    "guest/game",
    "guest/larva/hooks",
    "guest/movement/hooks",
    "guest/sdk",
    "guest/spawning/hooks",
    "wit",
    "worlds",
];

pub fn refresh() -> Result<()> {
    for (path, contents) in packed()? {
        // An untouched file spares a rebuild.
        if !fs::read(path).is_ok_and(|present| present == contents) {
            fs::write(path, contents)?;
        }
    }
    Ok(())
}

/// Each made file with what it should hold.
pub fn packed() -> Result<[(&'static str, Vec<u8>); 2]> {
    let mut paths = vec![PathBuf::from("Cargo.lock"), PathBuf::from("Cargo.toml")];
    for folder in FOLDERS {
        paths.extend(files_under(Path::new(folder))?);
    }
    let read = |path: &PathBuf| {
        let text = fs::read_to_string(path).with_context(|| format!("cannot pack {}", path.display()))?;
        Ok((portable(path), text))
    };
    let files = paths.iter().map(read).collect::<Result<Vec<_>>>()?;

    let mut wit = wit_parser::Resolve::new();
    let (contract, _) = wit.push_dir("wit/world")?;
    Ok([
        ("host/bundled/files.postcard", postcard::to_stdvec(&files)?),
        ("host/plugins/contract.wasm", wit_component::encode(&wit, contract)?),
    ])
}

/// The same on every system.
pub fn portable(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}
