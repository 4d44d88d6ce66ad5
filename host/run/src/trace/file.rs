//! The trace file: a magic number, a version, and a zstd stream of postcard records, each after its length.

use super::{Entry, Header, reproduction};
use crate::record::{self, Flaw};
use crate::stamp::{Fit, Stamp};
use crate::{AtomicFile, Summary};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;
use tickloom_stage::{EntityName, Event, Kind, limits};
use tickloom_world::Value;

const STAMP: Stamp = Stamp { magic: *b"TLTRACE\n", version: 1, predicate: "is a trace" };
const MOST_RECORD_BYTES: usize = 64 << 20;
/// Room for a tick's 16 MiB of numbers in one event, and for the eight items of each shape in a summary.
pub(super) const MOST_ITEMS: usize = 2_200_000;
/// The plugins' own, and those that the host records for each plugin.
const MOST_KINDS: usize = 2 * limits::NAMES;
/// Of all kinds together: room for as many as plugins may open, each with the most and longest fields.
const MOST_KIND_BYTES: usize = 272 << 20;

#[derive(Serialize, Deserialize)]
enum Record<'a> {
    Header(Cow<'a, Header>),
    /// Introduces the next number for `Event::kind`.
    Kind(Cow<'a, Kind>),
    Event {
        tick: u64,
        kind: usize,
        entity: Cow<'a, Option<EntityName>>,
        #[serde(deserialize_with = "record::short_list::<_, Value, _>")]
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
    /// The number of each kind, by its address, which is not used again while the kind is kept.
    kinds: BTreeMap<usize, (usize, Arc<Kind>)>,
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
            kinds: BTreeMap::new(),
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
        let (address, next) = (Arc::as_ptr(kind).addr(), self.kinds.len());
        if let Some((number, _)) = self.kinds.get(&address) {
            return Ok(*number);
        }
        self.record(&Record::Kind(Cow::Borrowed(kind)))?;
        self.kinds.insert(address, (next, kind.clone()));
        Ok(next)
    }

    fn record(&mut self, record: &Record) -> Result<()> {
        self.buffer.clear();
        postcard::to_io(record, &mut self.buffer)?;
        // An item takes a byte at least, so only a large record can have too many.
        let is_readable = match self.buffer.len() {
            ..=MOST_ITEMS => true,
            length => length <= MOST_RECORD_BYTES && record::take::<Record>(&self.buffer, MOST_ITEMS).is_ok(),
        };
        ensure!(is_readable, "the trace would be {}; run without it", past_the_limit());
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
    kind_bytes: usize,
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
        let Record::Header(header) = records.next()? else { return Err(damaged(name)) };
        let mut header = header.into_owned();
        header.recipe.pack = pack;
        Ok(Self { header, records, kinds: Vec::new(), kind_bytes: 0, is_over: false })
    }

    fn entry(&mut self) -> Result<Entry> {
        loop {
            match self.records.next()? {
                Record::Kind(kind) => self.add_kind(kind.into_owned())?,
                Record::Event { tick, kind, entity, values } => {
                    let kind = self.kinds.get(kind).filter(|kind| kind.fields.len() == values.len());
                    let kind = kind.ok_or_else(|| damaged(&self.records.name))?.clone();
                    let (entity, values) = (entity.into_owned(), values.into_owned());
                    return Ok(Entry::Event(Event { tick, kind, entity, values }));
                }
                // Reading on to the end makes zstd check its checksum.
                Record::End(summary) if self.records.input.fill_buf().is_ok_and(<[u8]>::is_empty) => {
                    return Ok(Entry::End(Box::new(summary.into_owned())));
                }
                _ => return Err(damaged(&self.records.name)),
            }
        }
    }

    fn add_kind(&mut self, kind: Kind) -> Result<()> {
        self.kind_bytes += self.records.buffer.len();
        ensure!(
            self.kinds.len() < MOST_KINDS
                && kind.fields.len() <= limits::FIELDS
                && self.kind_bytes <= MOST_KIND_BYTES,
            "the trace {} is damaged, or past the limit of {MOST_KINDS} kinds of event, with {} fields each and {} MiB in all",
            self.records.name,
            limits::FIELDS,
            MOST_KIND_BYTES >> 20
        );
        self.kinds.push(Arc::new(kind));
        Ok(())
    }
}

impl Iterator for Reader {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        if self.is_over {
            return None;
        }
        let entry = self.entry();
        self.is_over = !matches!(entry, Ok(Entry::Event(_)));
        Some(entry)
    }
}

impl Records {
    fn next(&mut self) -> Result<Record<'static>> {
        self.decode().map_err(|flaw| match flaw {
            Flaw::Damaged => damaged(&self.name),
            Flaw::TooLarge => anyhow!("the trace {} is damaged, or {}", self.name, past_the_limit()),
        })
    }

    fn decode(&mut self) -> Result<Record<'static>, Flaw> {
        let mut length = [0; 4];
        self.input.read_exact(&mut length).map_err(|_| Flaw::Damaged)?;
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&length| length <= MOST_RECORD_BYTES);
        self.buffer.resize(length.ok_or(Flaw::TooLarge)?, 0);
        self.input.read_exact(&mut self.buffer).map_err(|_| Flaw::Damaged)?;
        record::take(&self.buffer, MOST_ITEMS).map(|(record, _)| record)
    }
}

fn past_the_limit() -> String {
    let size = MOST_RECORD_BYTES >> 20;
    format!(
        "past the limit of {size} MiB and {MOST_ITEMS} names and values in its header, an event or its summary"
    )
}

fn damaged(name: &str) -> anyhow::Error {
    anyhow!(
        "the trace {name} is cut off or damaged; copy it again, or make it anew with `tickloom run SCENARIO --trace FILE`"
    )
}
