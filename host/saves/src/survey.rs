//! What a dimension holds, found by reading all of it.

use crate::java::chunks::Stored;
use crate::java::structures;
use crate::{Chunks, Error, Storage};
use std::collections::BTreeMap;
use tickloom_world::{
    BlockBox, Chunk, ChunkPos, Entity, MAX_Y, MIN_Y, Memory, Snapshot, Structure, read_in_batches,
};

/// The most dragons, crystals and damaged chunks that are listed. All are counted.
const MAX_LISTED: usize = 100;
/// The most kinds of entities that are counted apart.
const MAX_KINDS: usize = 4096;

/// What a dimension holds.
#[derive(Debug, Default)]
pub struct Survey {
    /// The chunks that are stored, also the unfinished and the damaged.
    pub chunks: u64,
    /// Those that a run can use.
    pub finished: u64,
    /// Those that say that they belong elsewhere, and are read where they lie.
    pub relocated: u64,
    /// The box around the finished chunks, over the full height.
    pub extent: Option<BlockBox>,
    /// How many entities of each kind the finished chunks hold, or are in play.
    pub entities: BTreeMap<String, u64>,
    /// The first hundred dragons.
    pub dragons: Vec<Entity>,
    /// The positions of the first hundred End crystals.
    pub crystals: Vec<[f64; 3]>,
    /// The structures, also those that only the chunks record.
    pub structures: Vec<Structure>,
    /// How many chunks or whole region files cannot be read.
    pub damaged: u64,
    /// What is wrong with the first hundred of them.
    pub damage: Vec<String>,
    /// How many of a save's chunks are stored in each way.
    pub storage: BTreeMap<Storage, u64>,
}

impl Survey {
    /// Reads a dimension of a save on all cores, telling `progress` the regions done and their total.
    /// Damage is recorded, but any other fault ends the survey.
    pub fn of_save(
        snapshot: &Snapshot,
        chunks: &Chunks,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Error> {
        let mut survey = Self { structures: snapshot.structures.clone(), ..Self::default() };
        let (regions, mut structure_memory) = (chunks.blocks.list()?, 0);
        for (done, &region) in regions.iter().enumerate() {
            progress(done, regions.len());
            let stored = match chunks.blocks.chunks(region) {
                Ok(stored) => stored,
                Err(unreadable) if unreadable.is_damage => {
                    survey.add_damage(&unreadable.error);
                    continue;
                }
                Err(unreadable) => return Err(unreadable.error),
            };
            let read = |pos| match chunks.stored(pos) {
                Err(unreadable) if !unreadable.is_damage => Err(unreadable.error),
                found => Ok(found),
            };
            let memory = |found: &_| match found {
                Ok(Some(Stored { chunk: Some(chunk), .. })) => Chunk::memory(chunk),
                _ => 0,
            };
            for batch in read_in_batches(stored, read, memory) {
                for (pos, found) in batch? {
                    survey.chunks += 1;
                    match found {
                        Ok(None) => {}
                        Ok(Some(found)) => {
                            structure_memory += found.starts.memory();
                            structures::check_memory(structure_memory).map_err(Error)?;
                            survey.add_stored(pos, found);
                        }
                        Err(unreadable) => survey.add_damage(&unreadable.error),
                    }
                }
            }
        }
        survey.structures = structures::tidy(survey.structures);
        Ok(survey)
    }

    /// Reads a schematic or a snapshot.
    pub fn of_snapshot(snapshot: &Snapshot) -> Result<Self, Error> {
        let mut survey = Self { structures: snapshot.structures.clone(), ..Self::default() };
        let (positions, read) = (snapshot.terrain.positions()?, |pos| snapshot.terrain.peek(pos));
        for batch in read_in_batches(positions, read, |chunk| chunk.as_deref().map_or(0, Chunk::memory)) {
            for (pos, chunk) in batch? {
                let Some(chunk) = chunk else { continue };
                survey.chunks += 1;
                survey.add_finished(pos);
                snapshot.waiting_in(pos, &chunk).iter().for_each(|entity| survey.add_entity(entity));
            }
        }
        let others = snapshot.entities.values().filter(|entity| entity.kind != tickloom_world::PLAYER);
        others.for_each(|entity| survey.add_entity(entity));
        Ok(survey)
    }

    fn add_stored(&mut self, pos: ChunkPos, found: Stored) {
        *self.storage.entry(found.storage).or_default() += 1;
        self.relocated += u64::from(found.is_relocated);
        self.structures.extend(found.starts);
        if let Some(chunk) = found.chunk {
            self.add_finished(pos);
            chunk.entities.iter().for_each(|entity| self.add_entity(entity));
        }
    }

    fn add_finished(&mut self, ChunkPos { x, z }: ChunkPos) {
        let own = BlockBox { min: [x << 4, MIN_Y, z << 4], max: [x << 4 | 15, MAX_Y, z << 4 | 15] };
        self.extent = Some(self.extent.unwrap_or(own).including(own));
        self.finished += 1;
    }

    fn add_entity(&mut self, entity: &Entity) {
        let has_room = self.entities.len() < MAX_KINDS || self.entities.contains_key(&entity.kind);
        *self.entities.entry(if has_room { entity.kind.clone() } else { "other".to_owned() }).or_default() +=
            1;
        match entity.kind.as_str() {
            "minecraft:ender_dragon" if self.dragons.len() < MAX_LISTED => self.dragons.push(entity.clone()),
            "minecraft:end_crystal" if self.crystals.len() < MAX_LISTED => {
                self.crystals.push(entity.body.pos)
            }
            _ => {}
        }
    }

    fn add_damage(&mut self, error: &Error) {
        self.damaged += 1;
        if self.damage.len() < MAX_LISTED {
            self.damage.push(error.to_string());
        }
    }
}
