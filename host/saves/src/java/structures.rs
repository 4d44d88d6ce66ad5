//! The boxes of generated structures.

use super::chunk::ChunkTags;
use super::folders::DimensionFolders;
use crate::Error;
use crate::files::Files;
use crate::nbt::{Compound, Tag};
use tickloom_world::{BlockBox, ChunkPos, Dimension, Memory, Structure};

/// Far more than the game puts in one place, and in one structure.
pub const MAX_IN_CHUNK: usize = 64;
const MAX_PIECES: usize = 1024;
const MAX_ID_BYTES: usize = 256;
/// The most memory that the structures of a dimension may take: those of some 30,000 fortresses.
const MAX_MEMORY: usize = 128 << 20;

/// Refuses more structures than a dimension may have.
pub fn check_memory(memory: usize) -> Result<(), String> {
    if memory > MAX_MEMORY {
        let limit = MAX_MEMORY >> 20;
        return Err(format!(
            "the structures are past the limit of {limit} MiB in memory. Copy a part of the save"
        ));
    }
    Ok(())
}

/// Those in `data/*.dat`, where the game kept them before 1.13.
pub fn listed(
    files: &Files,
    folders: &DimensionFolders,
    dimension: Dimension,
    notes: &mut Vec<String>,
) -> Result<Vec<Structure>, Error> {
    // The others' files grow large, and no bundled rule needs them.
    let (needed, others): (&[_], &[_]) = match dimension {
        Dimension::Overworld => (
            &["Temple.dat", "Monument.dat"],
            &["Village.dat", "Stronghold.dat", "Mansion.dat", "Mineshaft.dat"],
        ),
        Dimension::Nether => (&["Fortress.dat"], &[]),
        Dimension::End => (&[], &["EndCity.dat"]),
    };
    let (mut structures, mut memory) = (Vec::new(), 0);
    for name in needed.iter().chain(others) {
        let document = match folders.data(files, name) {
            Err(error) if others.contains(name) => {
                notes.push(format!("The structures in {name} are left out: {error}"));
                None
            }
            read => read?,
        };
        if let Some(document) = document {
            for structure in read_all(document.root().at(&["data", "Features"])) {
                memory += structure.memory();
                check_memory(memory).map_err(|cause| Error::at(&folders.folder, cause))?;
                structures.push(structure);
            }
        }
    }
    Ok(tidy(structures))
}

/// Those that start in a chunk, finished or not.
pub fn starts(chunk: &ChunkTags<'_>) -> Vec<Structure> {
    read_all(part(chunk, &["Starts", "starts"])).take(MAX_IN_CHUNK).collect()
}

/// The chunks that hold the starts of the structures that reach into this one.
pub fn references(chunk: &ChunkTags<'_>) -> Vec<ChunkPos> {
    let lists = part(chunk, &["References"]).and_then(Tag::compound).into_iter().flat_map(Compound::fields);
    let longs = lists.filter_map(|list| list.1.longs()).flatten();
    let longs = longs.take(MAX_IN_CHUNK).map(|&long| i64::from_be_bytes(long));
    longs.map(|long| ChunkPos { x: long as i32, z: (long >> 32) as i32 }).collect()
}

/// Puts them in order of kind and place. An upgraded world has some twice.
pub fn tidy(mut structures: Vec<Structure>) -> Vec<Structure> {
    structures
        .sort_by(|a, b| (&a.kind, a.bounds.min, a.bounds.max).cmp(&(&b.kind, b.bounds.min, b.bounds.max)));
    structures.dedup_by(|a, b| a.kind == b.kind && a.bounds == b.bounds);
    structures
}

fn part<'a>(chunk: &ChunkTags<'a>, names: &[&str]) -> Option<Tag<'a>> {
    chunk.structures?.compound()?.any(names)
}

fn read_all(starts: Option<Tag<'_>>) -> impl Iterator<Item = Structure> {
    let starts = starts.and_then(Tag::compound).into_iter().flat_map(Compound::fields);
    starts.filter_map(|(_, start)| read(start.compound()?))
}

fn read(start: Compound<'_>) -> Option<Structure> {
    let id = start.text("id").filter(|id| *id != "INVALID" && id.len() <= MAX_ID_BYTES)?;
    let kind = match &*id {
        // Before 1.13 four kinds share this id, and the piece tells them apart.
        "Temple" => match &*start.compounds("Children").next()?.text("id")? {
            "TeSH" => "witch_hut",
            "TeDP" => "desert_pyramid",
            "TeJP" => "jungle_pyramid",
            "Iglu" => "igloo",
            _ => return None,
        },
        id => id,
    };
    let pieces: Vec<_> = start.compounds("Children").filter_map(bounds).take(MAX_PIECES).collect();
    // From 1.17 the overall box is not saved.
    let bounds = bounds(start).or_else(|| pieces.iter().copied().reduce(BlockBox::including))?;
    Some(Structure { kind: Structure::kind_of(kind), bounds, pieces })
}

fn bounds(tags: Compound<'_>) -> Option<BlockBox> {
    let [a, b, c, x, y, z] = tags.get("BB")?.array()?.map(|coordinate: f64| coordinate as i32);
    Some(BlockBox::between([a, b, c], [x, y, z])).filter(BlockBox::is_in_world)
}
