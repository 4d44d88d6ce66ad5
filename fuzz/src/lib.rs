//! What the targets for saves share.

use std::path::Path;
use tickloom_saves::{Save, Survey, Who};
use tickloom_world::{ChunkSource, Dimension};

/// Writes a file, and the folders above it.
pub fn put(folder: &Path, name: &str, bytes: &[u8]) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

/// Reads all that there is to read in a save. Errors are fine; panics and hangs are not.
pub fn read_everything(path: &Path) {
    let Ok(Some(save)) = Save::find(path) else { return };
    let _ = (save.name(), save.default_dimension(&Who::default()));
    for dimension in save.dimensions() {
        let Ok((opened, chunks)) = save.open(dimension) else { continue };
        let _ = Survey::of_save(&opened.snapshot, &chunks, |_, _| ());
        let positions: Vec<_> = chunks.positions().into_iter().flatten().take(4).collect();
        for chunk in positions.iter().filter_map(|&pos| chunks.read(pos).ok()?) {
            for pos in [[0, -64, 0], [7, 64, 9], [15, 319, 15]] {
                let light =
                    chunk.light.as_ref().map(|light| light.at(pos, dimension == Dimension::Overworld));
                std::hint::black_box((chunk.block(pos).legacy(), chunk.biomes.at(pos), light));
            }
        }
    }
}
