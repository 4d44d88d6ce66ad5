//! Reading many chunks on all cores, in bounded memory.

use crate::ChunkPos;
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most chunks in a batch, for each thread.
const MAX_CHUNKS: usize = 32;
/// A batch takes no more chunks once they take this much [memory](crate::Memory).
const MAX_MEMORY: usize = 64 << 20;

/// Reads the chunks a batch at a time, and yields them in order. `memory` weighs what was read.
/// An error ends its batch at once, and is always that of the first position that fails.
pub fn read_in_batches<T: Send, E: Send>(
    positions: impl IntoIterator<Item = ChunkPos, IntoIter: Send>,
    read: impl Fn(ChunkPos) -> Result<T, E> + Sync,
    memory: impl Fn(&T) -> usize + Sync,
) -> impl Iterator<Item = Result<Vec<(ChunkPos, T)>, E>> {
    let mut positions = positions.into_iter();
    std::iter::from_fn(move || {
        let held = AtomicUsize::new(0);
        let next =
            std::iter::from_fn(|| if held.load(Relaxed) < MAX_MEMORY { positions.next() } else { None });
        let batch = next.take(MAX_CHUNKS * rayon::current_num_threads()).enumerate().par_bridge();
        let batch = batch.map(|(index, pos)| {
            let found = read(pos);
            held.fetch_add(found.as_ref().map_or(MAX_MEMORY, &memory), Relaxed);
            (index, found.map(|found| (pos, found)))
        });
        let mut batch: Vec<_> = batch.collect();
        batch.sort_unstable_by_key(|(index, _)| *index);
        (!batch.is_empty()).then(|| batch.into_iter().map(|(_, found)| found).collect())
    })
}
