//! Compiled components, kept in the user's cache folder.
//!
//! An entry is a checksum and then the bytes. It is written whole or not at all, and one that is
//! damaged is compiled again. A cache that cannot be written only costs time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Past this size the entries that were used least lately are deleted.
const MAX_BYTES: u64 = 1 << 30;

/// Tickloom's folder in the user's cache, or the one that `TICKLOOM_CACHE` names.
pub fn cache_folder() -> Option<PathBuf> {
    std::env::var_os("TICKLOOM_CACHE")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("tickloom")))
}

fn folder() -> Option<PathBuf> {
    Some(cache_folder()?.join("compiled"))
}

/// Calls `decode` with the entry for a key, if there is a sound one.
pub(crate) fn load<T>(key: blake3::Hash, decode: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
    let path = folder()?.join(key.to_hex().as_str());
    let entry = fs::read(&path).ok()?;
    let (sum, bytes) = entry.split_at_checked(blake3::OUT_LEN)?;
    if blake3::keyed_hash(key.as_bytes(), bytes) != *sum {
        tracing::info!("{} is damaged; compiling again", path.display());
        return None;
    }
    File::options().append(true).open(&path).and_then(|file| file.set_modified(SystemTime::now())).ok();
    decode(bytes)
}

pub(crate) fn store(key: blake3::Hash, bytes: &[u8]) {
    if let Some(Err(error)) = folder().map(|folder| write(&folder, key, bytes)) {
        tracing::warn!("cannot write the compile cache, so the next start is slow too: {error}");
    }
}

fn write(folder: &Path, key: blake3::Hash, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    prune(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(blake3::keyed_hash(key.as_bytes(), bytes).as_bytes())?;
    file.write_all(bytes)?;
    file.persist(folder.join(key.to_hex().as_str()))?;
    Ok(())
}

fn prune(folder: &Path) -> io::Result<()> {
    let describe = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), entry.path()))
    };
    let mut entries: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(describe).collect();
    entries.sort_unstable();
    let mut kept = 0;
    for (_, size, path) in entries.into_iter().rev() {
        kept += size;
        if kept > MAX_BYTES {
            // Another process may have deleted it first.
            fs::remove_file(path).ok();
        }
    }
    Ok(())
}
