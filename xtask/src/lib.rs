//! Builds the plugins under `guest/` into the components that are committed, and checks that those are fresh.

use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tickloom_manifest::Manifest;
use tickloom_toolchain::TARGET;
use walkdir::{DirEntry, WalkDir};

const BUNDLED: &str = "host/bundled/plugins";
const FIXTURES: &str = "host/testing/plugins";
/// Names the compiler of the components, and has a hash of them and of their sources.
const RECORD: &str = "host/bundled/sources.hash";
/// What shapes the components besides the crates under `guest`.
const OTHER_SOURCES: [&str; 4] =
    ["host/manifest/src/component.rs", "host/manifest/src/used_hooks.rs", "host/toolchain/src", "wit"];

/// A crate with a `plugin.toml`. Its package is named after the plugin's id.
struct Project {
    id: String,
    manifest: String,
    is_fixture: bool,
}

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the repository")
}

/// Builds every plugin, or `only` those, and writes the components under `out`. The record goes with all of them.
pub fn bundle(out: &Path, only: &[String]) -> Result<()> {
    let mut projects = projects()?;
    if let Some(unknown) = only.iter().find(|id| projects.iter().all(|project| project.id != **id)) {
        bail!("there is no plugin `{unknown}` under guest");
    }
    projects.retain(|project| only.is_empty() || only.contains(&project.id));
    // Taken first, so that an edit during the build leaves the components stale.
    let sources = sources_hash()?;
    let target = repository().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let mut cargo = tickloom_toolchain::cargo("build")?;
    cargo.current_dir(repository()).args(["--profile", "guest", "--target-dir"]).arg(&target);
    cargo.args(projects.iter().flat_map(|project| ["--package", &project.id]));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the plugins did not build");

    let mut written = Vec::new();
    for Project { id, manifest, is_fixture } in projects {
        let module = target.join(TARGET).join("guest").join(id.replace('-', "_")).with_extension("wasm");
        let component = tickloom_manifest::pack(&fs::read(module)?, &manifest)
            .with_context(|| format!("cannot wrap {id}"))?;
        let folder = out.join(if is_fixture { FIXTURES } else { BUNDLED });
        let file = folder.join(id).with_extension("wasm");
        fs::create_dir_all(folder)?;
        // An untouched file spares a rebuild of the command.
        if !fs::read(&file).is_ok_and(|present| present == component) {
            fs::write(&file, component)?;
        }
        written.push(file);
    }
    if !only.is_empty() {
        return Ok(());
    }
    for file in components(out)?.into_iter().filter(|file| !written.contains(file)) {
        fs::remove_file(file)?;
    }
    let components = hash(out, &components(out)?)?;
    Ok(fs::write(
        out.join(RECORD),
        format!("compiler {}\nsources {sources}\ncomponents {components}\n", compiler()?),
    )?)
}

/// Fails unless the committed components are those that [`bundle`] made of the present sources.
pub fn check_fresh() -> Result<()> {
    let record = fs::read_to_string(repository().join(RECORD))?;
    let components = hash(repository(), &components(repository())?)?;
    for (part, hash) in [("sources", sources_hash()?), ("components", components)] {
        ensure!(
            record.lines().any(|line| line == format!("{part} {hash}")),
            "the plugins' {part} have changed since they were bundled; run `cargo xtask bundle`"
        );
    }
    Ok(())
}

/// The version and the host, which both decide the bytes.
fn compiler() -> Result<String> {
    let ask = |question: &[&str]| -> Result<String> {
        let output = Command::new("rustc").args(question).current_dir(repository()).output()?;
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    };
    Ok(format!("{} {}", ask(&["--version"])?, ask(&["--print", "host-tuple"])?))
}

fn projects() -> Result<Vec<Project>> {
    let read = |file: &PathBuf| {
        let manifest = fs::read_to_string(file)?;
        let id = Manifest::parse(&file.display().to_string(), &manifest)?.id;
        Ok(Project { id, manifest, is_fixture: file.ends_with("fixture/plugin.toml") })
    };
    guest_sources()?.iter().filter(|file| file.ends_with("plugin.toml")).map(read).collect()
}

/// The files of the crates under `guest`, which leaves out the mechanics' tests and recordings.
fn guest_sources() -> Result<Vec<PathBuf>> {
    let guest = repository().join("guest");
    let mut files = files_under(&guest)?;
    files.retain(|file| {
        let mut folders = file.ancestors().take_while(|folder| *folder != guest);
        folders.any(|folder| folder.join("Cargo.toml").is_file()) && file.extension() != Some("md".as_ref())
    });
    Ok(files)
}

fn sources_hash() -> Result<blake3::Hash> {
    let mut files = guest_sources()?;
    for path in OTHER_SOURCES {
        files.extend(files_under(&repository().join(path))?);
    }
    hash(repository(), &files)
}

fn components(root: &Path) -> Result<Vec<PathBuf>> {
    Ok([files_under(&root.join(BUNDLED))?, files_under(&root.join(FIXTURES))?].concat())
}

/// Of the files' contents and their paths below `root`, and the same on every system.
fn hash(root: &Path, files: &[PathBuf]) -> Result<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    for file in files {
        hasher.update(file.strip_prefix(root)?.to_string_lossy().replace('\\', "/").as_bytes());
        hasher.update(blake3::hash(&fs::read(file)?).as_bytes());
    }
    Ok(hasher.finalize())
}

/// In order, and without hidden files and installed packages.
fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name();
        !name.as_encoded_bytes().starts_with(b".") && name != "node_modules"
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_ours);
    let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    Ok(paths)
}
