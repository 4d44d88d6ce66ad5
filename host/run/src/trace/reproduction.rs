//! What a reproduction has in front of its trace: a magic number, a version, a length, and the
//! [`Pack`] as postcard in a zstd frame.

use super::file::MOST_ITEMS;
use crate::Pack;
use crate::record::{self, Flaw};
use crate::stamp::{Fit, Stamp};
use anyhow::{Result, anyhow, ensure};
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
    let pack = unpack(input).and_then(|bytes| record::take(&bytes, MOST_ITEMS));
    pack.map(|(pack, _)| pack).map_err(|flaw| match flaw {
        Flaw::Damaged => anyhow!(damaged()),
        Flaw::TooLarge => anyhow!(
            "the reproduction {name} is damaged, or past the limit of {} MiB and {MOST_ITEMS} names and texts",
            MOST_BYTES >> 20
        ),
    })
}

fn unpack(input: &mut impl Read) -> Result<Vec<u8>, Flaw> {
    let (mut length, mut frame) = ([0; 4], Vec::new());
    input.read_exact(&mut length).map_err(|_| Flaw::Damaged)?;
    input.take(u32::from_le_bytes(length).into()).read_to_end(&mut frame).map_err(|_| Flaw::Damaged)?;
    match zstd::zstd_safe::get_frame_content_size(&frame) {
        Ok(Some(size)) if size > MOST_BYTES as u64 => Err(Flaw::TooLarge),
        Ok(Some(size)) => zstd::bulk::decompress(&frame, size as usize).map_err(|_| Flaw::Damaged),
        _ => Err(Flaw::Damaged),
    }
}
