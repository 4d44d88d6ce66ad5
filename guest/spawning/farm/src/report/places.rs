//! Where mobs spawn, and where they fill the cap.

use super::farm::Farm;
use crate::Survey;
use crate::config::MONSTERS;
use crate::facts::Dimension;
use crate::geometry::{middle_of, union};
use crate::layout::Origin;
use crate::tally::{Tally, Tile};
use crate::text::{self, Cell, Corners, percent, with_spaces, wrapped};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use tickloom_sdk::host::report;
use tickloom_sdk::{BlockBox, BlockPos};

const MAX_PLACES: usize = 8;
/// So many are named in the short answer.
const BRIEF_PLACES: usize = 4;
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
            place.bounds = union(place.bounds, tile.bounds());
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
    if farm.config.mobs_move {
        return lines;
    }
    let BlockBox { min, max } = farm.tally.boxes.first().map_or(best.bounds, |structure| structure.area);
    lines.push(format!(
        "  To run a box as a farm that kills its mobs: --set spawning.boxes.farm.area={},{}",
        Cell(min),
        Cell(max)
    ));
    lines
}

/// What has taken up the monster cap.
pub struct Cap {
    /// With the mobs that are still there.
    pub tally: Tally,
    /// The share of the time for which it was full.
    pub full: f64,
    /// The ticks of all mobs in it.
    held: u64,
}

impl Cap {
    pub fn of(farm: &Farm, survey: &dyn Survey) -> Self {
        let mut tally = farm.tally.clone();
        survey.living().into_iter().for_each(|mob| tally.record_stay(mob));
        Self { full: tally.passes[MONSTERS].share_skipped(), held: tally.held.iter().sum(), tally }
    }

    pub fn share(&self, held: u64) -> f64 {
        held as f64 / self.held.max(1) as f64
    }

    pub fn of_farm(&self) -> f64 {
        1.0 - self.of_others()
    }

    pub fn of_others(&self) -> f64 {
        self.share(self.tally.density.tiles.iter().map(|tile| tile.held).sum())
    }

    /// What the farm gains if a share of the cap is freed. Every other place then spawns more, until the cap is never full.
    fn gain(&self, share: f64) -> f64 {
        1.0 / (1.0 - share).max(1.0 - self.full).max(1e-4) - 1.0
    }

    /// What fills it, and what to spawn-proof.
    pub fn lines(&self, farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
        let is_brief = farm.config.mobs_move && !report::wants_details();
        let mut lines = if is_brief { self.in_brief(farm) } else { self.in_full(farm) };
        let is_on_roof = |tile: &&Tile| {
            farm.layout().is_some_and(|it| it.origin != Origin::Boxes && it.area.contains(tile.cell))
        };
        let (roof, others): (Vec<_>, Vec<_>) =
            self.tally.density.tiles.iter().filter(|tile| tile.held > 0).partition(is_on_roof);
        let mut places =
            Vec::from_iter(places(others.into_iter(), |tile| tile.held).into_iter().map(|place| {
                let whereabouts =
                    format!("around {}: {}", Cell(place.cell), describe(farm, survey, place.cell));
                (place, whereabouts)
            }));
        if let Some(bounds) = roof.iter().map(|tile| tile.bounds()).reduce(union) {
            let weight = roof.iter().map(|tile| tile.held).sum();
            places.push((Place { cell: roof[0].cell, bounds, weight }, "on the farm's roof".to_owned()));
            places.sort_by_key(|(place, _)| Reverse(place.weight));
        }
        let is_worth_it = !is_brief || farm.layout().is_some() && self.gain(self.of_others()) >= 0.03;
        if self.full == 0.0 || places.is_empty() || !is_worth_it {
            return lines;
        }
        let row = |(place, whereabouts): &(Place, String)| {
            let share = self.share(place.weight);
            let what = format!("{} {whereabouts}", self.remedy(place, survey));
            vec![percent(share), format!("+{}", percent(self.gain(share))), what]
        };
        let head = ["of the cap", "gain", "what to spawn-proof"].map(str::to_owned).into();
        let rows = places.iter().take(if is_brief { BRIEF_PLACES } else { MAX_PLACES }).map(row);
        lines.extend(text::table(&Vec::from_iter([head].into_iter().chain(rows)), ">><"));
        lines.push(
            "  Every cell, as an overlay for Litematica: --export spawn-proof=FILE.litematic".to_owned(),
        );
        lines
    }

    fn in_brief(&self, farm: &Farm) -> Vec<String> {
        match (self.full > 0.0 && self.held > 0, farm.layout()) {
            (true, Some(_)) => vec![format!(
                "The monster cap was full {} of the time, and the farm's own mobs held {} of it.",
                percent(self.full),
                percent(self.of_farm())
            )],
            _ => Vec::new(),
        }
    }

    fn in_full(&self, farm: &Farm) -> Vec<String> {
        let (tally, ticks) = (&self.tally, self.tally.window(0).ticks as f64);
        let full = farm.config.categories.iter().zip(&tally.passes).filter(|(_, passes)| passes.skipped > 0);
        let full = full.map(|(category, passes)| {
            format!("{category} ({}) {}", passes.cap, percent(passes.share_skipped()))
        });
        let full = Vec::from_iter(full).join(", ");
        if full.is_empty() {
            return vec!["No cap was ever full.".to_owned()];
        }
        let mut lines = wrapped("", &format!("How much of the time each cap was full: {full}."));
        if self.full == 0.0 || self.held == 0 {
            return lines;
        }
        let mut mobs = Vec::from_iter(
            tally.held.iter().zip(&tally.names).filter(|(held, _)| **held as f64 >= 0.05 * ticks),
        );
        mobs.sort_by_key(|(held, _)| Reverse(**held));
        let mobs =
            mobs.into_iter().map(|(&held, name)| format!("{} {:.1}", with_spaces(name), held as f64 / ticks));
        let mut sentence = format!(
            "The monster cap held {:.0} mobs on average: {}.",
            self.held as f64 / ticks,
            Vec::from_iter(mobs).join(", ")
        );
        if self.of_others() == 0.0 {
            sentence += " All were the farm's, so killing them sooner would free it.";
        } else if self.of_farm() > 0.0 {
            sentence += &format!(" {} of them spawned outside the farm.", percent(self.of_others()));
        }
        lines.extend(wrapped("", &sentence));
        lines
    }

    /// What stops the mobs of a place.
    fn remedy(&self, place: &Place, survey: &mut dyn Survey) -> &'static str {
        let undeterred =
            self.tally.harvest.undeterred.tiles.iter().filter(|tile| place.bounds.contains(tile.cell));
        match (
            3 * undeterred.map(|tile| tile.held).sum::<u64>() > place.weight,
            survey.look(place.cell).is_liquid,
        ) {
            (false, _) => "put torches",
            (true, false) => "lay slabs",
            (true, true) => "drain",
        }
    }
}

fn kind_of_ground(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos) -> &'static str {
    let look = survey.look(cell);
    if farm.layout().is_some_and(|layout| layout.contains(cell)) {
        "the farm"
    } else if farm.layout().is_some_and(|layout| layout.area.contains(cell)) {
        "the farm's roof"
    } else if look.is_liquid {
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
    let is_near =
        (distance < farm.config.idle_distance && !farm.config.mobs_move).then_some("too near to despawn");
    let stuck = survey.why_not_aged(middle_of(cell)).or(is_near).filter(|_| farm.config.despawn);
    let stuck = stuck.map(|cause| format!(": {cause}")).unwrap_or_default();
    format!("{}, {distance:.0} blocks away{stuck}", kind_of_ground(farm, survey, cell))
}
