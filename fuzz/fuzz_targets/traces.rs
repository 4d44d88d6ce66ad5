//! Traces and results, read and then drawn. Checksums would stop most inputs at the door, so what
//! follows an input's magic number and version is compressed first. From format 2, its first line is the header.
#![no_main]

use tickloom_fuzz::{block, frame};
use tickloom_viewer::Page;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((head, rest)) = bytes.split_at_checked(10) else { return };
    let body = if !head.ends_with(&[1, 0]) {
        let blocks = rest.splitn(2, |&byte| byte == b'\n').flat_map(|part| block(&frame(part)));
        [0, 0].into_iter().chain(blocks).collect()
    } else if head.starts_with(b"TLSWEEP") {
        block(&frame(rest))
    } else {
        frame(rest)
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [head, &body].concat()).unwrap();
    let _ = Page::read(&[file.path()], None);
});
