//! The results file: a magic number, a version, and blocks, each a checksummed zstd frame after its length.
//!
//! The first block holds the header and the others hold rows, in postcard. The header says how many
//! rows there must be and in which order, so that a part of a file is never taken for the whole.

use super::{Header, Row};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use tickloom_run::record::{self, Flaw};
use tickloom_run::stamp::{Fit, Stamp};

const STAMP: Stamp = Stamp { magic: *b"TLSWEEP\n", version: 1, predicate: "holds results" };
const BLOCK_BYTES: usize = 1 << 18;
const MOST_BLOCK_BYTES: u64 = 48 << 20;
const MOST_ITEMS: usize = 500_000;

/// Whether a file begins as results do.
pub fn is_results(path: &Path) -> bool {
    STAMP.is_on(path)
}

/// Writes results. The same header and rows give the same bytes, unless it is flushed on the way.
pub struct Writer<W> {
    out: W,
    compressor: zstd::bulk::Compressor<'static>,
    block: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// Begins with the header.
    pub fn new(mut out: W, header: &Header) -> Result<Self> {
        STAMP.write(&mut out)?;
        let mut writer = Self::carry_on(out)?;
        postcard::to_io(header, &mut writer.block)?;
        writer.flush()?;
        Ok(writer)
    }

    /// Adds to what ends with a whole block.
    pub(crate) fn carry_on(out: W) -> Result<Self> {
        let mut compressor = zstd::bulk::Compressor::new(1)?;
        compressor.include_checksum(true)?;
        Ok(Self { out, compressor, block: Vec::new() })
    }

    /// Adds the next row.
    pub fn write(&mut self, row: &Row) -> Result<()> {
        self.block = postcard::to_extend(row, std::mem::take(&mut self.block))?;
        if self.block.len() >= BLOCK_BYTES { self.flush() } else { Ok(()) }
    }

    /// Ends a block, so that the rows so far can be read.
    pub(crate) fn flush(&mut self) -> Result<()> {
        if !self.block.is_empty() {
            ensure!(
                self.block.len() as u64 <= MOST_BLOCK_BYTES,
                "a run's results are past the limit of {} MiB",
                MOST_BLOCK_BYTES >> 20
            );
            let frame = self.compressor.compress(&self.block)?;
            self.out.write_all(&[&(frame.len() as u32).to_le_bytes()[..], &frame].concat())?;
            self.block.clear();
        }
        Ok(())
    }

    /// Writes the last rows, and gives the destination back.
    pub fn finish(mut self) -> Result<W> {
        self.flush()?;
        Ok(self.out)
    }
}

/// Reads results row by row, in flat memory. If any are missing or damaged, the last item is an error.
pub struct Reader {
    /// What was swept.
    pub header: Header,
    blocks: Blocks,
    rows_read: u64,
    is_over: bool,
}

struct Blocks {
    name: String,
    input: Box<dyn Read + Send>,
    /// Where in the file the current block ends.
    end: u64,
    block: Vec<u8>,
    used: usize,
}

impl Reader {
    /// Opens a file and reads its header.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        Self::new(&name, BufReader::new(File::open(path).with_context(|| format!("cannot read {name}"))?))
    }

    /// Reads the header. `name` is for messages.
    pub fn new(name: &str, mut input: impl Read + Send + 'static) -> Result<Self> {
        let start = Stamp::read_start(name, &mut input)?;
        match STAMP.fit(name, &start)? {
            Fit::Whole => {}
            Fit::CutOff => return Err(damaged(name)),
            Fit::Foreign => {
                bail!("{name} is not a file of results; make one with `tickloom sweep SCENARIO --out FILE`")
            }
        }
        let (input, end) = (Box::new(input), start.len() as u64);
        let mut blocks = Blocks { name: name.to_owned(), input, end, block: Vec::new(), used: 0 };
        let is_sound = |Header { grid, shard, .. }: &Header| {
            grid.checked_runs().is_some_and(|runs| runs > 0) && (1..=shard.count).contains(&shard.number)
        };
        let header = blocks.next()?.filter(is_sound).ok_or_else(|| damaged(name))?;
        Ok(Self { header, blocks, rows_read: 0, is_over: false })
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        &self.blocks.name
    }

    /// Reads as far as the file is sound. Gives the rows and the bytes up to there.
    pub(crate) fn sound_part(mut self) -> (u64, u64) {
        let mut sound = (0, self.blocks.end);
        while let Some(Ok(_)) = self.next() {
            if self.blocks.used == self.blocks.block.len() {
                sound = (self.rows_read, self.blocks.end);
            }
        }
        sound
    }
}

impl Iterator for Reader {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        if std::mem::replace(&mut self.is_over, true) {
            return None;
        }
        let (Header { grid, shard, .. }, Blocks { input, block, used, .. }) =
            (&self.header, &mut self.blocks);
        let runs = grid.runs(*shard);
        if self.rows_read == runs {
            let goes_on = *used < block.len() || input.read_exact(&mut [0]).is_ok();
            return goes_on.then(|| {
                Err(anyhow!("{} goes on after its last run; join shards with `tickloom merge`", self.name()))
            });
        }
        let is_sound = |row: &Row| {
            (row.group, row.seed) == grid.run(*shard, self.rows_read)
                && row.measures.values().all(|value| value.is_finite())
        };
        let row = self.blocks.next().and_then(|row| {
            row.filter(is_sound).with_context(|| {
                format!(
                    "{} is unfinished or damaged after {} of its {runs} runs; copy it again, or run its sweep again",
                    self.blocks.name, self.rows_read
                )
            })
        });
        if row.is_ok() {
            (self.rows_read, self.is_over) = (self.rows_read + 1, false);
        }
        Some(row)
    }
}

impl Blocks {
    /// `None` if the file is cut off or damaged here.
    fn next<T: serde::de::DeserializeOwned>(&mut self) -> Result<Option<T>> {
        if self.used == self.block.len() && !self.read_block()? {
            return Ok(None);
        }
        match record::take(&self.block[self.used..], MOST_ITEMS) {
            Ok((record, rest)) => {
                self.used = self.block.len() - rest;
                Ok(Some(record))
            }
            Err(Flaw::Damaged) => Ok(None),
            Err(Flaw::TooLarge) => {
                bail!(
                    "{} is past the limit of {MOST_ITEMS} names and values in its header or in one run",
                    self.name
                )
            }
        }
    }

    fn read_block(&mut self) -> Result<bool> {
        let Some((frame, size)) = self.read_frame() else { return Ok(false) };
        ensure!(
            size <= MOST_BLOCK_BYTES,
            "{} is damaged, or past the limit of {} MiB in its header or in one run",
            self.name,
            MOST_BLOCK_BYTES >> 20
        );
        let Ok(block) = zstd::bulk::decompress(&frame, size as usize) else { return Ok(false) };
        (self.block, self.end, self.used) = (block, self.end + 4 + frame.len() as u64, 0);
        Ok(true)
    }

    /// The next frame, and the size that it claims to unpack to.
    fn read_frame(&mut self) -> Option<(Vec<u8>, u64)> {
        let mut length = [0; 4];
        self.input.read_exact(&mut length).ok()?;
        let length = Some(u32::from_le_bytes(length).into()).filter(|&length| length <= MOST_BLOCK_BYTES)?;
        let mut frame = Vec::new();
        let read = self.input.by_ref().take(length).read_to_end(&mut frame).ok()?;
        let size = zstd::zstd_safe::get_frame_content_size(&frame).ok()??;
        (read as u64 == length).then_some((frame, size))
    }
}

fn damaged(name: &str) -> anyhow::Error {
    anyhow!("the results in {name} are cut off or damaged; copy the file again, or run its sweep again")
}
