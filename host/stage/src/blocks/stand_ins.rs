//! The blocks that plugins' rules do not know, and what they were taken for.

use super::BlockId;
use crate::{Caller, Stage, limits};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use tickloom_world::CELLS;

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

impl Stage {
    /// Each plugin's id, with the names of the blocks that it has taken for others. Cheap, since nothing is counted.
    pub fn unknown_blocks(&self) -> BTreeMap<&str, BTreeMap<&str, &str>> {
        let mut unknown = BTreeMap::<_, BTreeMap<_, _>>::new();
        for ((id, caller), taken_for) in &self.blocks.stand_ins {
            let name = self.blocks.states[usize::from(*id)].name();
            unknown.entry(self.id_of(*caller)).or_default().insert(name, taken_for.as_str());
        }
        unknown
    }

    /// `blocks.stand-in`
    pub fn stand_in(&mut self, caller: Caller, id: BlockId, taken_for: String) -> Result<()> {
        self.describe(id)?;
        limits::check_name(&taken_for, 0, "stand-ins")?;
        self.blocks.stand_ins.insert((id, caller), taken_for);
        Ok(())
    }

    /// The blocks that plugins did not know, commonest first.
    pub fn stand_ins(&mut self) -> Result<Vec<StandIn>> {
        if self.blocks.stand_ins.is_empty() {
            return Ok(Vec::new());
        }
        let mut counts = vec![0; self.blocks.states.len()];
        let is_unknown =
            |id: BlockId| self.blocks.stand_ins.range((id, 0)..=(id, Caller::MAX)).next().is_some();
        for &pos in &self.blocks.read {
            for section in
                self.blocks.terrain.chunk(pos)?.into_iter().flat_map(|chunk| chunk.sections.values())
            {
                let unknown = |block| self.blocks.ids.get(block).copied().filter(|&id| is_unknown(id));
                let ids: Vec<_> = section.palette().iter().map(unknown).collect();
                if ids.iter().any(Option::is_some) {
                    (0..CELLS)
                        .filter_map(|cell| ids[section.entry(cell)])
                        .for_each(|id| counts[usize::from(id)] += 1);
                }
            }
        }
        let mut by_name = BTreeMap::<_, u64>::new();
        for ((id, caller), taken_for) in &self.blocks.stand_ins {
            let id = usize::from(*id);
            *by_name.entry((self.id_of(*caller), self.blocks.states[id].name(), taken_for)).or_default() +=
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
