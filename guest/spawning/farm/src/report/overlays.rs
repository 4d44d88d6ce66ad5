//! Layers for the viewer, and the cells to spawn-proof as a document.

use super::farm::Farm;
use super::places::Cap;
use crate::Survey;
use crate::geometry::{chunk_box, middle_of, union};
use crate::layout::{Origin, Scan};
use crate::rates::TICKS_PER_HOUR;
use crate::text::{Cell, grouped};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use tickloom_sdk::host::report;
use tickloom_sdk::{BlockBox, BlockPos, Figure, Shape, Vec3};
use tickloom_spawning::Habitat;

const MAX_SHAPES: usize = 12_000;
const SPAWN_PROOF: &str = "spawn-proof";
/// The worst cells are kept, so that the document fits the fuel of one report.
const MAX_CELLS: usize = 60_000;
/// The cells that take the first half of what can be freed, those up to four fifths, and the rest.
const MARKERS: [(f64, &str); 3] =
    [(0.5, "red_stained_glass"), (0.8, "orange_stained_glass"), (f64::INFINITY, "yellow_stained_glass")];

pub fn give(farm: &Farm, cap: &Cap, survey: &mut dyn Survey) {
    if report::wants_overlays() {
        draw(farm);
    }
    if report::wants_document(SPAWN_PROOF) {
        report::document(SPAWN_PROOF, &cells_to_spawn_proof(farm, cap, survey));
    }
}

fn draw(farm: &Farm) {
    let outline = |BlockBox { min, max }, label, weight| Shape {
        figure: Figure::Box,
        a: min.corner(),
        b: max.offset(1, 1, 1).corner(),
        label,
        weight,
    };
    let hours = farm.tally.cells.ticks.max(1) as f64 / TICKS_PER_HOUR as f64;
    let mut cells =
        Vec::from_iter(farm.tally.cells.iter().map(|(cell, spawns)| (is_farms(farm, cell), spawns, cell)));
    cells.sort_unstable_by_key(|&(is_farms, spawns, BlockPos { x, y, z })| {
        (Reverse((is_farms, spawns)), x, y, z)
    });
    let density = cells.iter().take(MAX_SHAPES).map(|&(_, spawns, cell)| {
        outline(BlockBox { min: cell, max: cell }, String::new(), Some(f64::from(spawns) / hours))
    });
    report::overlay("spawn density (spawns an hour)", &Vec::from_iter(density));

    let mut floors = BTreeMap::new();
    for &(_, spawns, cell) in cells.iter().take_while(|(is_farms, ..)| *is_farms) {
        let own = BlockBox { min: cell, max: cell };
        let (area, total) = floors.entry(cell.y).or_insert((own, 0));
        (*area, *total) = (union(*area, own), *total + u64::from(spawns));
    }
    let floors = Vec::from_iter(floors.into_iter().map(|(y, (area, spawns))| {
        let label = format!("y {y}: {} spawns an hour", grouped((spawns as f64 / hours).round() as u64));
        let Shape { a, b, .. } = outline(area, String::new(), None);
        Shape { figure: Figure::Box, a, b: Vec3 { y: a.y, ..b }, label, weight: None }
    }));
    if !floors.is_empty() {
        report::overlay("floors", &floors);
    }

    let found =
        farm.layout().filter(|layout| layout.origin != Origin::Boxes).map(|layout| (layout.area, "farm"));
    let boxes = found.into_iter().chain(farm.tally.boxes.iter().map(|named| (named.area, &*named.name)));
    let boxes = Vec::from_iter(boxes.map(|(area, name)| outline(area, name.to_owned(), None)));
    if !boxes.is_empty() {
        report::overlay("boxes", &boxes);
    }
}

fn is_farms(farm: &Farm, cell: BlockPos) -> bool {
    farm.layout().is_some_and(|it| it.origin != Origin::Boxes && it.contains(cell))
        || farm.config.boxes.iter().any(|named| named.area.contains(cell))
}

/// CSV, worst first. A run meets few of the floors, so those of a section share what its mobs took of the cap.
fn cells_to_spawn_proof(farm: &Farm, cap: &Cap, survey: &mut dyn Survey) -> String {
    let section = |cell: BlockPos| (cell.x >> 4, cell.y >> 4, cell.z >> 4);
    // For each: the ticks held, whether light fails to stop its mobs, and its floors.
    let mut sections = FxHashMap::<_, (u64, bool, u64)>::default();
    cap.tally
        .density
        .tiles
        .iter()
        .for_each(|tile| sections.entry(section(tile.cell)).or_default().0 += tile.held);
    cap.tally
        .harvest
        .undeterred
        .tiles
        .iter()
        .for_each(|tile| sections.entry(section(tile.cell)).or_default().1 = true);

    let (config, (bottom, top)) = (farm.config, survey.heights().into_inner());
    let mut floors = Vec::new();
    let mut scan = Scan::default();
    for &(x, z) in &farm.chunks {
        scan.each_floor(chunk_box(x, z, bottom, top), |floor| floors.push(floor.cell));
    }
    floors.retain(|&cell| {
        (config.spawn_distance..=config.despawn_distance).contains(&farm.distance(middle_of(cell)))
            && !is_farms(farm, cell)
            && (sections.get(&section(cell)).is_some_and(|it| it.1)
                || farm.facts.darkness(survey.light(cell), survey.darkness()) > 0.0)
            && survey.habitat(cell) == Some(Habitat::Ground)
    });
    floors.iter().for_each(|&cell| sections.entry(section(cell)).or_default().2 += 1);

    let mut rated = Vec::from_iter(floors.into_iter().map(|cell| {
        let (held, _, floors) = sections[&section(cell)];
        (held * 1000 / floors, cell)
    }));
    rated.sort_by_key(|(held, _)| Reverse(*held));
    if rated.len() > MAX_CELLS {
        let text = format!("Of {} cells to spawn-proof, the worst {MAX_CELLS} are exported.", rated.len());
        report::say(farm.tick, &text);
        report::warn("spawn-proof", &text);
    }
    let (all, mut before) = (rated.iter().map(|it| it.0).sum::<u64>().max(1), 0);
    let mut csv = "x,y,z,block,millionths_of_cap\n".to_owned();
    for (held, cell) in rated.into_iter().take(MAX_CELLS) {
        let marker = MARKERS
            .iter()
            .find(|marker| (before as f64) < marker.0 * all as f64)
            .map_or("", |marker| marker.1);
        csv += &format!("{},{marker},{}\n", Cell(cell), (cap.share(held) * 1000.0).round() as u64);
        before += held;
    }
    csv
}
