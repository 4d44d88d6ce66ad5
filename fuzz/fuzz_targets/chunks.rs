//! Region files and chunks. An input that is plain NBT is stored as a chunk, of blocks and of
//! entities; any other is a whole region file.
#![no_main]

use tickloom_fuzz::{put, read_everything};
use tickloom_saves::nbt::Document;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (name, region) = match Document::parse(bytes.to_vec()) {
        Ok(document) => {
            let tags = document.root().compound("Level").unwrap_or(document.root());
            let [x, z] = ["xPos", "zPos"].map(|name| tags.int(name).unwrap_or(0));
            let mut region = vec![0; 8192];
            region[((x & 31) + 32 * (z & 31)) as usize * 4 + 2..][..2].copy_from_slice(&[2, 255]);
            region.extend([&(bytes.len() as u32 + 1).to_be_bytes()[..], &[3], bytes].concat());
            (format!("r.{}.{}.mca", x >> 5, z >> 5), region)
        }
        Err(_) => ("renamed.mca".to_owned(), bytes.to_vec()),
    };
    put(folder.path(), &format!("region/{name}"), &region);
    put(folder.path(), &format!("entities/{name}"), &region);
    read_everything(&folder.path().join("region").join(name));
});
