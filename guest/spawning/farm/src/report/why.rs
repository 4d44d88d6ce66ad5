//! "Why does nothing spawn here?": one cell, taken through the same rules as a try.

use super::farm::Farm;
use crate::config::MONSTERS;
use crate::geometry::middle_of;
use crate::mob_types::SpeciesIndex;
use crate::outcome::Outcome;
use crate::sky::MOON;
use crate::text::{Cell, percent, with_spaces, wrapped};
use crate::{Look, Survey};
use std::collections::BTreeMap;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockPos, Random};

/// How often a mob's rule is tried. A running clock is sampled evenly over the moon's eight days.
const SAMPLES: i64 = 2000;
/// Any run of samples then covers those days, since this has no factor in common with their number.
const STRIDE: i64 = 773;
/// With a mod on the rule, whose calls may cost a thousand times as much: the least, and the most for a mob that has only been unlucky.
const MODDED_SAMPLES: (i64, i64) = (30, 100);

pub fn why(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos) -> Vec<String> {
    if blocks::get_chunk(cell.x >> 4, cell.z >> 4).is_none() {
        return vec![format!("Nothing spawns at {}: the world lacks that chunk.", Cell(cell))];
    }
    if !survey.heights().contains(&cell.y) {
        let (bottom, top) = survey.heights().into_inner();
        return vec![format!(
            "Nothing spawns at {}: under these rules packs start only from y {bottom} to {top}.",
            Cell(cell)
        )];
    }
    let look = survey.look(cell);
    let mut lines = wrapped("", &description(cell, &look));
    if let Some(cause) = general_cause(farm, survey, cell, &look) {
        lines.extend(wrapped("  ", &format!("Nothing spawns there: {cause}.")));
        return lines;
    }
    let mut answers = BTreeMap::<_, Vec<String>>::new();
    for category in (0..farm.config.categories.len()).filter(|&category| farm.config.makes_pass(category)) {
        for species in survey.listed(cell, category) {
            let (outcome, note) = ask(farm, survey, species, cell, SAMPLES);
            let mobs = answers.entry(outcome).or_default();
            let said = with_spaces(farm.mob_types.name(species)) + &note;
            if !mobs.contains(&said) {
                mobs.push(said);
            }
        }
    }
    lines.extend(match answers.remove(&Outcome::Spawned) {
        Some(mobs) => wrapped(
            "  ",
            &format!("These spawn there, on about this share of their tries: {}.", mobs.join(", ")),
        ),
        None if answers.is_empty() => wrapped("  ", "Nothing spawns there: the biome's lists are empty."),
        None => wrapped("  ", "Nothing spawns there."),
    });
    for (outcome, mobs) in answers.iter().rev() {
        lines.extend(wrapped("  - ", &format!("{}: {}", outcome.words(), mobs.join(", "))));
    }
    lines.extend(remarks(farm, survey, cell).iter().flat_map(|remark| wrapped("  ", remark)));
    lines
}

fn description(cell: BlockPos, Look { biome, light, .. }: &Look) -> String {
    let [floor, feet, head] = [-1, 0, 1].map(|up| {
        let state = blocks::describe(blocks::get(cell.offset(0, up, 0))).state;
        let name = with_spaces(state.split('[').next().unwrap_or_default().trim_start_matches("minecraft:"));
        if state.contains("=top") { format!("upper {name}") } else { name }
    });
    format!(
        "At {}: {feet} on {floor}, under {head}; {}; sky light {}, block light {}.",
        Cell(cell),
        with_spaces(biome),
        light.sky,
        light.block
    )
}

/// What stops every mob alike.
fn general_cause(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos, look: &Look) -> Option<String> {
    if look.is_solid {
        return Some(format!(
            "it is a full block. For the top of that block, ask about {}",
            Cell(cell.offset(0, 1, 0))
        ));
    }
    let (point, limit) = (middle_of(cell), farm.config.spawn_distance);
    let near = |what: &str, distance: f64| {
        (distance < limit).then(|| {
            format!("it is {:.1} blocks from {what}, and must be {limit}", (distance * 10.0).floor() / 10.0)
        })
    };
    near("a player", farm.distance(point))
        .or_else(|| near("the world spawn point", (survey.spawn_point()? - point).length_squared().sqrt()))
        .or_else(|| survey.why_no_pack_comes(cell).map(str::to_owned))
}

/// The last rule that a mob gets to, and the share of its tries that pass.
pub fn ask(
    farm: &Farm,
    survey: &mut dyn Survey,
    species: SpeciesIndex,
    cell: BlockPos,
    trials: i64,
) -> (Outcome, String) {
    if let Some(outcome) = survey.placement(species, cell) {
        return (outcome, String::new());
    }
    let mut seeds = Random::new(0);
    let mut counts = BTreeMap::<_, i64>::new();
    let (least, most) =
        if farm.hooks.mob_rule.has_mods_for(species.into()) { MODDED_SAMPLES } else { (trials, trials) };
    let mut samples = 0;
    while samples < least
        || samples < most && counts.contains_key(&Outcome::Unlucky) && !counts.contains_key(&Outcome::Spawned)
    {
        let day_time = farm.facts.day_time(1 + (samples * STRIDE % SAMPLES * MOON as i64 / SAMPLES) as u64);
        *counts
            .entry(survey.rule(species, cell, day_time, &mut seeds).unwrap_or(Outcome::Spawned))
            .or_default() += 1;
        samples += 1;
    }
    let Some(&passed) = counts.get(&Outcome::Spawned) else {
        let most_informative =
            counts.into_iter().max_by_key(|&(outcome, count)| (outcome != Outcome::Unlucky, count));
        return (most_informative.map_or(Outcome::Unlucky, |(outcome, _)| outcome), String::new());
    };
    if farm.tally.bars(&farm.mob_types[species], cell, farm.config) {
        return (Outcome::NoRoom, " (barred by keep_out or spawn_proof)".to_owned());
    }
    match survey.room(species, cell) {
        Some(outcome) => (outcome, String::new()),
        None => (Outcome::Spawned, format!(" {}", percent(passed as f64 / samples as f64))),
    }
}

/// What makes a cell that allows spawns seem dead.
fn remarks(farm: &Farm, survey: &dyn Survey, cell: BlockPos) -> Vec<String> {
    let mut remarks = Vec::new();
    let distance = farm.distance(middle_of(cell));
    if farm.config.despawn
        && distance > farm.config.despawn_distance
        && survey.despawns_at_once(middle_of(cell))
    {
        remarks.push(format!("The nearest player is {distance:.0} blocks away, so a monster there despawns in the tick that it spawns."));
    }
    if farm.hooks.pick.has_mods() || farm.hooks.finish.has_mods() {
        remarks.push(
            "A mod picks or finishes the mobs, so others may spawn there, and these may not.".to_owned(),
        );
    }
    let skipped = farm.tally.passes[MONSTERS].share_skipped();
    if skipped > 0.5 {
        remarks.push(format!(
            "The monster cap was full {} of the time, and then no monster is tried anywhere.",
            percent(skipped)
        ));
    }
    remarks
}
