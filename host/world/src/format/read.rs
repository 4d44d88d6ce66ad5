//! Opens a snapshot, and reads its chunks as they are asked for.

use super::check_index_memory;
use super::record::{load_blocks, load_chunk};
use crate::chunk_set::ChunkSet;
use crate::terrain::Base;
use crate::{Block, Chunk, ChunkError, ChunkPos, ChunkSource, Memory, Snapshot, Terrain};
use std::sync::Arc;
use tickloom_formats::snapshot::{ReadAt, Reader};
use tickloom_formats::{FormatError, Stored};

/// Opens a snapshot; `name` is what messages call it. Only the index is read and checked now,
/// and each chunk when it is first needed.
pub fn read(name: &str, bytes: impl ReadAt) -> Result<Snapshot, FormatError> {
    let (header, index, reader) = Reader::open(name, bytes)?;
    let version = header.game_version.map(|text| text.parse()).transpose().map_err(|_| reader.damaged())?;
    let blocks = load_blocks(&index.blocks)
        .map_err(|cause| FormatError(format!("the snapshot {name} is damaged: {cause}")))?;
    let left_out = ChunkSet(index.left_out);
    let filler = reader.chunk(None, |chunk| load_chunk(chunk, &blocks))?;
    let file = File { name: name.to_owned(), reader, blocks, left_out: left_out.clone() };
    let snapshot = Snapshot {
        version,
        dimension: Stored::load(header.dimension),
        facts: Stored::load(index.facts),
        terrain: Terrain::over(Base::new(Some(Arc::new(file)), filler, left_out)),
        structures: Stored::load(index.structures),
        entities: Stored::load(index.entities),
        progress: Stored::load(index.progress),
    };
    check_index_memory(&format!("the snapshot {name}"), snapshot.memory())?;
    Ok(snapshot)
}

struct File {
    name: String,
    reader: Reader,
    blocks: Vec<Block>,
    left_out: ChunkSet,
}

impl ChunkSource for File {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        if self.left_out.contains(pos) {
            let ChunkPos { x, z } = pos;
            return Err(ChunkError(format!(
                "{}: chunk {x}, {z} (from block x {}, z {}) was left out when this snapshot was made; \
                 use the world that it was made from, or a snapshot of a larger area",
                self.name,
                x << 4,
                z << 4
            )));
        }
        let chunk = self.reader.chunk(Some(pos.store()), |chunk| load_chunk(chunk, &self.blocks));
        chunk.map_err(|error| ChunkError(error.0))
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        Ok(Box::new(self.reader.positions().map(ChunkPos::load)))
    }
}
