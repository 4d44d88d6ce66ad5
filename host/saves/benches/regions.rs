//! Reading every block of real saves, against `fastanvil`; and snapshots against region files.
//!
//! `cargo bench -p tickloom-saves --bench regions [-- SAMPLE…]`, with the samples in `$TICKLOOM_SHARED/saves`.
//! All of it runs on one thread. Times are that thread's CPU time, the best of several turns.

use cpu_time::ThreadTime;
use fastanvil::{Chunk as _, JavaChunk, pre13, pre18};
use std::fs::File;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use tickloom_saves::open;
use tickloom_world::{CELLS, Cells, GameVersion, format};

const TURNS: usize = 7;
const FOLDERS: [&str; 11] = [
    "eras/1.8.9-region",
    "overworld/1.8-player/region",
    "overworld/1.8-monument-fortress/DIM-1/region",
    "end/1.10.2-sponge/DIM1/region",
    "eras/1.13.2-region",
    "end/1.16.1-paper/world_the_end/DIM1/region",
    "end/1.16.5-live-dragon/DIM1/region",
    "end/1.18.1-live-dragon/DIM1/region",
    "eras/1.20.4-tiny/region",
    "eras/1.21.1-region",
    "eras/26.1.2-new-layout/dimensions/minecraft/overworld/region",
];

fn main() {
    let Some(samples) = tickloom_testing::folder_in("TICKLOOM_SHARED").map(|folder| folder.join("saves"))
    else {
        return eprintln!("SKIPPED: TICKLOOM_SHARED names no folder of real saves");
    };
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("{:24} | every block, ms{:25}| snapshot against regions", "", "");
    println!(
        "{:24} | {:>9} {:>9} {:>6} {:>11} | {:>5} {:>8} {:>11}",
        "sample", "tickloom", "fastanvil", "ratio", "bulk ratio", "size", "open, ms", "open ratio"
    );
    for folder in
        FOLDERS.iter().filter(|folder| wanted.is_empty() || wanted.iter().any(|part| folder.contains(part)))
    {
        compare(folder.split('/').nth(1).unwrap(), &samples.join(folder));
    }
}

fn compare(name: &str, folder: &Path) {
    let world = open(folder, None).unwrap().snapshot;
    let version = world.version.unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    format::write(&world, &world.terrain.positions().unwrap(), &mut file.as_file()).unwrap();
    let blocks = ours(folder);
    assert_eq!(
        [theirs(folder, version, false), theirs(folder, version, true), ours(file.path())],
        [blocks; 3]
    );

    let mut best = [f64::MAX; 5];
    for _ in 0..TURNS {
        let jobs: [&dyn Fn() -> u64; 5] = [
            &|| ours(folder),
            &|| theirs(folder, version, false),
            &|| theirs(folder, version, true),
            &|| open(file.path(), None).unwrap().snapshot.terrain.positions().unwrap().len() as u64,
            &|| ours(file.path()),
        ];
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = ThreadTime::now();
            black_box(job());
            *best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let [ours, by_cell, in_bulk, opening, whole_snapshot] = best;
    let size = |path: &Path| path.metadata().unwrap().len() as f64;
    let size = size(file.path()) / regions(folder).map(|path| size(&path)).sum::<f64>();
    println!(
        "{name:24} | {ours:9.2} {by_cell:9.2} {:6.2} {:11.2} | {size:5.2} {opening:8.3} {:11.0}   (every block of it: {:.2})",
        by_cell / ours,
        in_bulk / ours,
        ours / opening,
        ours / whole_snapshot,
    );
}

fn regions(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "mca"))
}

fn is_air(name: &str) -> bool {
    matches!(name, "minecraft:air" | "minecraft:cave_air" | "minecraft:void_air")
}

/// Looks each cell up in its palette, and counts those that are not air.
fn count(is_air: impl Iterator<Item = bool>, cells: impl Iterator<Item = usize>) -> u64 {
    let solid: Vec<_> = is_air.map(|is_air| u64::from(!is_air)).collect();
    cells.map(|entry| solid[entry]).sum()
}

/// This also opens the save, and reads light, biomes, entities and structures.
fn ours(path: &Path) -> u64 {
    let terrain = open(path, None).unwrap().snapshot.terrain;
    let chunks = terrain.positions().unwrap().into_iter().filter_map(|pos| terrain.peek(pos).unwrap());
    let mut blocks = 0;
    for chunk in chunks {
        for section in chunk.sections.values() {
            let air = section.palette().iter().map(|block| block.is_air());
            blocks += match section.cells() {
                Cells::Uniform => count(air, [0].into_iter()) * CELLS as u64,
                Cells::Narrow(cells) => count(air, cells.iter().map(|&entry| entry.into())),
                Cells::Wide(cells) => count(air, cells.iter().map(|&entry| entry.into())),
            };
        }
    }
    blocks
}

/// `fastanvil` is told the era, which spares it trying each. Chunks from before 1.13 have no bulk reader.
fn theirs(folder: &Path, version: GameVersion, in_bulk: bool) -> u64 {
    let mut blocks = 0;
    for path in regions(folder) {
        for stored in fastanvil::Region::from_stream(File::open(path).unwrap()).unwrap().iter() {
            let bytes = stored.unwrap().data;
            let chunk = match version {
                GameVersion(1, ..13, _) => {
                    JavaChunk::Pre13(fastnbt::from_bytes::<pre13::JavaChunk>(&bytes).unwrap())
                }
                GameVersion(1, ..18, _) => {
                    JavaChunk::Pre18(fastnbt::from_bytes::<pre18::JavaChunk>(&bytes).unwrap())
                }
                _ => JavaChunk::Post18(fastnbt::from_bytes(&bytes).unwrap()),
            };
            if matches!(&*chunk.status(), "full" | "minecraft:full" | "fullchunk" | "postprocessed") {
                blocks += in_bulk.then(|| by_sections(&chunk)).flatten().unwrap_or_else(|| by_cells(&chunk));
            }
        }
    }
    blocks
}

/// Through `Chunk::block`. Runs of one block are told by their address, to leave names out of it.
fn by_cells(chunk: &JavaChunk) -> u64 {
    let (mut blocks, mut last, mut solid) = (0, std::ptr::null(), false);
    for y in chunk.y_range() {
        for block in (0..256).filter_map(|column| chunk.block(column % 16, y, column / 16)) {
            if !std::ptr::eq(block, last) {
                (last, solid) = (block, !is_air(block.name()));
            }
            blocks += u64::from(solid);
        }
    }
    blocks
}

/// Through each section's iterator of indices, which is the fastest way that it has.
fn by_sections(chunk: &JavaChunk) -> Option<u64> {
    fn air(palette: &[fastanvil::Block]) -> impl Iterator<Item = bool> {
        palette.iter().map(|block| is_air(block.name()))
    }
    Some(match chunk {
        JavaChunk::Pre13(_) => return None,
        JavaChunk::Pre18(chunk) => (chunk.level.sections.as_ref()?.sections().iter())
            .filter_map(|section| Some((&section.palette, section.block_states.as_ref()?)))
            .map(|(palette, states)| count(air(palette), states.iter_indices(palette.len())))
            .sum(),
        JavaChunk::Post18(chunk) => (chunk.sections.as_ref()?.sections().iter())
            .map(|section| (section.block_states.palette(), section.block_states.try_iter_indices()))
            .map(|(palette, cells)| match cells {
                Some(cells) => count(air(palette), cells),
                None => count(air(palette), 0..palette.len()) * CELLS as u64,
            })
            .sum(),
    })
}
