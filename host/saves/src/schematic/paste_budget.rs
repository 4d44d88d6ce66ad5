//! The limits on all the pastes of one world together.

use super::Region;
use crate::Error;
use tickloom_world::Memory;

/// The bytes of their files, inflated. With the next two it bounds the time that they take.
const MAX_FILE_SIZE: u64 = 1 << 30;
const MAX_CELLS: u64 = 1 << 28;
/// The sections that they reach into.
const MAX_SECTIONS: u64 = 1 << 17;
/// The memory of the sections that they write, with their block states and entities.
const MAX_MEMORY: u64 = 384 << 20;
/// A run holds each entity three times: as pasted, under the settings, and in play.
const ENTITY_COPIES: usize = 3;

/// What the pastes of one world have used of their limits.
#[derive(Default)]
pub struct PasteBudget {
    file_size: u64,
    cells: u64,
    sections: u64,
    memory: u64,
}

impl PasteBudget {
    /// Counts what is known before any block is written. The regions reach into `sections`.
    pub(super) fn take(&mut self, file_size: usize, regions: &[Region], sections: u64) -> Result<(), Error> {
        self.file_size += file_size as u64;
        self.sections += sections;
        for region in regions {
            self.cells += region.bounds.volume();
            self.memory += (region.palette.blocks.memory() + ENTITY_COPIES * region.entities.memory()) as u64;
        }
        self.check()
    }

    pub(super) fn take_memory(&mut self, memory: usize) -> Result<(), Error> {
        self.memory += memory as u64;
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        let limit = if self.file_size > MAX_FILE_SIZE {
            format!("{} MiB in their files, inflated", MAX_FILE_SIZE >> 20)
        } else if self.cells > MAX_CELLS {
            format!("{MAX_CELLS} blocks")
        } else if self.sections > MAX_SECTIONS {
            format!("{MAX_SECTIONS} sections")
        } else if self.memory > MAX_MEMORY {
            format!("{} MiB in memory", MAX_MEMORY >> 20)
        } else {
            return Ok(());
        };
        Err(Error(format!(
            "the world's schematics are together past the limit of {limit}. Use fewer or smaller ones"
        )))
    }
}
