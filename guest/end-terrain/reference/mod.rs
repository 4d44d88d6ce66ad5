//! The island's reference values: its inner steps through the source, and its blocks through the plugin.

use crate::{Score, rows};
use anyhow::{Context, Result, ensure};
use end_terrain::{Island, Stone};
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_math::Random;
use tickloom_run::{Recipe, Recording, Setup, ignore};
use tickloom_world::{ChunkPos, Terrain};

/// The columns by name, as text, since they are of several types.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Row(BTreeMap<String, String>);

impl Row {
    fn check<T: std::str::FromStr + PartialEq + std::fmt::Debug>(&self, column: &str, ours: T) -> Result<()> {
        let theirs = self.0.get(column).with_context(|| format!("there is no column {column}"))?;
        ensure!(theirs.parse().ok().as_ref() == Some(&ours), "{column} is {ours:?}, not {theirs}");
        Ok(())
    }
}

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let perch = Setup::new(&Recipe::new("perch")?)?;
    score.check("end-terrain seeds", &rows::<Row>(&folder.join("seeds.csv"))?, |row| {
        let seed: i64 = row.0["seed"].parse()?;
        let check = || {
            let setup = perch.with_settings(&[("world.seed", seed)])?;
            let under_platform = check_steps(row, seed)?;
            check_blocks(row, setup.config().world.terrain.clone(), under_platform)?;
            check_fight(row, &setup)
        };
        check().with_context(|| format!("seed {seed}"))
    });
    Ok(())
}

fn chunks() -> impl Iterator<Item = (i32, i32)> {
    (-10..10).flat_map(|x| (-10..10).map(move |z| (x, z)))
}

/// The cell at an index into a chunk's cells from y = 0 up.
fn cell((x, z): (i32, i32), index: usize) -> [i32; 3] {
    [x << 4 | index as i32 & 15, index as i32 >> 8, z << 4 | index as i32 >> 4 & 15]
}

fn cells_of(stone: &Stone, chunk: (i32, i32)) -> impl Iterator<Item = [i32; 3]> {
    let cells = stone.sections().as_flattened().iter().enumerate();
    cells.filter(|(_, is_stone)| **is_stone == 1).map(move |(index, _)| cell(chunk, index))
}

/// Gives the end stone that the platform replaces, which the table still counts.
fn check_steps(row: &Row, seed: i64) -> Result<Vec<[i32; 3]>> {
    let mut random = Random::new(seed);
    let mut island = Island::drawn(seed, &mut random);
    let first = island.density.first_layer();
    row.check("low0_ox", first.offsets[0])?;
    row.check("low0_p0", first.permutation[0])?;
    row.check("low0_p255", first.permutation[255])?;
    row.check("rng", random.state())?;
    for (column, sum) in ["low", "high", "selector"].into_iter().zip(island.density.sums(-5, 13, 3)) {
        row.check(column, sum)?;
    }
    row.check("density", island.density.at(-5, 13, 3))?;
    row.check("density_centre", island.density.at(0, 15, 0))?;
    row.check("surface", island.surface.at(-37, 21))?;

    let (mut whole, mut scraped, mut under_platform) = (0, 0, Vec::new());
    for chunk @ (x, z) in chunks() {
        let mut stone = island.stone(x, z);
        whole += cells_of(&stone, chunk).count();
        island.surface.scrape(&mut stone, x, z);
        for cell in cells_of(&stone, chunk) {
            scraped += 1;
            under_platform.extend(matches!(cell, [98..=102, 48..=51, -2..=2]).then_some(cell));
        }
    }
    row.check("stone_noise", whole)?;
    row.check("stone_scraped", scraped)?;
    Ok(under_platform)
}

fn check_blocks(row: &Row, mut terrain: Terrain, mut stone: Vec<[i32; 3]>) -> Result<()> {
    for (x, z) in chunks() {
        let chunk = terrain.chunk(ChunkPos { x, z })?.context("a chunk is missing")?;
        for (&y, section) in &chunk.sections {
            let entry = section.palette().iter().position(|block| block.name() == "minecraft:end_stone");
            let indices = (0..4096).filter(|&index| Some(section.entry(index)) == entry);
            stone.extend(indices.map(|index| cell((x, z), y as usize * 4096 + index)));
        }
    }
    let square = |&[x, y, z]: &[i32; 3]| ((((x + 160) * 320 + z + 160) * 128 + y) as u64).pow(2);
    row.check("stone", stone.len())?;
    row.check("checksum", stone.iter().map(square).fold(0, u64::wrapping_add))
}

fn check_fight(row: &Row, setup: &Setup) -> Result<()> {
    let mut run = setup.start(Recording::text())?;
    run.advance_to(1, &mut ignore)?;
    let mut nodes = Vec::new();
    run.act(&setup.action("showpathnodes", &[("", ""); 0])?, &mut |event| {
        let line = event.text("text").split_once("Node ").map(|(_, line)| line);
        nodes.extend(line.and_then(|line| line.split(',').nth(1)?.trim().parse::<i32>().ok()));
        Ok(())
    })?;
    ensure!(nodes.len() == 24, "the dragon lists {} nodes", nodes.len());
    nodes.into_iter().enumerate().try_for_each(|(node, y)| row.check(&format!("node{node}"), y))?;
    let world = run.world();
    let is_rim =
        |y: &i32| world.block([3, *y, 0]).ok().flatten().is_some_and(|it| it.name() == "minecraft:bedrock");
    row.check("fountain_y", (0..128).rfind(is_rim).context("there is no fountain")?)
}
