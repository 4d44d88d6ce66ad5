//! Keeps a command's outputs from taking the place of each other, or of its inputs.

use anyhow::{Result, bail};
use std::path::{self, Path, PathBuf};
use tickloom_run::Setup;

/// Whether two paths lead to one file, however they are spelt. It need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || place(a).is_some_and(|a| Some(a) == place(b))
}

fn place(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

/// Refuses outputs of which one would replace an input.
pub fn ensure_spared(
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    outputs: &[impl AsRef<Path>],
) -> Result<()> {
    for input in inputs {
        if let Some(output) = outputs.iter().find(|output| is_same_file(input.as_ref(), output.as_ref())) {
            bail!(
                "{} is read by this command, and would be lost; name another file to write",
                output.as_ref().display()
            );
        }
    }
    Ok(())
}

/// Refuses to save a run over any of its inputs but the saved run that it carries on.
pub fn ensure_may_save(setup: &Setup, file: &Path) -> Result<()> {
    ensure_spared(
        setup.inputs().iter().filter(|input| Some(input.as_path()) != setup.resumed_file()),
        &[file],
    )
}
