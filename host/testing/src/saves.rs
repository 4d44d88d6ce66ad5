//! Writes saves for tests, sharing no code with the reader.

use flate2::write::{GzEncoder, ZlibEncoder};
use std::io::Write;
use std::path::Path;

/// A tag's kind and payload.
#[derive(Clone)]
pub struct Nbt(pub u8, pub Vec<u8>);

/// A compound: `nbt! { "Y": 0i8, "Name": "stone" }`.
#[macro_export]
macro_rules! nbt {
    ($($name:literal: $value:expr),* $(,)?) => {
        $crate::saves::Nbt(10, vec![0])$(.with($name, $value))*
    };
}
pub use nbt;

macro_rules! numbers {
    ($($type:ty = $kind:literal),*) => {$(
        impl From<$type> for Nbt {
            fn from(number: $type) -> Self {
                Self($kind, number.to_be_bytes().into())
            }
        }
    )*};
}
numbers!(i8 = 1, i16 = 2, i32 = 3, i64 = 4, f32 = 5, f64 = 6);

impl From<&str> for Nbt {
    fn from(text: &str) -> Self {
        Self(8, [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat())
    }
}

/// An array in Rust is a list.
impl<T: Into<Nbt>, const N: usize> From<[T; N]> for Nbt {
    fn from(items: [T; N]) -> Self {
        list(items)
    }
}

impl Nbt {
    /// The compound with one more tag, which comes first and so hides any other of its name.
    pub fn with(self, name: &str, value: impl Into<Nbt>) -> Self {
        let Nbt(kind, payload) = value.into();
        Self(10, [vec![kind], Nbt::from(name).1, payload, self.1].concat())
    }

    /// The compound as the root of a document.
    pub fn bytes(&self) -> Vec<u8> {
        [&[10, 0, 0], &self.1[..]].concat()
    }
}

pub fn list<T: Into<Nbt>>(items: impl IntoIterator<Item = T>) -> Nbt {
    let items: Vec<Nbt> = items.into_iter().map(Into::into).collect();
    let kind = items.first().map_or(0, |item| item.0);
    Nbt(9, [vec![kind], array(0, items).1].concat())
}

/// An array of bytes (7), ints (11) or longs (12).
pub fn array<T: Into<Nbt>>(kind: u8, items: impl IntoIterator<Item = T>) -> Nbt {
    let items: Vec<_> = items.into_iter().map(|item| item.into().1).collect();
    Nbt(kind, [(items.len() as u32).to_be_bytes().into(), items.concat()].concat())
}

pub fn put(folder: &Path, name: &str, bytes: &[u8]) {
    std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    std::fs::write(folder.join(name), bytes).unwrap();
}

/// Writes a gzipped NBT file.
pub fn put_nbt(folder: &Path, name: &str, root: Nbt) {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&root.bytes()).unwrap();
    put(folder, name, &encoder.finish().unwrap());
}

/// A chunk as a region holds it: the compression's id, then the data.
pub fn deflated(root: &Nbt) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(vec![2], flate2::Compression::fast());
    encoder.write_all(&root.bytes()).unwrap();
    encoder.finish().unwrap()
}

/// A region file, whose last sector is not padded.
pub fn region(chunks: &[([i32; 2], Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for ([x, z], payload) in chunks {
        file.resize(file.len().next_multiple_of(4096), 0);
        let entry = (file.len() / 4096) << 8 | (payload.len() + 4).div_ceil(4096).min(255);
        let slot = (x.rem_euclid(32) + 32 * z.rem_euclid(32)) as usize;
        file[slot * 4..][..4].copy_from_slice(&(entry as u32).to_be_bytes());
        file.extend((payload.len() as u32).to_be_bytes());
        file.extend(payload);
    }
    file
}

/// A finished chunk of 1.20 with one block and one biome from y 0 to 15.
pub fn chunk([x, z]: [i32; 2], block: &str) -> Nbt {
    let section = nbt! {
        "Y": 0i8,
        "block_states": nbt! { "palette": [nbt! { "Name": block }] },
        "biomes": nbt! { "palette": ["minecraft:plains"] },
    };
    nbt! { "DataVersion": 3700, "xPos": x, "zPos": z, "Status": "minecraft:full", "sections": [section] }
}

/// The `Level` of a chunk from before 1.13, with id 1 from y 0 to 15.
pub fn old_level([x, z]: [i32; 2]) -> Nbt {
    nbt! {
        "xPos": x, "zPos": z, "TerrainPopulated": 1i8, "Sections": [old_section()],
        "Biomes": array(7, [6i8; 256]), "HeightMap": array(11, [16; 256]),
    }
}

/// Its stored light is 3 from the sky and 7 from blocks.
pub fn old_section() -> Nbt {
    nbt! {
        "Y": 0i8, "Blocks": array(7, [1i8; 4096]), "Data": array(7, [0i8; 2048]),
        "SkyLight": array(7, [0x33i8; 2048]), "BlockLight": array(7, [0x77i8; 2048]),
    }
}

pub fn entity(id: &str, pos: [f64; 3]) -> Nbt {
    nbt! { "id": id, "Pos": pos }
}
