//! A snapshot's body: a block for each chunk, a block with the index, and a tail with the length of the
//! index's frame, as a little-endian `u32`, and the magic number again.
//!
//! The index comes last so that a world of any size is written in one pass. Chunks are read on demand.

use crate::block::{self, LENGTH_BYTES};
use crate::decode::{Flaw, Limits};
use crate::kind::Head;
use crate::v2::{Chunk, ChunkPos, Index, SnapshotHeader};
use crate::{FileKind, FormatError, container, migrate};
use std::io::{self, Write};
use std::ops::Range;

const KIND: FileKind = FileKind::Snapshot;
const HEAD_BYTES: u64 = 12;
const TAIL_BYTES: u64 = 12;
const LEVEL: i32 = 3;
const HEADER_LIMITS: Limits = Limits { bytes: 1 << 20, items: None };
const CHUNK_LIMITS: Limits = Limits { bytes: 16 << 20, items: Some(2_000_000) };
const INDEX_LIMITS: Limits = Limits { bytes: 64 << 20, items: Some(5_000_000) };

/// A chunk's position. The filler, which stands for every chunk that the file lacks, has none.
pub type ChunkKey = Option<ChunkPos>;

/// A chunk that is ready to be written. Making these takes the time, and any thread can do it.
pub struct EncodedChunk {
    key: ChunkKey,
    block: Vec<u8>,
}

impl EncodedChunk {
    /// Refuses a chunk that could not be read back.
    pub fn new(key: ChunkKey, chunk: &Chunk) -> Result<Self, FormatError> {
        let bytes = postcard::to_stdvec(chunk).map_err(io::Error::other)?;
        if !CHUNK_LIMITS.admit::<Chunk>(&bytes) {
            return Err(KIND.too_large_to_write(&describe(key), CHUNK_LIMITS));
        }
        Ok(Self { key, block: block::encode(&bytes, LEVEL)? })
    }
}

fn describe(key: ChunkKey) -> String {
    match key {
        Some(ChunkPos { x, z }) => format!("chunk {x}, {z} (from block x {}, z {})", x << 4, z << 4),
        None => "the endless layers".to_owned(),
    }
}

/// Writes a snapshot.
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    lengths: Vec<(ChunkKey, u32)>,
}

impl<'a> Writer<'a> {
    /// Begins the file.
    pub fn new(header: &SnapshotHeader, out: &'a mut dyn Write) -> Result<Self, FormatError> {
        Ok(Self { out: container::Writer::new(KIND, header, out)?.finish()?, lengths: Vec::new() })
    }

    /// Adds a chunk. They come in the order of their keys.
    pub fn write(&mut self, chunk: EncodedChunk) -> Result<(), FormatError> {
        self.lengths.push((chunk.key, (chunk.block.len() - LENGTH_BYTES) as u32));
        Ok(self.out.write_all(&chunk.block)?)
    }

    /// Ends the file. The index's list of chunks is filled in here.
    pub fn finish(self, index: Index) -> Result<(), FormatError> {
        let bytes =
            postcard::to_stdvec(&Index { chunks: self.lengths, ..index }).map_err(io::Error::other)?;
        if !INDEX_LIMITS.admit::<Index>(&bytes) {
            return Err(
                KIND.too_large_to_write("the entities, plugins' states and list of chunks", INDEX_LIMITS)
            );
        }
        let block = block::encode(&bytes, LEVEL)?;
        self.out.write_all(&block)?;
        self.out.write_all(&block[..LENGTH_BYTES])?;
        Ok(self.out.write_all(KIND.magic())?)
    }
}

/// Bytes that several threads can read at any offset.
pub trait ReadAt: Send + Sync + 'static {
    /// How many there are.
    fn length(&self) -> u64;

    /// Fills the buffer with those from `offset` on.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;
}

impl ReadAt for Vec<u8> {
    fn length(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        io::Read::read_exact(&mut self.get(offset as usize..).unwrap_or_default(), buffer)
    }
}

/// The chunks of a snapshot of any version.
pub struct Reader {
    name: String,
    frames: Frames,
    /// Sorted by key.
    chunks: Vec<(ChunkKey, Range<u64>)>,
}

impl Reader {
    /// Reads and checks all but the chunks. `name` is for messages.
    pub fn open(name: &str, bytes: impl ReadAt) -> Result<(SnapshotHeader, Index, Self), FormatError> {
        let mut start = vec![0; bytes.length().min(HEAD_BYTES) as usize];
        bytes.read_at(0, &mut start).map_err(|error| FormatError(format!("cannot read {name}: {error}")))?;
        let version = Head::read(name, &[KIND], &mut start.as_slice())?.version;
        // Format 1 had no header, and no length before a frame.
        let frames =
            Frames { bytes: Box::new(bytes), gap: if version == 1 { 0 } else { LENGTH_BYTES as u64 } };
        let read = || {
            let index_frame = frames.find_index()?;
            let index = frames.inflate(&index_frame, INDEX_LIMITS)?;
            let (header, mut index, mut end) = if version == 1 {
                let (header, index) = migrate::snapshot(INDEX_LIMITS.take(&index)?.0);
                (header, index, HEAD_BYTES)
            } else {
                let frame = frames.after(HEAD_BYTES, frames.length_at(HEAD_BYTES)?);
                let header = serde_json::from_slice(&frames.inflate(&frame, HEADER_LIMITS)?);
                (header.map_err(|_| Flaw::Damaged)?, INDEX_LIMITS.take::<Index>(&index)?.0, frame.end)
            };
            if !index.chunks.is_sorted_by(|a, b| a.0 < b.0) {
                return Err(Flaw::Damaged);
            }
            let mut chunks = Vec::with_capacity(index.chunks.len());
            for (key, length) in std::mem::take(&mut index.chunks) {
                let frame = frames.after(end, length);
                end = frame.end;
                chunks.push((key, frame));
            }
            if end + frames.gap == index_frame.start {
                Ok((header, index, chunks))
            } else {
                Err(Flaw::Damaged)
            }
        };
        let (header, index, chunks) = read().map_err(|flaw| KIND.explain(name, flaw))?;
        Ok((header, index, Self { name: name.to_owned(), frames, chunks }))
    }

    /// The error for a file whose parts do not make a world.
    pub fn damaged(&self) -> FormatError {
        KIND.explain(&self.name, Flaw::Damaged)
    }

    /// The positions of its chunks, in order.
    pub fn positions(&self) -> impl Iterator<Item = ChunkPos> {
        self.chunks.iter().filter_map(|(key, _)| *key)
    }

    /// Reads a chunk, if the file has it. `load` gives `None` if the parts do not make a chunk.
    pub fn chunk<T>(
        &self,
        key: ChunkKey,
        load: impl FnOnce(Chunk) -> Option<T>,
    ) -> Result<Option<T>, FormatError> {
        let Ok(found) = self.chunks.binary_search_by_key(&key, |(key, _)| *key) else { return Ok(None) };
        let read = || {
            let bytes = self.frames.inflate(&self.chunks[found].1, CHUNK_LIMITS)?;
            load(CHUNK_LIMITS.take(&bytes)?.0).ok_or(Flaw::Damaged)
        };
        read().map(Some).map_err(|flaw| KIND.explain(&format!("{}, in {},", self.name, describe(key)), flaw))
    }
}

/// The file as a row of zstd frames.
struct Frames {
    bytes: Box<dyn ReadAt>,
    /// The bytes before each frame, which repeat its length.
    gap: u64,
}

impl Frames {
    fn after(&self, end: u64, length: u32) -> Range<u64> {
        end + self.gap..end + self.gap + u64::from(length)
    }

    fn length_at(&self, offset: u64) -> Result<u32, Flaw> {
        let mut length = [0; LENGTH_BYTES];
        self.bytes.read_at(offset, &mut length).map_err(|_| Flaw::Damaged)?;
        Ok(u32::from_le_bytes(length))
    }

    fn find_index(&self) -> Result<Range<u64>, Flaw> {
        let end = self.bytes.length().checked_sub(TAIL_BYTES).ok_or(Flaw::Damaged)?;
        let mut magic = [0; 8];
        self.bytes.read_at(end + LENGTH_BYTES as u64, &mut magic).map_err(|_| Flaw::Damaged)?;
        match end.checked_sub(self.length_at(end)?.into()) {
            Some(start @ HEAD_BYTES..) if magic == *KIND.magic() => Ok(start..end),
            _ => Err(Flaw::Damaged),
        }
    }

    fn inflate(&self, frame: &Range<u64>, limits: Limits) -> Result<Vec<u8>, Flaw> {
        let length = (frame.end - frame.start) as usize;
        block::check_length(length, limits)?;
        let mut bytes = vec![0; self.gap as usize + length];
        self.bytes.read_at(frame.start - self.gap, &mut bytes).map_err(|_| Flaw::Damaged)?;
        let (stated, frame) = bytes.split_at(self.gap as usize);
        if !(length as u32).to_le_bytes().starts_with(stated) {
            return Err(Flaw::Damaged);
        }
        block::inflate(frame, limits)
    }
}
