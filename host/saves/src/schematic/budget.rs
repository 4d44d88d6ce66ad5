//! The limits on one schematic.

use crate::nbt::{Compound, Fault};
use tickloom_world::{BlockBox, Entity, MAX_COORDINATE, Memory};

/// The most cells in a schematic: a cube of 512 blocks.
const MAX_CELLS: u64 = 1 << 27;
/// The most sections that its regions may reach into, wherever it is pasted.
const MAX_SECTIONS: u64 = 1 << 16;
const MAX_ENTITIES: usize = 100_000;
/// The most memory that its entities and block states may take.
const MAX_MEMORY: usize = 128 << 20;

/// What a schematic has used of its limits.
#[derive(Default)]
pub(super) struct Budget {
    cells: u64,
    sections: u64,
    entities: usize,
    memory: usize,
    pub states: usize,
}

impl Budget {
    /// The box of this size, if there is room for it.
    pub fn take(&mut self, min: [i64; 3], size: [i64; 3]) -> Result<BlockBox, Fault> {
        let [x, y, z] = size;
        if size.iter().any(|&side| side < 1) {
            return Err(format!("its size is {x} × {y} × {z}").into());
        }
        let product = |sides: [u64; 3]| sides.into_iter().fold(1, u64::saturating_mul);
        self.cells = self.cells.saturating_add(product(size.map(|side| side as u64)));
        self.sections =
            self.sections.saturating_add(product(size.map(|side| (side as u64 + 15).div_ceil(16))));
        for (used, limit, unit) in
            [(self.cells, MAX_CELLS, "blocks"), (self.sections, MAX_SECTIONS, "sections")]
        {
            if used > limit {
                let cause = format!("a region of {x} × {y} × {z} takes it past the limit of {limit} {unit}");
                return Err(Fault::PastLimit(cause));
            }
        }
        if min.iter().any(|c| c.unsigned_abs() > MAX_COORDINATE as u64) {
            return Err("a region of it lies outside any world".into());
        }
        Ok(BlockBox { min: min.map(|c| c as i32), max: [0, 1, 2].map(|i| (min[i] + size[i] - 1) as i32) })
    }

    /// The box that `Width`, `Height` and `Length` give, which are unsigned shorts.
    pub fn take_stated(&mut self, root: Compound<'_>) -> Result<BlockBox, Fault> {
        let side = |name| {
            root.int(name).map(|n| if n < 0 { n + 0x1_0000 } else { n }).ok_or(format!("it has no `{name}`"))
        };
        self.take([0; 3], [side("Width")?, side("Height")?, side("Length")?])
    }

    /// Counts entities, and ten of their tags as one more.
    pub fn take_entities(&mut self, entities: &[Entity]) -> Result<(), Fault> {
        self.entities += entities.iter().map(|entity| 1 + entity.tags.len() / 10).sum::<usize>();
        if self.entities > MAX_ENTITIES {
            return Err(Fault::PastLimit(format!(
                "it is past the limit of {MAX_ENTITIES} entities, ten tags counting as one"
            )));
        }
        self.take_memory(entities.memory())
    }

    /// Counts the memory of entities or block states.
    pub fn take_memory(&mut self, memory: usize) -> Result<(), Fault> {
        self.memory += memory;
        if self.memory > MAX_MEMORY {
            let limit = MAX_MEMORY >> 20;
            return Err(Fault::PastLimit(format!(
                "its entities and block states are past the limit of {limit} MiB in memory"
            )));
        }
        Ok(())
    }
}
