//! Writes a snapshot, a batch of chunks at a time.

use super::record::{BlockTable, ChunkRecord, MAX_BLOCKS, MAX_STATE_BYTES, Numbers};
use super::{FormatError, Index, MAGIC, MAX_CHUNK_BYTES, MAX_INDEX_BYTES, VERSION, frame};
use crate::chunk_set::ChunkSet;
use crate::light::Surroundings;
use crate::{Chunk, ChunkError, ChunkPos, Dimension, Snapshot, Structure, read_in_batches};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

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
    let left_out = snapshot.terrain.left_out_by(chunks)?;
    out.write_all(MAGIC)?;
    out.write_all(&VERSION.to_le_bytes())?;
    let mut frames = Frames { out, numbers: Numbers::default(), lengths: Vec::new() };
    if let Some(filler) = snapshot.terrain.filler() {
        frames.add(&[(None, Chunk::clone(filler))])?;
    }
    let (mut done, mut written, mut structures) = (0, 0, snapshot.structures.clone());
    let read = |pos| to_store(snapshot, pos, &left_out);
    for batch in read_in_batches(chunks.iter().copied(), read, |chunk| chunk.as_ref().map_or(0, Chunk::parts))
    {
        let batch = batch?;
        done += batch.len();
        let read: Vec<_> = batch.into_iter().filter_map(|(pos, chunk)| Some((Some(pos), chunk?))).collect();
        frames.add(&read)?;
        Structure::merge(&mut structures, read.iter().flat_map(|(_, chunk)| &chunk.structures));
        written += read.len();
        progress(done);
    }

    let Snapshot { version, dimension, facts, terrain: _, structures: _, entities, progress } =
        snapshot.clone();
    let Frames { out, numbers, lengths: chunks } = frames;
    let blocks = BlockTable::new(&numbers);
    let index = Index { version, dimension, facts, structures, entities, progress, blocks, chunks, left_out };
    let index = frame::deflate(&index, MAX_INDEX_BYTES, &|| {
        "the entities, plugins' states and list of chunks".to_owned()
    })?;
    out.write_all(&index)?;
    out.write_all(&(index.len() as u32).to_le_bytes())?;
    out.write_all(MAGIC)?;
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
        let around =
            Surroundings::gather(pos, snapshot.dimension == Dimension::Overworld, |pos| terrain.peek(pos));
        light = around.ok().map(|around| Arc::new(around.compute()));
    }
    let is_filler = light.is_none() && terrain.filler().is_some_and(|filler| Arc::ptr_eq(filler, &chunk));
    Ok((!is_filler).then(|| Chunk { light, ..Arc::unwrap_or_clone(chunk) }))
}

struct Frames<'a> {
    out: &'a mut dyn Write,
    numbers: Numbers,
    lengths: Vec<(Option<ChunkPos>, u32)>,
}

impl Frames<'_> {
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
                self.numbers.insert(block.clone(), self.numbers.len() as u32);
            }
        }
        if self.numbers.len() > MAX_BLOCKS {
            return Err(FormatError(format!(
                "the world is past a snapshot's limit of {MAX_BLOCKS} block states"
            )));
        }
        let numbers = &self.numbers;
        let frames = chunks.par_iter().map(|(pos, chunk)| {
            let what =
                || pos.map_or("the endless layers".to_owned(), |pos| format!("chunk {}, {}", pos.x, pos.z));
            frame::deflate(&ChunkRecord::new(chunk, numbers), MAX_CHUNK_BYTES, &what)
        });
        for ((pos, _), frame) in chunks.iter().zip(frames.collect::<Vec<_>>()) {
            let frame = frame?;
            self.out.write_all(&frame)?;
            self.lengths.push((*pos, frame.len() as u32));
        }
        Ok(())
    }
}
