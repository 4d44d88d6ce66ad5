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
    let mut scanner = Scanner { bytes, at: 1, spans: Vec::with_capacity(512) };
    let scanned = scanner.string().and_then(|()| {
        let start = scanner.at;
        scanner.container(COMPOUND, 1).map(|()| start)
    });
    match scanned {
        Ok(start) => Ok((start, scanner.spans)),
        Err(Stop::CutOff) => Err("its NBT is cut off".into()),
        Err(Stop::UnknownKind) => Err(format!("its NBT has an unknown tag near byte {}", scanner.at).into()),
        Err(Stop::TooDeep) => Err(Fault::PastLimit(format!("it nests past the limit of {MAX_DEPTH} levels"))),
        Err(Stop::TooMany) => {
            Err(Fault::PastLimit(format!("it is past the limit of {MAX_CONTAINERS} lists and compounds")))
        }
    }
}

enum Stop {
    CutOff,
    UnknownKind,
    TooDeep,
    TooMany,
}

/// A step may leave `at` past the end. That shows at the next read, and the root ends with one.
struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    spans: Vec<Span>,
}

impl Scanner<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], Stop> {
        let taken = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk).ok_or(Stop::CutOff)?;
        self.at += N;
        Ok(*taken)
    }

    fn string(&mut self) -> Result<(), Stop> {
        let length = u16::from_be_bytes(self.take()?);
        self.at += usize::from(length);
        Ok(())
    }

    fn array(&mut self, width: usize) -> Result<(), Stop> {
        let length = u32::from_be_bytes(self.take()?) as usize;
        self.at = self.at.saturating_add(length.saturating_mul(width)).min(self.bytes.len());
        Ok(())
    }

    #[inline(always)]
    fn payload(&mut self, kind: u8, depth: usize) -> Result<(), Stop> {
        match kind {
            7 => self.array(1),
            8 => self.string(),
            LIST | COMPOUND => self.container(kind, depth + 1),
            11 => self.array(4),
            12 => self.array(8),
            _ => number_width(kind).map(|width| self.at += width).ok_or(Stop::UnknownKind),
        }
    }

    fn container(&mut self, kind: u8, depth: usize) -> Result<(), Stop> {
        let index = self.spans.len();
        if depth > MAX_DEPTH {
            return Err(Stop::TooDeep);
        } else if index == MAX_CONTAINERS {
            return Err(Stop::TooMany);
        }
        self.spans.push(Span::default());
        if kind == LIST {
            let [element] = self.take()?;
            match number_width(element) {
                Some(width) => self.array(width)?,
                None => {
                    (0..u32::from_be_bytes(self.take()?)).try_for_each(|_| self.payload(element, depth))?
                }
            }
        } else {
            while let [kind @ 1..=u8::MAX] = self.take()? {
                self.string()?;
                self.payload(kind, depth)?;
            }
        }
        self.spans[index] = Span { end: self.at as u32, next: self.spans.len() as u32 };
        Ok(())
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
