//! A run's world, to look at.

use crate::error::OfKind;
use crate::{Error, ErrorKind};
use tickloom_stage::{EntityView, Stage};
use tickloom_world::{Block, BlockPos, ChunkPos, Value};

/// The blocks, entities and facts of a run as they are now. Looking changes nothing in the run.
#[derive(Clone, Copy)]
pub struct WorldView<'a>(pub(crate) &'a Stage);

impl<'a> WorldView<'a> {
    /// The block in a cell, or `None` if the world lacks that chunk.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::World`] if the chunk cannot be read.
    pub fn block(self, cell: BlockPos) -> Result<Option<Block>, Error> {
        let chunk = self.0.peek_chunk(ChunkPos::of_block(cell)).of_kind(ErrorKind::World)?;
        Ok(chunk.map(|chunk| chunk.block(cell)))
    }

    /// The entities in play, oldest first.
    pub fn entities(self) -> Vec<EntityView<'a>> {
        self.0.entity_views()
    }

    /// The entity that a user would call so: `player`, `ender_dragon`, `zombie#2`.
    pub fn entity(self, name: &str) -> Option<EntityView<'a>> {
        self.entities().into_iter().find(|entity| entity.name.is_called(name))
    }

    /// A fact about the world, such as `seed`, `version`, `dimension` or `difficulty`; [`Value::None`] if
    /// it has none of that name.
    pub fn fact(self, name: &str) -> Value {
        self.0.fact(name).unwrap_or(Value::None)
    }
}
