//! What the targets share.

use std::hint::black_box;
use std::path::Path;
use tickloom_run::{Error, Recording, Setup, ignore};
use tickloom_saves::{Save, Survey, Who};
use tickloom_viewer::Map;
use tickloom_world::{BlockBox, Chunk, ChunkSource, Finder};

/// Writes a file, and the folders above it.
pub fn put(folder: &Path, name: &str, bytes: &[u8]) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

/// A zstd frame.
pub fn frame(bytes: &[u8]) -> Vec<u8> {
    zstd::bulk::compress(bytes, -5).unwrap()
}

/// A frame after its length, as stored files hold it.
pub fn block(frame: &[u8]) -> Vec<u8> {
    [&(frame.len() as u32).to_le_bytes()[..], frame].concat()
}

/// Such a text would make the search depend on the machine.
pub fn names_a_file(text: &str) -> bool {
    text.contains(['/', '\\'])
}

/// The key and the value of each `KEY=VALUE`.
pub fn pairs<'a>(words: impl Iterator<Item = &'a str>) -> Vec<(String, String)> {
    words.filter_map(|word| word.split_once('=')).map(|(key, value)| (key.into(), value.into())).collect()
}

/// A bundled plugin may refuse an input, but must not panic.
pub fn assert_no_panic<T>(result: Result<T, Error>) {
    if let Some(fault) = result.err().as_ref().and_then(Error::fault) {
        assert!(!fault.cause.contains("panicked"), "{fault}");
    }
}

/// Runs to the end.
pub fn run_without_panic(setup: &Setup) {
    assert_no_panic(setup.start(Recording::text()).and_then(|mut run| run.finish(&mut ignore)));
}

/// Reads the block, biome and light of a cell in each section, and of one below them.
pub fn look_at(chunk: &Chunk) {
    for cell in chunk.sections.keys().map(|y| [15, y << 4 | 15, 15]).chain([[0, -64, 0], [7, 64, 9]]) {
        let light = chunk.light.as_ref().map(|light| [true, false].map(|has_sky| light.at(cell, has_sky)));
        let block = chunk.block(cell);
        black_box((block.legacy(), block.properties().count(), chunk.biomes.at(cell), light));
    }
}

/// Reads all that there is to read in a save. Errors are fine; panics and hangs are not.
pub fn read_everything(path: &Path) {
    let Ok(Some(save)) = Save::find(path) else { return };
    let _ = (save.name(), save.default_dimension(&Who::default()));
    for dimension in save.dimensions() {
        let Ok((opened, chunks)) = save.open(dimension) else { continue };
        let mut world = opened.snapshot;
        let _ = Survey::of_save(&world, &chunks, |_, _| ());
        let _ = ["", "all", "Ann"].map(|who| save.add_players(&who.into(), &mut world));
        let positions: Vec<_> = chunks.positions().into_iter().flatten().take(4).collect();
        positions.iter().filter_map(|&pos| chunks.read(pos).ok()?).for_each(|chunk| look_at(&chunk));
        if let Some(first) = positions.first().map(|pos| [pos.x << 4, 64, pos.z << 4]) {
            let _ = Map::read(&world, BlockBox::between(first, first), None, &mut drop);
            let _ = Finder::new("stone", first, 1).run(&world, positions, &mut drop);
        }
    }
}
