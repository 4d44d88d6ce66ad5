//! A chunk's light, whether stored or computed.

use crate::{BlockPos, CELLS, Section};
use std::collections::BTreeMap;

/// Four bits for each cell of a section, in block order, the even index in the low half.
pub type Nibbles = Box<[u8; 2048]>;

/// The light of one chunk.
#[derive(Clone, Debug, PartialEq)]
pub struct ChunkLight {
    /// For each column, at `z * 16 + x`: one more than the y of its highest block that dims light.
    pub heights: Box<[i16; 256]>,
    /// By section y. In a section that is left out, block light is 0, and sky light is 15 from
    /// the column's height upwards and 0 below.
    pub sections: BTreeMap<i32, SectionLight>,
}

/// The light of one section.
#[derive(Clone, Debug, PartialEq)]
pub struct SectionLight {
    /// Light from the sky; all 0 in a dimension without one.
    pub sky: Nibbles,
    /// Light from blocks.
    pub block: Nibbles,
}

impl ChunkLight {
    /// The sky light and the block light of a cell in this chunk.
    pub fn at(&self, pos: BlockPos, has_sky: bool) -> (u8, u8) {
        let index = Section::index(pos);
        let level = |nibbles: &Nibbles| nibbles[index / 2] >> (index % 2 * 4) & 15;
        match self.sections.get(&(pos[1] >> 4)) {
            Some(light) => (level(&light.sky), level(&light.block)),
            None if has_sky && pos[1] >= self.heights[index % 256].into() => (15, 0),
            None => (0, 0),
        }
    }
}

/// Packs values of 0 to 15.
pub(crate) fn pack(values: &[u8; CELLS]) -> Nibbles {
    let mut nibbles = Box::new([0; CELLS / 2]);
    for (byte, pair) in nibbles.iter_mut().zip(values.as_chunks().0) {
        let pair = u16::from_le_bytes(*pair);
        *byte = (pair | pair >> 4) as u8;
    }
    nibbles
}
