//! Where mobs spawn, and where they fill the cap.

use super::farm::Farm;
use crate::Survey;
use crate::facts::Dimension;
use crate::geometry::middle_of;
use crate::tally::{TILE, Tally, Tile};
use crate::text::{self, Cell, Corners, percent, with_spaces, wrapped};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use tickloom_sdk::host::report;
use tickloom_sdk::{BlockBox, BlockPos, Figure, Shape};

const MAX_PLACES: usize = 8;
const MAX_SHAPES: usize = 5000;
/// How far a place reaches from its worst cell, sideways and up or down.
const REACH: (u32, u32) = (16, 8);

/// Neighbouring tiles, taken together.
struct Place {
    /// The cell of the heaviest.
    cell: BlockPos,
    bounds: BlockBox,
    weight: u64,
}

/// The heaviest places, heaviest first.
fn places<'a>(tiles: impl Iterator<Item = &'a Tile>, weigh: fn(&Tile) -> u64) -> Vec<Place> {
    let mut tiles: Vec<_> = tiles.filter(|tile| weigh(tile) > 0).collect();
    let section = |tile: &Tile| (tile.cell.x >> 4, tile.cell.y >> 4, tile.cell.z >> 4);
    let mut sections = FxHashMap::<_, u64>::default();
    tiles.iter().for_each(|tile| *sections.entry(section(tile)).or_default() += weigh(tile));
    let mut places = Vec::new();
    while places.len() < MAX_PLACES
        && let Some(&&Tile { cell, .. }) =
            tiles.iter().max_by_key(|tile| (sections[&section(tile)], weigh(tile)))
    {
        let mut place = Place { cell, bounds: BlockBox::at(cell), weight: 0 };
        let is_near = |tile: &mut &Tile| {
            tile.cell.x.abs_diff(cell.x).max(tile.cell.z.abs_diff(cell.z)) <= REACH.0
                && tile.cell.y.abs_diff(cell.y) <= REACH.1
        };
        for tile in tiles.extract_if(.., is_near) {
            let BlockBox { min, max } = place.bounds;
            let low = tile.corner();
            let high = low.offset(TILE - 1, TILE - 1, TILE - 1);
            place.bounds.min = BlockPos::new(min.x.min(low.x), min.y.min(low.y), min.z.min(low.z));
            place.bounds.max = BlockPos::new(max.x.max(high.x), max.y.max(high.y), max.z.max(high.z));
            place.weight += weigh(tile);
            sections.entry(section(tile)).and_modify(|sum| *sum -= weigh(tile));
        }
        places.push(place);
    }
    places.sort_by_key(|place| Reverse(place.weight));
    places
}

/// With no box given, where the spawns are.
pub fn clusters(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let tiles = &farm.tally.density.tiles;
    let places = places(tiles.iter(), |tile| tile.spawns);
    let Some(best) = places.first().filter(|_| farm.config.boxes.is_empty()) else { return Vec::new() };
    let total = tiles.iter().map(|tile| tile.spawns).sum::<u64>();
    let row = |place: &Place| {
        vec![
            percent(place.weight as f64 / total as f64),
            Corners(place.bounds).to_string(),
            kind_of_ground(farm, survey, place.cell).to_owned(),
        ]
    };
    let mut lines = vec!["Where the spawns cluster:".to_owned()];
    lines.extend(text::table(&places.iter().take(5).map(row).collect::<Vec<_>>(), "><"));
    let BlockBox { min, max } = farm.tally.boxes.first().map_or(best.bounds, |structure| structure.area);
    lines.push(format!(
        "  To run a box as a farm that kills its mobs: --set spawning.boxes.farm.area={},{}",
        Cell(min),
        Cell(max)
    ));
    lines
}

/// What fills the caps, and the caves to light.
pub fn cap(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let mut tally = farm.tally.clone();
    survey.record_stays(&mut tally);
    let full =
        farm.config.categories.iter().zip(&tally.passes).filter(|(_, passes)| passes.skipped > 0).map(
            |(category, passes)| format!("{category} ({}) {}", passes.cap, percent(passes.share_skipped())),
        );
    let full = full.collect::<Vec<_>>().join(", ");
    if full.is_empty() {
        return vec!["No cap was ever full.".to_owned()];
    }
    let mut lines = wrapped("", &format!("How much of the time each cap was full: {full}."));
    let ticks = tally.window(0).ticks as f64;
    let held = tally.held.iter().sum::<u64>();
    if tally.passes[0].skipped == 0 || held == 0 {
        return lines;
    }
    let mut mobs: Vec<_> =
        tally.held.iter().zip(&tally.names).filter(|(held, _)| **held as f64 >= 0.05 * ticks).collect();
    mobs.sort_by_key(|(held, _)| Reverse(**held));
    let mobs: Vec<_> = mobs
        .into_iter()
        .map(|(&held, name)| format!("{} {:.1}", with_spaces(name), held as f64 / ticks))
        .collect();
    lines.extend(wrapped(
        "",
        &format!("The monster cap held {:.0} mobs on average: {}.", held as f64 / ticks, mobs.join(", ")),
    ));

    let is_outside = |tile: &&Tile| !farm.config.boxes.iter().any(|named| named.area.contains(tile.cell));
    let outside = tally.density.tiles.iter().filter(is_outside);
    let row = |place: &Place| {
        let mobs = format!("{:.1} mobs", place.weight as f64 / ticks);
        vec![mobs, format!("around {}", Cell(place.cell)), describe(farm, survey, place.cell)]
    };
    let rows: Vec<_> = places(outside.clone(), |tile| tile.held).iter().map(row).collect();
    if rows.is_empty() {
        lines.push("All were in the boxes, so killing them sooner would free it.".to_owned());
        return lines;
    }
    let share = percent(outside.map(|tile| tile.held).sum::<u64>() as f64 / held as f64);
    lines.push(match farm.config.boxes.len() {
        0 => "The places to light, worst first:".to_owned(),
        _ => format!("{share} of them were outside the boxes. The places to light, worst first:"),
    });
    lines.extend(text::table(&rows, "><"));
    lines
}

fn kind_of_ground(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos) -> &'static str {
    let look = survey.look(cell);
    if look.is_liquid {
        "in liquid"
    } else if farm.facts.dimension == Dimension::Nether {
        "Nether floor"
    } else if look.is_in_the_open {
        "open ground"
    } else if look.light.sky > 7 {
        "shaded ground"
    } else {
        "cave or room"
    }
}

fn describe(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos) -> String {
    let distance = farm.distance(middle_of(cell));
    let is_near = (distance < farm.config.idle_distance).then_some("too near to despawn");
    let stuck = survey.why_not_aged(middle_of(cell)).or(is_near).filter(|_| farm.config.despawn);
    let stuck = stuck.map(|cause| format!(": {cause}")).unwrap_or_default();
    format!("{}, {distance:.0} blocks away{stuck}", kind_of_ground(farm, survey, cell))
}

/// The layers for the viewer.
pub fn draw(tally: &Tally) {
    let outline = |BlockBox { min, max }, label, weight| Shape {
        figure: Figure::Box,
        a: min.corner(),
        b: max.offset(1, 1, 1).corner(),
        label,
        weight,
    };
    let hours = tally.window(0).ticks.max(1) as f64 / crate::tally::TICKS_PER_HOUR as f64;
    let mut tiles: Vec<_> = tally.density.tiles.iter().filter(|tile| tile.spawns > 0).collect();
    tiles.sort_by_key(|tile| Reverse(tile.spawns));
    let density = tiles.iter().take(MAX_SHAPES).map(|tile| {
        let bounds = BlockBox { min: tile.corner(), max: tile.corner().offset(TILE - 1, TILE - 1, TILE - 1) };
        outline(bounds, String::new(), Some(tile.spawns as f64 / hours))
    });
    report::overlay("spawn density (spawns an hour)", &density.collect::<Vec<_>>());
    if !tally.boxes.is_empty() {
        let boxes = tally.boxes.iter().map(|named| outline(named.area, named.name.clone(), None));
        report::overlay("boxes", &boxes.collect::<Vec<_>>());
    }
}
