//! Schematics, real and made up, and snapshot files.

mod formats;
mod pasting;
mod samples;
mod snapshots;

use fastnbt::{ByteArray, Value as Nbt, nbt};
use tickloom_saves::Schematic;
use tickloom_saves::nbt::Fault;
use tickloom_world::Block;

fn block(text: &str) -> Block {
    Block::parse(text).unwrap()
}

fn bytes(values: &[u8]) -> Nbt {
    Nbt::ByteArray(ByteArray::new(values.iter().map(|byte| byte.cast_signed()).collect()))
}

/// The compound with more tags, or other values for some.
fn with(compound: Nbt, changes: Nbt) -> Nbt {
    let (Nbt::Compound(compound), Nbt::Compound(changes)) = (compound, changes) else {
        panic!("not compounds")
    };
    Nbt::Compound(compound.into_iter().chain(changes).collect())
}

fn try_read(file: &Nbt) -> Result<Schematic, Fault> {
    Schematic::from_bytes(fastnbt::to_bytes(file).unwrap()).map(Option::unwrap)
}

fn read(file: &Nbt) -> Schematic {
    try_read(file).unwrap()
}

/// Three blocks east by two south: stairs, air, stone; then air, air, wool. A pig stands on the wool.
fn sponge() -> Nbt {
    nbt!({
        "Version": 2, "DataVersion": 2586, "Width": 3i16, "Height": 1i16, "Length": 2i16, "Offset": [I; 100, 60, -100],
        "Palette": {"minecraft:air": 0, "minecraft:stone": 1, (block("oak_stairs[facing=east]").state()): 200, "minecraft:red_wool": 3},
        "BlockData": bytes(&[0xc8, 1, 0, 1, 0, 0, 3]),
        "Entities": [{"Id": "minecraft:pig", "Pos": [102.75, 61.0, -98.5], "Rotation": [0f32, 0f32], "Motion": [1.0, 0.0, 0.0]}],
    })
}
