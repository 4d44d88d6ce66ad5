//! The boxes of witch huts, monuments and fortresses.

use super::chunk::ChunkTags;
use super::layout::DimensionFolders;
use crate::Error;
use crate::files::Files;
use crate::nbt::{Compound, Tag};
use tickloom_world::{BlockBox, ChunkPos, Dimension, Memory, Structure};

/// Far more than the game puts in one place, and in one structure.
pub const MAX_IN_CHUNK: usize = 16;
const MAX_PIECES: usize = 1024;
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
) -> Result<Vec<Structure>, Error> {
    let names: &[_] = match dimension {
        Dimension::Overworld => &["Temple.dat", "Monument.dat"],
        Dimension::Nether => &["Fortress.dat"],
        Dimension::End => &[],
    };
    let (mut structures, mut memory) = (Vec::new(), 0);
    for name in names {
        if let Some(document) = folders.data(files, name)? {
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
    let longs = lists.filter(|list| kind(list.0).is_some()).filter_map(|list| list.1.longs()).flatten();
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
    let Tag::String(id) = start.get("id")? else { return None };
    let kind = match id {
        // Desert and jungle temples and igloos share the name.
        b"Temple" => (start.compounds("Children").next()?.text("id")? == "TeSH").then_some("witch_hut"),
        id => kind(id),
    }?;
    let pieces: Vec<_> = start.compounds("Children").filter_map(bounds).take(MAX_PIECES).collect();
    // From 1.17 the overall box is not saved.
    let bounds = bounds(start).or_else(|| pieces.iter().copied().reduce(BlockBox::including))?;
    Some(Structure { kind: kind.to_owned(), bounds, pieces })
}

fn kind(id: &[u8]) -> Option<&'static str> {
    match id.strip_prefix(b"minecraft:").unwrap_or(id) {
        b"Swamp_Hut" | b"swamp_hut" => Some("witch_hut"),
        b"Monument" | b"monument" => Some("monument"),
        b"Fortress" | b"fortress" => Some("fortress"),
        _ => None,
    }
}

fn bounds(tags: Compound<'_>) -> Option<BlockBox> {
    let [a, b, c, x, y, z] = tags.get("BB")?.array()?.map(|coordinate: f64| coordinate as i32);
    Some(BlockBox::between([a, b, c], [x, y, z])).filter(BlockBox::is_in_world)
}
