//! Reading what users wrote, and writing files whole or not at all.

use anyhow::{Context, Result, anyhow, ensure};
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

const MOST_TEXT_BYTES: usize = 32 << 20;

/// Reads a text file that a user wrote, up to a limit of size.
pub fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() <= MOST_TEXT_BYTES,
        "{name} is past the limit of {} MiB for a text file",
        MOST_TEXT_BYTES >> 20
    );
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        let line = text.split(['\u{FFFD}', '\0']).next().unwrap_or_default().matches('\n').count() + 1;
        return Err(anyhow!(
            "{name}:{line}: this is not UTF-8 text; if it is the right file, save it as UTF-8"
        ));
    }
    Ok(text.into_owned())
}

/// A file that takes the place of `path` only on [`AtomicFile::commit`].
pub struct AtomicFile {
    path: PathBuf,
    /// It has no name, so that nothing is left of it if the process is killed.
    file: BufWriter<File>,
}

impl AtomicFile {
    /// Fails at once if the file cannot be made, or would lie in one of the game's saves.
    pub fn create(path: &Path) -> Result<Self> {
        let failed = || format!("cannot write {}", path.display());
        // A link is followed, so that what it points to is replaced and the link stays.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path)).with_context(failed)?;
        ensure!(!target.exists() || target.is_file(), "{}: it is not a plain file; name a file", failed());
        let folder = target.parent().with_context(failed)?.canonicalize();
        let folder = folder.with_context(|| format!("{}: make its folder first", failed()))?;
        if let Some(save) = folder.ancestors().find(|folder| folder.join("level.dat").is_file()) {
            return Err(anyhow!(
                "{}: {} is a save, and saves are never written to; choose a place outside it",
                failed(),
                save.display()
            ));
        }
        let is_the_games =
            |kind: &str| target.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind));
        let overwrites_a_world = target.exists()
            && ["mca", "mcc", "zip", "litematic", "schem", "schematic", "nbt"].into_iter().any(is_the_games);
        ensure!(
            !overwrites_a_world,
            "{}: it is a world or a schematic, and those are never written to; choose another name",
            failed()
        );
        let file = tempfile::tempfile_in(folder).with_context(failed)?;
        Ok(Self { path: target, file: BufWriter::new(file) })
    }

    /// Puts the file in place.
    pub fn commit(self) -> Result<()> {
        let finish = || -> io::Result<()> {
            let mut written = self.file.into_inner()?;
            written.rewind()?;
            let mut named = tempfile::Builder::new()
                .prefix(".tickloom-")
                .make_in(self.path.with_file_name(""), |path| File::create_new(path))?;
            io::copy(&mut written, named.as_file_mut())?;
            named.as_file().sync_all()?;
            named.persist(&self.path)?;
            Ok(())
        };
        finish().with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn explain(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {}", self.path.display(), error.kind()))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| self.explain(&error))
    }
}

/// Writes a file whole, or leaves whatever was there.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut file = AtomicFile::create(path)?;
    write(&mut file)?;
    file.commit()
}
