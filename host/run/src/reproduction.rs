//! Writes a trace that replays on any machine.

use crate::pack::Pack;
use crate::trace::{Entry, Writer};
use crate::{OutputFile, Recipe, Setup, Summary};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use tickloom_world::{ChunkPos, format};

/// Writes a trace that carries its [`Pack`]. `summary` is that of the run with this seed. The
/// trace is recorded from the pack alone, and kept only if that run comes to the same.
pub(crate) fn write(setup: &Setup, seed: u64, summary: &Summary, file: OutputFile) -> Result<()> {
    let pack = Some(Arc::new(pack(setup, &summary.chunks)?));
    let recipe = Recipe { pack, seed: Some(seed), folder: PathBuf::new(), ..setup.recipe() };
    let setup = Setup::new(&recipe)?;
    let mut run = setup.start(setup.trace_recording())?;
    let mut writer = Writer::new(file, &run.header()?)?;
    for entry in run.entries() {
        let entry = entry?;
        if let Entry::End(again) = &entry {
            let gist = |Summary { outcome, digest, .. }: &Summary| {
                (digest.clone(), outcome.ticks, outcome.answer.measures.clone())
            };
            ensure!(
                gist(again) == gist(summary),
                "the packed run ends otherwise ({:?} in tick {}), so no reproduction is written; a plugin must compute the same whether or not it is traced",
                again.outcome.ending,
                again.outcome.ticks
            );
        }
        writer.write(&entry)?;
    }
    Ok(())
}

fn pack(setup: &Setup, chunks_read: &[ChunkPos]) -> Result<Pack> {
    let base = &setup.shared.base;
    let occupied = setup.config().world.entities.values().map(|entity| ChunkPos::of_point(entity.body.pos));
    // A chunk's light depends on its neighbours.
    let near: BTreeSet<_> =
        chunks_read.iter().copied().chain(occupied).flat_map(|pos| pos.around(1)).collect();
    let chunks = base.world.terrain.each_position()?.filter(|pos| near.contains(pos)).collect();
    let (peopled, note) =
        base.with_players(&setup.shared.recipe, &setup.variant.settings, setup.lineup().places_player())?;
    let mut world = Vec::new();
    format::write(&peopled, &chunks, &mut world)?;
    let read = |path: &PathBuf| Ok((path.clone(), setup.shared.recipe.text(path)?));
    Ok(Pack {
        plugins: setup.lineup().plugins().iter().map(|plugin| plugin.bytes().to_vec()).collect(),
        world,
        world_path: base.path.clone(),
        notes: base.notes.iter().cloned().chain(note).collect(),
        texts: setup.variant.named_files().map(read).collect::<Result<_>>()?,
    })
}
