//! Schematics of every format, read and then pasted. Plain NBT makes better seeds than gzipped files.
#![no_main]

use tickloom_saves::{PasteBudget, Placement, Schematic};
use tickloom_world::{ChunkPos, Dimension, Mirror, Orientation};

/// Pasting more than this would only slow the search down.
const MAX_CELLS: u64 = 1 << 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Some(schematic)) = Schematic::from_bytes(bytes.to_vec()) else { return };
    if schematic.regions.iter().map(|region| region.bounds.volume()).sum::<u64>() > MAX_CELLS {
        return;
    }
    std::hint::black_box((schematic.non_air(), schematic.version(), schematic.state_as_written([0; 3])));
    let Ok(opened) = schematic.to_world(Dimension::Overworld) else { return };
    let mut terrain = opened.snapshot.terrain;
    let orientation = Orientation { mirror: Some(Mirror::X), quarter_turns: bytes.len() as u8 };
    let placement = Placement { at: [-3, -5, 9], orientation, skip_air: bytes.len().is_multiple_of(3) };
    if schematic.paste(&mut terrain, placement, &mut PasteBudget::default()).is_ok()
        && bytes.len().is_multiple_of(16)
    {
        terrain.light(ChunkPos { x: 0, z: 0 }, tickloom_world::Lighting::classic(true)).unwrap();
    }
});
