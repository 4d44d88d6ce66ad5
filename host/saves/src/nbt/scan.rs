//! The one pass that checks a document.

use super::{Fault, MAX_INFLATED};

/// The deepest nesting of lists and compounds, which is also the game's limit.
const MAX_DEPTH: usize = 512;
/// The most lists and compounds in a document. It holds their spans to 128 MiB.
const MAX_CONTAINERS: usize = 1 << 24;

pub(super) const END: u8 = 0;
pub(super) const LIST: u8 = 9;
pub(super) const COMPOUND: u8 = 10;

/// The extent of a list or compound. Spans are numbered in the order in which they open.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    /// The offset of the first byte after it.
    pub end: u32,
    /// The number of the first span that opens after it.
    pub next: u32,
}

/// Returns the offset of the root's contents, and the spans.
pub(super) fn scan(bytes: &[u8]) -> Result<(usize, Vec<Span>), Fault> {
    match bytes.first() {
        None => return Err("it is empty".into()),
        Some(&COMPOUND) if bytes.len() > MAX_INFLATED => return Err(super::inflate::too_large(MAX_INFLATED)),
        Some(&COMPOUND) => {}
        Some(_) => return Err("it is not NBT".into()),
    }
    let mut scanner = Scanner { bytes, spans: Vec::with_capacity(512) };
    let scanned = scanner.string(1).and_then(|start| scanner.container(start, COMPOUND, 1).map(|_| start));
    match scanned {
        Ok(start) => Ok((start, scanner.spans)),
        Err(Stop::CutOff) => Err("its NBT is cut off".into()),
        Err(Stop::UnknownKind(at)) => Err(format!("its NBT has an unknown tag near byte {at}").into()),
        Err(Stop::TooDeep) => Err(Fault::PastLimit(format!("it nests past the limit of {MAX_DEPTH} levels"))),
        Err(Stop::OutOfMemory) => Err(super::inflate::out_of_memory()),
        Err(Stop::TooMany) => {
            Err(Fault::PastLimit(format!("it is past the limit of {MAX_CONTAINERS} lists and compounds")))
        }
    }
}

enum Stop {
    CutOff,
    UnknownKind(u32),
    TooDeep,
    TooMany,
    OutOfMemory,
}

/// Each step takes the offset at which a value begins, and returns that of its end. This may lie
/// past the last byte, which shows at the next read, and the root ends with one.
struct Scanner<'a> {
    bytes: &'a [u8],
    spans: Vec<Span>,
}

impl Scanner<'_> {
    fn read<const N: usize>(&self, at: usize) -> Result<[u8; N], Stop> {
        self.bytes.get(at..at + N).and_then(<[u8]>::first_chunk).copied().ok_or(Stop::CutOff)
    }

    fn string(&self, at: usize) -> Result<usize, Stop> {
        Ok(at + 2 + usize::from(u16::from_be_bytes(self.read(at)?)))
    }

    fn array(&self, at: usize, width: usize) -> Result<usize, Stop> {
        let length = u32::from_be_bytes(self.read(at)?) as usize;
        Ok((at + 4).saturating_add(length.saturating_mul(width)).min(self.bytes.len()))
    }

    #[inline(always)]
    fn payload(&mut self, at: usize, kind: u8, depth: usize) -> Result<usize, Stop> {
        match kind {
            7 => self.array(at, 1),
            8 => self.string(at),
            LIST | COMPOUND => self.container(at, kind, depth + 1),
            11 => self.array(at, 4),
            12 => self.array(at, 8),
            _ => number_width(kind).map(|width| at + width).ok_or(Stop::UnknownKind(at as u32)),
        }
    }

    fn container(&mut self, mut at: usize, kind: u8, depth: usize) -> Result<usize, Stop> {
        let index = self.spans.len();
        if depth > MAX_DEPTH {
            return Err(Stop::TooDeep);
        } else if index == MAX_CONTAINERS {
            return Err(Stop::TooMany);
        }
        self.spans.try_reserve(1).map_err(|_| Stop::OutOfMemory)?;
        self.spans.push(Span::default());
        if kind == LIST {
            let [element, length @ ..] = self.read::<5>(at)?;
            at = match number_width(element) {
                Some(width) => self.array(at + 1, width)?,
                None => (0..u32::from_be_bytes(length))
                    .try_fold(at + 5, |at, _| self.payload(at, element, depth))?,
            };
        } else {
            while let [kind @ 1..=u8::MAX] = self.read(at)? {
                at = self.payload(self.string(at + 1)?, kind, depth)?;
            }
            at += 1;
        }
        self.spans[index] = Span { end: at as u32, next: self.spans.len() as u32 };
        Ok(at)
    }
}

fn number_width(kind: u8) -> Option<usize> {
    match kind {
        1 => Some(1),
        2 => Some(2),
        3 | 5 => Some(4),
        4 | 6 => Some(8),
        _ => None,
    }
}
