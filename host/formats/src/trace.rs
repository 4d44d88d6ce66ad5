//! The start of a trace: its header, and in a reproduction a block with the pack. [`TraceRecord`]s follow.
//!
//! [`TraceRecord`]: crate::v2::TraceRecord

use crate::decode::Limits;
use crate::v2::{Pack, TraceHeader};
use crate::{FileKind, FormatError, Reader, Writer};
use std::io::{Read, Write};

const PACK_LIMITS: Limits = Limits { bytes: 512 << 20, items: Some(2_200_000) };

/// Begins a trace, or with a pack a reproduction.
pub fn create<W: Write>(header: &TraceHeader, pack: Option<&Pack>, out: W) -> Result<Writer<W>, FormatError> {
    let Some(pack) = pack else { return Writer::new(FileKind::Trace, header, out) };
    let mut writer = Writer::new(FileKind::Reproduction, header, out)?;
    writer.write_within(PACK_LIMITS, pack)?;
    writer.flush()?;
    Ok(writer)
}

/// Reads a trace or a reproduction up to its first record. `name` is for messages.
pub fn open(
    name: &str,
    input: impl Read + Send + 'static,
) -> Result<(TraceHeader, Option<Pack>, Reader), FormatError> {
    let mut reader = Reader::new(name, &[FileKind::Trace, FileKind::Reproduction], input)?;
    let read_pack = |reader: &mut Reader| reader.record_within(PACK_LIMITS)?.ok_or_else(|| reader.damaged());
    match (reader.head().kind, reader.head().version) {
        // Format 1 put the pack in front of a whole trace.
        (FileKind::Reproduction, 1) => {
            let pack = read_pack(&mut reader)?;
            let mut reader = Reader::new(name, &[FileKind::Trace], reader.into_rest())?;
            Ok((reader.header()?, Some(pack), reader))
        }
        (FileKind::Reproduction, _) => Ok((reader.header()?, Some(read_pack(&mut reader)?), reader)),
        _ => Ok((reader.header()?, None, reader)),
    }
}
