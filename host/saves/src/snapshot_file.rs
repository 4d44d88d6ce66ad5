//! Snapshot files on disk.

use crate::files::{MAX_FILE, fill_from};
use crate::{Error, Opened};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use tickloom_world::Dimension;
use tickloom_world::format::{self, MAGIC, ReadAt};

/// Opens the file if it begins like a snapshot. Its chunks are read as they are needed.
pub fn open_snapshot(path: &Path, dimension: Option<Dimension>) -> Result<Option<Opened>, Error> {
    let Some(file) = OnDisk::snapshot(path).map_err(|error| Error::unreadable(path, &error))? else {
        return Ok(None);
    };
    let (name, length) = (path.display().to_string(), file.length);
    let mut snapshot = format::read(&name, file).map_err(|error| Error(error.0))?;
    // A run may be saved over the one that it resumes, and only some of Windows' drives replace an open file.
    if cfg!(windows) && snapshot.progress.is_some() && length <= MAX_FILE as u64 {
        let bytes = std::fs::read(path).map_err(|error| Error::unreadable(path, &error))?;
        snapshot = format::read(&name, bytes).map_err(|error| Error(error.0))?;
    }
    if let Some(asked) = dimension.filter(|&asked| asked != snapshot.dimension) {
        let held = snapshot.dimension;
        let remedy = format!("Make one with `world import --dimension {asked}`");
        return Err(Error::at(path, format!("this snapshot holds the {held}, not the {asked}. {remedy}")));
    }
    Ok(Some(Opened { snapshot, notes: Vec::new() }))
}

struct OnDisk {
    file: File,
    length: u64,
}

impl OnDisk {
    fn snapshot(path: &Path) -> io::Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        let (file, mut start) = (File::open(path)?, Vec::new());
        (&file).take(MAGIC.len() as u64).read_to_end(&mut start)?;
        let length = file.metadata()?.len();
        Ok((!start.is_empty() && MAGIC.starts_with(&start)).then_some(Self { file, length }))
    }
}

impl ReadAt for OnDisk {
    fn length(&self) -> u64 {
        self.length
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let is_filled = fill_from(&self.file, offset, buffer)? == buffer.len();
        if is_filled { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }
}
