//! One block of the container: a length, and a zstd frame that states its size and has a checksum.

use crate::decode::{Flaw, Limits};
use std::cell::RefCell;
use std::io::{self, Read};
use zstd::bulk::{Compressor, Decompressor};
use zstd::zstd_safe::{compress_bound, get_frame_content_size};

pub(crate) const LENGTH_BYTES: usize = 4;

thread_local! {
    // Setting these up takes longer than a small block does.
    static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default();
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// The block that holds these bytes.
pub(crate) fn encode(bytes: &[u8], level: i32) -> io::Result<Vec<u8>> {
    let frame = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.set_compression_level(level)?;
        compressor.include_checksum(true)?;
        compressor.compress(bytes)
    })?;
    Ok([&(frame.len() as u32).to_le_bytes()[..], &frame].concat())
}

/// Reads a length and that many bytes.
pub(crate) fn read_sized(input: &mut dyn Read, limits: Limits) -> Result<Vec<u8>, Flaw> {
    let mut length = [0; LENGTH_BYTES];
    input.read_exact(&mut length).map_err(|_| Flaw::Damaged)?;
    let length = u32::from_le_bytes(length) as usize;
    check_length(length, limits)?;
    let mut bytes = Vec::with_capacity(length);
    input.take(length as u64).read_to_end(&mut bytes).map_err(|_| Flaw::Damaged)?;
    if bytes.len() == length { Ok(bytes) } else { Err(Flaw::Damaged) }
}

/// Refuses the length of a frame before any memory is taken for it.
pub(crate) fn check_length(length: usize, limits: Limits) -> Result<(), Flaw> {
    if length <= compress_bound(limits.bytes) { Ok(()) } else { Err(Flaw::TooLarge(limits)) }
}

/// The bytes in a block's frame.
pub(crate) fn inflate(frame: &[u8], limits: Limits) -> Result<Vec<u8>, Flaw> {
    let size = get_frame_content_size(frame).ok().flatten().ok_or(Flaw::Damaged)?;
    if size > limits.bytes as u64 {
        return Err(Flaw::TooLarge(limits));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    DECOMPRESSOR
        .with_borrow_mut(|decompressor| decompressor.decompress_to_buffer(frame, &mut bytes))
        .map_err(|_| Flaw::Damaged)?;
    Ok(bytes)
}
