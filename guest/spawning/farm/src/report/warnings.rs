//! When not to trust a rate, and why one is zero.

use super::farm::Farm;
use super::floors;
use super::rates::scope_names;
use crate::config::MONSTERS;
use crate::geometry::{chunk_box, intersection, union};
use crate::layout::{Layout, Origin, Scan};
use crate::outcome::Outcome;
use crate::rates::{Rate, Window};
use crate::sky::MOON;
use crate::tally::Counter;
use crate::text::{self, duration, grouped, percent, with_spaces, wrapped};
use crate::{Survey, scene};
use tickloom_sdk::BlockBox;
use tickloom_sdk::host::{facts, report};
use tickloom_spawning::mob;

/// Servers whose spawner is not the game's, by a part of the name that they leave in a save.
const OTHER_SPAWNERS: [&str; 9] =
    ["paper", "spigot", "bukkit", "purpur", "folia", "pufferfish", "leaf", "mohist", "arclight"];
/// Only so many boxes without spawns are searched for floors.
const MAX_BOXES_SEARCHED: usize = 3;
const MAX_HOURS_SUGGESTED: f64 = 50.0;

pub fn list(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let (tally, settle) = (farm.tally, farm.config.settle);
    let mut lines = [other_server(), better_places(farm, survey)].concat();
    if tally.window(settle).skipped < settle && tally.passes[MONSTERS].skipped > 0 {
        let warning = format!(
            "The run is too short for the caps to settle; run it with --ticks {} or more.",
            settle.saturating_mul(3)
        );
        lines.extend(warn("unsettled", &warning));
    }
    match farm.layout() {
        Some(layout) if layout.origin != Origin::Boxes => {
            let of_spawner = |cell| {
                format!(
                    "The farm has a spawner block at {}. Its mobs are left out: only natural spawns count.",
                    text::Cell(cell)
                )
            };
            lines.extend(layout.spawner.into_iter().flat_map(|cell| warn("spawner", &of_spawner(cell))));
            lines.extend(of_spawns_in_farm(farm, layout, survey));
        }
        _ => lines.extend(of_spawns_in_scopes(farm, survey)),
    }
    if farm.layout().is_some() {
        lines.extend(of_yield(farm));
    }
    lines
}

fn of_spawns_in_farm(farm: &Farm, layout: &Layout, survey: &mut dyn Survey) -> Vec<String> {
    if farm.rate(Counter::Spawns).per_hour > 0.0 {
        return Vec::new();
    }
    let has_spawned = farm.tally.harvest.series.window(0).total(&[Counter::Spawns.index()]) > 0;
    let when = if has_spawned { " once the caps had settled" } else { "" };
    warn(
        "empty farm",
        &format!("Nothing spawned in the farm{when}. {}", floors::cause(farm, &layout.floors, survey)),
    )
}

fn of_yield(farm: &Farm) -> Vec<String> {
    let window = farm.tally.harvest.window(farm.config.settle);
    let (Rate { per_hour, error }, spawns) = (farm.rate(Counter::Yield), farm.rate(Counter::Spawns).per_hour);
    let follows_moon = farm.tally.follows_moon(farm.facts);
    let mut lines = if follows_moon && window.ticks < MOON {
        let (covered, needed) = (duration(window.ticks), MOON + farm.config.settle);
        let warning = format!(
            "A swamp's slimes follow the moon, and this figure is of only {covered}. For its eight days, add --ticks {needed}."
        );
        warn("moon", &warning)
    } else {
        let drift = drift(&window, &[Counter::Yield.index()]).filter(|_| !follows_moon);
        drift.map(|drift| warn("drift", &format!("The yield {drift}"))).unwrap_or_default()
    };
    if per_hour == 0.0 && spawns > 0.0 {
        let warning = format!(
            "{} mobs an hour spawn in the farm, and it kills none of them.",
            text::rate(farm.rate(Counter::Spawns))[0]
        );
        lines.extend(warn("no kills", &warning));
    }
    if let Some(precision) = farm
        .config
        .precision
        .filter(|precision| error > 1.25 * precision * per_hour && lines.is_empty() && !follows_moon)
    {
        let needed = (window.ticks as f64 * (error / (precision * per_hour)).powi(2) / 72_000.0).ceil();
        let count = grouped((per_hour * window.ticks as f64 / 72_000.0).round() as u64);
        let mut warning = format!(
            "The figure is good to only {}, since it rests on {count} mobs in {}.",
            percent(error / per_hour),
            duration(window.ticks)
        );
        if needed <= MAX_HOURS_SUGGESTED {
            warning += &format!(" For {}, add --ticks {needed}:00:00.", percent(precision));
        }
        lines.extend(warn("imprecise", &warning));
    }
    let held = &farm.tally.harvest.held;
    let flyers = [mob::BLAZE, mob::GHAST].map(|id| farm.mob_types.game(id));
    if let Some(&flyer) = flyers.iter().find(|&&it| {
        farm.rate(Counter::Cleared).per_hour == 0.0 && 4 * held[usize::from(it)] > held.iter().sum()
    }) {
        let warning = format!(
            "The {} flies, which the model cannot follow, so it stays where it spawns and the yield is too low.",
            with_spaces(farm.mob_types.name(flyer))
        );
        lines.extend(warn("flyers", &warning));
    }
    lines
}

/// For each box, and for everywhere.
fn of_spawns_in_scopes(farm: &Farm, survey: &mut dyn Survey) -> Vec<String> {
    let (tally, config) = (farm.tally, farm.config);
    let window = tally.window(config.settle);
    let (mut lines, mut searched) = (Vec::new(), 0);
    for (scope, name) in scope_names(farm).into_iter().enumerate().skip(farm.layout().is_some().into()) {
        let counters = tally.counters(scope, None);
        let named = scope.checked_sub(1).map(|index| &tally.boxes[index]);
        let scope_words = if named.is_some() { format!(" in {name}") } else { String::new() };
        let (vanished, counted) = (tally.vanished[scope], window.total(&counters));
        let are_left_out = named.is_some() || config.mobs_move;
        let share = vanished as f64 / (counted + if are_left_out { vanished } else { 0 }).max(1) as f64;
        if vanished > 0
            && (named.is_some() || (config.boxes.is_empty() && share > if are_left_out { 0.99 } else { 0.5 }))
        {
            let counts = if are_left_out { "Its figures leave them out" } else { "The figures count them" };
            let warning = format!(
                "{} of the mobs that spawn{scope_words} despawn at once, {}. {counts}.",
                percent(share),
                cause_of_vanishing(farm)
            );
            lines.extend(warn(&format!("vanishing{scope_words}"), &warning));
        }
        if vanished > 0 && counted == 0 {
            continue;
        } else if window.rate(&counters).per_hour == 0.0 {
            let when = if counted > 0 { " once the caps had settled" } else { "" };
            searched += usize::from(named.is_some());
            let cause = match named {
                None => cause_everywhere(farm),
                Some(named) if report::is_read() && searched <= MAX_BOXES_SEARCHED => {
                    cause_in_box(farm, survey, named.area)
                }
                Some(_) => "Ask about one of its cells with --set spawning.why=X,Y,Z.".to_owned(),
            };
            lines.extend(warn(
                &format!("empty{scope_words}"),
                &format!("Nothing spawned{scope_words}{when}. {cause}"),
            ));
        } else if let Some(drift) = drift(&window, &counters)
            .filter(|_| farm.layout().is_none() && (named.is_some() || config.boxes.is_empty()))
        {
            let are_stuck = config.despawn && !config.mobs_move && tally.passes[MONSTERS].skipped > 0;
            let cause = if are_stuck {
                " Still mobs that cannot despawn where they stand may be taking over the cap."
            } else {
                ""
            };
            lines.extend(warn(
                &format!("drift{scope_words}"),
                &format!("The rate{scope_words} {drift}{cause}"),
            ));
        }
    }
    lines
}

/// Completes "The rate …".
fn drift(window: &Window, counters: &[usize]) -> Option<String> {
    let (early, late) = window.drift(counters)?;
    let [[from, _], [to, _]] = [early, late].map(text::rate);
    Some(format!("is not steady: {from} an hour in the first third of the run, {to} in the last."))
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

fn cause_in_box(farm: &Farm, survey: &mut dyn Survey, area: BlockBox) -> String {
    let (bottom, top) = survey.heights().into_inner();
    let parts = farm.chunks.iter().map(|&(x, z)| intersection(area, chunk_box(x, z, bottom, top)));
    let Some(reached) = parts.filter(|part| part.contains(part.min)).reduce(union) else {
        return "It is outside the chunks in which packs start; stand nearer with --set player.pos=X,Y,Z."
            .to_owned();
    };
    let mut cells = Vec::new();
    Scan::default().each_floor(reached, |floor| cells.push(floor.cell));
    floors::cause(farm, &cells, survey)
}
