//! What a reproduction has in front of its trace: a magic number, a version, a length, and the
//! [`Pack`] as postcard in a zstd frame.

use crate::Pack;
use anyhow::{Context, Result, ensure};
use std::io::{Read, Write};

pub(super) const MAGIC: &[u8; 8] = b"TLREPRO\n";
const VERSION: u16 = 1;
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
    out.write_all(&[&MAGIC[..], &VERSION.to_le_bytes(), &(frame.len() as u32).to_le_bytes()].concat())?;
    Ok(out.write_all(&frame)?)
}

/// `version` is the bytes after the magic number, and `input` the rest.
pub(super) fn read(name: &str, version: &[u8], input: &mut impl Read) -> Result<Pack> {
    let damaged = || format!("the reproduction {name} is cut off or damaged; copy it again");
    let version = u16::from_le_bytes(version.try_into().ok().with_context(damaged)?);
    ensure!(
        version == VERSION,
        "{name} is a reproduction of format {version}, and this Tickloom reads format {VERSION}; update Tickloom"
    );
    let mut unpack = || {
        let (mut length, mut bytes) = ([0; 4], Vec::new());
        input.read_exact(&mut length).ok()?;
        let frame = zstd::Decoder::new(input.take(u32::from_le_bytes(length).into())).ok()?;
        frame.take(MOST_BYTES as u64).read_to_end(&mut bytes).ok()?;
        postcard::from_bytes(&bytes).ok()
    };
    unpack().with_context(damaged)
}
