//! Keeps a command's outputs from taking the place of each other, of its inputs, or of other work.

use anyhow::{Result, bail};
use std::path::{self, Path, PathBuf};
use tickloom_experiments::results::is_results;
use tickloom_run::FileKind;
use tickloom_run::trace::is_trace;
use tickloom_run::{AtomicFile, Setup};

/// The endings of scenarios, and of a mod's sources and component.
const MADE_BY_USERS: [&str; 6] = ["toml", "rs", "js", "py", "wit", "wasm"];

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Trace,
    Results,
    Snapshot,
    /// Any other output: a page, a table, a report.
    Text,
}

/// Begins an output, unless [`ensure_replaceable`] refuses it.
pub fn create(path: &Path, form: Form) -> Result<AtomicFile> {
    ensure_replaceable(path, form)?;
    AtomicFile::create(path)
}

/// Refuses an output that would replace a scenario, a part of a mod, or a stored file of another form.
pub fn ensure_replaceable(path: &Path, form: Form) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let ending = path.extension().unwrap_or_default();
    let lost = if is_trace(path) {
        (form != Form::Trace).then_some("a trace")
    } else if is_results(path) {
        (form != Form::Results).then_some("results")
    } else if FileKind::of(path) == Some(FileKind::Snapshot) {
        (form != Form::Snapshot).then_some("a snapshot")
    } else {
        MADE_BY_USERS
            .iter()
            .any(|made| ending.eq_ignore_ascii_case(made))
            .then_some("a scenario or a part of a mod")
    };
    match lost {
        Some(what) => bail!(
            "{} holds {what}, which would be lost; name another file to write, or delete it first",
            path.display()
        ),
        None => Ok(()),
    }
}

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
    )?;
    ensure_replaceable(file, Form::Snapshot)
}
