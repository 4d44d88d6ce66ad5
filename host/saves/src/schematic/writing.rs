//! Writes Litematica's `.litematic`.

use crate::nbt::width_for;
use fastnbt::{LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use tickloom_world::{Block, BlockBox, BlockPos};

/// That of 1.18.2, which later versions convert as they load it.
const DATA_VERSION: i32 = 2975;
const MAX_VOLUME: u64 = 1 << 27;

/// A schematic of these cells, with air between them. Placed at 0, 0, 0, each lies where it says.
pub fn write_litematic(name: &str, cells: &[(BlockPos, Block)]) -> Result<Vec<u8>, String> {
    let boxes = cells.iter().map(|&(cell, _)| BlockBox { min: cell, max: cell });
    let bounds = boxes.reduce(BlockBox::including).ok_or("it has no cells")?;
    let size = [0, 1, 2].map(|axis| u64::from(bounds.max[axis].abs_diff(bounds.min[axis])) + 1);
    let volume = size.into_iter().try_fold(1_u64, u64::checked_mul).filter(|&volume| volume <= MAX_VOLUME);
    let volume = volume.ok_or(format!("its cells span more than the limit of {MAX_VOLUME} blocks"))?;

    let mut palette = vec![nbt!({ "Name": "minecraft:air" })];
    let (mut entries, mut placed) = (HashMap::new(), BTreeMap::new());
    for (cell, block) in cells {
        let entry = *entries.entry(block.state()).or_insert_with(|| {
            palette.push(palette_entry(block));
            palette.len() as u64 - 1
        });
        let [x, y, z] = [0, 1, 2].map(|axis| u64::from(cell[axis].abs_diff(bounds.min[axis])));
        placed.insert((y * size[2] + z) * size[0] + x, entry);
    }
    // An entry may straddle two longs.
    let width = width_for(palette.len()).max(2) as u64;
    let mut longs = vec![0_i64; (volume * width).div_ceil(64) as usize];
    for (index, entry) in &placed {
        for bit in (0..width).filter(|bit| entry >> bit & 1 == 1).map(|bit| index * width + bit) {
            longs[(bit / 64) as usize] |= 1 << (bit % 64);
        }
    }

    let vector = |[x, y, z]: [i32; 3]| nbt!({ "x": x, "y": y, "z": z });
    let size = vector(size.map(|length| length as i32));
    let root = nbt!({
        "Version": 6,
        "MinecraftDataVersion": DATA_VERSION,
        "Metadata": {
            "Name": name, "Author": "Tickloom", "Description": "Place it at 0, 0, 0.",
            "RegionCount": 1, "TotalBlocks": placed.len() as i32, "TotalVolume": volume as i32,
            "TimeCreated": 0_i64, "TimeModified": 0_i64, "EnclosingSize": size.clone(),
        },
        "Regions": {
            name: {
                "Position": vector(bounds.min), "Size": size, "BlockStatePalette": palette, "BlockStates": LongArray::new(longs),
                "Entities": [], "TileEntities": [], "PendingBlockTicks": [], "PendingFluidTicks": [],
            },
        },
    });
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let bytes = fastnbt::to_bytes(&root).map_err(|error| error.to_string())?;
    packer.write_all(&bytes).and_then(|()| packer.finish()).map_err(|error| error.to_string())
}

fn palette_entry(block: &Block) -> Value {
    nbt!({ "Name": block.name(), "Properties": HashMap::<_, _>::from_iter(block.properties()) })
}
