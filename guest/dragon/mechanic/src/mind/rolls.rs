//! The rolls that HoldingPattern makes at the end of a route.

use crate::Fight;
use tickloom_dragon::phase::{LANDING_APPROACH, STRAFE_PLAYER};
use tickloom_dragon::{Draw, LandingOdds, StrafeOdds, Verdict};
use tickloom_sdk::{Random, Result, Vec3};

pub fn landing(odds: LandingOdds) -> Verdict {
    until_zero(odds.random, &[odds.bound])
}

pub fn strafe(odds: StrafeOdds) -> Verdict {
    until_zero(odds.random, &[odds.distance_bound, odds.crystal_bound])
}

fn until_zero(state: u64, bounds: &[i32]) -> Verdict {
    let mut random = Random::from_state(state);
    let mut draws = Vec::new();
    let passed = bounds.iter().map(|&bound| bound.max(1)).any(|bound| {
        let value = random.int(bound);
        draws.push(Draw { value, bound });
        value == 0
    });
    Verdict { passed, random: random.state(), draws }
}

impl Fight {
    /// Rolls to land and then to strafe, and says whether the phase changed.
    pub(super) fn roll(&mut self) -> Result<bool> {
        let (tick, crystals) = (self.tick, self.scene.crystals.count);
        let bound = self.rules.landing_odds + crystals as i32;
        let landing =
            self.hooks.landing_roll(LandingOdds { tick, random: self.random.state(), crystals, bound })?;
        self.accept("landing roll", &landing);
        if landing.passed {
            let cause = self.cause(|| explain("landing", &landing, &count_crystals(crystals)));
            return self.change_phase(LANDING_APPROACH, cause, None);
        }

        let Some(place) =
            self.player_nearest_perch().filter(|&place| !self.scene.players[place].nature.is_creative)
        else {
            return Ok(false);
        };
        let centre = self.perch_cell().corner() + Vec3::new(0.5, 0.5, 0.5);
        let player = self.scene.players[place].body;
        let square = (player.pos - centre).length_squared();
        let strafe = self.hooks.strafe_roll(StrafeOdds {
            tick,
            random: self.random.state(),
            player: player.id,
            distance_bound: ((square / 512.0) as i32).saturating_add(self.rules.strafe_odds),
            crystal_bound: self.rules.strafe_odds + crystals as i32,
        })?;
        self.accept("strafe roll", &strafe);
        if !strafe.passed {
            return Ok(false);
        }
        let cause = self.cause(|| {
            let why = match strafe.draws.len() {
                1 => format!("player {:.0} blocks from the perch", square.sqrt()),
                _ => count_crystals(crystals),
            };
            explain("strafe", &strafe, &why)
        });
        self.change_phase(STRAFE_PLAYER, cause, Some(place))
    }

    fn accept(&mut self, purpose: &str, verdict: &Verdict) {
        *self.random = Random::from_state(verdict.random);
        for draw in &verdict.draws {
            self.record_draw(purpose, Some(draw.bound), draw.value);
        }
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
