//! Saves a run, so that it can carry on with the same bits.

use crate::error::OfKind;
use crate::tick_loop::TickLoop;
use crate::{Error, ErrorKind};
use std::collections::BTreeSet;
use std::io::Write;
use tickloom_world::{ChunkPos, Snapshot, format};

/// A save's or a generator's chunks this far from an entity, or from a chunk that the run has read, go into the file.
const MARGIN_CHUNKS: i32 = 16;

/// Of a large world it keeps the part around the run.
pub(crate) fn write(run: &mut TickLoop, out: &mut dyn Write) -> Result<Snapshot, Error> {
    let snapshot = run.snapshot()?;
    let is_fresh_save = run.setup.config().is_stored && run.setup.config().world.progress.is_none();
    let is_large = is_fresh_save || run.setup.generator().is_some();
    let chunks = if is_large {
        let read = run.sandbox.stage_mut().chunks_read()?.into_iter().map(|(pos, _)| pos);
        let centres =
            read.chain(snapshot.entities.values().map(|entity| ChunkPos::of_point(entity.body.pos)));
        // Chunks are matched by squares of the margin's size, which keeps at least the margin.
        let square = |pos: ChunkPos| ChunkPos {
            x: pos.x.div_euclid(MARGIN_CHUNKS),
            z: pos.z.div_euclid(MARGIN_CHUNKS),
        };
        let near: BTreeSet<_> = centres
            .map(square)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .flat_map(|square| square.around(1))
            .collect();
        snapshot.terrain.positions_where(|&pos| near.contains(&square(pos))).of_kind(ErrorKind::World)?
    } else {
        snapshot.terrain.positions().of_kind(ErrorKind::World)?
    };
    format::write(&snapshot, &chunks, out).of_kind(ErrorKind::Output)?;
    Ok(snapshot)
}
