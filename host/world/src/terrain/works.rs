//! Fills that every run of a sweep makes, and that only the first has to carry out.

use crate::{Block, BlockBox, Chunk, ChunkPos, Memory};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Some fills, with the chunks that they begin from. Those are told apart by their addresses, which keeping them makes safe.
pub(super) struct Works {
    pub fills: Vec<(BlockBox, Block)>,
    /// In order of position.
    pub before: Vec<Option<Arc<Chunk>>>,
}

/// What they lead to.
pub(super) struct Built {
    pub chunks: Vec<Option<Arc<Chunk>>>,
    /// Those whose light they may change.
    pub disturbed: Vec<ChunkPos>,
}

impl Works {
    /// At most what it takes to keep them and their result.
    pub fn memory_with(&self, built: &Built) -> usize {
        let chunks = self.before.iter().chain(&built.chunks).flatten().map(|chunk| chunk.memory());
        chunks.chain(self.fills.iter().map(|(_, block)| block.memory())).sum()
    }

    fn addresses(&self) -> impl Iterator<Item = Option<*const Chunk>> {
        self.before.iter().map(|chunk| chunk.as_ref().map(Arc::as_ptr))
    }
}

impl PartialEq for Works {
    fn eq(&self, other: &Self) -> bool {
        self.addresses().eq(other.addresses()) && self.fills == other.fills
    }
}

impl Eq for Works {}

impl Hash for Works {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.addresses().for_each(|address| address.hash(hasher));
        self.fills.hash(hasher);
    }
}
