//! Saves a run, so that it can carry on with the same bits.

use crate::Run;
use crate::error::OfKind;
use crate::{Error, ErrorKind, ignore, resume_check};
use anyhow::{Result, anyhow};
use std::collections::BTreeSet;
use std::io::Write;
use tickloom_stage::Call;
use tickloom_world::{ChunkPos, Snapshot, format};

/// A save's chunks this far from an entity, or from a chunk that the run has read, go into the file.
const MARGIN_CHUNKS: i32 = 16;

impl Run {
    /// The world as it is now, with all that the run needs to carry on.
    ///
    /// # Errors
    ///
    /// If the run has failed, or a plugin fails as it saves its state.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        if self.has_failed {
            return Err(anyhow!("a run that has failed cannot be saved; stop it earlier with --ticks").into());
        }
        let mut snapshot = self.stage().snapshot()?;
        let progress = snapshot.progress.get_or_insert_default();
        progress.tick = self.tick;
        progress.ended = self.ending.is_some();
        progress.settings = self.setup.settings_to_save();
        progress.without = self.setup.shared.left_out.clone();
        self.begin(Call::Report, self.tick, self.tick);
        for index in 0..self.setup.config().plugins.len() {
            self.sandbox.refuel();
            let state = self.sandbox.save(index).map_err(|fault| self.setup.explain(fault))?;
            progress.plugins.insert(self.setup.lineup().plugins()[index].id().to_owned(), state);
        }
        Ok(snapshot)
    }

    /// Writes [`Run::snapshot`] as a file. Of a large world it keeps the part around the run.
    ///
    /// # Errors
    ///
    /// As [`Run::snapshot`], [`ErrorKind::Output`], and [`ErrorKind::Plugin`] if the resumed run would go
    /// another way, because a plugin does not save its state.
    pub fn save(&mut self, out: &mut dyn Write) -> Result<(), Error> {
        let snapshot = self.write_snapshot(out)?;
        resume_check::guard(snapshot, &self.setup, || self.again_to(self.tick, &mut ignore))
            .of_kind(ErrorKind::Plugin)
    }

    pub(crate) fn write_snapshot(&mut self, out: &mut dyn Write) -> Result<Snapshot, Error> {
        let snapshot = self.snapshot()?;
        let is_large = self.setup.config().is_stored && self.setup.config().world.progress.is_none();
        let chunks = if is_large {
            let read = self.stage().chunks_read()?.into_iter().map(|(pos, _)| pos);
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
}
