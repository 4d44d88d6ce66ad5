//! Finds the farm in a world: the built, connected space that spawns most.

use super::part::Part;
use super::scan::Scan;
use crate::Survey;
use crate::config::Config;
use crate::facts::Facts;
use crate::geometry::{centre, grown, middle_of, nearest_squared, overlap, sample, union};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use tickloom_sdk::host::facts::structures;
use tickloom_sdk::{BlockBox, BlockPos, Vec3};

const MAX_FLOORS: usize = 300_000;
const MAX_PLATFORMS: usize = 256;
/// What promises less is a house or a bridge.
const LEAST_PROMISE: f64 = 36.0;
/// A level floor that is wider is the ground.
const MAX_WIDTH: i32 = 200;
/// Platforms belong together if no more blocks lie between them, sideways and upwards.
const GAP: (i32, i32) = (4, 8);
/// How far above its highest floor a farm reaches, so that it holds its roof.
const HEADROOM: i32 = 4;

/// Floors that are joined, at one height or in a stack.
struct Platform {
    bounds: BlockBox,
    cells: Vec<BlockPos>,
}

pub fn find(
    reach: BlockBox,
    players: &[Vec3],
    config: &Config,
    facts: &Facts,
    scan: &mut Scan,
    survey: &mut dyn Survey,
) -> Option<BlockBox> {
    let mut platforms = built_platforms(reach, scan);
    platforms.retain(|platform| !is_generated(platform.bounds, scan) && !is_pond(platform, scan));
    let range = config.spawn_distance.powi(2)..config.despawn_distance.powi(2);
    let is_in_range =
        |cell: &&BlockPos| range.contains(&nearest_squared(players.iter().copied(), middle_of(**cell)));
    let rated = joined(platforms).into_iter().filter_map(|farm| {
        let in_range = farm.cells.iter().filter(is_in_range).count() as f64 / farm.cells.len() as f64;
        let promise =
            Some(promise(&farm, facts, scan, survey)).filter(|&promise| promise >= LEAST_PROMISE)?;
        Some((promise * (0.25 + in_range), farm.bounds))
    });
    let (_, mut area) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    // A tank's mobs spawn all the way up.
    while scan.at(BlockPos { y: area.max.y + 1, ..centre(area) }).has(Part::WATER) {
        area.max.y += 1;
    }
    area.max.y += HEADROOM;
    Some(area)
}

/// The largest level floors that are made of crafted blocks, or stand free and have a regular shape.
fn built_platforms(reach: BlockBox, scan: &mut Scan) -> Vec<Platform> {
    let mut seeds = Vec::new();
    scan.each_floor(reach, |floor| {
        if (floor.is_crafted || floor.is_thin) && seeds.len() < MAX_FLOORS {
            seeds.push((floor.cell, floor.is_crafted));
        }
    });
    let mut left = FxHashMap::from_iter(seeds.iter().copied());
    let mut platforms = Vec::new();
    for (seed, _) in seeds {
        let Some(is_crafted) = left.remove(&seed) else { continue };
        let mut platform = Platform { bounds: BlockBox::at(seed), cells: vec![seed] };
        let (mut crafted, mut visited) = (usize::from(is_crafted), 0);
        while let Some(&cell) = platform.cells.get(visited) {
            visited += 1;
            platform.bounds = union(platform.bounds, BlockBox::at(cell));
            for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, z)| cell.offset(x, 0, z)) {
                if let Some(is_crafted) = left.remove(&next) {
                    crafted += usize::from(is_crafted);
                    platform.cells.push(next);
                }
            }
        }
        if is_built(&platform, crafted) {
            platforms.push(platform);
        }
    }
    platforms.sort_by_key(|platform| Reverse(platform.cells.len()));
    platforms.truncate(MAX_PLATFORMS);
    platforms
}

fn is_built(Platform { bounds: BlockBox { min, max }, cells }: &Platform, crafted: usize) -> bool {
    let (width, length, count) = (max.x - min.x + 1, max.z - min.z + 1, cells.len() as i32);
    let on_edge =
        cells.iter().filter(|cell| [min.x, max.x].contains(&cell.x) || [min.z, max.z].contains(&cell.z));
    let is_rectangle = count >= 32 && 10 * on_edge.count() as i32 >= 7 * 2 * (width + length - 2);
    let is_disc = count >= 200 && 4 * count >= 3 * width * length;
    width.max(length) <= MAX_WIDTH && (count >= 16 && 2 * crafted >= cells.len() || is_rectangle || is_disc)
}

/// Whether it is part of a structure or a dungeon that nobody has made a farm of. A hut's floor spawns witches as it is.
fn is_generated(bounds: BlockBox, scan: &mut Scan) -> bool {
    let structures = structures(bounds).into_iter().filter(|structure| structure.kind != "witch_hut");
    let is_inside =
        structures.flat_map(|structure| structure.pieces).any(|piece| overlap(grown(piece, 0, 1), bounds))
            || scan.find(grown(bounds, 0, 1), |block| block.has(Part::SPAWNER)).is_some();
    is_inside && scan.find(grown(bounds, 4, 12), |block| block.has(Part::FITTING)).is_none()
}

fn is_pond(platform: &Platform, scan: &mut Scan) -> bool {
    let cell = platform.cells[platform.cells.len() / 2];
    scan.at(cell).has(Part::WATER)
        && !scan.at(cell.offset(0, -1, 0)).has(Part::CRAFTED)
        && scan
            .find(grown(platform.bounds, 2, 24), |block| block.has(Part::FITTING | Part::TRAPDOOR))
            .is_none()
}

fn joined(platforms: Vec<Platform>) -> Vec<Platform> {
    let mut farms: Vec<Platform> = Vec::new();
    for mut farm in platforms {
        while let Some(near) =
            farms.iter().position(|other| overlap(grown(farm.bounds, GAP.0, GAP.1), other.bounds))
        {
            let mut other = farms.remove(near);
            other.cells.append(&mut farm.cells);
            farm = Platform { bounds: union(farm.bounds, other.bounds), cells: other.cells };
        }
        farms.push(farm);
    }
    farms
}

/// About how many of its floors spawn monsters. Fittings count for much, since they show that it was meant to.
fn promise(farm: &Platform, facts: &Facts, scan: &mut Scan, survey: &mut dyn Survey) -> f64 {
    let floors = sample(&farm.cells, 32);
    // Slimes spawn in any light.
    let darkness = floors.iter().map(|&cell| facts.darkness(survey.light(cell), survey.darkness()).max(0.05));
    let mean = darkness.sum::<f64>() / floors.len() as f64;
    let around = BlockBox { min: farm.bounds.min.offset(-2, -2, -2), max: farm.bounds.max.offset(2, 3, 2) };
    let is_meant = scan.find(around, |block| block.has(Part::FITTING | Part::TRAPDOOR)).is_some()
        || structures(around).iter().any(|structure| structure.kind == "witch_hut");
    mean * farm.cells.len() as f64 * if is_meant { 8.0 } else { 1.0 }
}
