//! The kinds of stored file, the head that each begins with, and what is said of a bad one.

use crate::decode::{Flaw, Limits};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// The version of the format that is written.
const VERSION: u16 = 2;
const PADDING: [u8; 2] = [0; 2];

/// Why a stored file cannot be written or read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub String);

impl From<io::Error> for FormatError {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

/// A kind of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A world, perhaps with a run to resume.
    Snapshot,
    /// The events of a run.
    Trace,
    /// A trace that carries its plugins and its world.
    Reproduction,
    /// The runs of a sweep.
    Results,
}

impl FileKind {
    const ALL: [Self; 4] = [Self::Snapshot, Self::Trace, Self::Reproduction, Self::Results];

    /// The kind of a file, whatever its version. `None` for any other file, and for one that cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let mut start = [0; 8];
        File::open(path).and_then(|mut file| file.read_exact(&mut start)).ok()?;
        Self::ALL.into_iter().find(|kind| *kind.magic() == start)
    }

    /// The first bytes of every such file.
    pub const fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Snapshot => b"\x89TLSNAP\n",
            Self::Trace => b"TLTRACE\n",
            Self::Reproduction => b"TLREPRO\n",
            Self::Results => b"TLSWEEP\n",
        }
    }

    /// What messages call such a file.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Snapshot => "snapshot",
            Self::Trace => "trace",
            Self::Reproduction => "reproduction",
            Self::Results => "file of results",
        }
    }

    fn command(self) -> &'static str {
        match self {
            Self::Snapshot => "`tickloom world import` or `tickloom run SCENARIO --save FILE`",
            Self::Trace => "`tickloom run SCENARIO --trace FILE`",
            Self::Reproduction => "`tickloom run SCENARIO --repro FILE`",
            Self::Results => "`tickloom sweep SCENARIO --out FILE`",
        }
    }

    pub(crate) fn write_head(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.magic())?;
        out.write_all(&VERSION.to_le_bytes())?;
        out.write_all(&PADDING)
    }

    /// The error for a flaw in `name`, which is a file of this kind or a part of one.
    pub(crate) fn explain(self, name: &str, flaw: Flaw) -> FormatError {
        let (noun, command) = (self.noun(), self.command());
        FormatError(match flaw {
            Flaw::Damaged => {
                format!(
                    "the {noun} {name} is cut off or damaged; copy it again, or make it anew with {command}"
                )
            }
            Flaw::TooLarge(limits) => format!("the {noun} {name} is damaged, or past {limits}"),
        })
    }

    pub(crate) fn too_large_to_write(self, part: &str, limits: Limits) -> FormatError {
        FormatError(format!("cannot write the {}: {part} would be past {limits}", self.noun()))
    }
}

/// What a file begins with.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub kind: FileKind,
    pub version: u16,
    pub length: u64,
}

impl Head {
    /// Reads the head of a file that should be of one of these kinds.
    pub fn read(name: &str, expected: &[FileKind], input: &mut dyn Read) -> Result<Self, FormatError> {
        let mut bytes = Vec::new();
        let mut read_more = |count, bytes: &mut Vec<u8>| {
            let read = input.take(count).read_to_end(bytes);
            read.map_err(|error| FormatError(format!("cannot read {name}: {error}")))
        };
        read_more(10, &mut bytes)?;
        let magic = &bytes[..bytes.len().min(8)];
        let Some(&kind) = expected.iter().find(|kind| kind.magic().starts_with(magic)) else {
            let (noun, command) = (expected[0].noun(), expected[0].command());
            return Err(FormatError(format!("{name} is not a {noun}; make one with {command}")));
        };
        let &[low, high] = &bytes[magic.len()..] else { return Err(kind.explain(name, Flaw::Damaged)) };
        let version = u16::from_le_bytes([low, high]);
        if version > VERSION {
            return Err(FormatError(format!(
                "{name} is a {} of format {version}, and this Tickloom reads up to format {VERSION}; update Tickloom",
                kind.noun()
            )));
        }
        // In format 1 only snapshots had the padding.
        let padding: &[u8] = if version == 1 && kind != FileKind::Snapshot { &[] } else { &PADDING };
        read_more(padding.len() as u64, &mut bytes)?;
        if version == 0 || bytes[10..] != *padding {
            return Err(kind.explain(name, Flaw::Damaged));
        }
        Ok(Self { kind, version, length: bytes.len() as u64 })
    }
}
