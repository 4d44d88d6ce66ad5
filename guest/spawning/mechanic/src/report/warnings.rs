//! When not to trust a rate, and why one is zero.

use super::rates::scope_names;
use super::text::{self, percent, wrapped};
use super::why::why;
use crate::area::ELIGIBLE_RADIUS;
use crate::config::category_name;
use crate::outcome::Outcome;
use crate::sites::{Sites, cells, chunk_box, intersection};
use crate::spawner::Spawner;
use crate::walk::standing_point;
use tickloom_sdk::host::report;
use tickloom_sdk::{BlockBox, BlockPos};
use tickloom_spawning::{Category, Habitat};

/// Only so many boxes without spawns are searched for a floor, and only so many cells of each.
const MAX_BOXES_SEARCHED: usize = 3;
const MAX_CELLS_SEARCHED: usize = 200_000;

pub fn list(spawner: &Spawner) -> Vec<String> {
    let tally = &spawner.state.tally;
    let settle = spawner.config.settle;
    let window = tally.window(settle);
    let mut lines = Vec::new();
    let mut searched = 0;
    let is_capped = tally.passes[Category::Monster as usize].skipped > 0;
    if window.skipped < settle && is_capped {
        let ticks = settle.saturating_mul(3);
        let warning =
            format!("The run is too short for the caps to settle; run it with --ticks {ticks} or more.");
        report::warn("unsettled", &warning);
        lines.push(format!("! {warning}"));
    }
    for (scope, name) in scope_names(spawner).into_iter().enumerate() {
        let counters = tally.counters(scope, None);
        let named = scope.checked_sub(1).map(|index| &tally.boxes()[index]);
        let scope_words = if named.is_some() { format!(" in {name}") } else { String::new() };
        let vanished = tally.vanished[scope];
        let counted = window.total(counters.clone());
        // The figure for everywhere counts them, and a box's does not.
        let share = vanished as f64 / (counted + if named.is_some() { vanished } else { 0 }).max(1) as f64;
        if vanished > 0 && (named.is_some() || (spawner.config.boxes.is_empty() && share > 0.5)) {
            let counts =
                if named.is_some() { "Its figures leave them out" } else { "The figures count them" };
            let share = percent(share);
            let cause = cause_of_vanishing(spawner);
            let warning =
                format!("{share} of the mobs that spawn{scope_words} despawn at once, {cause}. {counts}.");
            lines.extend(warn(&format!("vanishing{scope_words}"), &warning));
        }
        if vanished > 0 && counted == 0 {
            continue;
        } else if window.rate(counters.clone()).per_hour == 0.0 {
            let when = if counted > 0 { " once the caps had settled" } else { "" };
            searched += usize::from(named.is_some());
            let (cause, example) = match named {
                None => (cause_everywhere(spawner), None),
                Some(named) if report::is_read() && searched <= MAX_BOXES_SEARCHED => {
                    cause_in_box(spawner, named.area)
                }
                Some(_) => ("Ask about one of its cells with --set spawning.why=X,Y,Z.".to_owned(), None),
            };
            lines.extend(warn(
                &format!("empty{scope_words}"),
                &format!("Nothing spawned{scope_words}{when}. {cause}"),
            ));
            lines.extend(
                example.into_iter().flat_map(|cell| why(spawner, cell)).map(|line| format!("  {line}")),
            );
        } else if let Some((early, late)) = window.drift(counters)
            && (named.is_some() || spawner.config.boxes.is_empty())
        {
            let [from, _] = text::rate(early);
            let [to, _] = text::rate(late);
            let mut warning = format!(
                "The rate{scope_words} is not steady: {from} an hour in the first third, {to} in the last."
            );
            if late.per_hour < early.per_hour && spawner.config.despawn && is_capped {
                warning += " Mobs that cannot despawn where they stand slowly take over the cap; in the game they would wander off.";
            }
            lines.extend(warn(&format!("drift{scope_words}"), &warning));
        }
    }
    lines
}

/// Gives the host a warning, and lays it out for the answer.
fn warn(key: &str, warning: &str) -> Vec<String> {
    report::warn(key, warning);
    wrapped("! ", warning)
}

/// The game's rule removes a new mob only for its distance. A mod gives no reason.
fn cause_of_vanishing(spawner: &Spawner) -> String {
    let far = format!("being more than {} blocks from every player", spawner.vanilla.despawn_distance);
    if spawner.hooks.despawn.has_mods() { format!("by a mod's rule or for {far}") } else { far }
}

fn cause_everywhere(spawner: &Spawner) -> String {
    let tally = &spawner.state.tally;
    let category = spawner.config.funnel;
    let skipped = tally.passes[category as usize].share_skipped();
    if skipped > 0.5 {
        return format!("The {} cap was full {} of the time.", category_name(category), percent(skipped));
    }
    // Slimes are in nearly every list, and their rule says little about the rest.
    let is_informative =
        |outcome: &&Outcome| !matches!(outcome, Outcome::NoSlimeChunk | Outcome::Unlucky | Outcome::Spawned);
    let last = Outcome::ALL
        .iter()
        .filter(is_informative)
        .rfind(|&&outcome| tally.funnel[category as usize].everywhere(outcome) > 0);
    let cause =
        last.map_or("No try was made.".to_owned(), |last| format!("No try got past \"{}\".", last.words()));
    format!("{cause} Ask about one cell with --set spawning.why=X,Y,Z.")
}

/// A sentence, and perhaps a cell whose answer follows it.
fn cause_in_box(spawner: &Spawner, area: BlockBox) -> (String, Option<BlockPos>) {
    let parts = spawner
        .area
        .chunks
        .iter()
        .map(|chunk| (chunk.grid, intersection(area, chunk_box(chunk.x, chunk.z, 0, 256))));
    let mut reached = parts.flat_map(|(grid, part)| cells(part).map(move |cell| (grid, cell))).peekable();
    if reached.peek().is_none() {
        let cause = format!(
            "It is more than {ELIGIBLE_RADIUS} chunks from every player; stand nearer with --set player.pos=X,Y,Z."
        );
        return (cause, None);
    }
    let mut sites = Sites::new(spawner.area.grids);
    let mut terrain = spawner.fresh_terrain();
    let mut best = None;
    for (grid, cell) in reached.take(MAX_CELLS_SEARCHED) {
        let site = sites.at(grid, cell, &mut terrain);
        if site.fits_some_mob() {
            // The best chance is on a dark floor that is far enough from the players.
            let is_far =
                spawner.distance_squared(standing_point(cell)).sqrt() >= spawner.config.spawn_distance;
            let darkness = 15 - terrain.own_light(cell).0.felt(0);
            let rank = (is_far, site.rejection(Habitat::Ground).is_none(), darkness);
            best = best.filter(|&(known, _)| known >= rank).or(Some((rank, cell)));
        }
    }
    match best {
        Some((_, cell)) => ("This is how it stands on one of its darkest floors:".to_owned(), Some(cell)),
        None => {
            ("Within the players' reach it has no floor with headroom, and no deep liquid.".to_owned(), None)
        }
    }
}
