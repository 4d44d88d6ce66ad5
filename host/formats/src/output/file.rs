//! Writes a file whole or not at all.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

/// An output that takes the place of an earlier file only on [`OutputFile::commit`].
pub struct OutputFile {
    /// The path as it was given, for messages.
    name: String,
    target: PathBuf,
    /// It has no name, so that nothing is left of it if the process is killed.
    file: BufWriter<File>,
}

impl OutputFile {
    pub(super) fn new(path: &Path, target: PathBuf) -> Result<Self> {
        let name = path.display().to_string();
        let file = tempfile::tempfile_in(target.with_file_name(""))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, target, file: BufWriter::new(file) })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn target(&self) -> &Path {
        &self.target
    }

    /// Puts the file in place, with the permissions of the one that it replaces.
    ///
    /// # Errors
    ///
    /// If the disk refuses. The earlier file is then as it was.
    pub fn commit(self) -> Result<()> {
        let finish = || -> io::Result<()> {
            let mut written = self.file.into_inner()?;
            written.rewind()?;
            let mut named = tempfile::Builder::new()
                .prefix(".tickloom-")
                .make_in(self.target.with_file_name(""), |path| File::create_new(path))?;
            if let Ok(earlier) = self.target.metadata() {
                named.as_file().set_permissions(earlier.permissions())?;
            }
            io::copy(&mut written, named.as_file_mut())?;
            named.as_file().sync_all()?;
            // Unlike `persist`, this can replace a file that is open on Windows.
            fs::rename(&named, &self.target)?;
            named.disable_cleanup(true);
            Ok(())
        };
        finish().with_context(|| format!("cannot write {}", self.name))
    }

    fn explain(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {}", self.name, error.kind()))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| self.explain(&error))
    }
}

/// Replaces a file whose name Tickloom itself has chosen, such as a mod's build. For a name that a
/// user has given there is [`super::Outputs`].
pub fn write_generated(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = OutputFile::new(path, std::path::absolute(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}
