//! The magic number and version with which traces, reproductions and results begin.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use tickloom_world::format;

/// What the files of one stored format begin with.
pub struct Stamp {
    /// The same in every version.
    pub magic: [u8; 8],
    /// The version that this release writes and reads.
    pub version: u16,
    /// What messages say after the name of such a file, such as `is a trace`.
    pub predicate: &'static str,
}

/// How the start of a file compares with a [`Stamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It has the stamp.
    Whole,
    /// It ends within the stamp.
    CutOff,
    /// It is of another format.
    Foreign,
}

impl Stamp {
    const BYTES: u64 = 10;

    /// Begins a file.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&[&self.magic[..], &self.version.to_le_bytes()].concat())
    }

    /// Whether a file begins with the magic number, whatever its version. One that cannot be read does not.
    pub fn is_on(&self, path: &Path) -> bool {
        has_magic(path, &self.magic)
    }

    /// Reads as many bytes as a stamp has, or all if there are fewer. `name` is for messages.
    pub fn read_start(name: &str, input: &mut impl Read) -> Result<Vec<u8>> {
        let mut start = Vec::new();
        input.take(Self::BYTES).read_to_end(&mut start).with_context(|| format!("cannot read {name}"))?;
        Ok(start)
    }

    /// Compares what [`Stamp::read_start`] gave. Another version of this format is an error.
    pub fn fit(&self, name: &str, start: &[u8]) -> Result<Fit> {
        match start.strip_prefix(&self.magic) {
            Some(&[low, high]) => {
                let (found, Self { version, predicate, .. }) = (u16::from_le_bytes([low, high]), self);
                ensure!(
                    found == *version,
                    "{name} {predicate} of format {found}, and this Tickloom reads format {version}; update Tickloom"
                );
                Ok(Fit::Whole)
            }
            None if !self.magic.starts_with(start) => Ok(Fit::Foreign),
            _ => Ok(Fit::CutOff),
        }
    }
}

/// Whether a file begins as a snapshot does.
pub fn is_snapshot(path: &Path) -> bool {
    has_magic(path, format::MAGIC)
}

/// Whether a file begins with these bytes. One that cannot be read does not.
fn has_magic(path: &Path, magic: &[u8; 8]) -> bool {
    let mut start = [0; 8];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *magic
}
