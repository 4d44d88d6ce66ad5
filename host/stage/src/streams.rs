//! The random streams of a run.

use crate::config::bit;
use crate::{Caller, HOST, RunConfig, limits};
use anyhow::{Result, ensure};
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use tickloom_math::Random;
use tickloom_world::Progress;

/// Between a plugin's id and the name of its own stream. The names of the game's streams lack it.
const SEPARATOR: char = '/';

/// Before a stream's key, for the bits of its spare Gaussian draw. No plugin's id is empty.
const SPARE: &str = "/gaussian/";

pub(crate) struct Streams {
    seed: u64,
    /// Only those that have been seeded or drawn from.
    states: BTreeMap<String, u64>,
    pub copies: Copies,
}

/// Which mechanics keep copies of the game's streams. Each number has a bit for each mechanic.
#[derive(Default)]
pub(crate) struct Copies {
    /// Those that have taken a stream, by a hash of its name. Names that share a slot only cost a needless take.
    takers: [u64; 32],
    /// Those whose copies may be out of date.
    stale: u64,
    /// Those that ask whether they are, and so need not hear of other streams.
    asking: u64,
}

impl Copies {
    pub fn note_taken(&mut self, caller: Caller, name: &str) {
        *self.takers_of(name) |= bit(caller);
    }

    /// Gives those whose next step is disturbed.
    pub fn note_put(&mut self, caller: Caller, name: &str) -> u64 {
        let takers = *self.takers_of(name);
        self.stale |= takers & !bit(caller);
        (takers | !self.asking) & !bit(caller)
    }

    #[inline]
    pub fn take_stale(&mut self, caller: Caller) -> bool {
        let is_stale = self.stale & bit(caller) != 0;
        (self.stale, self.asking) = (self.stale & !bit(caller), self.asking | bit(caller));
        is_stale
    }

    fn takers_of(&mut self, name: &str) -> &mut u64 {
        let slot = FxBuildHasher.hash_one(name) as usize % self.takers.len();
        &mut self.takers[slot]
    }
}

impl Streams {
    pub fn new(seed: u64, progress: Option<&Progress>) -> Self {
        let saved = progress.filter(|progress| progress.seed == seed);
        Self {
            seed,
            states: saved.map(|progress| progress.streams.clone()).unwrap_or_default(),
            copies: Copies::default(),
        }
    }

    /// The game's stream of this name, or a mod's own.
    pub fn key<'a>(config: &RunConfig, caller: Caller, name: &'a str) -> Result<Cow<'a, str>> {
        if caller == HOST {
            Ok(name.into())
        } else if config.is_mechanic(caller) {
            ensure!(!name.contains(SEPARATOR), "named a stream `{name}`; names have no `{SEPARATOR}`");
            Ok(name.into())
        } else {
            Ok(format!("{}{SEPARATOR}{name}", config.id_of(caller)).into())
        }
    }

    pub fn get(&self, key: &str) -> Random {
        self.states.get(key).map(|&state| Random::from_state(state)).unwrap_or_else(|| {
            // Neighbouring seeds would give java.util.Random nearly the same first draw.
            let mixed =
                blake3::Hasher::new().update(&self.seed.to_le_bytes()).update(key.as_bytes()).finalize();
            Random::new(i64::from_le_bytes(std::array::from_fn(|i| mixed.as_bytes()[i])))
        })
    }

    pub fn put(&mut self, key: Cow<str>, name: &str, state: u64) -> Result<()> {
        if let Some(kept) = self.states.get_mut(&*key) {
            *kept = state;
        } else {
            limits::check_name(name, self.states.len(), "streams")?;
            self.states.insert(key.into_owned(), state);
        }
        Ok(())
    }

    /// Gaussian draws come in pairs, of which the second waits.
    pub fn keep_spare(&mut self, key: &str, spare: f64) {
        self.states.insert(format!("{SPARE}{key}"), spare.to_bits());
    }

    pub fn take_spare(&mut self, key: &str) -> Option<f64> {
        self.states.remove(&format!("{SPARE}{key}")).map(f64::from_bits)
    }

    pub fn hash(&self, hasher: &mut blake3::Hasher) {
        for (name, state) in self.states.iter().filter(|(name, _)| !name.contains(SEPARATOR)) {
            hasher.update(name.as_bytes()).update(&state.to_le_bytes());
        }
    }

    pub fn store(&self, progress: &mut Progress) {
        (progress.seed, progress.streams) = (self.seed, self.states.clone());
    }
}
