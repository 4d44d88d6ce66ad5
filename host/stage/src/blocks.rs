//! The blocks of a run: their numbers, what has been read and written, and what plugins did not know.

use crate::limits::{self, Allowance, Spent};
use crate::{Caller, RunConfig};
use anyhow::{Context, Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use tickloom_world::{
    Block, BlockBox, BlockPos, CELLS, Chunk, ChunkLight, ChunkPos, MAX_COORDINATE, Terrain,
};

/// A block state's number within one run.
pub type BlockId = u16;

/// What `get-chunk` gives.
#[allow(missing_docs)]
pub struct ChunkSummary {
    pub bottom: i32,
    pub top: i32,
    pub inhabited_time: i64,
}

/// A block that a plugin's rules do not know.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StandIn {
    /// The plugin's id.
    pub plugin: String,
    /// The block's name.
    pub block: String,
    /// What the plugin took it for.
    pub taken_for: String,
    /// How many there are in the chunks that the run read.
    pub count: u64,
}

pub(crate) struct Blocks {
    config: Arc<RunConfig>,
    pub terrain: Terrain,
    pub revision: u32,
    states: Vec<Block>,
    ids: FxHashMap<Block, BlockId>,
    pub read: FxHashSet<ChunkPos>,
    edited: FxHashSet<BlockPos>,
    stand_ins: BTreeMap<(BlockId, Caller), String>,
}

impl Blocks {
    pub fn new(config: &Arc<RunConfig>) -> Self {
        Self {
            config: config.clone(),
            terrain: config.world.terrain.clone(),
            revision: 0,
            states: vec![Block::air()],
            ids: [(Block::air(), 0)].into_iter().collect(),
            read: FxHashSet::default(),
            edited: FxHashSet::default(),
            stand_ins: BTreeMap::new(),
        }
    }

    pub fn edit_hash(&self) -> Result<u64> {
        let before = self.config.world.progress.as_ref().map_or(0, |progress| progress.edit_hash);
        Ok(self.terrain.edit_hash()?.wrapping_add(before))
    }

    pub fn id(&mut self, block: &Block) -> Result<BlockId> {
        if let Some(&id) = self.ids.get(block) {
            return Ok(id);
        }
        let id =
            BlockId::try_from(self.states.len()).ok().context("went past the limit of 65536 block states")?;
        self.states.push(self.substitute(block).clone());
        self.ids.insert(block.clone(), id);
        Ok(id)
    }

    pub fn substitute<'a>(&'a self, block: &'a Block) -> &'a Block {
        let substitutes = &self.config.substitutes;
        substitutes.get(block.state()).or_else(|| substitutes.get(block.name())).unwrap_or(block)
    }

    pub fn describe(&self, id: BlockId) -> Result<&Block> {
        self.states
            .get(usize::from(id))
            .with_context(|| format!("used the block id {id}, which the host never gave out"))
    }

    pub fn chunk(&mut self, pos: ChunkPos, spent: &mut Spent) -> Result<Option<Arc<Chunk>>> {
        if !self.admit(pos, spent)? {
            return Ok(None);
        }
        Ok(self.terrain.chunk(pos)?.cloned())
    }

    /// Counts a chunk as read, and says whether it lies in the world.
    pub fn admit(&mut self, pos: ChunkPos, spent: &mut Spent) -> Result<bool> {
        if pos.x.unsigned_abs().max(pos.z.unsigned_abs()) > MAX_COORDINATE as u32 >> 4 {
            return Ok(false);
        }
        if self.read.insert(pos) {
            spent.spend(Allowance::NewChunks, 1)?;
            let too_many = self.config.is_stored && self.read.len() > limits::STORED_CHUNKS;
            ensure!(
                !too_many,
                "went past the limit of {} chunks read from a saved world",
                limits::STORED_CHUNKS
            );
        }
        Ok(true)
    }

    pub fn light(&mut self, pos: ChunkPos, spent: &mut Spent) -> Result<Option<Arc<ChunkLight>>> {
        if !self.admit(pos, spent)? {
            return Ok(None);
        }
        Ok(self.terrain.light(pos, self.config.lighting)?)
    }

    pub fn at(&mut self, pos: BlockPos, spent: &mut Spent) -> Result<BlockId> {
        self.chunk(ChunkPos::of_block(pos), spent)?.map_or(Ok(0), |chunk| self.id(&chunk.block(pos)))
    }

    /// Counts a box that is about to be filled.
    pub fn admit_fill(&mut self, area: BlockBox, spent: &mut Spent) -> Result<()> {
        for chunk in area.chunks() {
            self.admit(chunk, spent)?;
            self.edited.extend((area.min[1] >> 4..=area.max[1] >> 4).map(|y| [chunk.x, y, chunk.z]));
            let limit = limits::EDITED_SECTIONS;
            ensure!(self.edited.len() <= limit, "went past the limit of {limit} sections with block writes");
        }
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    pub fn chunks_read(&mut self) -> Result<Vec<(ChunkPos, bool)>> {
        let mut read: Vec<_> = self.read.iter().copied().collect();
        read.sort_unstable();
        read.into_iter().map(|pos| Ok((pos, self.terrain.chunk(pos)?.is_some()))).collect()
    }

    pub fn unknown(&self) -> BTreeMap<&str, BTreeMap<&str, &str>> {
        let mut unknown = BTreeMap::<_, BTreeMap<_, _>>::new();
        for ((id, caller), taken_for) in &self.stand_ins {
            let name = self.states[usize::from(*id)].name();
            unknown.entry(self.config.id_of(*caller)).or_default().insert(name, taken_for.as_str());
        }
        unknown
    }

    pub fn stand_in(&mut self, caller: Caller, id: BlockId, taken_for: String) -> Result<()> {
        self.describe(id)?;
        limits::check_name(&taken_for, 0, "stand-ins")?;
        self.stand_ins.insert((id, caller), taken_for);
        Ok(())
    }

    pub fn stand_ins(&mut self) -> Result<Vec<StandIn>> {
        if self.stand_ins.is_empty() {
            return Ok(Vec::new());
        }
        let mut counts = vec![0; self.states.len()];
        let is_unknown = |id: BlockId| self.stand_ins.range((id, 0)..=(id, Caller::MAX)).next().is_some();
        for &pos in &self.read {
            for section in self.terrain.chunk(pos)?.into_iter().flat_map(|chunk| chunk.sections.values()) {
                let unknown = |block| self.ids.get(block).copied().filter(|&id| is_unknown(id));
                let ids: Vec<_> = section.palette().iter().map(unknown).collect();
                if ids.iter().any(Option::is_some) {
                    (0..CELLS)
                        .filter_map(|cell| ids[section.entry(cell)])
                        .for_each(|id| counts[usize::from(id)] += 1);
                }
            }
        }
        let mut by_name = BTreeMap::<_, u64>::new();
        for ((id, caller), taken_for) in &self.stand_ins {
            let id = usize::from(*id);
            *by_name.entry((self.config.id_of(*caller), self.states[id].name(), taken_for)).or_default() +=
                counts[id];
        }
        let listed =
            by_name.into_iter().filter(|(_, count)| *count > 0).map(|((plugin, block, taken_for), count)| {
                StandIn {
                    plugin: plugin.to_owned(),
                    block: block.to_owned(),
                    taken_for: taken_for.clone(),
                    count,
                }
            });
        let mut listed: Vec<_> = listed.collect();
        listed.sort_by_key(|stand_in| std::cmp::Reverse(stand_in.count));
        Ok(listed)
    }
}
