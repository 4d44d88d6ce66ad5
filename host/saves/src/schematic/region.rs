//! A box of blocks.

use super::palette::{Palette, UNLISTED};
use crate::nbt::Fault;
use tickloom_world::{Block, BlockBox, BlockPos, Entity};

/// A box of a schematic.
pub struct Region {
    /// Empty, except in a litematic.
    pub name: String,
    /// Where it lies in the schematic.
    pub bounds: BlockBox,
    /// Their positions count from the schematic's minimum corner.
    pub entities: Vec<Entity>,
    pub(super) palette: Palette,
    /// At `(y * length + z) * width + x`.
    pub(super) cells: Vec<u16>,
}

impl Region {
    /// Checks that each cell has a block. `cells` must be as many as `bounds` holds.
    pub(super) fn new(
        bounds: BlockBox,
        palette: Palette,
        cells: Vec<u16>,
        entities: Vec<Entity>,
    ) -> Result<Self, Fault> {
        match cells.iter().position(|&entry| entry != UNLISTED && usize::from(entry) >= palette.blocks.len())
        {
            Some(index) => Err(format!("its block number {index} is not in its palette").into()),
            None => Ok(Self { name: String::new(), bounds, entities, palette, cells }),
        }
    }

    /// The block at a position of the schematic, unless the region says nothing about it.
    pub fn block(&self, pos: BlockPos) -> Option<&Block> {
        self.palette.blocks.get(usize::from(self.cells[index(self.bounds, pos)?]))
    }

    /// The same as the file spells it, which before 1.13 is not its present name.
    pub fn as_written(&self, pos: BlockPos) -> Option<&Block> {
        self.palette.written.get(usize::from(self.cells[index(self.bounds, pos)?]))
    }

    /// Each entry of the palette, with how many cells hold it.
    pub fn counts(&self) -> impl Iterator<Item = (&Block, u64)> {
        let mut counts = vec![0; self.palette.blocks.len()];
        self.cells
            .iter()
            .filter(|&&entry| entry != UNLISTED)
            .for_each(|&entry| counts[usize::from(entry)] += 1);
        self.palette.blocks.iter().zip(counts)
    }

    pub(super) fn shift(&mut self, by: BlockPos) {
        let [min, max] =
            [self.bounds.min, self.bounds.max].map(|corner| [0, 1, 2].map(|i| corner[i] + by[i]));
        self.bounds = BlockBox { min, max };
        super::entities::shift(&mut self.entities, by.map(f64::from));
    }
}

/// Where a position lies among the cells of a box.
pub(super) fn index(BlockBox { min, max }: BlockBox, pos: BlockPos) -> Option<usize> {
    let step = |index: usize, i: usize| {
        let side = (max[i] - min[i] + 1) as usize;
        (min[i]..=max[i]).contains(&pos[i]).then(|| index * side + (pos[i] - min[i]) as usize)
    };
    [1, 2, 0].into_iter().try_fold(0, step)
}
