//! A checked document, and views into it.

use super::Fault;
use super::inflate::{self, Compression};
use super::scan::{self, COMPOUND, END, LIST, Span};
use std::borrow::Cow;

/// A tree of tags that is known to be well formed.
pub struct Document {
    bytes: Vec<u8>,
    /// Where the root's first tag begins.
    start: usize,
    spans: Vec<Span>,
}

impl Document {
    /// Checks uncompressed NBT. Bytes after the root are ignored, as the game does.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (start, spans) = scan::scan(&bytes)?;
        Ok(Self { bytes, start, spans })
    }

    /// Checks the contents of an NBT file, which are gzipped unless an editor saved them plain.
    /// `limit` is the most bytes that they may inflate to.
    pub fn from_file(mut bytes: Vec<u8>, limit: usize) -> Result<Self, Fault> {
        if bytes.starts_with(&[0x1f, 0x8b]) {
            bytes = Compression::Gzip.inflate(&bytes, limit, || ())?;
        }
        if bytes.len() > limit { Err(inflate::too_large(limit)) } else { Self::parse(bytes) }
    }

    /// Its size in bytes, uncompressed.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The outermost compound.
    pub fn root(&self) -> Compound<'_> {
        Compound::root(self)
    }
}

/// One value. Arrays and strings are the file's own bytes, big-endian.
#[derive(Clone, Copy)]
pub enum Tag<'a> {
    /// Also a flag.
    Byte(i8),
    /// A short, an int or a long. The game takes any of them for another.
    Int(i64),
    /// A float or a double.
    Float(f64),
    /// Java's modified UTF-8; see [`Tag::text`].
    String(&'a [u8]),
    /// A byte array.
    Bytes(&'a [u8]),
    /// An int array.
    Ints(&'a [[u8; 4]]),
    /// A long array.
    Longs(&'a [[u8; 8]]),
    /// Values of one kind.
    List(List<'a>),
    /// Values by name.
    Compound(Compound<'a>),
}

impl<'a> Tag<'a> {
    /// A whole number of any width.
    pub fn int(self) -> Option<i64> {
        match self {
            Self::Byte(number) => Some(number.into()),
            Self::Int(number) => Some(number),
            _ => None,
        }
    }

    /// Any number.
    pub fn float(self) -> Option<f64> {
        if let Self::Float(number) = self { Some(number) } else { self.int().map(|number| number as f64) }
    }

    /// A string.
    pub fn text(self) -> Option<Cow<'a, str>> {
        if let Self::String(bytes) = self { Some(decode(bytes)) } else { None }
    }

    /// A byte array.
    pub fn bytes(self) -> Option<&'a [u8]> {
        if let Self::Bytes(bytes) = self { Some(bytes) } else { None }
    }

    /// A long array.
    pub fn longs(self) -> Option<&'a [[u8; 8]]> {
        if let Self::Longs(longs) = self { Some(longs) } else { None }
    }

    /// A list.
    pub fn list(self) -> Option<List<'a>> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// A compound.
    pub fn compound(self) -> Option<Compound<'a>> {
        if let Self::Compound(compound) = self { Some(compound) } else { None }
    }

    /// The compounds in a list; none if this is anything else.
    pub fn compounds(self) -> impl Iterator<Item = Compound<'a>> {
        self.list().into_iter().flatten().map_while(Self::compound)
    }

    /// The value with this name, if this is a compound.
    pub fn at(self, name: &str) -> Option<Self> {
        self.compound()?.get(name)
    }

    /// A list of numbers or an int array, if it has at most `limit` of them.
    pub fn numbers(self, limit: usize) -> Option<Vec<f64>> {
        match self {
            Self::Ints(ints) if ints.len() <= limit => {
                Some(ints.iter().map(|&int| i32::from_be_bytes(int).into()).collect())
            }
            Self::List(list) if list.len() <= limit => list.map(Self::float).collect(),
            _ => None,
        }
    }

    /// A list of numbers or an int array, if it has exactly `N` of them.
    pub fn array<const N: usize>(self) -> Option<[f64; N]> {
        self.numbers(N)?.try_into().ok()
    }
}

/// Java strings may hold half a surrogate pair, which Rust's cannot.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    cesu8::from_java_cesu8(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes))
}

/// Values by name. Finding one takes a step for each that lies before it.
#[derive(Clone, Copy)]
pub struct Compound<'a>(Cursor<'a>);

impl<'a> Compound<'a> {
    fn root(document: &'a Document) -> Self {
        Self(Cursor { document, at: document.start as u32, span: 1 })
    }

    /// The values with their names, in the file's order.
    pub fn iter(self) -> impl Iterator<Item = (Cow<'a, str>, Tag<'a>)> {
        self.fields().map(|(name, tag)| (decode(name), tag))
    }

    /// The same, with names as the file's bytes.
    pub fn fields(self) -> impl Iterator<Item = (&'a [u8], Tag<'a>)> {
        Fields(self.0)
    }

    /// The file's bytes for the whole compound.
    pub fn raw(self) -> &'a [u8] {
        let Cursor { document, at, span } = self.0;
        &document.bytes[at as usize..document.spans[span as usize - 1].end as usize]
    }

    /// The value with this name.
    #[inline]
    pub fn get(self, name: &str) -> Option<Tag<'a>> {
        Fields(self.0).find(|field| field.0 == name.as_bytes()).map(|field| field.1)
    }

    /// The value under the first of these names that is present.
    pub fn any(self, names: &[&str]) -> Option<Tag<'a>> {
        names.iter().find_map(|name| self.get(name))
    }

    /// The value at the end of a path through nested compounds.
    pub fn at(self, path: &[&str]) -> Option<Tag<'a>> {
        path.iter().try_fold(Tag::Compound(self), |tag, name| tag.at(name))
    }

    /// The whole number with this name.
    pub fn int(self, name: &str) -> Option<i64> {
        self.get(name)?.int()
    }

    /// The string with this name.
    pub fn text(self, name: &str) -> Option<Cow<'a, str>> {
        self.get(name)?.text()
    }

    /// The compound with this name.
    pub fn compound(self, name: &str) -> Option<Self> {
        self.get(name)?.compound()
    }

    /// The compounds in the list with this name; none if there is no such list.
    pub fn compounds(self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.get(name).into_iter().flat_map(Tag::compounds)
    }
}

struct Fields<'a>(Cursor<'a>);

impl<'a> Iterator for Fields<'a> {
    type Item = (&'a [u8], Tag<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let kind = self.0.document.bytes[self.0.at as usize];
        if kind == END {
            return None;
        }
        self.0.at += 1;
        Some((self.0.string(), self.0.payload(kind)))
    }
}

/// Values of one kind, which it yields in order.
#[derive(Clone, Copy)]
pub struct List<'a> {
    cursor: Cursor<'a>,
    kind: u8,
    left: u32,
}

impl<'a> Iterator for List<'a> {
    type Item = Tag<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Tag<'a>> {
        self.left = self.left.checked_sub(1)?;
        Some(self.cursor.payload(self.kind))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl ExactSizeIterator for List<'_> {}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    document: &'a Document,
    at: u32,
    /// The number of the next list or compound to open.
    span: u32,
}

impl<'a> Cursor<'a> {
    #[inline]
    fn slice(&mut self, length: usize) -> &'a [u8] {
        let slice = &self.document.bytes[self.at as usize..][..length];
        self.at += length as u32;
        slice
    }

    #[inline]
    fn take<const N: usize>(&mut self) -> [u8; N] {
        self.slice(N).as_chunks().0[0]
    }

    #[inline]
    fn string(&mut self) -> &'a [u8] {
        let length = u16::from_be_bytes(self.take());
        self.slice(length.into())
    }

    #[inline]
    fn array<const N: usize>(&mut self) -> &'a [[u8; N]] {
        let length = u32::from_be_bytes(self.take());
        self.slice(length as usize * N).as_chunks().0
    }

    /// Steps over a list or compound, and returns a cursor at its start.
    #[inline]
    fn enter(&mut self) -> Self {
        let inside = Self { span: self.span + 1, ..*self };
        let span = self.document.spans[self.span as usize];
        (self.at, self.span) = (span.end, span.next);
        inside
    }

    // Inlined, a value that is only stepped over is never built.
    #[inline(always)]
    fn payload(&mut self, kind: u8) -> Tag<'a> {
        match kind {
            1 => Tag::Byte(i8::from_be_bytes(self.take())),
            2 => Tag::Int(i16::from_be_bytes(self.take()).into()),
            3 => Tag::Int(i32::from_be_bytes(self.take()).into()),
            4 => Tag::Int(i64::from_be_bytes(self.take())),
            5 => Tag::Float(f32::from_be_bytes(self.take()).into()),
            6 => Tag::Float(f64::from_be_bytes(self.take())),
            7 => Tag::Bytes(self.array::<1>().as_flattened()),
            8 => Tag::String(self.string()),
            LIST => {
                let mut cursor = self.enter();
                let ([kind], left) = (cursor.take(), u32::from_be_bytes(cursor.take()));
                Tag::List(List { cursor, kind, left })
            }
            COMPOUND => Tag::Compound(Compound(self.enter())),
            11 => Tag::Ints(self.array()),
            // The scan has let no other kind through.
            _ => Tag::Longs(self.array()),
        }
    }
}
