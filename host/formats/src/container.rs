//! Writes and reads a stored file from its start to its end, in flat memory.

use crate::block::{self, LENGTH_BYTES};
use crate::decode::{Flaw, Limits};
use crate::kind::Head;
use crate::{FileKind, FormatError, Migrated};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, BufRead, BufReader, Read, Write};

/// A block is ended once it has this many bytes.
const BLOCK_BYTES: usize = 1 << 18;
/// Events and rows come fast, and compress well at any level.
const LEVEL: i32 = 1;
const HEADER_LIMITS: Limits = Limits { bytes: 16 << 20, items: None };

fn record_limits(kind: FileKind) -> Limits {
    match kind {
        FileKind::Results => Limits { bytes: 48 << 20, items: Some(500_000) },
        // Room for a tick's 16 MiB of numbers in one event, and for the eight items of each shape in a summary.
        _ => Limits { bytes: 64 << 20, items: Some(2_200_000) },
    }
}

/// Writes a file. The same header and records give the same bytes, unless it is flushed on the way.
pub struct Writer<W> {
    kind: FileKind,
    out: W,
    block: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// Begins a file with its head and its header.
    pub fn new(kind: FileKind, header: &impl Serialize, mut out: W) -> Result<Self, FormatError> {
        let json = serde_json::to_vec(header).map_err(io::Error::other)?;
        if json.len() > HEADER_LIMITS.bytes {
            return Err(kind.too_large_to_write("it", HEADER_LIMITS));
        }
        kind.write_head(&mut out)?;
        out.write_all(&block::encode(&json, LEVEL)?)?;
        Ok(Self::append(kind, out))
    }

    /// Adds to a file that ends with a whole block.
    pub fn append(kind: FileKind, out: W) -> Self {
        Self { kind, out, block: Vec::new() }
    }

    /// Adds a record, unless it could not be read back.
    pub fn write<T: Serialize + DeserializeOwned>(&mut self, record: &T) -> Result<(), FormatError> {
        self.write_within(record_limits(self.kind), record)
    }

    pub(crate) fn write_within<T>(&mut self, limits: Limits, record: &T) -> Result<(), FormatError>
    where
        T: Serialize + DeserializeOwned,
    {
        let start = self.block.len();
        self.block =
            postcard::to_extend(record, std::mem::take(&mut self.block)).map_err(io::Error::other)?;
        if !limits.admit::<T>(&self.block[start..]) {
            return Err(self.kind.too_large_to_write("it", limits));
        }
        if self.block.len() > limits.bytes {
            let record = self.block.split_off(start);
            self.flush()?;
            self.block = record;
        }
        if self.block.len() >= BLOCK_BYTES { self.flush() } else { Ok(()) }
    }

    /// Ends a block, so that the records so far can be read.
    pub fn flush(&mut self) -> Result<(), FormatError> {
        if !self.block.is_empty() {
            self.out.write_all(&block::encode(&self.block, LEVEL)?)?;
            self.block.clear();
        }
        Ok(())
    }

    /// Writes the last records, and gives the destination back.
    pub fn finish(mut self) -> Result<W, FormatError> {
        self.flush()?;
        Ok(self.out)
    }
}

/// Reads a file of any version, and gives its header and records in the forms of the newest.
pub struct Reader {
    name: String,
    head: Head,
    input: Box<dyn BufRead + Send>,
    /// A trace of format 1 is one zstd stream, with a length before each record.
    is_stream: bool,
    block: Vec<u8>,
    used: usize,
    block_end: u64,
}

impl Reader {
    /// Reads the head of a file that should be of one of these kinds. `name` is for messages.
    pub fn new(
        name: &str,
        kinds: &[FileKind],
        input: impl Read + Send + 'static,
    ) -> Result<Self, FormatError> {
        let mut input: Box<dyn BufRead + Send> = Box::new(BufReader::new(input));
        let head = Head::read(name, kinds, &mut input)?;
        let is_stream = (head.kind, head.version) == (FileKind::Trace, 1);
        if is_stream {
            input = Box::new(BufReader::new(zstd::Decoder::with_buffer(input)?));
        }
        let name = name.to_owned();
        Ok(Self { name, head, input, is_stream, block: Vec::new(), used: 0, block_end: head.length })
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn head(&self) -> Head {
        self.head
    }

    /// Reads the header, which comes first.
    pub fn header<T: Migrated>(&mut self) -> Result<T, FormatError> {
        if self.head.version == 1 {
            return self.record()?.ok_or_else(|| self.damaged());
        }
        self.read_block(HEADER_LIMITS).map_err(|flaw| self.head.kind.explain(&self.name, flaw))?;
        self.used = self.block.len();
        serde_json::from_slice(&self.block).map_err(|_| self.damaged())
    }

    /// Reads the next record. `None` if the file is cut off or damaged here.
    pub fn record<T: Migrated>(&mut self) -> Result<Option<T>, FormatError> {
        self.record_within(record_limits(self.head.kind))
    }

    pub(crate) fn record_within<T: Migrated>(&mut self, limits: Limits) -> Result<Option<T>, FormatError> {
        let record = match self.head.version {
            1 => self.take(limits).map(T::from_v1),
            _ => self.take(limits).map(Some),
        };
        match record {
            Ok(record) => Ok(record),
            Err(Flaw::Damaged) => Ok(None),
            Err(flaw) => Err(self.head.kind.explain(&self.name, flaw)),
        }
    }

    /// Whether nothing follows the last record that was read.
    pub fn is_at_end(&mut self) -> bool {
        // Reading on to the end of a stream also makes zstd check its checksum.
        self.used == self.block.len() && self.input.fill_buf().is_ok_and(<[u8]>::is_empty)
    }

    /// How many bytes of the file have been read, if the last record ended a block.
    pub fn block_end(&self) -> Option<u64> {
        (self.used == self.block.len()).then_some(self.block_end)
    }

    /// The error for a file that is cut off or damaged.
    pub fn damaged(&self) -> FormatError {
        self.head.kind.explain(&self.name, Flaw::Damaged)
    }

    pub(crate) fn into_rest(self) -> impl Read + Send {
        self.input
    }

    fn take<T: DeserializeOwned>(&mut self, limits: Limits) -> Result<T, Flaw> {
        if self.used == self.block.len() {
            self.read_block(limits)?;
        }
        let (record, rest) = limits.take(&self.block[self.used..])?;
        self.used = self.block.len() - rest;
        Ok(record)
    }

    fn read_block(&mut self, limits: Limits) -> Result<(), Flaw> {
        let bytes = block::read_sized(&mut self.input, limits)?;
        let length = LENGTH_BYTES + bytes.len();
        self.block = match self.is_stream {
            true if bytes.len() > limits.bytes => return Err(Flaw::TooLarge(limits)),
            true => bytes,
            false => block::inflate(&bytes, limits)?,
        };
        self.used = 0;
        self.block_end += length as u64;
        Ok(())
    }
}
