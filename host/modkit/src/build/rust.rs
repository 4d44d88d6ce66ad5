//! Compiles a project in Rust.

use crate::kit;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tickloom_run::internal::{Project, read_text};

/// These go to the project's own crate only, so its dependencies need no second build.
const DEBUG_FLAGS: [&str; 4] = ["-Cdebuginfo=1", "-Copt-level=0", "-Cdebug-assertions=on", "-Cstrip=none"];

/// What matters of a line of cargo's JSON.
#[derive(Deserialize)]
struct Artifact {
    filenames: Vec<PathBuf>,
}

/// The component with its manifest, and the files that went into it.
pub(super) fn compile(
    project: &Project,
    debug: bool,
    progress: &mut dyn FnMut(&str),
) -> Result<(Vec<u8>, Vec<PathBuf>)> {
    let mut cargo = tickloom_toolchain::cargo("rustc")?;
    kit::vendor(project)?;
    cargo.args(["--release", "--message-format=json-render-diagnostics", "--"]);
    cargo.args(DEBUG_FLAGS.iter().filter(|_| debug));
    let output = cargo.current_dir(&project.folder).stderr(Stdio::inherit()).output();
    let output = output.context("cannot run cargo; install Rust from https://rustup.rs")?;
    let name = project.folder.display();
    ensure!(output.status.success(), "{name} did not compile; the compiler's messages are above");

    let messages = String::from_utf8_lossy(&output.stdout);
    let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let mut files = artifacts.flat_map(|artifact| artifact.filenames);
    let module = files.rfind(|file| file.extension().is_some_and(|extension| extension == "wasm"));
    let module = module.with_context(|| {
        format!("cargo made no .wasm file of {name}; put `crate-type = [\"cdylib\"]` under [lib] in its Cargo.toml")
    })?;
    let code = fs::read(&module)?;
    let component = tickloom_manifest::pack(&code, &project.manifest_text)
        .with_context(|| format!("cannot make a component of {name}"))?;
    for hook in tickloom_manifest::unlisted_hooks(&code, &project.manifest)? {
        progress(&format!(
            "warning: the code overrides the hook `{hook}`, which is never called, since `hooks` in plugin.toml leaves it out. Add it there, or remove that list."
        ));
    }
    Ok((component, inputs(project, &module.with_extension("d"))?))
}

/// The files in cargo's list for build systems: path dependencies and included files as well.
fn inputs(project: &Project, list: &Path) -> Result<Vec<PathBuf>> {
    let (root, text) = (project.folder.canonicalize()?, read_text(list)?.replace("\\ ", "\0"));
    let files =
        text.split_whitespace().skip(1).filter_map(|file| fs::canonicalize(file.replace('\0', " ")).ok());
    let (kit, target) = (project.kit_folder(), list.ancestors().nth(3).unwrap_or(list).canonicalize()?);
    // In a shared target folder, the SDK may have been built from another project's copy.
    let is_of_a_kit = |file: &Path| file.iter().any(|part| Some(part) == kit.file_name());
    let own = files.filter(|file| !is_of_a_kit(file) && !file.starts_with(&target));
    let relative = own.map(|file| file.strip_prefix(&root).unwrap_or(&file).to_owned());
    Ok(relative.chain(["Cargo.lock".into()]).collect())
}
