//! Knows a setup's inputs by what they hold, wherever they lie.

use crate::Setup;
use crate::outcome::world_hash;
use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use tickloom_saves::Save;

/// A hash of a file's bytes.
pub fn file_hash(path: &Path) -> Result<String> {
    let hash = File::open(path).and_then(|file| Ok(blake3::Hasher::new().update_reader(file)?.finalize()));
    Ok(hash.with_context(|| format!("cannot read {}", path.display()))?.to_hex().to_string())
}

/// A hash of the whole starting world and its generator, and of the files that are pasted into it. It reads every region
/// file of the dimension, and decodes none.
pub fn scene_hash(setup: &Setup) -> Result<String> {
    let (recipe, base) = (&setup.shared.recipe, &setup.shared.base);
    let mut hasher = blake3::Hasher::new();
    hasher.update(world_hash(&setup.config().world, &[])?.as_bytes());
    setup.generator().iter().for_each(|plugin| _ = hasher.update(plugin.hash().as_bytes()));
    // A reproduction has no files but itself.
    if recipe.pack.is_none() {
        if base.path.as_ref().is_some_and(|name| recipe.in_memory.world_called(name).is_some()) {
            let chunks = Vec::from_iter(base.world.terrain.positions()?);
            hasher.update(world_hash(&base.world, &chunks)?.as_bytes());
        } else if let Some(path) = &base.path {
            match Save::find(path)? {
                Some(save) => save.contents(base.world.dimension, &mut |bytes| _ = hasher.update(bytes))?,
                None => _ = hasher.update(file_hash(path)?.as_bytes()),
            }
        }
        // `--world` takes the place of the scenario's scene, whose files then need not exist.
        for path in setup.shared.pasted_files.iter().filter(|path| path.is_file()) {
            hasher.update(file_hash(path)?.as_bytes());
        }
    }
    Ok(hasher.finalize().to_hex().to_string())
}
