//! Holds what was recorded in the game against Tickloom's runs: a table of ticks, or a log of phases.

mod log;
mod state;
mod table;
mod ticks;

pub use log::{Finding, LogCheck, Stay};
pub use table::Table;
pub use ticks::{Known, TableCheck};

use anyhow::{Context, Result, ensure};
use flate2::read::MultiGzDecoder;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const MAX_BYTES: usize = 256 << 20;

/// A text file from another program.
pub enum Recorded {
    /// CSV or JSON Lines, with a tick in each row.
    Table(Table),
    /// Any other text.
    Other(String),
}

impl Recorded {
    /// Reads a file, which may be compressed with gzip.
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        let mut read = || {
            let mut file = BufReader::new(File::open(path)?);
            let is_gzip = file.fill_buf()?.starts_with(&[0x1F, 0x8B]);
            let input: Box<dyn Read> =
                if is_gzip { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
            input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)
        };
        read().with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() <= MAX_BYTES,
            "{name} is past the limit of {} MiB of text; give a part of it",
            MAX_BYTES >> 20
        );
        // Other mods write any bytes into a log.
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Table::new(name, text).map_or_else(Self::Other, Self::Table))
    }
}
