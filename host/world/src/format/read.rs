//! Opens a snapshot, and reads its chunks as they are asked for.

use super::record::ChunkRecord;
use super::{
    END_BYTES, FormatError, Index, MAGIC, MALFORMED, MAX_CHUNK_BYTES, MAX_INDEX_BYTES, VERSION, frame,
};
use crate::chunk_set::ChunkSet;
use crate::terrain::Base;
use crate::{Block, Chunk, ChunkError, ChunkPos, ChunkSource, Snapshot, Terrain};
use std::io;
use std::ops::Range;
use std::sync::Arc;

const REMEDY: &str = "copy it again, or make it anew with `world import` or `run --save`";

/// Bytes that several threads can read at any place.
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

/// Opens a snapshot; `name` is what messages call it. Only the index is read and checked now,
/// and each chunk when it is first needed.
pub fn read(name: &str, bytes: impl ReadAt) -> Result<Snapshot, FormatError> {
    let index = find_index(&bytes).map_err(|cause| FormatError(format!("{name} {cause}")))?;
    open(name, bytes, index)
        .map_err(|cause| FormatError(format!("{name} is a damaged snapshot ({cause}); {REMEDY}")))
}

/// Checks the head and the tail. An error completes a sentence that begins with the file's name.
fn find_index(bytes: &impl ReadAt) -> Result<Range<u64>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    let (mut head, mut tail) = ([0; END_BYTES as usize], [0; END_BYTES as usize]);
    let known = bytes.length().min(END_BYTES) as usize;
    bytes.read_at(0, &mut head[..known]).map_err(unreadable)?;
    if known == 0 || !MAGIC.starts_with(&head[..known.min(MAGIC.len())]) {
        return Err("is not a snapshot; `world import` and `run --save` make them".to_owned());
    }
    let cut_off = || format!("is a snapshot that is cut off; {REMEDY}");
    let end = bytes.length().checked_sub(END_BYTES).filter(|&end| end >= END_BYTES).ok_or_else(cut_off)?;
    let version = u32::from_le_bytes(head.as_chunks().0[2]);
    if version != VERSION {
        return Err(format!(
            "is a snapshot of format {version}, and this Tickloom reads format {VERSION}; use the Tickloom that wrote it, or make it anew"
        ));
    }
    bytes.read_at(end, &mut tail).map_err(unreadable)?;
    let length = u64::from(u32::from_le_bytes(tail.as_chunks().0[0]));
    end.checked_sub(length).filter(|_| tail.ends_with(MAGIC)).map(|start| start..end).ok_or_else(cut_off)
}

fn open<B: ReadAt>(name: &str, bytes: B, index: Range<u64>) -> Result<Snapshot, String> {
    let inflated = inflate(&bytes, &index, MAX_INDEX_BYTES)?;
    let Index { version, dimension, facts, structures, entities, progress, blocks, chunks, left_out } =
        postcard::from_bytes(&inflated).map_err(|_| MALFORMED)?;
    let total: u64 = chunks.iter().map(|(_, length)| u64::from(*length)).sum();
    if END_BYTES + total != index.start || !chunks.is_sorted_by(|a, b| a.0 < b.0) {
        return Err("its index does not match its chunks".to_owned());
    }
    let mut end = END_BYTES;
    let frames = chunks.into_iter().map(|(pos, length)| {
        let start = end;
        end += u64::from(length);
        (pos, start..end)
    });
    let blocks = blocks.decode()?;
    let file =
        File { name: name.to_owned(), bytes, blocks, frames: frames.collect(), left_out: left_out.clone() };
    let filler = file.chunk(None)?;
    let terrain = Terrain::over(Base::new(Some(Arc::new(file)), filler, left_out));
    Ok(Snapshot { version, dimension, facts, terrain, structures, entities, progress })
}

fn inflate(bytes: &impl ReadAt, frame: &Range<u64>, limit: usize) -> Result<Vec<u8>, String> {
    let length = (frame.end - frame.start) as usize;
    if length > zstd::zstd_safe::compress_bound(limit) {
        return Err(format!("it is past the limit of {} MiB", limit >> 20));
    }
    let mut compressed = vec![0; length];
    bytes.read_at(frame.start, &mut compressed).map_err(|error| error.to_string())?;
    frame::inflate(&compressed, limit)
}

struct File<B> {
    name: String,
    bytes: B,
    blocks: Vec<Block>,
    /// Sorted by position.
    frames: Vec<(Option<ChunkPos>, Range<u64>)>,
    left_out: ChunkSet,
}

impl<B: ReadAt> File<B> {
    fn chunk(&self, pos: Option<ChunkPos>) -> Result<Option<Chunk>, String> {
        let Ok(found) = self.frames.binary_search_by_key(&pos, |frame| frame.0) else { return Ok(None) };
        let inflated = inflate(&self.bytes, &self.frames[found].1, MAX_CHUNK_BYTES)?;
        let record: ChunkRecord = postcard::from_bytes(&inflated).map_err(|_| MALFORMED)?;
        Ok(Some(record.decode(&self.blocks).ok_or(MALFORMED)?))
    }
}

impl<B: ReadAt> ChunkSource for File<B> {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        let fail = |trouble: String| {
            let (ChunkPos { x, z }, name) = (pos, &self.name);
            ChunkError(format!("{name}: chunk {x}, {z} (from block x {}, z {}) {trouble}", x << 4, z << 4))
        };
        if self.left_out.contains(pos) {
            let remedy = "use the world that it was made from, or a snapshot of a larger area";
            return Err(fail(format!("was left out when this snapshot was made; {remedy}")));
        }
        self.chunk(Some(pos)).map_err(|cause| fail(format!("is damaged ({cause}); {REMEDY}")))
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        Ok(Box::new(self.frames.iter().filter_map(|frame| frame.0)))
    }
}
