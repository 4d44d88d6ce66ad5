//! Keeps a command's outputs from taking the place of each other, or of its inputs.

use anyhow::{Result, bail};
use std::path::{self, Path, PathBuf};
use tickloom_run::{Recipe, catalog};

/// Whether two paths lead to one file, however they are spelt. It need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || place(a).is_some_and(|a| Some(a) == place(b))
}

fn place(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

/// Refuses outputs of which one would replace the input.
pub fn ensure_spared(input: Option<&Path>, outputs: &[impl AsRef<Path>]) -> Result<()> {
    match outputs.iter().map(AsRef::as_ref).find(|output| input.is_some_and(|it| is_same_file(it, output))) {
        Some(output) => bail!(
            "{} is read by this command, and would be lost; name another file to write",
            output.display()
        ),
        None => Ok(()),
    }
}

/// The file that a scenario was read from, unless it is a bundled one.
pub fn scenario_file(recipe: &Recipe) -> Option<&Path> {
    let name = &recipe.scenario.name;
    catalog::scenario(name).is_none().then(|| Path::new(name))
}
