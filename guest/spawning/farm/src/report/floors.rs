//! What stops monsters on a farm's own floors.

use super::farm::Farm;
use super::why::ask;
use crate::Survey;
use crate::config::MONSTERS;
use crate::geometry::{middle_of, sample};
use crate::outcome::Outcome;
use crate::text::{Cell, duration, percent};
use std::collections::BTreeMap;
use tickloom_sdk::BlockPos;

const MAX_FLOORS: usize = 32;
/// How often each mob's rule is tried on each of them.
const SAMPLES: i64 = 200;

/// Why nothing has spawned on some floors, in a sentence or two.
pub fn cause(farm: &Farm, floors: &[BlockPos], survey: &mut dyn Survey) -> String {
    if !farm.config.monsters {
        return "Monsters are off; turn them on with --set spawning.monsters=true.".to_owned();
    }
    if floors.is_empty() {
        return "It has no floor with two blocks of room above it.".to_owned();
    }
    // A mod's rule may be so slow that the report has fuel for only one cell, which is the user's to choose.
    if farm.hooks.mob_rule.has_mods() {
        return format!("Ask about one of its floors with --set spawning.why={}.", Cell(floors[0]));
    }
    let floors = sample(floors, MAX_FLOORS);
    let mut by_verdict = BTreeMap::<_, Vec<_>>::new();
    floors.iter().for_each(|&floor| by_verdict.entry(verdict(farm, floor, survey)).or_default().push(floor));
    let share = |some: &[BlockPos]| match some.len() {
        all if all == floors.len() => "all".to_owned(),
        count => format!("about {}", percent(count as f64 / floors.len() as f64)),
    };
    if let Some(open) = by_verdict.get(&None) {
        let skipped = farm.tally.passes[MONSTERS].share_skipped();
        let since = match skipped > 0.5 {
            true => format!("the cap was full {} of the time", percent(skipped)),
            false => format!("too few tries land there to show in {}", duration(farm.tally.window(0).ticks)),
        };
        return format!("Monsters can spawn on {} of its floors, but only rarely: {since}.", share(open));
    }
    let mut causes = Vec::from_iter(by_verdict);
    causes.sort_by_key(|(_, floors)| std::cmp::Reverse(floors.len()));
    let named = causes
        .iter()
        .take(2)
        .map(|(cause, floors)| format!("on {}, {}", share(floors), cause.unwrap_or_default()));
    format!(
        "No monster can spawn on its floors: {}. For one cell, add --set spawning.why={}.",
        Vec::from_iter(named).join("; "),
        Cell(causes[0].1[0])
    )
}

/// What stops most monsters in a cell, unless one can spawn there.
fn verdict(farm: &Farm, cell: BlockPos, survey: &mut dyn Survey) -> Option<&'static str> {
    let (point, config) = (middle_of(cell), farm.config);
    let is_near_spawn = survey
        .spawn_point()
        .is_some_and(|spawn| (spawn - point).length_squared() < config.spawn_distance.powi(2));
    if farm.distance(point) <= config.spawn_distance || is_near_spawn {
        return Some(Outcome::TooNear.words());
    }
    if config.despawn && farm.distance(point) > config.despawn_distance {
        return Some(Outcome::TooFar.words());
    }
    if let Some(cause) = survey.why_no_pack_comes(cell) {
        return Some(cause);
    }
    let mut counts = BTreeMap::<_, u32>::new();
    for species in survey.listed(cell, MONSTERS) {
        match ask(farm, survey, species, cell, SAMPLES).0 {
            Outcome::Spawned | Outcome::Unlucky => return None,
            outcome => *counts.entry(outcome).or_default() += 1,
        }
    }
    let commonest =
        counts.into_iter().max_by_key(|&(_, count)| count).map_or(Outcome::EmptyList, |(outcome, _)| outcome);
    Some(commonest.words())
}
