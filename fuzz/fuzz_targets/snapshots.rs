//! Snapshot files. Checksums would stop most inputs at the door, so one that does not begin like a
//! snapshot is made into one: a length of two bytes, that much of an index, and then one chunk.
#![no_main]

use std::collections::BTreeSet;
use tickloom_world::format::{self, MAGIC};
use tickloom_world::{Block, BlockBox, Snapshot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if bytes.starts_with(MAGIC) { Some(bytes.to_vec()) } else { wrap(bytes) };
    if let Some(snapshot) = file.and_then(|file| format::read("fuzzed", file).ok()) {
        use_everything(snapshot, bytes.len().is_multiple_of(16));
    }
});

fn wrap(bytes: &[u8]) -> Option<Vec<u8>> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (index, chunk) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
    let chunk = zstd::bulk::compress(chunk, -5).ok()?;
    // The index ends with its list of chunks, here one at 0, 0, and the set of those left out.
    let ending = postcard::to_stdvec(&(vec![(Some((0, 0)), chunk.len() as u32)], 0u8)).ok()?;
    let index = zstd::bulk::compress(&[index, &ending].concat(), -5).ok()?;
    Some(
        [MAGIC, &1u32.to_le_bytes()[..], &chunk, &index, &(index.len() as u32).to_le_bytes(), MAGIC].concat(),
    )
}

fn use_everything(mut snapshot: Snapshot, with_light: bool) {
    let terrain = &mut snapshot.terrain;
    let positions: BTreeSet<_> = terrain.positions().unwrap().into_iter().take(3).collect();
    for &pos in &positions {
        let Ok(Some(chunk)) = terrain.peek(pos) else { return };
        for cell in chunk.sections.keys().map(|y| [15, y << 4 | 15, 15]).chain([[0, -64, 0]]) {
            let (block, light) = (chunk.block(cell), chunk.light.as_ref().map(|light| light.at(cell, true)));
            std::hint::black_box((block.legacy(), block.properties().count(), chunk.biomes.at(cell), light));
        }
    }
    let _ = terrain.fill(BlockBox::between([0; 3], [1; 3]), &Block::air());
    let _ = terrain.edit_hash();
    if let Some(&first) = positions.first().filter(|_| with_light) {
        let _ = terrain.light(first, tickloom_world::Lighting::classic(true));
    }
    let mut again = Vec::new();
    if format::write(&snapshot, &positions, &mut again).is_ok() {
        let back = format::read("written again", again).unwrap();
        positions.iter().for_each(|&pos| drop(back.terrain.peek(pos).unwrap()));
    }
}
