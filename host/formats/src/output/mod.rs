//! The one rule for what an output may replace.

mod file;
mod kind;

pub use file::{OutputFile, write_generated};
pub use kind::{OutputKind, TextKind};

use crate::FileKind;
use anyhow::{Context, Result, bail, ensure};
use kind::Document;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The endings of the game's files and of schematics.
const WORLD_ENDINGS: [&str; 7] = ["mca", "mcc", "zip", "litematic", "schem", "schematic", "nbt"];

/// Begins the files that a command or a program writes.
///
/// An existing file is replaced only if it is recognisably an output of the same kind, or by
/// [`Outputs::force`]. An input is never replaced, and nothing is ever written into a save.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    force: bool,
    inputs: Vec<PathBuf>,
    resumed: Option<PathBuf>,
    begun: Vec<PathBuf>,
}

impl Outputs {
    /// Whether files of any kind may be replaced. By default they may not.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Adds files and folders that are read, or were read to make what is now written.
    pub fn sparing(mut self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.inputs.extend(inputs.into_iter().map(Into::into));
        self
    }

    /// Names the saved run that is carried on: the one input that a snapshot may replace.
    pub fn resuming(self, snapshot: Option<&Path>) -> Self {
        Self { resumed: snapshot.and_then(|path| path.canonicalize().ok()), ..self }
    }

    /// Whether a snapshot with this path would replace the saved run that is carried on.
    pub fn replaces_resumed(&self, path: &Path) -> bool {
        self.resumed.is_some() && self.resumed == path.canonicalize().ok()
    }

    /// Begins an output.
    ///
    /// # Errors
    ///
    /// If it cannot be made, if another output has its path, or if it would replace what it may not.
    pub fn create(&mut self, path: &Path, kind: &dyn OutputKind) -> Result<OutputFile> {
        let is_resumed = kind.file_kind() == Some(FileKind::Snapshot) && self.replaces_resumed(path);
        let file = self.begin(path, is_resumed)?;
        self.check_kind(&file, kind)?;
        Ok(file)
    }

    /// Begins a text that a plugin will give, under the plugin's name for it. Its kind is known only then.
    ///
    /// # Errors
    ///
    /// As [`Outputs::create`], but for the kind of the file that it would replace.
    pub fn create_document(&mut self, path: &Path, name: &str) -> Result<DocumentFile> {
        Ok(DocumentFile { file: self.begin(path, false)?, name: name.to_owned(), outputs: self.clone() })
    }

    fn begin(&mut self, path: &Path, may_be_input: bool) -> Result<OutputFile> {
        let name = path.display();
        let target = resolve(path).with_context(|| format!("cannot write {name}: make its folder first"))?;
        ensure!(!self.begun.contains(&target), "two outputs are both called {name}; give each its own file");
        if let Some(save) = target.ancestors().skip(1).find(|folder| folder.join("level.dat").is_file()) {
            let save = dunce::simplified(save).display();
            bail!(
                "cannot write {name}: {save} is a save, and saves are never written to; choose a place outside it"
            );
        }
        if target.exists() {
            ensure!(target.is_file(), "cannot write {name}: it is not a plain file; name a file");
            ensure!(
                may_be_input || !self.resolved_inputs().any(|input| input == target),
                "{name} is an input, and would be lost; name another file to write"
            );
            let ending = target.extension().unwrap_or_default();
            ensure!(
                !WORLD_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)),
                "cannot write {name}: it is a world or a schematic, and those are never written to; choose another name"
            );
        }
        self.begun.push(target.clone());
        OutputFile::new(path, target)
    }

    fn check_kind(&self, file: &OutputFile, kind: &dyn OutputKind) -> Result<()> {
        let (name, target) = (file.name(), file.target());
        let is_empty = !target.metadata().is_ok_and(|metadata| metadata.len() > 0);
        if is_empty || kind.recognises(target) {
            return Ok(());
        }
        if let Some(folder) = self.resolved_inputs().find(|input| target.starts_with(input)) {
            bail!(
                "{name} is part of the input {}, and would be lost; name another file to write",
                dunce::simplified(&folder).display()
            );
        }
        let holds = match FileKind::of(target) {
            Some(other) => format!("is a {}, not", other.noun()),
            None => "is not".to_owned(),
        };
        ensure!(
            self.force,
            "{name} {holds} an earlier {}, and would be lost; name another file to write, or add --force to replace it",
            kind.noun()
        );
        Ok(())
    }

    fn resolved_inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.inputs.iter().filter_map(|input| input.canonicalize().ok())
    }
}

/// The one spelling of a path whose folder exists. A link is followed, so that it stays a link.
fn resolve(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

/// An output that waits for a plugin's text.
pub struct DocumentFile {
    file: OutputFile,
    name: String,
    outputs: Outputs,
}

impl DocumentFile {
    /// The plugin's name for the text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the user has named a schematic of Litematica's.
    pub fn is_litematic(&self) -> bool {
        self.file.target().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("litematic"))
    }

    /// Writes a schematic in place of the text. No file of that ending is ever replaced.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn fill_schematic(mut self, bytes: &[u8]) -> Result<OutputFile> {
        self.file.write_all(bytes)?;
        Ok(self.file)
    }

    /// Writes the text, and gives the file to be committed.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or would replace a file of another form.
    pub fn fill(mut self, text: &str) -> Result<OutputFile> {
        self.outputs.check_kind(&self.file, &Document { name: &self.name, text })?;
        self.file.write_all(text.as_bytes())?;
        Ok(self.file)
    }
}
