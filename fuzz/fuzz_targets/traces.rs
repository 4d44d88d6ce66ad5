//! Traces and results, read and then drawn. Checksums would stop most inputs at the door, so what
//! follows an input's magic number and version is compressed first.
#![no_main]

use tickloom_viewer::Page;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((start, records)) = bytes.split_at_checked(10) else { return };
    let frame = zstd::bulk::compress(records, -5).unwrap();
    let length = (frame.len() as u32).to_le_bytes();
    let length = if start.starts_with(b"TLSWEEP") { &length[..] } else { &[] };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [start, length, &frame].concat()).unwrap();
    let _ = Page::read(&[file.path()], None);
});
