//! Which light a chunk has: the stored, or the computed.

use super::{ChunkError, MAX_LIGHT_MEMORY, Terrain};
use crate::light::Surroundings;
use crate::{Chunk, ChunkLight, ChunkPos, Lighting, Memory};
use std::sync::Arc;

impl Terrain {
    /// The light of a chunk, or `None` if the world lacks the chunk. It is the stored light if
    /// there is any and nothing within reach has been edited. Otherwise it is computed from the
    /// chunk and its eight neighbours, of which missing ones count as solid.
    pub fn light(
        &mut self,
        pos: ChunkPos,
        lighting: Lighting,
    ) -> Result<Option<Arc<ChunkLight>>, ChunkError> {
        let Some(chunk) = self.chunk(pos)?.cloned() else { return Ok(None) };
        if self.lit_by != lighting {
            (self.lit, self.lit_memory, self.lit_by) = (Default::default(), 0, lighting);
        }
        let stored = self.stored_light(pos, &chunk).filter(|_| !lighting.ignores_stored);
        if let Some(light) = stored.or_else(|| self.lit.get(&pos)) {
            return Ok(Some(light.clone()));
        }
        let surroundings = Surroundings::gather(pos, lighting, |pos| self.slot(pos).cloned())?;
        // What one clone's edits lead to is of no use to the others, and would pile up.
        let light = if pos.around(1).any(|pos| self.edited.contains(&pos)) {
            Arc::new(surroundings.compute())
        } else {
            self.base.light(&surroundings)
        };
        if self.lit_memory > MAX_LIGHT_MEMORY {
            (self.lit, self.lit_memory) = Default::default();
        }
        self.lit_memory += light.memory();
        self.lit.insert(pos, light.clone());
        Ok(Some(light))
    }

    /// The light that the chunk at `pos` stores, unless an edit has put it in doubt.
    pub(crate) fn stored_light<'a>(&self, pos: ChunkPos, chunk: &'a Chunk) -> Option<&'a Arc<ChunkLight>> {
        chunk.light.as_ref().filter(|_| !self.disturbed.contains(&pos) && !self.base.disturbed.contains(&pos))
    }
}
