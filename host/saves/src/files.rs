//! Files on disk or in a zip, opened for reading only.
//!
//! An entry of a zip goes by the zip's path with its own name joined on, so that it reads well in messages.

use crate::Error;
use crate::nbt::{Document, Fault, read_bounded};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

/// The most bytes that are read into memory for one file, a region in a zip included.
pub const MAX_FILE: usize = 256 << 20;
/// The most that `level.dat`, a player's file or one under `data` may inflate to. Several are held at once.
pub const MAX_DATA_FILE: usize = 128 << 20;
/// The most files in a zip, and bytes in its table of them.
const MAX_ZIP_ENTRIES: u64 = 500_000;
const MAX_ZIP_TABLE: u64 = 64 << 20;

/// Where a save's files are.
pub enum Files {
    Disk,
    Zip { archive: Mutex<ZipArchive<BufReader<File>>>, entries: BTreeMap<PathBuf, usize> },
}

impl Files {
    /// Reads a zip's table of contents.
    pub fn zip(path: &Path) -> Result<Self, Error> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Error::at(path, format!("the zip cannot be read: {cause}. Download or pack it again"))
        };
        let file = File::open(path).map_err(|error| Error::unreadable(path, &error))?;
        if claims_too_much(&file).map_err(|error| Error::unreadable(path, &error))? {
            let limits = format!("{MAX_ZIP_ENTRIES} files and {} MiB of their names", MAX_ZIP_TABLE >> 20);
            return Err(Error::at(
                path,
                format!("the zip is past the limit of {limits}. Unpack it, and name the folder"),
            ));
        }
        let archive = ZipArchive::new(BufReader::new(file)).map_err(|error| refuse(&error))?;
        let mut entries = BTreeMap::new();
        for (index, name) in archive.file_names_raw().enumerate() {
            // Some Windows tools write backslashes, and macOS adds a shadow of every file.
            let name = String::from_utf8_lossy(name).replace('\\', "/");
            let parts = || name.split('/').filter(|part| !matches!(*part, "" | "."));
            if !name.ends_with('/') && parts().all(|part| !matches!(part, ".." | "__MACOSX")) {
                entries.insert(path.join(parts().collect::<PathBuf>()), index);
            }
        }
        Ok(Self::Zip { archive: Mutex::new(archive), entries })
    }

    /// Gives `sink` the name and bytes of each file in a folder, in the order of their names. A file that
    /// cannot be read counts as empty, since that is an error only for a run that needs it.
    pub fn contents(&self, folder: &Path, sink: &mut dyn FnMut(&[u8])) -> Result<(), Error> {
        const PIECE: usize = 1 << 20;
        if !self.is_folder(folder) {
            return Ok(());
        }
        let mut paths: Vec<_> = self.list(folder)?.filter(|path| self.is_file(path)).collect();
        paths.sort();
        // File managers leave hidden files in a folder that they copy.
        for path in paths.iter().filter(|path| !name_of(path).starts_with('.')) {
            sink(name_of(path).as_bytes());
            let Ok(Some(file)) = self.open(path) else { continue };
            let pieces = (0..).map_while(|index| file.read_at(index * PIECE, PIECE).ok());
            pieces.take_while(|piece| !piece.is_empty()).for_each(|piece| sink(&piece));
        }
        Ok(())
    }

    pub fn is_file(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Zip { entries, .. } => entries.contains_key(path),
        }
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_dir(),
            Self::Zip { entries, .. } => below(entries, path).next().is_some(),
        }
    }

    /// What a folder holds, in no particular order; nothing if there is no such folder.
    pub fn list<'a>(&'a self, folder: &'a Path) -> Result<Box<dyn Iterator<Item = PathBuf> + 'a>, Error> {
        match self {
            Self::Disk => match fs::read_dir(folder) {
                Ok(entries) => Ok(Box::new(entries.flatten().map(|entry| entry.path()))),
                Err(error) if is_absent(&error) && !folder.is_symlink() => Ok(Box::new(std::iter::empty())),
                Err(error) => Err(Error::unreadable(folder, &error)),
            },
            Self::Zip { entries, .. } => {
                let names = below(entries, folder).filter_map(|rest| rest.iter().next());
                let mut last = None;
                Ok(Box::new(
                    names.filter(move |&name| last.replace(name) != Some(name)).map(|n| folder.join(n)),
                ))
            }
        }
    }

    /// Opens a file, if there is one. An entry of a zip is inflated into memory.
    pub fn open(&self, path: &Path) -> Result<Option<Opened>, Fault> {
        Ok(match self {
            Self::Disk => open_on_disk(path)?.map(Opened::Disk),
            Self::Zip { .. } => self.read(path)?.map(Opened::Memory),
        })
    }

    /// The bytes of a file, if there is one.
    pub fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, Fault> {
        self.read_start(path, MAX_FILE + 1)
    }

    /// Up to `length` bytes from the start of a file, if there is one.
    pub fn read_start(&self, path: &Path, length: usize) -> Result<Option<Vec<u8>>, Fault> {
        let read = |file: &mut dyn Read| read_bounded(file.take(length as u64), Vec::new(), MAX_FILE);
        match self {
            Self::Disk => open_on_disk(path)?.map(|mut file| read(&mut file)).transpose(),
            Self::Zip { archive, entries } => {
                let Some(&index) = entries.get(path) else { return Ok(None) };
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let mut entry = archive.by_index(index).map_err(entry_fault)?;
                check_method(entry.compression())?;
                read(&mut entry).map(Some)
            }
        }
    }

    /// A number that is greater for a file that was changed later.
    pub fn changed(&self, path: &Path) -> Option<u128> {
        match self {
            Self::Disk => {
                Some(path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos())
            }
            Self::Zip { archive, entries } => {
                let archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let time = archive.by_index_data(*entries.get(path)?).ok()?.last_modified()?;
                Some(u128::from(time.datepart()) << 16 | u128::from(time.timepart()))
            }
        }
    }

    /// An NBT file, if there is one.
    pub fn document(&self, path: &Path) -> Result<Option<Document>, Error> {
        let document = self
            .read(path)
            .and_then(|bytes| bytes.map(|bytes| Document::from_file(bytes, MAX_DATA_FILE)).transpose());
        document.map_err(|fault| Error::of_file(path, &fault))
    }
}

/// Opening a pipe would wait for ever, so only plain files are opened.
fn open_on_disk(path: &Path) -> Result<Option<File>, Fault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(File::open(path)?)),
        Ok(_) => Err(Fault::Inaccessible("it is not a file".to_owned())),
        Err(error) if !is_absent(&error) => Err(error.into()),
        Err(_) if path.is_symlink() => Err(Fault::Inaccessible("it is a link that leads nowhere".to_owned())),
        Err(_) => Ok(None),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn check_method(method: CompressionMethod) -> Result<(), Fault> {
    let name = match method {
        CompressionMethod::STORE | CompressionMethod::DEFLATE => return Ok(()),
        CompressionMethod::DEFLATE64 => "Deflate64",
        CompressionMethod::BZIP2 => "bzip2",
        CompressionMethod::LZMA => "LZMA",
        CompressionMethod::ZSTD => "Zstandard",
        CompressionMethod::XZ => "xz",
        CompressionMethod::PPMD => "PPMd",
        _ => "a rare method",
    };
    Err(must_unpack(&format!("the zip compresses it with {name}, and only Deflate can be read in place")))
}

fn entry_fault(error: ZipError) -> Fault {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => must_unpack("the zip has a password"),
        ZipError::UnsupportedArchive(cause) => must_unpack(cause),
        ZipError::Io(error) => error.into(),
        other => other.to_string().into(),
    }
}

fn must_unpack(cause: &str) -> Fault {
    Fault::Unsupported(format!("{cause}. Unpack the zip, and name the folder"))
}

/// The file or folder on disk that a world's path stands for: the zip, if the path leads into one.
pub fn path_on_disk(path: &Path) -> &Path {
    path.ancestors().find(|above| above.is_file()).unwrap_or(path)
}

/// Whether the records at the end of a zip state a table of contents that is past the limits. The
/// library makes room for all that they state.
fn claims_too_much(file: &File) -> io::Result<bool> {
    // A comment of up to 65,535 bytes may follow them.
    let mut tail = vec![0; 1 << 17];
    let filled = fill_from(file, file.metadata()?.len().saturating_sub(tail.len() as u64), &mut tail)?;
    let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let last =
        |magic: &[u8], length| tail[..filled].windows(length).rfind(|record| record.starts_with(magic));
    let short = last(b"PK\x05\x06", 22)
        .map(|record| number(&record[12..16]))
        .filter(|&size| size != u64::from(u32::MAX));
    let long = last(b"PK\x06\x06", 56).map(|record| (number(&record[32..40]), number(&record[40..48])));
    Ok(short > Some(MAX_ZIP_TABLE)
        || long.is_some_and(|(count, size)| count > MAX_ZIP_ENTRIES || size > MAX_ZIP_TABLE))
}

/// The entries within a folder, relative to it. Paths sort by their parts, so these lie together.
fn below<'a>(entries: &'a BTreeMap<PathBuf, usize>, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
    let after = entries.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
    after.map_while(move |(path, _)| path.strip_prefix(folder).ok())
}

/// A file that can be read at any offset.
pub enum Opened {
    Disk(File),
    Memory(Vec<u8>),
}

impl Opened {
    /// Up to `length` bytes: fewer where the file ends.
    pub fn read_at(&self, offset: usize, length: usize) -> io::Result<Vec<u8>> {
        match self {
            Self::Memory(bytes) => {
                let rest = bytes.get(offset..).unwrap_or_default();
                Ok(rest[..length.min(rest.len())].to_vec())
            }
            Self::Disk(file) => {
                let mut bytes = vec![0; length];
                let filled = fill_from(file, offset as u64, &mut bytes)?;
                bytes.truncate(filled);
                Ok(bytes)
            }
        }
    }

    /// The bytes that it holds in memory.
    pub fn weight(&self) -> usize {
        if let Self::Memory(bytes) = self { bytes.len() } else { 0 }
    }
}

/// Fills the buffer from `offset` on, or as far as the file goes, and returns how far that was.
/// Several threads can do so at once.
pub fn fill_from(file: &File, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
    #[cfg(unix)]
    let read_at = std::os::unix::fs::FileExt::read_at;
    #[cfg(windows)]
    let read_at = std::os::windows::fs::FileExt::seek_read;
    let mut filled = 0;
    while filled < buffer.len() {
        match read_at(file, &mut buffer[filled..], offset + filled as u64)? {
            0 => break,
            more => filled += more,
        }
    }
    Ok(filled)
}

/// Whether a file begins like a zip. Archives of other kinds are refused here, by name.
pub fn is_zip(path: &Path) -> Result<bool, Error> {
    if !path.is_file() {
        return Err(Error::at(
            path,
            "this is neither a file nor a folder. Name a save, a schematic or a snapshot",
        ));
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    read.map_err(|error| Error::unreadable(path, &error))?;
    let name = name_of(path).to_ascii_lowercase();
    if [".7z", ".rar", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".tar.zst"]
        .iter()
        .any(|ending| name.ends_with(ending))
    {
        return Err(Error::at(
            path,
            "of all archives only a zip can be read. Unpack this one, and name the folder",
        ));
    }
    Ok(matches!(&start[..], b"PK\x03\x04" | b"PK\x05\x06"))
}

/// The last part of a path; empty if there is none or it is not text.
pub fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
