//! The results file. Its header says how many rows there must be and in which order, so that a part of
//! a file is never taken for the whole.

use super::{Axis, Fingerprint, Grid, Header, Row, Shard, Values};
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use tickloom_formats::{FileKind, Stored, stored, v2};

stored! {
    struct Header as v2::ResultsHeader { recipe, description, measure, plugins, measures, world_hash, fingerprint, notes, grid, shard }
}
stored! { struct Fingerprint as v2::Fingerprint { scenario, varied, settings, options } }
stored! { struct Grid as v2::Grid { axes, seeds } }
stored! { struct Axis as v2::Axis { key, values } }
stored! { enum Values as v2::Values { List(values), Steps { first, step, count, decimals } } }
stored! { struct Shard as v2::Shard { number, count } }
stored! { struct Row as v2::Row { group, seed, ticks, ending, is_stranded, measures, phases, notes } }

/// Whether a file begins as results do.
pub fn is_results(path: &Path) -> bool {
    FileKind::of(path) == Some(FileKind::Results)
}

/// Writes results. The same header and rows give the same bytes, unless it is flushed on the way.
pub struct Writer<W>(tickloom_formats::Writer<W>);

impl<W: Write> Writer<W> {
    /// Begins with the header.
    pub fn new(out: W, header: &Header) -> Result<Self> {
        Ok(Self(tickloom_formats::Writer::new(FileKind::Results, &header.store(), out)?))
    }

    /// Adds to what ends with a whole block.
    pub(crate) fn append(out: W) -> Self {
        Self(tickloom_formats::Writer::append(FileKind::Results, out))
    }

    /// Adds the next row.
    pub fn write(&mut self, row: &Row) -> Result<()> {
        Ok(self.0.write(&row.store())?)
    }

    /// Ends a block, so that the rows so far can be read.
    pub(crate) fn flush(&mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }

    /// Writes the last rows, and gives the destination back.
    pub fn finish(self) -> Result<W> {
        Ok(self.0.finish()?)
    }
}

/// Reads results row by row, in flat memory. If any are missing or damaged, the last item is an error.
pub struct Reader {
    /// What was swept.
    pub header: Header,
    records: tickloom_formats::Reader,
    rows_read: u64,
    is_over: bool,
}

impl Reader {
    /// Opens a file and reads its header.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        Self::new(&name, File::open(path).with_context(|| format!("cannot read {name}"))?)
    }

    /// Reads the header. `name` is for messages.
    pub fn new(name: &str, input: impl Read + Send + 'static) -> Result<Self> {
        let mut records = tickloom_formats::Reader::new(name, &[FileKind::Results], input)?;
        let header = Header::load(records.header()?);
        let has_runs = header.grid.checked_runs().is_some_and(|runs| runs > 0);
        if !has_runs || !(1..=header.shard.count).contains(&header.shard.number) {
            return Err(records.damaged().into());
        }
        Ok(Self { header, records, rows_read: 0, is_over: false })
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        self.records.name()
    }

    /// Reads as far as the file is sound. Gives the rows and the bytes up to there.
    pub(crate) fn sound_part(mut self) -> (u64, u64) {
        let mut sound = (0, 0);
        loop {
            if let Some(bytes) = self.records.block_end() {
                sound = (self.rows_read, bytes);
            }
            if !matches!(self.next(), Some(Ok(_))) {
                return sound;
            }
        }
    }

    fn row(&mut self) -> Result<Row> {
        let Header { grid, shard, .. } = &self.header;
        let is_sound = |row: &Row| {
            (row.group, row.seed) == grid.run(*shard, self.rows_read)
                && row.measures.values().all(|value| value.is_finite())
        };
        self.records.record()?.map(Row::load).filter(is_sound).with_context(|| {
            format!(
                "{} is unfinished or damaged after {} of its {} runs; copy it again, or run its sweep again",
                self.name(),
                self.rows_read,
                grid.runs(*shard)
            )
        })
    }
}

impl Iterator for Reader {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        if std::mem::replace(&mut self.is_over, true) {
            return None;
        }
        if self.rows_read == self.header.grid.runs(self.header.shard) {
            let goes_on = !self.records.is_at_end();
            return goes_on.then(|| {
                Err(anyhow!("{} goes on after its last run; join shards with `tickloom merge`", self.name()))
            });
        }
        let row = self.row();
        if row.is_ok() {
            self.rows_read += 1;
            self.is_over = false;
        }
        Some(row)
    }
}
