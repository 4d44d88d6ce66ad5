//! What a few chunks tell about region files that come without a `level.dat`.

use super::chunk::ChunkTags;
use super::folders::DimensionFolders;
use super::region::{self, RegionPos, Regions};
use crate::Error;
use crate::files::Files;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tickloom_world::{ChunkPos, Dimension};

/// How many chunks are tried for one that is finished.
const MAX_TRIED: usize = 64;

pub struct Sample {
    pub data_version: Option<i64>,
    /// As its biome suggests.
    pub dimension: Dimension,
}

impl Sample {
    pub fn take(regions: &Regions) -> Result<Self, Error> {
        let (mut best, mut trouble) = (None, None);
        let listed = middle_first(regions.list()?, |&region| region);
        let chunks = listed.into_iter().flat_map(|region| match regions.chunks(region) {
            Ok(chunks) => middle_first(chunks, |pos| [pos.x, pos.z]).into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        });
        for pos in chunks.take(MAX_TRIED) {
            let sample = pos.and_then(|pos| {
                regions.visit(pos, |root, _| {
                    let chunk = ChunkTags::of_blocks(root)?;
                    let biomes = chunk.biomes().unwrap_or_default();
                    let dimension = match biomes.at([0, 64, 0]).and_then(|biome| biome.legacy) {
                        Some(8 | 170..=173) => Dimension::Nether,
                        Some(9 | 40..=43) => Dimension::End,
                        _ => Dimension::Overworld,
                    };
                    Ok((Self { data_version: chunk.data_version, dimension }, chunk.is_finished()))
                })
            });
            match sample {
                // An unfinished chunk has plains where its biomes will be, so any other is its own.
                Ok(Some((sample, finished))) if finished || sample.dimension != Dimension::Overworld => {
                    return Ok(sample);
                }
                Ok(sample) => best = best.or(sample.map(|sample| sample.0)),
                Err(unreadable) if unreadable.is_damage => trouble = trouble.or(Some(unreadable.error)),
                Err(unreadable) => return Err(unreadable.error),
            }
        }
        best.ok_or_else(|| trouble.unwrap_or_else(|| regions.empty()))
    }
}

/// The generated land has a wide rim of unfinished chunks, which tell little.
fn middle_first<T>(mut places: Vec<T>, position: impl Fn(&T) -> [i32; 2]) -> Vec<T> {
    let position = |place: &T| position(place).map(i64::from);
    let sum = places.iter().map(position).fold([0; 2], |sum, [x, z]| [sum[0] + x, sum[1] + z]);
    let middle = sum.map(|sum| sum.div_euclid(places.len().max(1) as i64));
    places.sort_by_cached_key(|place| {
        let [x, z] = position(place);
        (x - middle[0]).pow(2) + (z - middle[1]).pow(2)
    });
    places
}

/// The position and path of the region file that the user named.
pub fn locate(
    files: &Arc<Files>,
    place: &DimensionFolders,
    path: &Path,
) -> Result<(RegionPos, PathBuf), Error> {
    // A file in `entities` or `poi` stands for the one with its blocks.
    let path = place.regions.join(path.file_name().unwrap_or_default());
    if let Some(region) = region::position_of(&path) {
        return Ok((region, path));
    }
    // The file has been renamed, as in `r.0.0 (1).mca`, but its chunks know where they are.
    let regions = Regions::new(files.clone(), place.regions.clone(), Some(([0, 0], path.clone())));
    let first = regions.chunks([0, 0])?.into_iter().next().ok_or_else(|| regions.empty())?;
    let found = regions.visit(first, |root, _| ChunkTags::new(root).position())?;
    let region =
        found.map(|ChunkPos { x, z }| [x >> 5, z >> 5]).filter(|&region| region::is_in_world(region));
    Ok((region.ok_or_else(|| regions.empty())?, path))
}
