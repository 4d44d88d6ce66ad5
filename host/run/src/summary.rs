//! Works out what a run came to in full.

use crate::outcome::world_hash;
use crate::tick_loop::TickLoop;
use crate::{Outcome, Summary, notes};
use anyhow::Result;

pub(crate) fn summarize(run: &mut TickLoop, outcome: Outcome) -> Result<Summary> {
    let read = run.sandbox.stage_mut().chunks_read()?.into_iter();
    let chunks: Vec<_> = read.filter(|(_, is_there)| *is_there).map(|(pos, _)| pos).collect();
    let notes = notes::closing(run, &outcome)?;
    let stage = run.sandbox.stage_mut();
    let world_hash =
        stage.recording().everything.then(|| world_hash(&stage.config().world, &chunks)).transpose()?;
    Ok(Summary { outcome, digest: stage.digest()?, stand_ins: stage.stand_ins()?, notes, chunks, world_hash })
}
