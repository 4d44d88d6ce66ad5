//! A bell that strikes once a second: the smallest mechanic with a hook of its own.

use tickloom_sdk::{self as sdk, Channel, CheckResult, Launch, Plugin, Result, Saved, Tickable, Update, ensure};

sdk::hooks! {
    /// The bell's hooks.
    trait BellMod from ["wit/bell"];
}

const TICKS_PER_STROKE: u64 = 20;

/// What ends the chain of mods, and is called directly when there are none.
struct Vanilla;

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self)
    }
}

impl VanillaHooks for Vanilla {
    fn loudness(&mut self, stroke: u64) -> f64 {
        if stroke.is_multiple_of(4) { 90.0 } else { 60.0 }
    }

    fn check_loudness(&self, _stroke: &u64, decibels: &f64) -> CheckResult {
        ensure!((0.0..=200.0).contains(decibels), "{decibels} decibels; a stroke has from 0 to 200");
        Ok(())
    }
}

#[derive(Saved)]
struct Bell {
    hooks: Hooks,
    strokes: Channel<1>,
    #[saved]
    loudest: f64,
}

impl Plugin for Bell {
    fn start(launch: &Launch) -> Result<Self> {
        Ok(Self { hooks: Hooks::new(launch)?, strokes: Channel::open("stroke", ["loudness"]), loudest: 0.0 })
    }

    fn report(&self) {
        sdk::host::report::measure("loudest", self.loudest);
    }
}

// The bell has no entity and reads no block, so there is nothing to catch up with or to write back.
impl Tickable for Bell {
    fn catch_up(&mut self, _: Update) -> Result {
        Ok(())
    }

    fn tick(&mut self, tick: u64) -> Result {
        if tick.is_multiple_of(TICKS_PER_STROKE) {
            let loudness = self.hooks.loudness(&mut Vanilla, tick / TICKS_PER_STROKE);
            self.loudest = self.loudest.max(loudness);
            self.strokes.emit(tick, 0, || [loudness.into()]);
        }
        Ok(())
    }

    fn write_back(&mut self) {}
}

sdk::export_mechanic!(Bell, hooks: crate, vanilla: Vanilla);
