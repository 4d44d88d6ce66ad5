//! `wit/world/random.wit`

use crate::limits::Allowance;
use crate::streams::Streams;
use crate::{Caller, HOST, Stage};
use anyhow::{Result, ensure};
use tickloom_math::Random;
use tickloom_world::Value;

impl Stage {
    /// `random.take`
    pub fn take_stream(&mut self, caller: Caller, name: &str) -> Result<u64> {
        let key = Streams::key(&self.config, caller, name)?;
        self.streams.copies.note_taken(caller, name);
        Ok(self.streams.get(&key).state())
    }

    /// `random.put`
    pub fn put_stream(&mut self, caller: Caller, name: &str, state: u64) -> Result<()> {
        let key = Streams::key(&self.config, caller, name)?;
        let state = Random::from_state(state).state();
        if caller != HOST {
            self.step.ensure_not_reporting()?;
        }
        if caller == HOST || self.config.is_mechanic(caller) {
            self.disturbed |= self.streams.copies.note_put(caller, name);
        }
        self.streams.put(key, name, state)
    }

    /// Seeds one of the game's streams as `new Random(seed)` would.
    pub fn seed_stream(&mut self, name: &str, seed: i64) -> Result<()> {
        self.streams.take_spare(name);
        self.put_stream(HOST, name, Random::new(seed).state())
    }

    /// A number from 0 to `most`, for the delay of a scenario's event. It touches none of the game's streams.
    pub fn draw_for_event(&mut self, most: u32) -> Result<u64> {
        const STREAM: &str = "host/events";
        if most == 0 {
            return Ok(0);
        }
        let mut random = self.streams.get(STREAM);
        let drawn = random.int(most as i32 + 1);
        self.streams.put(STREAM.into(), STREAM, random.state())?;
        Ok(drawn as u64)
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
        self.step.ensure_not_reporting()?;
        let key = Streams::key(&self.config, caller, name)?;
        let waiting = self.streams.take_spare(&key);
        let mut spare = None;
        let draw = |random: &mut Random| {
            waiting.unwrap_or_else(|| {
                let [first, second] = random.gaussians();
                spare = Some(second);
                first
            })
        };
        let drawn = self.draw(caller, name, Value::None, draw, Value::Float)?;
        if let Some(spare) = spare {
            self.streams.keep_spare(&key, spare);
        }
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
        self.spent.spend(Allowance::Events, 1)?;
        self.record(caller, "draw", &["purpose", "bound", "value"], 0, || {
            vec![name.into(), bound, to_value(drawn)]
        });
        Ok(drawn)
    }
}
