//! Writes a snapshot, a batch of chunks at a time.

use super::check_index_memory;
use super::record::{MAX_BLOCKS, MAX_STATE_BYTES, Numbers, store_blocks, store_chunk};
use crate::chunk_set::ChunkSet;
use crate::light::Surroundings;
use crate::{Chunk, ChunkError, ChunkPos, Memory, Snapshot, Structure, read_in_batches};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;
use tickloom_formats::snapshot::{EncodedChunk, Writer};
use tickloom_formats::{FormatError, Stored, v2};

/// More than the blocks of any index take, so that a world which cannot fit is refused early.
const MAX_BLOCK_MEMORY: usize = 192 << 20;

/// Writes the snapshot with those of its chunks that are listed. The file records which other
/// chunks the world has, and reading one of those from it is an error.
pub fn write(
    snapshot: &Snapshot,
    chunks: &BTreeSet<ChunkPos>,
    out: &mut dyn Write,
) -> Result<(), FormatError> {
    write_with_progress(snapshot, chunks, out, &mut |_| ()).map(drop)
}

/// Like [`write`], and calls `progress` now and then with how many of the listed chunks are done.
/// Returns how many of them the world had.
pub fn write_with_progress(
    snapshot: &Snapshot,
    chunks: &BTreeSet<ChunkPos>,
    out: &mut dyn Write,
    progress: &mut dyn FnMut(usize),
) -> Result<usize, FormatError> {
    check_index_memory("the snapshot", snapshot.memory())?;
    let other_memory = snapshot.memory() - snapshot.structures.memory();
    let left_out = snapshot.terrain.left_out_by(chunks)?;
    let header = v2::SnapshotHeader {
        game_version: snapshot.version.map(|version| version.to_string()),
        dimension: snapshot.dimension.store(),
    };
    let mut file =
        ChunkWriter { writer: Writer::new(&header, out)?, numbers: Numbers::default(), block_memory: 0 };
    if let Some(filler) = snapshot.terrain.filler() {
        file.add(&[(None, Chunk::clone(filler))])?;
    }
    let (mut done, mut written, mut structures) = (0, 0, snapshot.structures.clone());
    let read = |pos| to_store(snapshot, pos, &left_out);
    for batch in
        read_in_batches(chunks.iter().copied(), read, |chunk| chunk.as_ref().map_or(0, Chunk::memory))
    {
        let batch = batch?;
        done += batch.len();
        let read: Vec<_> = batch.into_iter().filter_map(|(pos, chunk)| Some((Some(pos), chunk?))).collect();
        file.add(&read)?;
        Structure::merge(&mut structures, read.iter().flat_map(|(_, chunk)| &chunk.structures));
        check_index_memory("the snapshot", other_memory + structures.memory())?;
        written += read.len();
        progress(done);
    }

    file.writer.finish(v2::Index {
        facts: snapshot.facts.store(),
        structures: structures.store(),
        entities: snapshot.entities.store(),
        progress: snapshot.progress.store(),
        blocks: store_blocks(&file.numbers),
        chunks: Vec::new(),
        left_out: left_out.0,
    })?;
    Ok(written)
}

/// The chunk with the light that it should be stored with, unless there is nothing to store.
fn to_store(snapshot: &Snapshot, pos: ChunkPos, left_out: &ChunkSet) -> Result<Option<Chunk>, ChunkError> {
    let terrain = &snapshot.terrain;
    if left_out.contains(pos) {
        return Ok(None);
    }
    let Some(chunk) = terrain.peek(pos)? else { return Ok(None) };
    let mut light = terrain.stored_light(pos, &chunk).cloned();
    if light.is_none() && pos.around(1).any(|pos| left_out.contains(pos)) {
        // The reader will lack the neighbour that this light depends on. If that cannot be read
        // now either, the error is left to whoever asks for the light.
        let around = Surroundings::gather(pos, snapshot.lighting(), |pos| terrain.peek(pos));
        light = around.ok().map(|around| Arc::new(around.compute()));
    }
    let is_filler = light.is_none() && terrain.filler().is_some_and(|filler| Arc::ptr_eq(filler, &chunk));
    Ok((!is_filler).then(|| Chunk { light, ..Arc::unwrap_or_clone(chunk) }))
}

struct ChunkWriter<'a> {
    writer: Writer<'a>,
    numbers: Numbers,
    /// Of the blocks in `numbers`.
    block_memory: usize,
}

impl ChunkWriter<'_> {
    fn add(&mut self, chunks: &[(Option<ChunkPos>, Chunk)]) -> Result<(), FormatError> {
        // Numbered on one thread, so that the file is the same however many there are.
        for block in
            chunks.iter().flat_map(|(_, chunk)| chunk.sections.values()).flat_map(|section| section.palette())
        {
            if block.state().len() > MAX_STATE_BYTES {
                return Err(FormatError(format!(
                    "the block {block:.60}… is past a snapshot's limit of {MAX_STATE_BYTES} bytes"
                )));
            } else if !self.numbers.contains_key(block) {
                self.block_memory += block.memory();
                self.numbers.insert(block.clone(), self.numbers.len() as u32);
            }
        }
        if self.numbers.len() > MAX_BLOCKS || self.block_memory > MAX_BLOCK_MEMORY {
            return Err(FormatError(format!(
                "the world is past a snapshot's limit of {MAX_BLOCKS} block states, or {} MiB of them",
                MAX_BLOCK_MEMORY >> 20
            )));
        }
        let numbers = &self.numbers;
        let encoded = chunks
            .par_iter()
            .map(|(pos, chunk)| EncodedChunk::new(pos.store(), &store_chunk(chunk, numbers)));
        encoded.collect::<Vec<_>>().into_iter().try_for_each(|chunk| self.writer.write(chunk?))
    }
}
