//! The tags of a chunk's sections.

use crate::nbt::Tag;

/// The tags of one section.
#[derive(Clone, Copy, Default)]
pub(super) struct SectionTags<'a> {
    pub ids: Option<Tag<'a>>,
    pub high_ids: Option<Tag<'a>>,
    pub metadata: Option<Tag<'a>>,
    pub palette: Option<Tag<'a>>,
    pub indices: Option<Tag<'a>>,
    pub biomes: Option<Tag<'a>>,
    pub noise_biomes: Option<Tag<'a>>,
    pub sky_light: Option<Tag<'a>>,
    pub block_light: Option<Tag<'a>>,
}

/// With their section y, upwards.
pub(super) type Sections<'a> = Vec<(i32, SectionTags<'a>)>;
