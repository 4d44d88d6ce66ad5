//! What plugins may use. `docs/plugins.md` states these for users.

use anyhow::{Result, ensure};
use tickloom_world::Value;

/// Instructions in one tick, for all plugins together and for each player, unless `limits.fuel` says otherwise.
pub const FUEL: u64 = 400_000_000;
/// `start` and `report` may survey a whole world, so each gets the fuel of so many ticks.
pub const SURVEY_TICKS: u64 = 5;
/// The most players that count towards it. Each brings surroundings of their own to work on.
pub const FUELLED_PLAYERS: usize = 32;
/// Bytes of memory for one plugin.
pub const MEMORY: usize = 256 << 20;
/// Bytes of memory for all plugins of a run.
pub const TOTAL_MEMORY: usize = 2 << 30;
/// Entries in one Wasm table.
pub const TABLE: usize = 100_000;
/// Bytes in a component.
pub const COMPONENT: usize = 64 << 20;
/// Bytes passed to the host in one call.
pub const CALL: usize = 64 << 20;
/// Entities in play.
pub const ENTITIES: usize = 200_000;
/// Bytes of tags that plugins may add to entities.
pub const TAG_BYTES: usize = 64 << 20;
/// Sections of 16 × 16 × 16 that a run may write to.
pub const EDITED_SECTIONS: usize = 32_768;
/// Chunks that a run may read from a file.
pub const STORED_CHUNKS: usize = 32_768;
/// Instructions for a generator to make one chunk.
pub const GENERATOR_FUEL: u64 = 100_000_000;
/// Bytes in a generator's answer for one chunk.
pub const GENERATED_CHUNK: usize = 2 << 20;
/// Chunks along each side of a generator's area.
pub const GENERATED_SIDE: u32 = 1024;
/// Names of one sort (kinds, phases, streams, channels, measures).
pub const NAMES: usize = 4096;
/// Bytes in such a name.
pub const NAME_BYTES: usize = 256;
/// Fields in an event.
pub const FIELDS: usize = 256;
/// Plugins in a run. A probed chain of them all must fit on the stack.
pub const PLUGINS: usize = 128;
/// Shapes in all overlays.
pub const SHAPES: usize = 200_000;

/// What plugins have used in the present step. A step of several ticks gets one tick's allowance;
/// if that runs out, the run takes those ticks again one at a time.
#[derive(Default)]
pub(crate) struct Spent {
    amounts: [u64; 6],
    /// The tick of the latest passing events, their number in that tick, and the most in any tick.
    passing: (u64, u64, u64),
}

#[derive(Clone, Copy)]
pub(crate) enum Allowance {
    Events,
    Lines,
    TextBytes,
    BlockWrites,
    NewChunks,
    Commands,
}

impl Allowance {
    fn limit(self) -> (u64, &'static str) {
        match self {
            Self::Events => (200_000, "events and entity changes"),
            Self::Lines => (10_000, "lines of output or log"),
            Self::TextBytes => (16 << 20, "bytes of text and event values"),
            Self::BlockWrites => (16 << 20, "block writes"),
            Self::NewChunks => (16_384, "newly read chunks"),
            Self::Commands => (1024, "commands"),
        }
    }
}

impl Spent {
    pub fn spend(&mut self, allowance: Allowance, amount: u64) -> Result<()> {
        let (limit, what) = allowance.limit();
        let spent = &mut self.amounts[allowance as usize];
        *spent = spent.saturating_add(amount);
        ensure!(*spent <= limit, "went past the limit of {limit} {what} in one tick");
        Ok(())
    }

    /// Spends events that nothing keeps. They cannot pile up, so only the step's busiest tick counts.
    pub fn spend_passing(&mut self, tick: u64, amount: u64) -> Result<()> {
        let (latest, count, most) = self.passing;
        let count = amount + if tick == latest { count } else { 0 };
        self.passing = (tick, count, most.max(count));
        self.spend(Allowance::Events, count.saturating_sub(most))
    }

    /// The largest share of any allowance that is gone, and of which a longer step would use more.
    pub fn share(&self) -> f64 {
        use Allowance::*;
        let mut amounts = self.amounts;
        amounts[Events as usize] -= self.passing.2;
        let share = |allowance: Allowance| amounts[allowance as usize] as f64 / allowance.limit().0 as f64;
        [Events, Lines, TextBytes, BlockWrites, NewChunks].map(share).into_iter().fold(0.0, f64::max)
    }
}

/// Checks a name that the host will keep, of which it keeps `kept` already.
pub(crate) fn check_name(name: &str, kept: usize, what: &str) -> Result<()> {
    ensure!(
        name.len() <= NAME_BYTES,
        "went past the limit of {NAME_BYTES} bytes in the name of one of its {what}"
    );
    ensure!(
        !name.contains(char::is_control),
        "put a control character in `{name}`, the name of one of its {what}"
    );
    ensure!(kept < NAMES, "went past the limit of {NAMES} {what}");
    Ok(())
}

/// Refuses what is not finite, since the bits of a NaN differ between processors. Gives the size.
pub(crate) fn check_value(value: &Value) -> Result<usize> {
    let numbers = value.as_numbers().unwrap_or_default();
    ensure!(
        value.as_f64().iter().chain(numbers).all(|number| number.is_finite()),
        "gave {value}, which is not a finite number"
    );
    Ok(size_of::<Value>() + size_of_val(numbers) + value.as_str().map_or(0, str::len))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_that_changes_phase_as_one_does_not_shorten_the_steps() {
        let mut spent = Spent::default();
        (1..=3).for_each(|tick| spent.spend_passing(tick, 100_000).unwrap());
        assert_eq!(spent.share(), 0.0);
        spent.spend(Allowance::Events, 50_000).unwrap();
        assert_eq!(spent.share(), 0.25);
        assert!(spent.spend_passing(3, 50_001).is_err());
    }
}
