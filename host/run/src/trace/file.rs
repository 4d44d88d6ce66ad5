//! Writes and reads a trace, entry by entry.

use super::{Entry, Header};
use crate::catalog;
use crate::inputs::named_paths;
use crate::pack::Pack;
use crate::{OutputFile, Outputs};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use tickloom_formats::v2::TraceRecord;
use tickloom_formats::{FileKind, Stored, trace};
use tickloom_stage::{Event, Kind, limits};

/// The plugins' own, and those that the host records for each plugin.
const MAX_KINDS: usize = 2 * limits::NAMES;
/// Of all kinds together: room for as many as plugins may open, each with the most and longest fields.
const MAX_KIND_BYTES: usize = 272 << 20;

/// Whether a file begins as a trace or a reproduction does.
pub fn is_trace(path: &Path) -> bool {
    matches!(FileKind::of(path), Some(FileKind::Trace | FileKind::Reproduction))
}

/// Writes a trace. The file appears when [`Entry::End`] is written, and not otherwise.
pub struct Writer {
    out: Option<tickloom_formats::Writer<OutputFile>>,
    /// The number of each kind, by its address, which is not used again while the kind is kept.
    kinds: BTreeMap<usize, (usize, Arc<Kind>)>,
}

impl Writer {
    /// Begins a new file, or one that replaces an earlier trace which the run does not read.
    pub fn create(path: &Path, header: &Header) -> Result<Self> {
        let mut outputs = Outputs::default().sparing(named_paths(&header.recipe));
        Self::new(outputs.create(path, &FileKind::Trace)?, header)
    }

    /// Begins to write into an output.
    pub fn new(file: OutputFile, header: &Header) -> Result<Self> {
        let pack = header.recipe.pack.as_deref().map(Pack::store);
        Ok(Self { out: Some(trace::create(&header.store(), pack.as_ref(), file)?), kinds: BTreeMap::new() })
    }

    /// Adds an entry.
    pub fn write(&mut self, entry: &Entry) -> Result<()> {
        match entry {
            Entry::Event(Event { tick, kind, entity, values }) => {
                let kind = self.number_of(kind)?;
                self.record(&TraceRecord::Event {
                    tick: *tick,
                    kind,
                    entity: entity.store(),
                    values: values.store(),
                })
            }
            Entry::End(summary) => {
                self.record(&TraceRecord::End(Box::new(summary.store())))?;
                self.out.take().context("the trace has ended")?.finish()?.commit()
            }
        }
    }

    fn number_of(&mut self, kind: &Arc<Kind>) -> Result<usize> {
        let address = Arc::as_ptr(kind).addr();
        if let Some((number, _)) = self.kinds.get(&address) {
            return Ok(*number);
        }
        let number = self.kinds.len();
        self.record(&TraceRecord::Kind(Kind::store(kind)))?;
        self.kinds.insert(address, (number, kind.clone()));
        Ok(number)
    }

    fn record(&mut self, record: &TraceRecord) -> Result<()> {
        Ok(self.out.as_mut().context("the trace has ended")?.write(record)?)
    }
}

/// Reads a trace entry by entry, in flat memory.
pub struct Reader {
    /// How the run was made.
    pub header: Header,
    records: tickloom_formats::Reader,
    kinds: Vec<Arc<Kind>>,
    kind_bytes: usize,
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
        let (header, pack, records) = trace::open(name, input)?;
        let mut header = Header::load(header);
        header.recipe.pack = pack.map(Pack::load).map(Arc::new);
        if !header.recipe.is_of_format_1 {
            catalog::leave_out_newcomers(
                &mut header.recipe,
                &Vec::from_iter(header.plugins.iter().map(|plugin| &*plugin.id)),
            );
        }
        Ok(Self { header, records, kinds: Vec::new(), kind_bytes: 0, is_over: false })
    }

    fn entry(&mut self) -> Result<Entry> {
        loop {
            match self.records.record()? {
                Some(TraceRecord::Kind(kind)) => self.add_kind(Kind::load(kind))?,
                Some(TraceRecord::Event { tick, kind, entity, values }) => {
                    let kind = self.kinds.get(kind).filter(|kind| kind.fields.len() == values.len());
                    let kind = kind.ok_or_else(|| self.records.damaged())?.clone();
                    let event =
                        Event { tick, kind, entity: Stored::load(entity), values: Stored::load(values) };
                    return Ok(Entry::Event(event));
                }
                Some(TraceRecord::End(summary)) if self.records.is_at_end() => {
                    return Ok(Entry::End(Box::new(Stored::load(*summary))));
                }
                _ => return Err(self.records.damaged().into()),
            }
        }
    }

    fn add_kind(&mut self, kind: Kind) -> Result<()> {
        self.kind_bytes +=
            [&kind.plugin, &kind.name].into_iter().chain(&kind.fields).map(String::len).sum::<usize>();
        ensure!(
            self.kinds.len() < MAX_KINDS
                && kind.fields.len() <= limits::FIELDS
                && self.kind_bytes <= MAX_KIND_BYTES,
            "the trace {} is damaged, or past the limit of {MAX_KINDS} kinds of event, with {} fields each and {} MiB in all",
            self.records.name(),
            limits::FIELDS,
            MAX_KIND_BYTES >> 20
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
