//! The height map of one chunk, for saves that store light without it.

use crate::Chunk;

impl Chunk {
    /// For each column, at `z * 16 + x`: one more than the y of its highest block that dims light.
    /// A column without one has the chunk's floor.
    pub fn heights(&self) -> Box<[i16; 256]> {
        let floor = self.sections.keys().next().map_or(0, |&y| y.min(0) * 16) as i16;
        let mut heights = Box::new([floor; 256]);
        for (&y, section) in self.sections.iter().rev() {
            let dims: Vec<_> = section.palette().iter().map(|block| block.optics().opacity > 0).collect();
            if !dims.contains(&true) {
                continue;
            }
            for (column, height) in heights.iter_mut().enumerate().filter(|open| *open.1 == floor) {
                let layer = (0..16).rfind(|layer| dims[section.entry(layer * 256 + column)]);
                *height = layer.map_or(floor, |layer| (y * 16 + layer as i32 + 1) as i16);
            }
        }
        heights
    }
}
