//! Spawns per hour, and when not to trust them.

use super::text::{self, Cell, duration, spoken, wrapped};
use crate::area::ELIGIBLE_RADIUS;
use crate::config::{NamedBox, category_name};
use crate::sites::LAYERS;
use crate::spawner::Spawner;
use crate::tally::Outcome;
use std::cmp::Reverse;
use tickloom_sdk::{BlockBox, BlockPos};

const SCOPES_ACROSS: usize = 4;

fn scope_names(spawner: &Spawner) -> Vec<&str> {
    ["everywhere"].into_iter().chain(spawner.state.tally.boxes().iter().map(|named| &*named.name)).collect()
}

pub fn table(spawner: &Spawner) -> Vec<String> {
    let tally = &spawner.state.tally;
    let (window, names) = (tally.window(spawner.config.settle), scope_names(spawner));
    let mut lines = vec![match window.skipped {
        0 => format!("Spawns per hour, ± one standard error, over {}:", duration(window.ticks)),
        skipped => format!(
            "Spawns per hour, ± one standard error, over {} (after {} for the caps to settle):",
            duration(window.ticks),
            duration(skipped)
        ),
    }];
    // The boxes come first: they are what was asked about.
    let scopes: Vec<_> = (1..names.len()).chain([0]).collect();
    for scopes in scopes.chunks(SCOPES_ACROSS) {
        let rates = |species| {
            scopes.iter().map(|&scope| window.rate(tally.counters(scope, species))).collect::<Vec<_>>()
        };
        let mut mobs: Vec<_> =
            (0..).zip(&tally.names).map(|(species, name)| (spoken(name), rates(Some(species)))).collect();
        mobs.retain(|(_, rates)| rates.iter().any(|rate| rate.per_hour > 0.0));
        mobs.sort_by_key(|(_, rates)| {
            Reverse(rates.iter().map(|rate| rate.per_hour.to_bits()).collect::<Vec<_>>())
        });
        let heads = scopes.iter().flat_map(|&scope| [names[scope].to_owned(), String::new()]);
        let mut rows = vec![[String::new()].into_iter().chain(heads).collect()];
        for (name, rates) in [("all mobs".to_owned(), rates(None))].into_iter().chain(mobs) {
            rows.push([name].into_iter().chain(rates.into_iter().flat_map(text::rate)).collect());
        }
        lines.extend(text::table(&rows, "<>+"));
    }
    lines
}

pub fn warnings(spawner: &Spawner) -> Vec<String> {
    let (tally, settle) = (&spawner.state.tally, spawner.config.settle);
    let window = tally.window(settle);
    let mut warnings = Vec::new();
    if window.skipped < settle && tally.passes.iter().any(|passes| passes.skipped > 0) {
        warnings.push(format!(
            "The run is too short for the caps to settle; run it with --ticks {} or more.",
            3 * settle
        ));
    }
    for (scope, name) in scope_names(spawner).into_iter().enumerate() {
        let counters = tally.counters(scope, None);
        let named = scope.checked_sub(1).map(|place| &tally.boxes()[place]);
        let place = named.map_or("anywhere".to_owned(), |_| format!("in {name}"));
        if window.rate(counters.clone()).per_hour == 0.0 {
            let when = if window.total(counters) > 0 { " after the first moments" } else { "" };
            warnings.push(format!("Nothing spawned {place}{when}: {}", cause_of_nothing(spawner, named)));
        } else if let Some((early, late)) =
            window.drift(counters).filter(|_| named.is_some() || tally.boxes().is_empty())
        {
            let ([from, _], [to, _]) = (text::rate(early), text::rate(late));
            let place = if named.is_some() { format!(" {place}") } else { String::new() };
            let cause = if late.per_hour < early.per_hour
                && spawner.config.despawn
                && tally.passes[0].skipped > 0
            {
                " Mobs that cannot despawn where they stand slowly take over the cap; in the game they would wander off."
            } else {
                ""
            };
            warnings.push(format!(
                "The rate{place} is not steady: {from} an hour in the first third, {to} in the last.{cause}"
            ));
        }
    }
    warnings.iter().flat_map(|warning| wrapped("! ", warning)).collect()
}

fn cause_of_nothing(spawner: &Spawner, named: Option<&NamedBox>) -> String {
    let (tally, category) = (&spawner.state.tally, spawner.config.funnel);
    if named.is_some_and(|named| !is_in_reach(spawner, named.area)) {
        return format!(
            "it is more than {ELIGIBLE_RADIUS} chunks from every player. Stand nearer with --set player.pos=X,Y,Z."
        );
    }
    let skipped = tally.passes[category as usize].share_skipped();
    if skipped > 0.9 {
        return format!(
            "the {} cap was full {} of the time.",
            category_name(category),
            text::percent(skipped)
        );
    }
    let tries = |outcome| {
        if named.is_some() {
            tally.funnel.in_boxes(category, outcome)
        } else {
            tally.funnel.everywhere(category, outcome)
        }
    };
    // Slimes are in nearly every list, and their rule says little about the rest.
    let telling = Outcome::ALL.iter().rev().filter(|&&outcome| outcome != Outcome::NoSlimeChunk);
    let example = named.map_or("X,Y,Z".to_owned(), |named| Cell(middle(named.area)).to_string());
    let advice = format!("Ask about one cell with --set spawning.why={example}.");
    match telling.copied().find(|&outcome| tries(outcome) > 0) {
        None => format!("no try landed there. {advice}"),
        Some(Outcome::Spawned) => format!("the few tries that landed there failed. {advice}"),
        Some(last) => format!("the tries that got furthest ended at \"{}\". {advice}", last.words()),
    }
}

fn is_in_reach(spawner: &Spawner, BlockBox { min, max }: BlockBox) -> bool {
    let meets = |chunk: i32, low: i32, high: i32| (low >> 4..=high >> 4).contains(&chunk);
    spawner.area.chunks.iter().any(|chunk| meets(chunk.x, min.x, max.x) && meets(chunk.z, min.z, max.z))
}

fn middle(BlockBox { min, max }: BlockBox) -> BlockPos {
    BlockPos::new(min.x.midpoint(max.x), min.y.clamp(0, LAYERS as i32 - 1), min.z.midpoint(max.z))
}
