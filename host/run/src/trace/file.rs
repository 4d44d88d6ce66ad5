//! The trace file: a magic number, a version, and a zstd stream of postcard records, each after its length.

use super::{Entry, Header, reproduction};
use crate::stamp::{Fit, Stamp};
use crate::{AtomicFile, Summary};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;
use tickloom_stage::{EntityName, Event, Kind};
use tickloom_world::Value;

const STAMP: Stamp = Stamp { magic: *b"TLTRACE\n", version: 1, predicate: "is a trace" };
const MOST_RECORD_BYTES: usize = 64 << 20;
const MOST_KINDS: usize = 1 << 14;
const MOST_KIND_BYTES: usize = 1 << 17;

#[derive(Serialize, Deserialize)]
enum Record<'a> {
    Header(Cow<'a, Header>),
    /// Introduces the next number for `Event::kind`.
    Kind(Cow<'a, Kind>),
    Event {
        tick: u64,
        kind: usize,
        entity: Cow<'a, Option<EntityName>>,
        values: Cow<'a, [Value]>,
    },
    End(Cow<'a, Summary>),
}

/// Whether a file begins as a trace does.
pub fn is_trace(path: &Path) -> bool {
    STAMP.is_on(path) || reproduction::STAMP.is_on(path)
}

/// Writes a trace. The file appears when [`Entry::End`] is written, and not otherwise.
pub struct Writer {
    out: Option<BufWriter<zstd::Encoder<'static, AtomicFile>>>,
    kinds: Vec<Arc<Kind>>,
    buffer: Vec<u8>,
}

impl Writer {
    /// Begins the file.
    pub fn create(path: &Path, header: &Header) -> Result<Self> {
        Self::new(AtomicFile::create(path)?, header)
    }

    pub(crate) fn new(mut file: AtomicFile, header: &Header) -> Result<Self> {
        header.recipe.pack.iter().try_for_each(|pack| reproduction::write(pack, &mut file))?;
        STAMP.write(&mut file)?;
        let mut encoder = zstd::Encoder::new(file, 1)?;
        encoder.include_checksum(true)?;
        let mut writer = Self {
            out: Some(BufWriter::with_capacity(1 << 16, encoder)),
            kinds: Vec::new(),
            buffer: Vec::new(),
        };
        writer.record(&Record::Header(Cow::Borrowed(header)))?;
        Ok(writer)
    }

    /// Adds an entry.
    pub fn write(&mut self, entry: &Entry) -> Result<()> {
        match entry {
            Entry::Event(Event { tick, kind, entity, values }) => {
                let kind = self.number_of(kind)?;
                self.record(&Record::Event {
                    tick: *tick,
                    kind,
                    entity: Cow::Borrowed(entity),
                    values: values.into(),
                })
            }
            Entry::End(summary) => {
                self.record(&Record::End(Cow::Borrowed(summary)))?;
                let out = self.out.take().context("the trace has ended")?;
                out.into_inner().map_err(|error| error.into_error())?.finish()?.commit()
            }
        }
    }

    fn number_of(&mut self, kind: &Arc<Kind>) -> Result<usize> {
        if let Some(number) = self.kinds.iter().position(|known| Arc::ptr_eq(known, kind)) {
            return Ok(number);
        }
        self.record(&Record::Kind(Cow::Borrowed(kind)))?;
        self.kinds.push(kind.clone());
        Ok(self.kinds.len() - 1)
    }

    fn record(&mut self, record: &Record) -> Result<()> {
        self.buffer.clear();
        postcard::to_io(record, &mut self.buffer)?;
        ensure!(
            self.buffer.len() <= MOST_RECORD_BYTES,
            "a record of the trace is past the limit of {MOST_RECORD_BYTES} bytes"
        );
        let out = self.out.as_mut().context("the trace has ended")?;
        out.write_all(&(self.buffer.len() as u32).to_le_bytes())?;
        Ok(out.write_all(&self.buffer)?)
    }
}

/// Reads a trace entry by entry, in flat memory.
pub struct Reader {
    /// How the run was made.
    pub header: Header,
    records: Records,
    kinds: Vec<Arc<Kind>>,
    is_over: bool,
}

struct Records {
    name: String,
    input: Box<dyn BufRead + Send>,
    buffer: Vec<u8>,
}

impl Reader {
    /// Opens a file and reads its header.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        Self::new(&name, File::open(path).with_context(|| format!("cannot read {name}"))?)
    }

    /// Reads the header. `name` is for messages.
    pub fn new(name: &str, mut input: impl Read + Send + 'static) -> Result<Self> {
        let (mut start, mut pack) = (Stamp::read_start(name, &mut input)?, None);
        if start.starts_with(&reproduction::STAMP.magic) {
            pack = Some(Arc::new(reproduction::read(name, &start, &mut input)?));
            start = Stamp::read_start(name, &mut input)?;
        }
        match STAMP.fit(name, &start)? {
            Fit::Whole => {}
            Fit::CutOff => return Err(damaged(name)),
            Fit::Foreign => {
                bail!("{name} is not a trace; make one with `tickloom run SCENARIO --trace FILE`")
            }
        }
        let mut records = Records {
            name: name.to_owned(),
            input: Box::new(BufReader::new(zstd::Decoder::new(input)?)),
            buffer: Vec::new(),
        };
        let Some(Record::Header(header)) = records.next() else { return Err(damaged(name)) };
        let mut header = header.into_owned();
        header.recipe.pack = pack;
        Ok(Self { header, records, kinds: Vec::new(), is_over: false })
    }

    fn entry(&mut self) -> Option<Entry> {
        loop {
            match self.records.next()? {
                Record::Kind(kind)
                    if self.kinds.len() < MOST_KINDS && self.records.buffer.len() <= MOST_KIND_BYTES =>
                {
                    self.kinds.push(Arc::new(kind.into_owned()));
                }
                Record::Event { tick, kind, entity, values } => {
                    let kind = self.kinds.get(kind).filter(|kind| kind.fields.len() == values.len())?.clone();
                    return Some(Entry::Event(Event {
                        tick,
                        kind,
                        entity: entity.into_owned(),
                        values: values.into_owned(),
                    }));
                }
                // Reading on to the end makes zstd check its checksum.
                Record::End(summary) => {
                    return self
                        .records
                        .input
                        .fill_buf()
                        .ok()?
                        .is_empty()
                        .then(|| Entry::End(Box::new(summary.into_owned())));
                }
                _ => return None,
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        if self.is_over {
            return None;
        }
        let entry = self.entry();
        self.is_over = !matches!(entry, Some(Entry::Event(_)));
        Some(entry.ok_or_else(|| damaged(&self.records.name)))
    }
}

impl Records {
    fn next(&mut self) -> Option<Record<'static>> {
        let mut length = [0; 4];
        self.input.read_exact(&mut length).ok()?;
        self.buffer.resize(
            Some(u32::from_le_bytes(length) as usize).filter(|&length| length <= MOST_RECORD_BYTES)?,
            0,
        );
        self.input.read_exact(&mut self.buffer).ok()?;
        postcard::from_bytes(&self.buffer).ok()
    }
}

fn damaged(name: &str) -> anyhow::Error {
    anyhow!(
        "the trace {name} is cut off or damaged; copy it again, or make it anew with `tickloom run SCENARIO --trace FILE`"
    )
}
