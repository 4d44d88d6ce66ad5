//! Decompression, within a limit.

use super::Fault;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use libdeflater::Decompressor;
use lz4_java_wrc::Lz4BlockInput;
use std::cell::RefCell;
use std::io::Read;

/// The most bytes that one chunk or file may inflate to.
pub const MAX_INFLATED: usize = 512 << 20;
/// A size that no ordinary chunk reaches.
const LARGE: usize = 16 << 20;

/// How a chunk or file is compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Compression {
    /// Gzip, as in every NBT file.
    Gzip,
    /// Zlib, the default for chunks.
    Zlib,
    /// Not at all.
    None,
    /// The block stream of lz4-java.
    Lz4,
}

impl Compression {
    /// Inflates the bytes up to `limit`, calling `on_large` first if they turn out to be unusually many.
    pub fn inflate(self, bytes: &[u8], limit: usize, on_large: impl FnOnce()) -> Result<Vec<u8>, Fault> {
        if let Some(inflated) = (self == Self::Zlib).then(|| inflate_at_once(bytes)).flatten() {
            return Ok(inflated);
        }
        let reader: &mut dyn Read = match self {
            Self::Gzip => &mut GzDecoder::new(bytes),
            Self::Zlib => &mut ZlibDecoder::new(bytes),
            Self::None => &mut { bytes },
            Self::Lz4 => &mut Lz4BlockInput::new(whole_lz4_blocks(bytes)?),
        };
        let mut inflated = Vec::with_capacity(bytes.len().saturating_mul(16).clamp(1 << 16, LARGE));
        if reader.take(LARGE as u64).read_to_end(&mut inflated)? < LARGE {
            return Ok(inflated);
        }
        on_large();
        read_bounded(reader, inflated, limit)
    }
}

/// Inflating is half the work of reading a chunk, and libdeflate is far quicker at it than a stream.
/// It needs room for all of the result, though, and does not say what is wrong with damaged data.
fn inflate_at_once(zlib: &[u8]) -> Option<Vec<u8>> {
    thread_local! {
        static INFLATER: RefCell<(Decompressor, Vec<u8>)> = RefCell::new((Decompressor::new(), vec![0; 1 << 20]));
    }
    INFLATER.with_borrow_mut(|(inflater, room)| {
        inflater.zlib_decompress(zlib, room).ok().map(|length| room[..length].to_vec())
    })
}

/// Adds all that the reader has to `bytes`, unless that makes more than `limit`.
pub fn read_bounded(mut reader: impl Read, mut bytes: Vec<u8>, limit: usize) -> Result<Vec<u8>, Fault> {
    while bytes.len() <= limit {
        // Left to itself the vector would double, and so take up to twice the limit.
        let step = (bytes.len() / 4).max(1 << 16).min(limit + 1 - bytes.len());
        bytes.try_reserve_exact(step).map_err(|_| out_of_memory())?;
        if reader.by_ref().take(step as u64).read_to_end(&mut bytes)? < step {
            return Ok(bytes);
        }
    }
    Err(too_large(limit))
}

pub(super) fn out_of_memory() -> Fault {
    Fault::PastLimit("there is not enough memory to unpack it".to_owned())
}

pub(super) fn too_large(limit: usize) -> Fault {
    Fault::PastLimit(format!("its data is past the limit of {} MiB", limit >> 20))
}

/// The library allocates whatever length a block's header claims, so the claims are checked first.
fn whole_lz4_blocks(bytes: &[u8]) -> Result<&[u8], Fault> {
    let mut rest = bytes;
    while let Some((header, body)) = rest.split_first_chunk::<21>() {
        match u32::from_le_bytes([header[9], header[10], header[11], header[12]]) {
            0 => break,
            length => rest = body.get(length as usize..).ok_or("its LZ4 data is cut off")?,
        }
    }
    Ok(bytes)
}
