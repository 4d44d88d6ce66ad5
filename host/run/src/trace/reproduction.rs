//! What a reproduction has in front of its trace: a magic number, a version, a length, and the
//! [`Pack`] as postcard in a zstd frame.

use crate::Pack;
use crate::stamp::{Fit, Stamp};
use anyhow::{Context, Result, ensure};
use std::io::{Read, Write};

pub(super) const STAMP: Stamp = Stamp { magic: *b"TLREPRO\n", version: 1, predicate: "is a reproduction" };
const MOST_BYTES: usize = 512 << 20;

pub(super) fn write(pack: &Pack, out: &mut impl Write) -> Result<()> {
    let bytes = postcard::to_stdvec(pack)?;
    ensure!(
        bytes.len() <= MOST_BYTES,
        "the plugins and world of this run are past a reproduction's limit of {} MiB",
        MOST_BYTES >> 20
    );
    let mut compressor = zstd::bulk::Compressor::new(zstd::DEFAULT_COMPRESSION_LEVEL)?;
    compressor.include_checksum(true)?;
    let frame = compressor.compress(&bytes)?;
    STAMP.write(out)?;
    out.write_all(&(frame.len() as u32).to_le_bytes())?;
    Ok(out.write_all(&frame)?)
}

/// `start` is from [`Stamp::read_start`], and `input` the rest.
pub(super) fn read(name: &str, start: &[u8], input: &mut impl Read) -> Result<Pack> {
    let damaged = || format!("the reproduction {name} is cut off or damaged; copy it again");
    ensure!(STAMP.fit(name, start)? == Fit::Whole, damaged());
    let mut unpack = || {
        let (mut length, mut bytes) = ([0; 4], Vec::new());
        input.read_exact(&mut length).ok()?;
        let frame = zstd::Decoder::new(input.take(u32::from_le_bytes(length).into())).ok()?;
        frame.take(MOST_BYTES as u64).read_to_end(&mut bytes).ok()?;
        postcard::from_bytes(&bytes).ok()
    };
    unpack().with_context(damaged)
}
