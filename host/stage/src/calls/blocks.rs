//! `wit/world/blocks.wit`

use crate::limits::{self, Allowance};
use crate::writes::Write;
use crate::{BlockId, Caller, ChunkSummary, Stage, StandIn};
use anyhow::{Context, Result, ensure};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;
use tickloom_world::{
    Biome, Block, BlockBox, BlockPos, Cells, Chunk, ChunkPos, MAX_COORDINATE, MAX_Y, MIN_Y, Terrain,
};

impl Stage {
    /// The blocks as they are now, for the host to read.
    pub fn terrain(&mut self) -> &mut Terrain {
        &mut self.blocks.terrain
    }

    /// A chunk as it is now. It does not count as read by the run.
    pub fn peek_chunk(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>> {
        Ok(self.blocks.terrain.peek(pos)?)
    }

    /// The number for a block, or for its substitute.
    pub fn block_id(&mut self, block: &Block) -> Result<BlockId> {
        self.blocks.id(block)
    }

    /// `blocks.resolve`
    pub fn resolve(&mut self, text: &str) -> Result<Result<BlockId, String>> {
        ensure!(
            text.len() <= 4 * limits::NAME_BYTES,
            "asked for a block with a name of {} bytes",
            text.len()
        );
        match parse_remembering(text) {
            Ok(block) => self.block_id(&block).map(Ok),
            Err(cause) => Ok(Err(cause)),
        }
    }

    /// `blocks.describe`
    pub fn describe(&self, id: BlockId) -> Result<&Block> {
        self.blocks.describe(id)
    }

    /// `blocks.get`
    pub fn block(&mut self, pos: BlockPos) -> Result<BlockId> {
        self.blocks.at(pos, &mut self.spent)
    }

    /// `blocks.revision`
    pub fn revision(&self) -> u32 {
        self.blocks.revision
    }

    /// `blocks.fill`
    pub fn fill(&mut self, caller: Caller, area: BlockBox, id: BlockId) -> Result<u32> {
        let block = self.check_fill(area, id)?;
        self.write(caller, Write::Fill(area, block))?;
        Ok(self.blocks.revision)
    }

    /// `blocks.fill-all`
    pub fn fill_all(
        &mut self,
        caller: Caller,
        fills: impl Iterator<Item = (BlockBox, BlockId)>,
    ) -> Result<u32> {
        ensure!(self.config.is_mechanic(caller), "filled many boxes in one call, which only a mechanic may");
        self.step.ensure_not_reporting()?;
        let fills =
            fills.map(|(area, id)| Ok((area, self.check_fill(area, id)?))).collect::<Result<Vec<_>>>()?;
        fills.iter().try_for_each(|(area, _)| self.blocks.admit_fill(*area, &mut self.spent))?;
        self.blocks.terrain.fill_all(&fills)?;
        fills.iter().for_each(|(area, block)| self.record_fill(caller, *area, block));
        Ok(self.blocks.revision)
    }

    fn check_fill(&mut self, area: BlockBox, id: BlockId) -> Result<Block> {
        ensure!(
            area.is_in_world() && area == BlockBox::between(area.min, area.max),
            "filled from {:?} to {:?}; a box runs from its least corner to its greatest, within ±{MAX_COORDINATE} and y {MIN_Y} to {MAX_Y}",
            area.min,
            area.max
        );
        self.spent.spend(Allowance::BlockWrites, area.volume())?;
        self.describe(id).cloned()
    }

    /// `blocks.get-section`: the palette and the cells.
    pub fn section(&mut self, x: i32, y: i32, z: i32) -> Result<(Vec<BlockId>, Vec<u8>)> {
        let chunk = self.blocks.chunk(ChunkPos { x, z }, &mut self.spent)?;
        let Some(section) = chunk.as_ref().and_then(|chunk| chunk.sections.get(&y)) else {
            return Ok((vec![0], Vec::new()));
        };
        let cells = match section.cells() {
            Cells::Uniform => Vec::new(),
            Cells::Narrow(cells) => cells.to_vec(),
            Cells::Wide(cells) => cells.iter().flat_map(|cell| cell.to_le_bytes()).collect(),
        };
        Ok((section.palette().iter().map(|block| self.block_id(block)).collect::<Result<_>>()?, cells))
    }

    /// `blocks.get-light`: sky light and block light.
    pub fn light(&mut self, x: i32, y: i32, z: i32) -> Result<Option<(Vec<u8>, Vec<u8>)>> {
        let light = self.blocks.light(ChunkPos { x, z }, &mut self.spent)?;
        Ok(light
            .as_ref()
            .and_then(|light| light.sections.get(&y))
            .map(|light| (light.sky.to_vec(), light.block.to_vec())))
    }

    /// `blocks.get-heights`
    pub fn heights(&mut self, x: i32, z: i32) -> Result<Vec<i16>> {
        Ok(self
            .blocks
            .light(ChunkPos { x, z }, &mut self.spent)?
            .map_or_else(|| vec![0; 256], |light| light.heights.to_vec()))
    }

    /// `blocks.get-chunk`
    pub fn chunk_summary(&mut self, x: i32, z: i32) -> Result<Option<ChunkSummary>> {
        Ok(self.blocks.chunk(ChunkPos { x, z }, &mut self.spent)?.map(|chunk| ChunkSummary {
            bottom: chunk.sections.keys().next().copied().unwrap_or(0),
            top: chunk.sections.keys().next_back().map_or(0, |top| top + 1),
            inhabited_time: chunk.inhabited_time,
        }))
    }

    /// `blocks.get-height-map`
    pub fn height_map(
        &mut self,
        x: i32,
        z: i32,
        within: Range<i16>,
        ignored: &[BlockId],
    ) -> Result<Vec<i16>> {
        ensure!(
            ignored.len() <= 256,
            "asked for a height map without {} blocks, and the limit is 256",
            ignored.len()
        );
        let Some(chunk) = self.blocks.chunk(ChunkPos { x, z }, &mut self.spent)? else {
            return Ok(vec![within.start; 256]);
        };
        let ignored = ignored.iter().chain([&0]).map(|&id| self.describe(id)).collect::<Result<Vec<_>>>()?;
        Ok(chunk.height_map(within, |block| ignored.contains(&self.blocks.substitute(block))).to_vec())
    }

    /// `blocks.get-biomes`: the palette, in which `None` is unknown, and the cells.
    pub fn biomes(&mut self, x: i32, z: i32, y: i32) -> Result<(Vec<Option<Biome>>, Vec<u8>)> {
        self.biomes_at(ChunkPos { x, z }, (0..256).map(|column| [column & 15, y, column >> 4]))
    }

    /// `blocks.get-biome-cells`, likewise.
    pub fn biome_cells(
        &mut self,
        x: i32,
        z: i32,
        within: Range<i16>,
    ) -> Result<(Vec<Option<Biome>>, Vec<u8>)> {
        let (bottom, top) = (i32::from(within.start), i32::from(within.end));
        ensure!(MIN_Y <= bottom && top <= MAX_Y + 1, "asked for biomes beyond y {MIN_Y} to {MAX_Y}");
        let cells = bottom >> 2 << 4..(top + 3) >> 2 << 4;
        self.biomes_at(
            ChunkPos { x, z },
            cells.map(|cell| [cell & 3, cell >> 4, cell >> 2 & 3].map(|c| c * 4 + 2)),
        )
    }

    fn biomes_at(
        &mut self,
        pos: ChunkPos,
        cells: impl Iterator<Item = BlockPos>,
    ) -> Result<(Vec<Option<Biome>>, Vec<u8>)> {
        let chunk = self.blocks.chunk(pos, &mut self.spent)?;
        let (mut palette, mut last) = (Vec::new(), None);
        let cells = cells.map(|cell| {
            let biome = chunk.as_ref().and_then(|chunk| chunk.biomes.at(cell));
            let address = biome.map(std::ptr::from_ref);
            if let Some((_, entry)) = last.filter(|&(known, _)| known == address) {
                return Ok(entry);
            }
            let entry = palette.iter().position(|known| *known == biome).unwrap_or_else(|| {
                palette.push(biome);
                palette.len() - 1
            });
            let entry =
                u8::try_from(entry).ok().context("read a chunk that is past the limit of 256 biomes")?;
            last = Some((address, entry));
            Ok(entry)
        });
        let cells = cells.collect::<Result<_>>()?;
        Ok((palette.into_iter().map(Option::<&Biome>::cloned).collect(), cells))
    }

    /// The chunks that plugins asked for, in order, and whether the world has each.
    pub fn chunks_read(&mut self) -> Result<Vec<(ChunkPos, bool)>> {
        self.blocks.chunks_read()
    }

    /// Each plugin's id, with the names of the blocks that it has taken for others. Cheap, since nothing is counted.
    pub fn unknown_blocks(&self) -> BTreeMap<&str, BTreeMap<&str, &str>> {
        self.blocks.unknown()
    }

    /// `blocks.stand-in`
    pub fn stand_in(&mut self, caller: Caller, id: BlockId, taken_for: String) -> Result<()> {
        self.blocks.stand_in(caller, id, taken_for)
    }

    /// The blocks that plugins did not know, commonest first.
    pub fn stand_ins(&mut self) -> Result<Vec<StandIn>> {
        self.blocks.stand_ins()
    }
}

/// Every run of a sweep asks for the same blocks, and parsing them would be a third of its set-up.
fn parse_remembering(text: &str) -> Result<Block, String> {
    thread_local!(static PARSED: RefCell<HashMap<String, Block>> = RefCell::default());
    PARSED.with_borrow_mut(|parsed| {
        if let Some(block) = parsed.get(text) {
            return Ok(block.clone());
        }
        let block = Block::parse(text).map_err(|cause| cause.to_string())?;
        if parsed.len() < limits::NAMES {
            parsed.insert(text.to_owned(), block.clone());
        }
        Ok(block)
    })
}
