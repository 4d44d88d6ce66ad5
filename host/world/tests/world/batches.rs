//! Reading many chunks at once stays in order and in bounds.

use crate::ORIGIN;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tickloom_world::{Chunk, ChunkError, ChunkPos, ChunkSource, Terrain, read_in_batches};

const THREADS: usize = 3;

fn on_threads(work: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap().install(work);
}

#[test]
fn heavy_chunks_come_a_few_at_a_time() {
    on_threads(|| {
        for (memory, most) in [(1, 32 * THREADS), (1 << 30, THREADS)] {
            let batches = read_in_batches(ORIGIN.around(9), Ok::<_, ()>, |_| memory).map(Result::unwrap);
            let batches: Vec<_> = batches.collect();
            assert!(batches.iter().all(|batch| batch.len() <= most));
            assert!(batches.concat().into_iter().eq(ORIGIN.around(9).map(|pos| (pos, pos))));
        }
    });
}

/// Counts the reads, all of which fail.
#[derive(Default)]
struct Failing(AtomicUsize);

impl ChunkSource for Failing {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        self.0.fetch_add(1, Relaxed);
        Err(ChunkError(format!("{}, {}", pos.x, pos.z)))
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        Ok(Box::new(ORIGIN.around(9)))
    }
}

/// A chunk that is past a limit can take a second to refuse.
#[test]
fn reading_stops_at_the_first_error() {
    on_threads(|| {
        let source = Arc::new(Failing::default());
        let first = read_in_batches(ORIGIN.around(9), |pos| source.read(pos), |_| 0).next().unwrap();
        assert_eq!(first.unwrap_err().0, "-9, -9");
        assert!(source.0.swap(0, Relaxed) <= THREADS);
        Terrain::stored(source.clone()).prefetch(&Vec::from_iter(ORIGIN.around(9)));
        assert!(source.0.load(Relaxed) < 50);
    });
}
