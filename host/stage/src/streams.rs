//! `wit/world/random.wit`

use crate::{Caller, HOST, Stage, limits};
use anyhow::{Result, ensure};
use std::borrow::Cow;
use std::collections::BTreeMap;
use tickloom_math::Random;
use tickloom_world::{Progress, Value};

/// Between a plugin's id and the name of its own stream. The names of the game's streams lack it.
const SEPARATOR: char = '/';

/// Before a stream's key, for the bits of its spare Gaussian draw. No plugin's id is empty.
const SPARE: &str = "/gaussian/";

pub(crate) struct Streams {
    seed: u64,
    /// Only those that have been seeded or drawn from.
    states: BTreeMap<String, u64>,
}

impl Streams {
    pub fn new(seed: u64, progress: Option<&Progress>) -> Self {
        let saved = progress.filter(|progress| progress.seed == seed);
        Self { seed, states: saved.map(|progress| progress.streams.clone()).unwrap_or_default() }
    }

    fn get(&self, key: &str) -> Random {
        self.states.get(key).map(|&state| Random::from_state(state)).unwrap_or_else(|| {
            // Neighbouring seeds would give java.util.Random nearly the same first draw.
            let mixed =
                blake3::Hasher::new().update(&self.seed.to_le_bytes()).update(key.as_bytes()).finalize();
            Random::new(i64::from_le_bytes(std::array::from_fn(|i| mixed.as_bytes()[i])))
        })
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

impl Stage {
    fn stream_key<'a>(&self, caller: Caller, name: &'a str) -> Result<Cow<'a, str>> {
        if caller == HOST {
            Ok(name.into())
        } else if self.is_mechanic(caller) {
            ensure!(!name.contains(SEPARATOR), "named a stream `{name}`; names have no `{SEPARATOR}`");
            Ok(name.into())
        } else {
            Ok(format!("{}{SEPARATOR}{name}", self.id_of(caller)).into())
        }
    }

    /// `random.take`
    pub fn take_stream(&self, caller: Caller, name: &str) -> Result<u64> {
        Ok(self.streams.get(&self.stream_key(caller, name)?).state())
    }

    /// `random.put`
    pub fn put_stream(&mut self, caller: Caller, name: &str, state: u64) -> Result<()> {
        let key = self.stream_key(caller, name)?;
        let state = Random::from_state(state).state();
        if caller == HOST {
            self.disturbed = u64::MAX;
        } else {
            self.ensure_not_reporting()?;
            self.disturbed |= if self.is_mechanic(caller) { !(1 << caller) } else { 0 };
        }
        if let Some(kept) = self.streams.states.get_mut(&*key) {
            *kept = state;
        } else {
            limits::check_name(name, self.streams.states.len(), "streams")?;
            self.streams.states.insert(key.into_owned(), state);
        }
        Ok(())
    }

    /// Seeds one of the game's streams as `new Random(seed)` would.
    pub fn seed_stream(&mut self, name: &str, seed: i64) -> Result<()> {
        self.streams.states.remove(&format!("{SPARE}{name}"));
        self.put_stream(HOST, name, Random::new(seed).state())
    }

    /// `random.next-int`
    pub fn next_int(&mut self, caller: Caller, name: &str, bound: i32) -> Result<i32> {
        ensure!(bound > 0, "drew a number below {bound}; the bound must be positive");
        self.draw(
            caller,
            name,
            Value::Int(bound.into()),
            |random| random.int(bound),
            |drawn| Value::Int(drawn.into()),
        )
    }

    /// `random.next-float`
    pub fn next_float(&mut self, caller: Caller, name: &str) -> Result<f32> {
        self.draw(caller, name, Value::None, Random::float, |drawn| Value::Float(drawn.into()))
    }

    /// `random.next-double`
    pub fn next_double(&mut self, caller: Caller, name: &str) -> Result<f64> {
        self.draw(caller, name, Value::None, Random::double, Value::Float)
    }

    /// `random.next-gaussian`
    pub fn next_gaussian(&mut self, caller: Caller, name: &str) -> Result<f64> {
        self.ensure_not_reporting()?;
        let key = format!("{SPARE}{}", self.stream_key(caller, name)?);
        let waiting = self.streams.states.remove(&key).map(f64::from_bits);
        let mut spare = None;
        let draw = |random: &mut Random| {
            waiting.unwrap_or_else(|| {
                let [first, second] = random.gaussians();
                spare = Some(second);
                first
            })
        };
        let drawn = self.draw(caller, name, Value::None, draw, Value::Float)?;
        self.streams.states.extend(spare.map(|spare| (key, spare.to_bits())));
        Ok(drawn)
    }

    fn draw<T: Copy>(
        &mut self,
        caller: Caller,
        name: &str,
        bound: Value,
        draw: impl FnOnce(&mut Random) -> T,
        to_value: impl FnOnce(T) -> Value,
    ) -> Result<T> {
        let mut random = Random::from_state(self.take_stream(caller, name)?);
        let drawn = draw(&mut random);
        self.put_stream(caller, name, random.state())?;
        self.spent.spend(limits::Allowance::Events, 1)?;
        self.record(caller, "draw", &["purpose", "bound", "value"], 0, || {
            vec![name.into(), bound, to_value(drawn)]
        });
        Ok(drawn)
    }
}
