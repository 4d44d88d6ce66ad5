//! A chunk's tags, in every era. Chunks are upgraded one by one, so each tells its own format.

mod biomes;
mod blocks;
mod light;
pub mod palette;
mod section;

pub use blocks::ModdedIds;
pub use palette::{Spelling, palette_entry};

use super::entity;
use crate::nbt::{Compound, Fault, Tag};
use crate::newer::{Newer, version_of};
use light::LightTags;
use section::{SectionTags, Sections};
use std::borrow::Cow;
use std::sync::Arc;
use tickloom_world::{Biomes, Chunk, ChunkPos, Dimension, Entity, MAX_Y, MIN_Y, Memory};

/// The data version from which entities have region files of their own.
const ENTITIES_APART: i64 = 2681;
/// The most memory that the palettes of one chunk may take.
const MAX_PALETTES: usize = 32 << 20;
/// The statuses after which the generator places no more blocks, in all versions. An unpopulated
/// chunk lacks trees and ores, but the game plays in it.
const FINISHED: [&str; 9] = [
    "full",
    "heightmaps",
    "spawn",
    "postprocessed",
    "fullchunk",
    "finalized",
    "mobs_spawned",
    "populated",
    "unpopulated",
];

/// The tags of one chunk.
#[derive(Default)]
pub struct ChunkTags<'a> {
    /// `None` before 1.9.
    pub data_version: Option<i64>,
    x: Option<Tag<'a>>,
    z: Option<Tag<'a>>,
    status: Option<Tag<'a>>,
    /// In a chunk from before 1.18 that has been upgraded, and still lacks its land below y 0.
    retrogen: Option<Tag<'a>>,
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

impl<'a> ChunkTags<'a> {
    pub fn new(root: Compound<'a>) -> Self {
        let mut chunk = Self { data_version: root.int("DataVersion"), ..Self::default() };
        // Before 1.18 they lie in `Level`.
        for (name, tag) in root.compound("Level").unwrap_or(root).fields() {
            let slot = match name {
                b"xPos" => &mut chunk.x,
                b"zPos" => &mut chunk.z,
                b"Status" | b"status" => &mut chunk.status,
                b"below_zero_retrogen" => &mut chunk.retrogen,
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

    /// The tags, if they are those of a chunk of blocks.
    pub fn of_blocks(root: Compound<'a>) -> Result<Self, Fault> {
        let chunk = Self::new(root);
        chunk.position()?;
        if chunk.status.and_then(Tag::text).is_none() && Newer::of(chunk.data_version).is_some() {
            return Err("it does not say whether it is finished".into());
        }
        Ok(chunk)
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

    /// Whether it has all its blocks, or had before it was upgraded to 1.18.
    pub fn is_finished(&self) -> bool {
        let before = self.retrogen.and_then(|retrogen| retrogen.at("target_status")?.text());
        let mut statuses = [self.status()].into_iter().chain(before);
        statuses.any(|status| FINISHED.contains(&status.trim_start_matches("minecraft:")))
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
        biomes::read(self.biomes, &self.sections()?)
    }

    /// All but the entities that are kept apart.
    pub fn read(&self, dimension: Dimension, has_sky: bool, modded: &ModdedIds) -> Result<Chunk, Fault> {
        let spelling = Spelling::of(self.data_version);
        let sections = self.sections()?;
        let mut chunk = Chunk {
            biomes: Arc::new(biomes::read(self.biomes, &sections)?),
            entities: self.entities()?,
            inhabited_time: self.inhabited_time.and_then(Tag::int).unwrap_or(0),
            ..Chunk::default()
        };
        let mut palettes = 0;
        for &(y, ref tags) in &sections {
            let section =
                blocks::read(tags, spelling, modded).map_err(|cause| format!("section {y} {cause}"))?;
            if section.is_some() && !(MIN_Y >> 4..=MAX_Y >> 4).contains(&y) {
                return Err(format!("section {y} has blocks outside the world").into());
            }
            palettes += section.as_ref().map_or(0, |section| section.palette().memory());
            if palettes > MAX_PALETTES {
                let limit = MAX_PALETTES >> 20;
                return Err(Fault::PastLimit(format!(
                    "it is past the limit of {limit} MiB of block states in memory"
                )));
            }
            chunk.sections.extend(section.map(|section| (y, Arc::new(section))));
        }
        // Light that was stored before the End had a sky is worked out afresh.
        if dimension != Dimension::End || !has_sky || dimension.has_sky(Some(version_of(self.data_version))) {
            let Self { data_version, light_on, height_map, height_maps, .. } = *self;
            let tags = LightTags { data_version, light_on, height_map, height_maps };
            chunk.light = light::read(&tags, &sections, &chunk, has_sky).map(Arc::new);
        }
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
                    b"noise_biomes" => &mut tags.noise_biomes,
                    b"SkyLight" => &mut tags.sky_light,
                    b"BlockLight" => &mut tags.block_light,
                    _ => continue,
                };
                slot.get_or_insert(tag);
            }
            tags.biomes = tags.biomes.or(tags.noise_biomes);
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
