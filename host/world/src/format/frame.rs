//! One value, compressed and checksummed.

use super::FormatError;
use serde::Serialize;
use std::cell::RefCell;
use std::io;
use zstd::bulk::{Compressor, Decompressor};

const LEVEL: i32 = 3;

thread_local! {
    // Setting these up takes longer than a chunk does.
    static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default();
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// Refuses what [`inflate`] would under the same limit.
pub(super) fn deflate(
    value: &impl Serialize,
    limit: usize,
    what: &dyn Fn() -> String,
) -> Result<Vec<u8>, FormatError> {
    let bytes = postcard::to_stdvec(value).map_err(io::Error::other)?;
    if bytes.len() > limit {
        return Err(FormatError(format!(
            "{} would be past a snapshot's limit of {} MiB",
            what(),
            limit >> 20
        )));
    }
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.set_compression_level(LEVEL)?;
        compressor.include_checksum(true)?;
        Ok(compressor.compress(&bytes)?)
    })
}

pub(super) fn inflate(frame: &[u8], limit: usize) -> Result<Vec<u8>, String> {
    let Ok(Some(size)) = zstd::zstd_safe::get_frame_content_size(frame) else {
        return Err("its compressed data has no valid header".to_owned());
    };
    if size > limit as u64 {
        return Err(format!("it would inflate past the limit of {} MiB", limit >> 20));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let inflated =
        DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress_to_buffer(frame, &mut bytes));
    inflated.map(|_| bytes).map_err(|error| error.to_string().to_lowercase())
}
