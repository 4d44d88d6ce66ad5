//! A bell that strikes once a second: the smallest mechanic with a hook of its own.

use tickloom_sdk::{self as sdk, Channel, Launch, Mechanic, Plugin, Progress, Reach, Result, Step, Value};

/// Rises when the saved state changes its form.
const FORMAT: u8 = 1;

mod bindings {
    wit_bindgen::generate!({
        path: "wit/bell",
        pub_export_macro: true,
        export_macro_name: "export_hook_interfaces",
    });
}

sdk::hooks! {
    /// The bell's hooks.
    trait BellMod in example::bell;
    /// How loud a stroke is.
    fn loudness(stroke: u64) -> f64 = call(stroke);
}

const TICKS_PER_STROKE: u64 = 20;

/// What ends the chain of mods, and is called directly when there are none.
struct Vanilla;

impl BellMod for Vanilla {
    fn loudness(&mut self, stroke: u64) -> f64 {
        if stroke.is_multiple_of(4) { 90.0 } else { 60.0 }
    }
}

struct Bell {
    is_hooked: bool,
    strokes: Channel<1>,
    loudest: f64,
}

impl Plugin for Bell {
    fn start(launch: &Launch) -> Result<Self> {
        Ok(Self {
            is_hooked: Reach::of(launch, "loudness").is_hooked(),
            strokes: Channel::open("stroke", ["loudness"]),
            loudest: sdk::restore(FORMAT, launch)?.unwrap_or(0.0),
        })
    }

    fn save(&self) -> Vec<u8> {
        sdk::save(FORMAT, &self.loudest)
    }

    fn report(&self) {
        sdk::host::report::measure("loudest", self.loudest);
    }
}

impl Mechanic for Bell {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        let tick = step.first;
        if tick.is_multiple_of(TICKS_PER_STROKE) {
            let stroke = tick / TICKS_PER_STROKE;
            let loudness = if self.is_hooked { next::loudness(stroke) } else { Vanilla.loudness(stroke) };
            self.loudest = self.loudest.max(loudness);
            self.strokes.emit(tick, 0, || [Value::Float(loudness)]);
        }
        Ok(Progress { ticks: 1, finished: false })
    }
}

sdk::export_mechanic!(Bell);
sdk::export_mod!(crate, Vanilla);
