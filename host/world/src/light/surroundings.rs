//! All that a chunk's light depends on.

use super::Lighting;
use super::volume::Volume;
use crate::{CELLS, Chunk, ChunkLight, ChunkPos, MAX_Y, MIN_Y, SectionLight};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The sections in the height of a world before 1.18.
const CLASSIC_HEIGHT: i32 = 16;

/// A chunk and its eight neighbours, at `z * 3 + x`. Two are equal if they are made of the very
/// same sections, which is quick to tell and is so wherever a built scene repeats.
#[derive(Clone)]
pub(crate) struct Surroundings {
    chunks: [Option<Arc<Chunk>>; 9],
    lighting: Lighting,
}

impl Surroundings {
    pub fn gather<E>(
        centre: ChunkPos,
        lighting: Lighting,
        mut read: impl FnMut(ChunkPos) -> Result<Option<Arc<Chunk>>, E>,
    ) -> Result<Self, E> {
        let mut chunks = <[_; 9]>::default();
        for (index, chunk) in (0..).zip(&mut chunks) {
            *chunk = read(ChunkPos {
                x: centre.x.wrapping_add(index % 3 - 1),
                z: centre.z.wrapping_add(index / 3 - 1),
            })?;
        }
        Ok(Self { chunks, lighting })
    }

    /// The light of the middle chunk.
    pub fn compute(&self) -> ChunkLight {
        let sections =
            self.chunks.iter().flatten().flat_map(|chunk| chunk.sections.range(MIN_Y >> 4..=MAX_Y >> 4));
        let solid = sections.filter(|(_, section)| !section.is_air()).map(|(y, _)| *y);
        // A lamp in the highest section shines into the next.
        let (bottom, top) = solid.fold((0, 0), |(bottom, top), y| (y.min(bottom), top.max(y + 2)));
        let Lighting { has_sky, is_modern, .. } = self.lighting;
        // Later light also goes round through the air under the lowest blocks.
        let bottom = bottom - i32::from(is_modern);
        let volume = Volume::new(&self.chunks, bottom..top, is_modern);
        let heights = volume.heights();
        let sky = has_sky.then(|| volume.sky_light(&heights));
        let block = volume.block_light();

        let heights = heights.of_middle();
        let roof = heights.iter().copied().max().map_or(0, i32::from);
        let listed = bottom.max(MIN_Y >> 4)..if has_sky { top } else { top.max(CLASSIC_HEIGHT) };
        let sections = listed.filter_map(|y| {
            let block = volume.middle_section(block.as_deref(), y);
            // The 1.8 spawner takes a section that is left out for open sky, even under a roof.
            let is_implied = has_sky && y * 16 >= roof && *block == [0; CELLS / 2];
            (!is_implied).then(|| (y, SectionLight { sky: volume.middle_section(sky.as_deref(), y), block }))
        });
        ChunkLight { sections: sections.collect(), heights }
    }

    /// For each chunk, whether it is there, then the height and address of each section.
    fn identity(&self) -> impl Iterator<Item = (i32, usize)> {
        self.chunks.iter().flat_map(|chunk| {
            let sections = chunk.iter().flat_map(|chunk| &chunk.sections);
            [(chunk.is_some().into(), 0)]
                .into_iter()
                .chain(sections.map(|(y, section)| (*y, Arc::as_ptr(section).addr())))
        })
    }
}

impl PartialEq for Surroundings {
    fn eq(&self, other: &Self) -> bool {
        self.lighting == other.lighting && self.identity().eq(other.identity())
    }
}

impl Eq for Surroundings {}

impl Hash for Surroundings {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().for_each(|part| part.hash(hasher));
    }
}
