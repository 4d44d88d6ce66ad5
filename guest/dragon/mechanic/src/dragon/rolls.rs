//! What HoldingPattern decides at the end of a route.

use crate::world::World;
use tickloom_dragon::phase::{LANDING_APPROACH, STRAFE_PLAYER};
use tickloom_dragon::{Draw, Handover, LandingOdds, StrafeOdds, Verdict};
use tickloom_sdk::{EntityId, Random};

/// Rolls to land, and then to strafe. Gives the phase that won, with the index of the player to strafe.
pub fn roll(dragon: EntityId, world: &mut World) -> Option<(Handover, Option<usize>)> {
    let tick = world.tick;
    let crystals = world.crystals.count();
    // Sweeps read no causes, so none is built for them.
    let needs_cause = world.events.is_read || world.hooks.phase_change.has_mods();

    let bound = world.rules.landing_odds + crystals as i32;
    let odds = LandingOdds { tick, random: world.random.state(), crystals, bound };
    let landing = world.hooks.landing_roll(&mut world.vanilla, odds);
    accept("landing roll", &landing, dragon, world);
    if landing.passed {
        let cause = needs_cause.then(|| explain("landing", &landing, &count_crystals(crystals)));
        return Some((Handover { phase: LANDING_APPROACH, cause: cause.unwrap_or_default() }, None));
    }

    let index = world.player_nearest_perch().filter(|&index| !world.players[index].is_creative())?;
    let square = (world.players[index].pos() - world.perch_centre()).length_squared();
    let odds = StrafeOdds {
        tick,
        random: world.random.state(),
        player: world.players[index].id(),
        distance_bound: ((square / 512.0) as i32).saturating_add(world.rules.strafe_odds),
        crystal_bound: world.rules.strafe_odds + crystals as i32,
    };
    let strafe = world.hooks.strafe_roll(&mut world.vanilla, odds);
    accept("strafe roll", &strafe, dragon, world);
    if !strafe.passed {
        return None;
    }
    let cause = needs_cause.then(|| {
        let why = match strafe.draws.len() {
            1 => format!("player {:.0} blocks from the perch", square.sqrt()),
            _ => count_crystals(crystals),
        };
        explain("strafe", &strafe, &why)
    });
    Some((Handover { phase: STRAFE_PLAYER, cause: cause.unwrap_or_default() }, Some(index)))
}

/// Takes over the generator's state after a roll, and records the roll's draws.
fn accept(purpose: &str, verdict: &Verdict, dragon: EntityId, world: &mut World) {
    *world.random = Random::from_state(verdict.random);
    for draw in &verdict.draws {
        world.record_draw(dragon, purpose, Some(draw.bound), draw.value);
    }
}

fn count_crystals(count: u32) -> String {
    format!("{count} crystal{} counted", if count == 1 { "" } else { "s" })
}

/// Such as "landing roll 0 of 13 (7.7% chance; 10 crystals counted)".
fn explain(roll: &str, verdict: &Verdict, why: &str) -> String {
    let drawn: Vec<_> =
        verdict.draws.iter().map(|draw| format!("{} of {}", draw.value, draw.bound)).collect();
    let drawn = drawn.join(", then ");
    match verdict.draws.last() {
        None => format!("a mod passed the {roll} roll"),
        Some(Draw { value: 0, bound }) => {
            format!("{roll} roll {drawn} ({}% chance; {why})", (1000.0 / f64::from(*bound)).round() / 10.0)
        }
        Some(_) => format!("{roll} roll {drawn}, which a mod turned into a pass"),
    }
}
