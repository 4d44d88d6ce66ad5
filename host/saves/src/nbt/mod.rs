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
    /// The bytes may be sound, but are of a kind or version that is not known. Ends with the next step.
    #[error("{0}")]
    Unsupported(String),
    /// The system would not give the bytes.
    #[error("{0}")]
    Inaccessible(String),
}

impl Fault {
    /// The cause and the next step, which for damage is `remedy`.
    pub(crate) fn with_advice(&self, remedy: &str) -> String {
        match self {
            Self::Damaged(cause) | Self::PastLimit(cause) => format!("{cause}. {remedy}"),
            Self::Unsupported(message) => message.clone(),
            Self::Inaccessible(cause) => format!("{cause}. Check the path and its permissions"),
        }
    }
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
            _ if error.raw_os_error().is_some() => Self::Inaccessible(error.to_string()),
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
    /// `limit` is the most bytes that they may inflate to.
    pub fn from_file(mut bytes: Vec<u8>, limit: usize) -> Result<Self, Fault> {
        if bytes.starts_with(&[0x1f, 0x8b]) {
            bytes = Compression::Gzip.inflate(&bytes, limit, || ())?;
        }
        if bytes.len() > limit { Err(inflate::too_large(limit)) } else { Self::parse(bytes) }
    }

    /// Its size in bytes, uncompressed.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The outermost compound.
    pub fn root(&self) -> Compound<'_> {
        Compound::root(self)
    }
}
