//! When not to trust a rate, and why one is zero.

use super::farm::Farm;
use super::rates::scope_names;
use super::why::why;
use crate::config::MONSTERS;
use crate::geometry::{cells, chunk_box, intersection, middle_of};
use crate::outcome::Outcome;
use crate::text::{self, percent, wrapped};
use crate::{Survey, scene};
use tickloom_sdk::host::{facts, report};
use tickloom_sdk::{BlockBox, BlockPos};
use tickloom_spawning::Habitat;

/// Servers whose spawner is not the game's, by a part of the name that they leave in a save.
const OTHER_SPAWNERS: [&str; 9] =
    ["paper", "spigot", "bukkit", "purpur", "folia", "pufferfish", "leaf", "mohist", "arclight"];
/// Only so many boxes without spawns are searched for a floor, and only so many cells of each.
const MAX_BOXES_SEARCHED: usize = 3;
const MAX_CELLS_SEARCHED: usize = 200_000;

pub fn list(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let tally = farm.tally;
    let settle = farm.config.settle;
    let window = tally.window(settle);
    let mut lines = [other_server(), better_places(farm, survey)].concat();
    let mut searched = 0;
    let is_capped = tally.passes[MONSTERS].skipped > 0;
    if window.skipped < settle && is_capped {
        let ticks = settle.saturating_mul(3);
        let warning =
            format!("The run is too short for the caps to settle; run it with --ticks {ticks} or more.");
        report::warn("unsettled", &warning);
        lines.push(format!("! {warning}"));
    }
    for (scope, name) in scope_names(farm).into_iter().enumerate() {
        let counters = tally.counters(scope, None);
        let named = scope.checked_sub(1).map(|index| &tally.boxes[index]);
        let scope_words = if named.is_some() { format!(" in {name}") } else { String::new() };
        let vanished = tally.vanished[scope];
        let counted = window.total(counters.clone());
        // The figure for everywhere counts them, and a box's does not.
        let share = vanished as f64 / (counted + if named.is_some() { vanished } else { 0 }).max(1) as f64;
        if vanished > 0 && (named.is_some() || (farm.config.boxes.is_empty() && share > 0.5)) {
            let counts =
                if named.is_some() { "Its figures leave them out" } else { "The figures count them" };
            let share = percent(share);
            let cause = cause_of_vanishing(farm);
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
                None => (cause_everywhere(farm), None),
                // A mod's rule may be so slow that the report has fuel for only one cell, which is the user's to choose.
                Some(named)
                    if report::is_read()
                        && searched <= MAX_BOXES_SEARCHED
                        && !farm.hooks.mob_rule.has_mods() =>
                {
                    cause_in_box(farm, survey, named.area)
                }
                Some(_) => ("Ask about one of its cells with --set spawning.why=X,Y,Z.".to_owned(), None),
            };
            lines.extend(warn(
                &format!("empty{scope_words}"),
                &format!("Nothing spawned{scope_words}{when}. {cause}"),
            ));
            lines.extend(
                example.into_iter().flat_map(|cell| why(farm, survey, cell)).map(|line| format!("  {line}")),
            );
        } else if let Some((early, late)) = window.drift(counters)
            && (named.is_some() || farm.config.boxes.is_empty())
        {
            let [from, _] = text::rate(early);
            let [to, _] = text::rate(late);
            let mut warning = format!(
                "The rate{scope_words} is not steady: {from} an hour in the first third, {to} in the last."
            );
            if late.per_hour < early.per_hour && farm.config.despawn && is_capped {
                warning += " Mobs that cannot despawn where they stand slowly take over the cap; in the game they would wander off.";
            }
            lines.extend(warn(&format!("drift{scope_words}"), &warning));
        }
    }
    lines
}

fn other_server() -> Vec<String> {
    let brands = facts::get("server_brands");
    let is_other = |brand: &&str| OTHER_SPAWNERS.iter().any(|other| brand.to_lowercase().contains(other));
    let Some(brand) = brands.text().unwrap_or_default().split(", ").find(is_other) else { return Vec::new() };
    let warning = format!(
        "This world has run on {brand}, which spawns mobs differently, with caps, ranges and timings of its own. \
         These figures are for the game's own server."
    );
    warn("server", &warning)
}

/// For a build in which no monster has spawned.
fn better_places(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let has_monsters = farm.tally.funnel[MONSTERS].everywhere(Outcome::Spawned) > 0;
    let Some(build) = farm.facts.build.filter(|_| !has_monsters && farm.config.monsters && report::is_read())
    else {
        return Vec::new();
    };
    let floors = scene::floors(build, survey);
    let places = survey.better_places(&floors);
    let head = (!places.is_empty())
        .then(|| "! No monster spawns in this build where it stands. Elsewhere some would:".to_owned());
    head.into_iter().chain(places.iter().map(|place| format!("  - {place}"))).collect()
}

/// Gives the host a warning, and lays it out for the answer.
fn warn(key: &str, warning: &str) -> Vec<String> {
    report::warn(key, warning);
    wrapped("! ", warning)
}

/// The game's rule removes a new mob only for its distance. A mod gives no reason.
fn cause_of_vanishing(farm: &Farm) -> String {
    let far = format!("being more than {} blocks from every player", farm.config.despawn_distance);
    if farm.hooks.despawn.has_mods() { format!("by a mod's rule or for {far}") } else { far }
}

fn cause_everywhere(farm: &Farm) -> String {
    let tally = farm.tally;
    let category = farm.config.funnel;
    let skipped = tally.passes[category].share_skipped();
    if skipped > 0.5 {
        return format!(
            "The {} cap was full {} of the time.",
            farm.config.categories[category],
            percent(skipped)
        );
    }
    // Slimes are in nearly every list, and their rule says little about the rest.
    let is_informative =
        |outcome: &&Outcome| !matches!(outcome, Outcome::NoSlimeChunk | Outcome::Unlucky | Outcome::Spawned);
    let last = Outcome::ALL
        .iter()
        .filter(is_informative)
        .rfind(|&&outcome| tally.funnel[category].everywhere(outcome) > 0);
    let cause =
        last.map_or("No try was made.".to_owned(), |last| format!("No try got past \"{}\".", last.words()));
    format!("{cause} Ask about one cell with --set spawning.why=X,Y,Z.")
}

/// A sentence, and perhaps a cell whose answer follows it.
fn cause_in_box(farm: &Farm, survey: &mut dyn Survey, area: BlockBox) -> (String, Option<BlockPos>) {
    let (bottom, top) = survey.heights().into_inner();
    let parts = farm.chunks.iter().map(|&(x, z)| intersection(area, chunk_box(x, z, bottom, top)));
    let mut reached = parts.flat_map(cells).peekable();
    if reached.peek().is_none() {
        let cause =
            "It is outside the chunks in which packs start; stand nearer with --set player.pos=X,Y,Z.";
        return (cause.to_owned(), None);
    }
    let mut best = None;
    for cell in reached.take(MAX_CELLS_SEARCHED) {
        if let Some(habitat) = survey.habitat(cell) {
            // The best chance is on a dark floor that is far enough from the players.
            let is_far = farm.distance(middle_of(cell)) >= farm.config.spawn_distance;
            let rank = (is_far, habitat == Habitat::Ground, 15 - survey.look(cell).light.felt(0));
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
