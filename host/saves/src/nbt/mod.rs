//! The game's binary format, read in place.
//!
//! A [`Document`] checks all of its bytes once and notes where each list and compound ends. After
//! that nothing can fail, nothing is copied, and stepping over a tag of any size costs the same.

mod inflate;
mod packed;
mod scan;
mod tag;

pub use inflate::{Compression, MAX_INFLATED, read_bounded};
pub use packed::{Packed, width_for};
pub use tag::{Compound, List, Tag};

use scan::Span;

/// Why some bytes cannot be read. The message completes "the file cannot be read: …".
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// The bytes are not what the format prescribes.
    #[error("{0}")]
    Damaged(String),
    /// The bytes may be sound, but are past a limit of size or nesting.
    #[error("{0}")]
    PastLimit(String),
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::UnexpectedEof => "it is cut off".into(),
            _ => error.to_string().into(),
        }
    }
}

/// A tree of tags that is known to be well formed.
pub struct Document {
    bytes: Vec<u8>,
    /// Where the root's first tag begins.
    start: usize,
    spans: Vec<Span>,
}

impl Document {
    /// Checks uncompressed NBT. Bytes after the root are ignored, as the game does.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (start, spans) = scan::scan(&bytes)?;
        Ok(Self { bytes, start, spans })
    }

    /// Checks the contents of an NBT file, which are gzipped unless an editor saved them plain.
    pub fn from_file(bytes: Vec<u8>) -> Result<Self, Fault> {
        let gzipped = bytes.starts_with(&[0x1f, 0x8b]);
        Self::parse(if gzipped { Compression::Gzip.inflate(&bytes, || ())? } else { bytes })
    }

    /// The outermost compound.
    pub fn root(&self) -> Compound<'_> {
        Compound::root(self)
    }
}
