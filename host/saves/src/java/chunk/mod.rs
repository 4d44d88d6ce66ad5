//! A chunk's tags, in every era. Chunks are upgraded one by one, so each tells its own format.

mod biomes;
mod blocks;
mod light;
pub mod palette;

pub use blocks::ModdedIds;
pub use palette::palette_entry;

use super::entity;
use crate::nbt::{Compound, Fault, Tag};
use std::borrow::Cow;
use std::sync::Arc;
use tickloom_world::{Biomes, Chunk, ChunkPos, Dimension, Entity, MAX_Y, MIN_Y};

/// The data version from which entities have region files of their own.
const ENTITIES_APART: i64 = 2681;

/// The tags of one chunk.
#[derive(Default)]
pub struct ChunkTags<'a> {
    /// `None` before 1.9.
    pub data_version: Option<i64>,
    x: Option<Tag<'a>>,
    z: Option<Tag<'a>>,
    status: Option<Tag<'a>>,
    terrain_populated: Option<Tag<'a>>,
    light_populated: Option<Tag<'a>>,
    light_on: Option<Tag<'a>>,
    inhabited_time: Option<Tag<'a>>,
    sections: Option<Tag<'a>>,
    /// Only a McRegion chunk has its blocks outside sections.
    blocks: Option<Tag<'a>>,
    biomes: Option<Tag<'a>>,
    height_map: Option<Tag<'a>>,
    height_maps: Option<Tag<'a>>,
    entities: Option<Tag<'a>>,
    pub structures: Option<Tag<'a>>,
}

/// The tags of one section.
#[derive(Clone, Copy, Default)]
struct SectionTags<'a> {
    ids: Option<Tag<'a>>,
    high_ids: Option<Tag<'a>>,
    metadata: Option<Tag<'a>>,
    palette: Option<Tag<'a>>,
    indices: Option<Tag<'a>>,
    biomes: Option<Tag<'a>>,
    sky_light: Option<Tag<'a>>,
    block_light: Option<Tag<'a>>,
}

/// With their section y, upwards.
type Sections<'a> = Vec<(i32, SectionTags<'a>)>;

impl<'a> ChunkTags<'a> {
    pub fn new(root: Compound<'a>) -> Self {
        let mut chunk = Self { data_version: root.int("DataVersion"), ..Self::default() };
        // Before 1.18 they lie in `Level`.
        for (name, tag) in root.compound("Level").unwrap_or(root).fields() {
            let slot = match name {
                b"xPos" => &mut chunk.x,
                b"zPos" => &mut chunk.z,
                b"Status" => &mut chunk.status,
                b"TerrainPopulated" => &mut chunk.terrain_populated,
                b"LightPopulated" => &mut chunk.light_populated,
                b"isLightOn" => &mut chunk.light_on,
                b"InhabitedTime" => &mut chunk.inhabited_time,
                b"Sections" | b"sections" => &mut chunk.sections,
                b"Blocks" => &mut chunk.blocks,
                b"Biomes" => &mut chunk.biomes,
                b"HeightMap" => &mut chunk.height_map,
                b"Heightmaps" => &mut chunk.height_maps,
                b"Entities" | b"entities" => &mut chunk.entities,
                b"Structures" | b"structures" => &mut chunk.structures,
                _ => continue,
            };
            slot.get_or_insert(tag);
        }
        chunk
    }

    /// The tags, if they are those of the chunk that belongs at `pos`.
    pub fn at(root: Compound<'a>, pos: ChunkPos) -> Result<Self, Fault> {
        let chunk = Self::new(root);
        match chunk.position()? {
            found if found == pos => Ok(chunk),
            ChunkPos { x, z } => Err(format!("chunk {x}, {z} lies in its place").into()),
        }
    }

    /// Where the chunk says that it is.
    pub fn position(&self) -> Result<ChunkPos, Fault> {
        let coordinate = |tag: Option<Tag<'_>>| i32::try_from(tag?.int()?).ok();
        let (x, z) = coordinate(self.x).zip(coordinate(self.z)).ok_or("it is not a chunk of blocks")?;
        Ok(ChunkPos { x, z })
    }

    /// How far the generator has come: `Status`, or before 1.13 `populated` or `unpopulated`.
    pub fn status(&self) -> Cow<'a, str> {
        let old =
            || if self.terrain_populated.and_then(Tag::int) == Some(0) { "unpopulated" } else { "populated" };
        self.status.and_then(Tag::text).unwrap_or_else(|| old().into())
    }

    /// An unpopulated chunk counts: it lacks trees and ores, but the game plays in it.
    pub fn is_finished(&self) -> bool {
        let status = self.status();
        let status = status.strip_prefix("minecraft:").unwrap_or(&status);
        matches!(status, "full" | "fullchunk" | "postprocessed" | "populated" | "unpopulated")
    }

    /// Whether a chunk from before 1.13 says that the game has gone over its light.
    pub fn is_light_populated(&self) -> bool {
        self.light_populated.and_then(Tag::int) == Some(1)
    }

    pub fn has_entities_apart(&self) -> bool {
        self.data_version >= Some(ENTITIES_APART)
    }

    /// The entities among these tags, which may also be those of a chunk in the `entities` folder.
    pub fn entities(&self) -> Result<Vec<Entity>, Fault> {
        entity::read_all(self.entities.into_iter().flat_map(Tag::compounds))
    }

    pub fn biomes(&self) -> Result<Biomes, Fault> {
        biomes::read(self, &self.sections()?)
    }

    /// All but the entities that are kept apart.
    pub fn read(&self, dimension: Dimension, modded: &ModdedIds) -> Result<Chunk, Fault> {
        let sections = self.sections()?;
        let mut chunk = Chunk {
            biomes: Arc::new(biomes::read(self, &sections)?),
            entities: self.entities()?,
            inhabited_time: self.inhabited_time.and_then(Tag::int).unwrap_or(0),
            ..Chunk::default()
        };
        for &(y, ref tags) in &sections {
            let section = blocks::read(tags, modded).map_err(|cause| format!("section {y} {cause}"))?;
            if section.is_some() && !(MIN_Y >> 4..=MAX_Y >> 4).contains(&y) {
                return Err(format!("section {y} has blocks outside the world").into());
            }
            chunk.sections.extend(section.map(|section| (y, Arc::new(section))));
        }
        chunk.light = light::read(self, &sections, &chunk, dimension).map(Arc::new);
        Ok(chunk)
    }

    fn sections(&self) -> Result<Sections<'a>, Fault> {
        let list = match self.sections {
            Some(list) => list.list().ok_or("its sections are not a list")?,
            None if self.blocks.is_some() => return Err("it is in the McRegion format".into()),
            None => return Err("it has no list of sections".into()),
        };
        let mut sections = Sections::with_capacity(list.len().min(32));
        for section in list {
            let (mut y, mut states, mut tags) = (None, None, SectionTags::default());
            for (name, tag) in section.compound().ok_or("its sections are not compounds")?.fields() {
                let slot = match name {
                    b"Y" => &mut y,
                    b"Blocks" => &mut tags.ids,
                    b"Add" => &mut tags.high_ids,
                    b"Data" => &mut tags.metadata,
                    b"Palette" => &mut tags.palette,
                    b"BlockStates" => &mut tags.indices,
                    b"block_states" => &mut states,
                    b"biomes" => &mut tags.biomes,
                    b"SkyLight" => &mut tags.sky_light,
                    b"BlockLight" => &mut tags.block_light,
                    _ => continue,
                };
                slot.get_or_insert(tag);
            }
            if let Some(states) = states {
                tags.palette = Some(states.at("palette").ok_or("a section has no palette")?);
                tags.indices = states.at("data");
            }
            // Light is kept for one section beyond each end of the world.
            let y = y
                .and_then(Tag::int)
                .filter(|y| ((MIN_Y >> 4) as i64 - 1..=(MAX_Y >> 4) as i64 + 1).contains(y));
            let y = y.ok_or("a section has no valid Y")? as i32;
            match sections.binary_search_by_key(&y, |section| section.0) {
                Ok(_) => return Err(format!("section {y} is stored twice").into()),
                Err(place) => sections.insert(place, (y, tags)),
            }
        }
        Ok(sections)
    }
}
