//! Schematics of every common format, and pasting them.

mod budget;
mod entities;
mod litematic;
mod mcedit;
mod palette;
mod paste;
mod paste_budget;
mod region;
mod sponge;
mod structure;
mod writing;

pub use paste::Placement;
pub use paste_budget::PasteBudget;
pub use region::Region;
pub use writing::write_litematic;

use crate::error::CONVERT;
use crate::files::Files;
use crate::nbt::{Compound, Document, Fault, MAX_INFLATED};
use crate::newer::{Newer, blame};
use crate::{Error, Opened};
use budget::Budget;
use paste::{Mapping, overlay};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tickloom_world::{
    Biome, Biomes, BlockBox, BlockPos, Chunk, ChunkPos, Dimension, Entity, GameVersion, MAX_COORDINATE,
    MAX_Y, MIN_Y, Snapshot, Terrain, Value,
};

/// A build, apart from any world. Positions count from its minimum corner.
pub struct Schematic {
    /// `mcedit`, `structure`, or `litematic` or `sponge` with the format's version.
    pub format: String,
    /// The game's `DataVersion`, if the file records one.
    pub data_version: Option<i32>,
    /// The size of the box around all regions.
    pub size: BlockPos,
    /// Only a litematic can have more than one. They may overlap, and may leave gaps.
    pub regions: Vec<Region>,
    /// Its file, for messages; empty if it was read from bytes.
    path: PathBuf,
    /// Its bytes, inflated.
    file_size: usize,
}

impl Schematic {
    /// Reads a schematic file. Its contents tell the format, whatever its name.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::find(path)?.ok_or_else(|| {
            Error::at(
                path,
                "this is not a schematic. Name a .litematic, .schem, .schematic or structure .nbt file",
            )
        })
    }

    /// Like [`Self::open`], but `None` for a folder or a file that is not NBT, or other NBT.
    pub fn find(path: &Path) -> Result<Option<Self>, Error> {
        if !path.metadata().map_err(|error| Error::unreadable(path, &error))?.is_file() {
            return Ok(None);
        }
        let read = Files::Disk.read(path).and_then(|bytes| Self::from_bytes(bytes.unwrap_or_default()));
        let read = read.map(|found| found.map(|schematic| Self { path: path.to_owned(), ..schematic }));
        read.map_err(|fault| match fault {
            Fault::PastLimit(_) => Error::with_remedy(path, &fault, "Save it in smaller parts"),
            _ => Error::with_remedy(path, &fault, "Download or save it again"),
        })
    }

    /// Reads the contents of a schematic file; `None` if they are something else.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Option<Self>, Fault> {
        if !matches!(bytes[..], [0x1f, 0x8b, ..] | [10, 0, ..]) {
            return Ok(None);
        } else if is_bedrock_structure(&bytes) {
            let cause = "it is a structure of Bedrock Edition, and only Java Edition's can be read";
            return Err(Fault::Unsupported(format!("{cause}. {CONVERT}")));
        }
        let document = Document::from_file(bytes, MAX_INFLATED)?;
        let root = document.root().compound("Schematic").unwrap_or(document.root());
        let recorded = root.any(&["DataVersion", "MinecraftDataVersion"]).and_then(|tag| tag.int());
        let data_version =
            recorded.and_then(|number| i32::try_from(number).ok()).filter(|&number| number > 0);
        let read = Self::from_tags(root, data_version).map_err(|fault| blame(Newer::of(recorded), fault))?;
        Ok(read.map(|schematic| Self { file_size: document.size(), ..schematic }))
    }

    fn from_tags(root: Compound<'_>, data_version: Option<i32>) -> Result<Option<Self>, Fault> {
        let (has, budget) = (|name| root.get(name).is_some(), &mut Budget::default());
        let (format, regions) = if has("Regions") {
            (versioned("litematic", root), litematic::read(root, data_version, budget)?)
        } else if has("size") && has("blocks") {
            ("structure".to_owned(), vec![structure::read(root, data_version, budget)?])
        } else if has("Width") && has("Data") {
            ("mcedit".to_owned(), vec![mcedit::read(root, budget)?])
        } else if has("Width") {
            (versioned("sponge", root), vec![sponge::read(root, data_version, budget)?])
        } else {
            return Ok(None);
        };
        Self::gather(format, data_version, regions).map(Some)
    }

    /// Moves the regions so that the box around them begins at the origin.
    fn gather(format: String, data_version: Option<i32>, mut regions: Vec<Region>) -> Result<Self, Fault> {
        let whole = regions.iter().map(|region| region.bounds).reduce(BlockBox::including);
        let whole = whole.ok_or("it has no regions")?;
        let size = [0, 1, 2].map(|i| whole.max[i] - whole.min[i] + 1);
        if size[1] > MAX_Y - MIN_Y + 1 || size[0].max(size[2]) > MAX_COORDINATE {
            return Err(Fault::PastLimit("its regions lie farther apart than any world allows".to_owned()));
        }
        regions.iter_mut().for_each(|region| region.shift(whole.min.map(|c| -c)));
        Ok(Self { format, data_version, size, regions, path: PathBuf::new(), file_size: 0 })
    }

    /// The version of the game that it was saved from, if the file records it.
    pub fn version(&self) -> Option<GameVersion> {
        self.data_version.map(GameVersion::from_data_version)
    }

    /// What users should know if it is from a later version than any that is known.
    pub fn newer_note(&self) -> Option<String> {
        Newer::of(self.data_version.map(i64::from)).map(|newer| newer.note("schematic"))
    }

    /// The blocks other than air, over all regions.
    pub fn non_air(&self) -> u64 {
        let counts = self.regions.iter().flat_map(Region::counts);
        counts.filter(|(block, _)| !block.is_air()).map(|(_, count)| count).sum()
    }

    /// The state of a cell as the file spells it, which before 1.13 is not its present name.
    pub fn state_as_written(&self, pos: BlockPos) -> Option<&str> {
        let found = self.regions.iter().filter_map(|region| region.as_written(pos));
        found.max_by_key(|block| !block.is_air()).map(|block| block.state())
    }

    /// The schematic alone in an empty world, with its minimum corner at the origin.
    pub fn to_world(&self, dimension: Dimension) -> Result<Opened, Error> {
        self.to_world_at(dimension, dimension.usual_biome(), 0)
    }

    /// The same in a biome, and with its lowest layer at a height.
    pub fn to_world_at(&self, dimension: Dimension, biome: Biome, height: i32) -> Result<Opened, Error> {
        let placement = Placement { at: [0, height, 0], ..Placement::default() };
        let biomes = Arc::new(Biomes::uniform(biome.clone()));
        let mut terrain = Terrain::endless(Chunk { biomes, ..Chunk::default() });
        let pasted = self.paste(&mut terrain, placement, &mut PasteBudget::default());
        for entity in pasted.map_err(|error| Error::at(&self.path, error))? {
            terrain.chunk_mut(ChunkPos::of_point(entity.body.pos))?.entities.push(entity);
        }
        terrain.freeze();
        let bounds = self.bounds(placement)?;
        let facts = [("seed".to_owned(), Value::Int(0)), ("build".to_owned(), bounds.into())].into();
        let snapshot = Snapshot { version: self.version(), dimension, facts, terrain, ..Snapshot::default() };
        let note = format!(
            "A schematic has no surroundings, so this one is assumed to stand in empty space with its minimum corner at 0,{height},0 \
             (height y {height} to {}), in the biome {}, with world seed 0. The settings world.biome, world.dimension, world.height, \
             world.slime_chunk and world.structure change that; `--paste FILE@X,Y,Z` puts it into a save.",
            bounds.max[1],
            biome.name.trim_start_matches("minecraft:")
        );
        Ok(Opened { snapshot, notes: [note].into_iter().chain(self.newer_note()).collect() })
    }

    /// The box that it takes up when it is placed so, if that lies in the world.
    pub fn bounds(&self, placement: Placement) -> Result<BlockBox, Error> {
        let (at, size) = (placement.at, placement.orientation.size(self.size));
        let bounds = BlockBox { min: at, max: [0, 1, 2].map(|i| at[i].saturating_add(size[i] - 1)) };
        let [x, y, z] = at;
        Some(bounds).filter(BlockBox::is_in_world).ok_or_else(|| {
            Error(format!("at {x},{y},{z} the schematic reaches out of the world, which ends at ±{MAX_COORDINATE} and at y {MIN_Y} and {MAX_Y}"))
        })
    }

    /// Writes its blocks into the terrain, and returns its entities where they then stand.
    /// Where regions overlap, a block wins over air. Structure void leaves its cell as it is.
    pub fn paste(
        &self,
        terrain: &mut Terrain,
        placement: Placement,
        budget: &mut PasteBudget,
    ) -> Result<Vec<Entity>, Error> {
        self.bounds(placement)?;
        let mapping = Mapping::new(self.size, placement);
        let sections =
            |BlockBox { min, max }| BlockBox { min: min.map(|c| c >> 4), max: max.map(|c| c >> 4) }.volume();
        budget.take(
            self.file_size,
            &self.regions,
            self.regions.iter().map(|region| sections(mapping.area(region))).sum(),
        )?;
        let turn = |region: &Region| {
            region.palette.blocks.iter().map(|block| placement.orientation.block(block)).collect()
        };
        let palettes: Vec<Vec<_>> = self.regions.iter().map(turn).collect();
        for is_air in [true, false].into_iter().skip(placement.skip_air.into()) {
            for (region, palette) in self.regions.iter().zip(&palettes) {
                overlay(terrain, region, &mapping, palette, is_air, budget)?;
            }
        }
        Ok(self
            .regions
            .iter()
            .flat_map(|region| &region.entities)
            .map(|entity| mapping.entity(entity))
            .collect())
    }
}

/// Bedrock's NBT is little-endian, which shows in the length before the name of the root's first tag.
fn is_bedrock_structure(bytes: &[u8]) -> bool {
    let [10, 0, 0, _, length, 0, rest @ ..] = bytes else { return false };
    let name = rest.get(..usize::from(*length));
    matches!(name, Some(b"format_version" | b"size" | b"structure" | b"structure_world_origin"))
}

fn versioned(format: &str, root: Compound<'_>) -> String {
    format!("{format} {}", root.int("Version").unwrap_or(1))
}
