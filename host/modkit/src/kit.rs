//! The WIT and the Rust SDK. They travel inside the command, and are copied into each project.

use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, SystemTime};
use tickloom_manifest::with_api_version;
use tickloom_run::internal::Project;
use toml::{Table, Value};

/// Cargo goes by the age of files. With one age for all, projects that share a target folder share
/// the SDK's build; the hash in its version keeps different SDKs apart.
const AGE: Duration = Duration::from_secs(1 << 30);

/// Writes a file and the folders that lead to it.
pub(crate) fn put(path: &Path, contents: impl AsRef<[u8]>) -> Result<fs::File> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = fs::File::create(path)?;
        file.write_all(contents.as_ref()).map(|()| file)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Removes a folder of generated files, if it is there.
pub(crate) fn clear(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(())
}

/// Puts the WIT and the SDK into a Rust project, unless it has these already.
pub(crate) fn vendor(project: &Project) -> Result<()> {
    if !project.folder.join("Cargo.lock").exists() {
        // The versions that the SDK is tested with. Cargo drops those that a project does not need.
        put(&project.folder.join("Cargo.lock"), bundled("Cargo.lock")?)?;
    }
    let api = project.manifest.api_version()?;
    let files = ["wit/", "guest/"].into_iter().flat_map(tickloom_bundled::files);
    let files = files
        .filter(|(path, _)| !matches!(path.split('/').nth(2), Some("template.toml" | "mechanic" | "modern")));
    let files: Vec<_> = files.map(|(path, text)| (path, with_api_version(text, &api))).collect();
    let mut hasher = blake3::Hasher::new();
    files.iter().for_each(|(_, contents)| _ = hasher.update(contents.as_bytes()));
    let version = format!("{}+{:.12}", env!("CARGO_PKG_VERSION"), hasher.finalize().to_hex());

    let kit = project.kit_folder();
    if fs::read_to_string(kit.join("version")).is_ok_and(|found| found == version) {
        return Ok(());
    }
    clear(&kit.join("wit"))?;
    clear(&kit.join("guest"))?;
    for (path, contents) in files {
        let path = &kit_path(path);
        let file = if path.ends_with("Cargo.toml") {
            let root = "../".repeat(path.matches('/').count());
            put(&kit.join(path), stand_alone(&root, contents.parse()?, &version)?.to_string())
        } else {
            put(&kit.join(path), contents)
        };
        file?.set_modified(SystemTime::UNIX_EPOCH + AGE)?;
    }
    put(&kit.join("version"), version).map(drop)
}

/// Where a file of the repository goes in a project's kit. Projects name these paths, so they are fixed.
fn kit_path(path: &str) -> String {
    match path.split('/').collect::<Vec<_>>().as_slice() {
        ["guest", "game", rest @ ..] => [&["guest/libraries"], rest].concat().join("/"),
        ["guest", mechanic, "hooks", rest @ ..] => {
            [&[format!("guest/libraries/{mechanic}-hooks").as_str()], rest].concat().join("/")
        }
        _ => path.to_owned(),
    }
}

fn bundled(path: &str) -> Result<&'static str> {
    Ok(tickloom_bundled::files(path).next().with_context(|| format!("{path} is not bundled"))?.1)
}

/// A crate's manifest with what it inherits from our workspace written out. `root` leads from the crate to the kit.
pub(crate) fn stand_alone(root: &str, mut manifest: Table, version: &str) -> Result<Table> {
    let workspace = &bundled("Cargo.toml")?.parse::<Table>()?["workspace"];
    manifest.retain(|key, _| !["lints", "dev-dependencies", "bench"].contains(&key));
    for (section, entries) in &mut manifest {
        let shared = &workspace[if section == "package" { "package" } else { "dependencies" }];
        for (key, value) in entries.as_table_mut().into_iter().flatten() {
            if value.get("workspace").is_some() {
                *value = if key == "version" { version.into() } else { shared[key].clone() };
                if let Some(Value::String(path)) = value.get_mut("path") {
                    *path = format!("{root}{}", kit_path(path));
                }
            }
        }
    }
    Ok(manifest)
}
