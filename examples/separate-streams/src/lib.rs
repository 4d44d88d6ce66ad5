//! As in ServerSideRNG: the first yaw, the landing roll, routes and heights each have their own generator.

use tickloom_dragon::sdk::{Launch, Plugin, Random, Result, Saved, settings};
use tickloom_dragon::*;

const LANDING: usize = 3;

#[derive(Saved)]
struct SeparateStreams {
    #[saved]
    states: [u64; 4],
}

impl Plugin for SeparateStreams {
    fn start(_: &Launch) -> Result<Self> {
        let mut seeds = Random::new(settings::int("seed"));
        Ok(Self { states: [(); 4].map(|()| Random::new(seeds.long()).state()) })
    }
}

// The next in line draws from the mod's state, and the game's goes back untouched.
impl DragonMod for SeparateStreams {
    fn draw(&mut self, request: Request) -> Drawn {
        let state = match request.purpose {
            Purpose::FirstYaw => &mut self.states[0],
            Purpose::TurningRound => &mut self.states[1],
            _ => &mut self.states[2],
        };
        let drawn = next::draw(Request { random: *state, ..request });
        *state = drawn.random;
        Drawn { random: request.random, ..drawn }
    }

    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        let verdict = next::landing_roll(LandingOdds { random: self.states[LANDING], ..odds });
        self.states[LANDING] = verdict.random;
        Verdict { random: odds.random, ..verdict }
    }
}

tickloom_dragon::export_mod!(SeparateStreams: Plugin);
