//! Snapshot files. Checksums would stop most inputs at the door, so one that does not begin like a
//! snapshot is made into one: a length of two bytes, that much of an index, and then one chunk.
//! With the length's highest bit it is of format 2, and else of format 1.
#![no_main]

use std::collections::BTreeSet;
use tickloom_fuzz::{block, frame, look_at};
use tickloom_world::format::{self, MAGIC};
use tickloom_world::{Block, BlockBox, Snapshot};

const HEADER: &[u8] = br#"{"game_version":"1.16.5","dimension":"end"}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if bytes.starts_with(MAGIC) { Some(bytes.to_vec()) } else { wrap(bytes) };
    if let Some(snapshot) = file.and_then(|file| format::read("fuzzed", file).ok()) {
        use_everything(snapshot, bytes.len().is_multiple_of(16));
    }
});

fn wrap(bytes: &[u8]) -> Option<Vec<u8>> {
    let (length, rest) = bytes.split_first_chunk()?;
    let length = u16::from_le_bytes(*length);
    let (index, chunk) = rest.split_at_checked((length & 0x7FFF).into())?;
    let chunk = frame(chunk);
    // The index ends with its list of chunks, here one at 0, 0, and the set of those left out.
    let ending = postcard::to_stdvec(&(vec![(Some((0, 0)), chunk.len() as u32)], 0u8)).ok()?;
    let index = frame(&[index, &ending].concat());
    let (version, body) = if length < 0x8000 {
        (1u32, [&chunk[..], &index].concat())
    } else {
        (2, [&frame(HEADER), &chunk, &index].map(|frame| block(frame)).concat())
    };
    Some([MAGIC, &version.to_le_bytes()[..], &body, &(index.len() as u32).to_le_bytes(), MAGIC].concat())
}

fn use_everything(mut snapshot: Snapshot, with_light: bool) {
    let terrain = &mut snapshot.terrain;
    let positions: BTreeSet<_> = terrain.positions().unwrap().into_iter().take(3).collect();
    for &pos in &positions {
        let Ok(Some(chunk)) = terrain.peek(pos) else { return };
        look_at(&chunk);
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
