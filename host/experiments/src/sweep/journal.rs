//! Keeps a sweep's finished runs on disk, so that it can carry on after any interruption.

use crate::results::{Header, Reader, Row, Writer};
use anyhow::{Context, Result, bail};
use std::fs::{self, File, TryLockError};
use std::io::{BufReader, ErrorKind, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use tickloom_plugins::cache_folder;

/// An interruption loses the runs of about this long.
const FLUSH_EVERY: Duration = Duration::from_millis(200);
/// A journal in the cache is deleted when nobody has resumed it for this long.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// A results file that grows. Its name holds a hash of the sweep's inputs, so only the same sweep resumes it.
pub struct Journal {
    path: Option<PathBuf>,
    file: File,
    writer: Writer<File>,
    rows: u64,
    flushed: Instant,
}

impl Journal {
    /// Opens this sweep's journal beside an output file, or without one in the user's cache.
    pub fn open(header: &Header, beside: Option<&Path>) -> Result<Self> {
        let name = format!("{}.part", &header.hash()?[..12]);
        match beside {
            Some(output) => Self::at(header, output.with_added_extension(name)),
            // Nobody asked for a file, so a cache that is missing or in use must not stop the sweep.
            None => match in_cache(&name).map(|path| Self::at(header, path)) {
                Some(Ok(journal)) => Ok(journal),
                _ => {
                    Self::resume(header, None, tempfile::tempfile().context("cannot make a temporary file")?)
                }
            },
        }
    }

    fn at(header: &Header, path: PathBuf) -> Result<Self> {
        let failed = format!("cannot write {}", path.display());
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.context(failed.clone())?;
        // Some network file systems have no locks at all.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("the same sweep is running already, into {}; wait for it, or stop it", path.display());
        }
        Self::resume(header, Some(path), file).context(failed)
    }

    fn resume(header: &Header, path: Option<PathBuf>, mut file: File) -> Result<Self> {
        let earlier = Reader::new("", BufReader::new(file.try_clone()?)).ok();
        let is_same = |it: &Reader| it.header.difference(header).is_none() && it.header.shard == header.shard;
        let (rows, bytes) = earlier.filter(is_same).map_or((0, 0), Reader::sound_part);
        file.set_len(bytes)?;
        file.seek(SeekFrom::End(0))?;
        let out = file.try_clone()?;
        let writer = if bytes == 0 { Writer::new(out, header)? } else { Writer::append(out) };
        Ok(Self { path, file, writer, rows, flushed: Instant::now() })
    }

    /// How many runs it holds.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    pub(super) fn add(&mut self, row: &Row) -> Result<()> {
        self.rows += 1;
        let mut written = self.writer.write(row);
        if written.is_ok() && self.flushed.elapsed() >= FLUSH_EVERY {
            (written, self.flushed) = (self.writer.flush(), Instant::now());
        }
        written.with_context(|| format!("cannot write {}", self.name()))
    }

    /// Gives `sink` the runs so far, and is then ready for more.
    pub(super) fn recall(&mut self, sink: &mut (dyn FnMut(Row) -> Result<()> + Send)) -> Result<()> {
        self.read()?.take(self.rows as usize).try_for_each(|row| sink(row?))?;
        Ok(self.file.seek(SeekFrom::End(0)).map(drop)?)
    }

    /// Reads the runs from the first. A reader from an earlier call must not be used any more.
    pub fn read(&mut self) -> Result<Reader> {
        self.writer.flush().with_context(|| format!("cannot write {}", self.name()))?;
        self.file.rewind()?;
        Reader::new(&self.name(), BufReader::new(self.file.try_clone()?))
    }

    /// Deletes it, once its runs are safe elsewhere.
    pub fn discard(self) -> Result<()> {
        let failed = format!("cannot delete {}", self.name());
        match self.path.map_or(Ok(()), fs::remove_file) {
            // The same sweep has ended just as this one opened the file.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            deleted => deleted.context(failed),
        }
    }

    fn name(&self) -> String {
        self.path.as_ref().map_or("a temporary file".to_owned(), |path| path.display().to_string())
    }
}

fn in_cache(name: &str) -> Option<PathBuf> {
    let folder = cache_folder()?.join("sweeps");
    fs::create_dir_all(&folder).ok()?;
    for entry in fs::read_dir(&folder).ok()?.flatten() {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|modified| modified + KEPT_FOR < SystemTime::now()) {
            fs::remove_file(entry.path()).ok();
        }
    }
    Some(folder.join(name))
}
