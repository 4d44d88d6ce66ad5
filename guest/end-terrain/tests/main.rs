//! The generated island, against the blocks that the game made.

use anyhow::{Context, Result};
use end_terrain::Island;
use flate2::read::GzDecoder;
use std::collections::BTreeMap;
use std::fs::File;
use tickloom_math::Random;
use tickloom_run::{Block, Recipe, Recording, Setup};
use tickloom_testing::{repository, shared};
use tickloom_world::{BlockBox, Chunk, ChunkPos, Terrain};

const PAPER_SEED: i64 = -5_570_741_911_039_141_606;

fn terrain_of(recipe: &Recipe) -> Result<Terrain> {
    Ok(Setup::new(recipe)?.config().world.terrain.clone())
}

fn island(seed: i64) -> Result<Terrain> {
    terrain_of(&Recipe::new("perch")?.with_setting("world.seed", seed))
}

/// Each cell of −160 ≤ x, z < 160 in which the two differ, with our block and theirs.
fn differences(mut ours: Terrain, mut theirs: Terrain) -> Result<Vec<([i32; 3], Block, Block)>> {
    let mut found = Vec::new();
    for pos in BlockBox::between([-160, 0, -160], [159, 0, 159]).chunks() {
        let a = ours.chunk(pos)?.context("we lack a chunk")?.clone();
        let b = theirs.chunk(pos)?.with_context(|| format!("the game's End lacks {pos:?}"))?;
        for y in (0..16).filter(|y| a.sections.contains_key(y) || b.sections.contains_key(y)) {
            for n in 0..4096 {
                let cell = [pos.x << 4 | n & 15, y << 4 | n >> 8, pos.z << 4 | n >> 4 & 15];
                let (a, b) = (a.block(cell), b.block(cell));
                if a != b {
                    found.push((cell, a, b));
                }
            }
        }
    }
    Ok(found)
}

/// Counts differences by their cause. Fails on any that the game's first visit does not explain.
fn causes(differences: Vec<([i32; 3], Block, Block)>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for (cell, ours, theirs) in differences {
        let cause = match (ours.name(), theirs.name()) {
            ("minecraft:air", "minecraft:fire") => "fire",
            ("minecraft:end_stone", name) if !name.starts_with("minecraft:") => "a mod's ore",
            _ if matches!(cell, [98..=102, 48..=51, -2..=2]) => "platform",
            _ => panic!("at {cell:?} we have {ours}, and the game has {theirs}"),
        };
        *counts.entry(cause).or_default() += 1;
    }
    counts
}

#[test]
fn seed_1_is_the_island_that_the_game_made() -> Result<()> {
    let file = File::open(repository().join("guest/dragon/recordings/terrain/seed-1.csv.gz"))?;
    let mut theirs = Terrain::endless(Chunk::default());
    for row in csv::Reader::from_reader(GzDecoder::new(file)).deserialize() {
        let (x, z, bottom, top, block): (i32, i32, i32, i32, String) = row?;
        theirs.fill(BlockBox::between([x, bottom, z], [x, top, z]), &Block::parse(&block)?)?;
    }
    // The recording names blocks without their properties, and has no platform.
    let mut found = differences(island(1)?, theirs)?;
    found.retain(|(_, ours, theirs)| ours.name() != theirs.name());
    assert_eq!(Vec::from_iter(causes(found)), [("fire", 10), ("platform", 100)]);
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn the_islands_of_real_saves_are_the_same_block_for_block() -> Result<()> {
    let of_save = |name: &str, ours| {
        let recipe = Recipe::new("perch")?.with_world(shared(&format!("saves/end/{name}")));
        let theirs = terrain_of(&recipe.with_setting("player.pos", "10,5"))?;
        anyhow::Ok(Vec::from_iter(causes(differences(ours, theirs)?)))
    };
    // Nobody has come to this End, so it lacks the platform.
    assert_eq!(of_save("1.16.1-paper", island(PAPER_SEED)?)?, [("fire", 10), ("platform", 25)]);
    // Here the fight has begun, with the building of the fountain.
    let recipe = Recipe::new("perch")?.with_setting("world.seed", 5_374_262_584_914_491_588_i64);
    let begun = Setup::new(&recipe)?.start(Recording::default())?.snapshot()?.terrain;
    assert_eq!(of_save("1.16.5-live-dragon", begun)?, [("a mod's ore", 31_696), ("fire", 10)]);
    Ok(())
}

#[test]
fn the_platform_is_cut_out_of_the_island_or_hangs_in_the_void() -> Result<()> {
    for (seed, beside) in [(1, "minecraft:end_stone"), (PAPER_SEED, "minecraft:air")] {
        let mut terrain = island(seed)?;
        let mut name = |cell| anyhow::Ok(terrain.block(cell)?.name().to_owned());
        assert_eq!([name([98, 48, -2])?, name([102, 48, 2])?], ["minecraft:obsidian"; 2]);
        assert_eq!([name([98, 49, -2])?, name([102, 51, 2])?], ["minecraft:air"; 2]);
        assert_eq!(name([97, 50, 0])?, beside, "seed {seed}");
    }
    Ok(())
}

/// The generator settles most cells by estimates. At a point of the grid, the block is the density's sign.
#[test]
fn estimates_never_change_a_block() {
    for seed in 100..140 {
        let mut island = Island::drawn(seed, &mut Random::new(seed));
        for ChunkPos { x, z } in BlockBox::between([-200, 0, 0], [199, 0, 15]).chunks() {
            let stone = island.stone(x, z);
            for (east, j) in (0..2).flat_map(|east| (0..22).map(move |j| (east, j))) {
                let is_stone = stone.sections().as_flattened().get(j * 4 * 256 + east * 8) == Some(&1);
                let density = island.density.at(2 * x + east as i32, j, 2 * z);
                assert_eq!(is_stone, density > 0.0, "seed {seed}, chunk {x}, row {j}");
            }
        }
    }
}
