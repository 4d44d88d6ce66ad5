//! Sky light, block light and the height map.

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
