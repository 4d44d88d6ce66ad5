//! Finds blocks, entities and structures by name.

use crate::{BlockPos, CELLS, Chunk, ChunkError, ChunkPos, Entity, Snapshot, Structure, read_in_batches};
use serde::Serialize;

/// What has been found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// Which of the three it is.
    pub sort: Sort,
    /// A block's state, or the kind of an entity or a structure.
    pub name: String,
    /// Its cell, or the middle of a structure.
    pub pos: BlockPos,
    /// From where the search began.
    pub distance: f64,
}

/// What can be found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Sort {
    Block,
    Entity,
    Structure,
}

/// A search for all that has some words in its name.
pub struct Finder {
    /// Between underscores, so that `bed` finds `red_bed` and not `bedrock`.
    words: String,
    from: BlockPos,
    limit: usize,
}

impl Finder {
    /// For the `limit` that are nearest to a cell.
    pub fn new(name: &str, from: BlockPos, limit: usize) -> Self {
        let name = name.to_lowercase();
        let words = Vec::from_iter(name.rsplit(':').next().unwrap_or_default().split_whitespace());
        Self { words: format!("_{}_", words.join("_")), from, limit }
    }

    /// Reads the chunks from the nearest on, until no other can hold anything nearer. `progress` gets their count.
    pub fn run(
        &self,
        world: &Snapshot,
        mut chunks: Vec<ChunkPos>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Finding>, ChunkError> {
        let mut found = Vec::from_iter(self.among(world.entities.values(), &world.structures));
        self.keep_nearest(&mut found);
        chunks.sort_by(|a, b| self.least_distance(*a).total_cmp(&self.least_distance(*b)));
        let read = |pos| {
            Ok(world.terrain.peek(pos)?.map(|chunk| self.in_chunk(world, pos, &chunk)).unwrap_or_default())
        };
        let mut done = 0;
        for batch in read_in_batches(chunks.iter().copied(), read, |found: &Vec<_>| found.len() * 100) {
            let batch = batch?;
            done += batch.len();
            found.extend(batch.into_iter().flat_map(|(_, found)| found));
            self.keep_nearest(&mut found);
            progress(done);
            let farthest = found.last().filter(|_| found.len() == self.limit).zip(chunks.get(done));
            if farthest.is_some_and(|(last, next)| last.distance < self.least_distance(*next)) {
                break;
            }
        }
        Ok(found)
    }

    fn in_chunk(&self, world: &Snapshot, pos: ChunkPos, chunk: &Chunk) -> Vec<Finding> {
        let mut cells = Vec::new();
        for (y, section) in &chunk.sections {
            let fits = Vec::from_iter(section.palette().iter().map(|block| self.fits(block.name())));
            for index in
                (0..if fits.contains(&true) { CELLS } else { 0 }).filter(|&it| fits[section.entry(it)])
            {
                let [dx, dy, dz] = [index & 15, index >> 8, index >> 4 & 15].map(|offset| offset as i32);
                let cell = [pos.x * 16 + dx, y * 16 + dy, pos.z * 16 + dz];
                cells.push((self.distance(cell), cell, section.get(index)));
            }
        }
        cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let blocks = cells.into_iter().take(self.limit);
        let blocks = blocks.map(|(_, cell, block)| self.finding(Sort::Block, block.state(), cell));
        blocks.chain(self.among(world.waiting_in(pos, chunk), &chunk.structures)).collect()
    }

    fn among<'a>(
        &'a self,
        entities: impl IntoIterator<Item = &'a Entity>,
        structures: &'a [Structure],
    ) -> impl Iterator<Item = Finding> {
        let entities = entities.into_iter().filter(|entity| self.fits(&entity.kind)).map(|entity| {
            self.finding(
                Sort::Entity,
                &entity.kind,
                entity.body.pos.map(|coordinate| coordinate.floor() as i32),
            )
        });
        let structures = structures.iter().filter(|structure| self.fits(&structure.kind)).map(|structure| {
            let middle =
                [0, 1, 2].map(|axis| structure.bounds.min[axis].midpoint(structure.bounds.max[axis]));
            self.finding(Sort::Structure, &structure.kind, middle)
        });
        entities.chain(structures)
    }

    fn keep_nearest(&self, found: &mut Vec<Finding>) {
        found.sort_by(|a, b| a.distance.total_cmp(&b.distance).then((a.pos, &a.name).cmp(&(b.pos, &b.name))));
        // Each chunk that a structure reaches into names it.
        found.dedup_by(|a, b| a == b && a.sort == Sort::Structure);
        found.truncate(self.limit);
    }

    fn fits(&self, name: &str) -> bool {
        format!("_{}_", name.rsplit(':').next().unwrap_or_default()).contains(&self.words)
    }

    fn finding(&self, sort: Sort, name: &str, pos: BlockPos) -> Finding {
        Finding { sort, name: name.to_owned(), pos, distance: self.distance(pos) }
    }

    fn distance(&self, pos: BlockPos) -> f64 {
        (0..3).map(|axis| (f64::from(pos[axis]) - f64::from(self.from[axis])).powi(2)).sum::<f64>().sqrt()
    }

    fn least_distance(&self, chunk: ChunkPos) -> f64 {
        let nearest = |from: i32, chunk: i32| from.clamp(chunk * 16, chunk * 16 + 15);
        self.distance([nearest(self.from[0], chunk.x), self.from[1], nearest(self.from[2], chunk.z)])
    }
}
