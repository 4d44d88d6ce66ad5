//! The ground that a generator makes for one seed, as a source of chunks.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tickloom_plugins::Generator;
use tickloom_world::{Biomes, Chunk, ChunkError, ChunkPos, ChunkSource, Memory, Terrain};

/// Chunks are made in squares of this side, each by a fresh instance. So what a generator keeps
/// between calls cannot make the ground depend on the order in which runs ask for it.
const PATCH: i32 = 5;
/// Past this, the patches are forgotten, and made again when they are needed.
const MAX_MEMORY: usize = 128 << 20;

/// Empty until it has been made.
type Patch = Arc<Mutex<Vec<(ChunkPos, Chunk)>>>;

/// A generator with the seed that it is to use.
#[derive(Clone)]
pub(crate) struct Seeded {
    pub generator: Arc<Generator>,
    pub seed: i64,
}

impl Seeded {
    /// `void` stands beyond the generator's area, and has the biome for chunks that get none, or with `keeps_biome` for all.
    pub fn terrain(&self, void: Chunk, keeps_biome: bool) -> Terrain {
        let source = Source { seeded: self.clone(), void: void.clone(), keeps_biome, made: Mutex::default() };
        Terrain::surrounded(Arc::new(source), void)
    }
}

struct Source {
    seeded: Seeded,
    void: Chunk,
    keeps_biome: bool,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    patches: BTreeMap<(i32, i32), Patch>,
    memory: usize,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Source {
    fn covers(&self, pos: &ChunkPos) -> bool {
        let [xs, zs] = self.seeded.generator.area();
        xs.contains(&pos.x) && zs.contains(&pos.z)
    }

    fn make(&self, (x, z): (i32, i32)) -> Result<Vec<(ChunkPos, Chunk)>, ChunkError> {
        let square =
            (0..PATCH * PATCH).map(|n| ChunkPos { x: x * PATCH + n % PATCH, z: z * PATCH + n / PATCH });
        let positions = Vec::from_iter(square.filter(|pos| self.covers(pos)));
        let chunks = self.seeded.generator.generate(self.seeded.seed, &positions);
        let mut chunks = chunks.map_err(|error| ChunkError(format!("{error:#}")))?;
        for chunk in &mut chunks {
            chunk.inhabited_time = self.void.inhabited_time;
            if self.keeps_biome || *chunk.biomes == Biomes::Unknown {
                chunk.biomes = self.void.biomes.clone();
            }
        }
        let mut made = lock(&self.made);
        made.memory += chunks.memory();
        if made.memory > MAX_MEMORY {
            *made = Made::default();
        }
        Ok(positions.into_iter().zip(chunks).collect())
    }
}

impl ChunkSource for Source {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        if !self.covers(&pos) {
            return Ok(None);
        }
        let key = (pos.x.div_euclid(PATCH), pos.z.div_euclid(PATCH));
        let patch = lock(&self.made).patches.entry(key).or_default().clone();
        let mut patch = lock(&patch);
        if patch.is_empty() {
            *patch = self.make(key)?;
        }
        // Snapshots need not store what is like the void.
        let is_void = |chunk: &Chunk| chunk.sections.is_empty() && chunk.biomes == self.void.biomes;
        Ok(patch.iter().find(|(at, chunk)| *at == pos && !is_void(chunk)).map(|(_, chunk)| chunk.clone()))
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        let [xs, zs] = self.seeded.generator.area();
        Ok(Box::new(xs.clone().flat_map(|x| zs.clone().map(move |z| ChunkPos { x, z }))))
    }
}
