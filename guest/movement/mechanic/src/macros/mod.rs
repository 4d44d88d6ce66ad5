//! The macro files of parkour mods, in and out. All give the yaw as a change from the tick before.

mod cyv;
mod parkour_calculator;
mod rows;
mod table;

pub use rows::{Macro, Start};

use crate::physics::Controls;
use crate::plan::MAX_TICKS;
use crate::rules::{Effects, Rules};
use rows::Row;
use tickloom_sdk::{Problem, Result, host};

/// The most ticks that are written as a macro: 25 minutes.
pub const MAX_EXPORT_TICKS: u64 = 30_000;

#[derive(Clone, Copy)]
pub enum Format {
    Mpk,
    MpkMacros,
    Cyv,
    ParkourCalculator,
}

/// By their names as documents.
pub const FORMATS: [(&str, Format); 4] = [
    ("mpk", Format::Mpk),
    ("mpkmacros", Format::MpkMacros),
    ("cyv", Format::Cyv),
    ("parkour-calculator", Format::ParkourCalculator),
];

/// Whether the user has asked for a macro.
pub fn is_exported() -> bool {
    FORMATS.iter().any(|(name, _)| host::report::wants_document(name))
}

impl Macro {
    /// Reads any of the formats.
    pub fn read(text: &str, uses_start: bool, effects: &Effects) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        let read = match text.trim_start().chars().next() {
            Some('[') => cyv::read(text),
            Some('{') => parkour_calculator::read(text, uses_start, effects),
            _ => table::read(text),
        };
        let read = read.and_then(|read| match read.program.ticks {
            0 => Err("the macro has no ticks; add a row for each".to_owned()),
            1..=MAX_TICKS => Ok(read),
            _ => Err(format!("the macro passes the limit of {MAX_TICKS} ticks; make it shorter")),
        });
        read.map_err(|message| Problem::with_setting("macro", message))
    }
}

impl Format {
    pub fn write(self, ticks: &[Controls], start: Start, rules: &Rules, effects: &Effects) -> String {
        // The mod adds the turns up in f32, so each is measured from where that leaves it.
        let (mut yaw, mut pitch) = (start.yaw, start.pitch);
        let rows = ticks.iter().map(|&controls| {
            let turn = controls.yaw - yaw;
            let tilt = controls.pitch - pitch;
            (yaw, pitch) = (yaw + turn, pitch + tilt);
            Row { controls, turn, tilt }
        });
        match self {
            Self::Mpk => table::write_mpk(rows, start),
            Self::MpkMacros => table::write_mpk_macros(rows),
            Self::Cyv => cyv::write(rows),
            Self::ParkourCalculator => parkour_calculator::write(rows, start, rules.name, effects),
        }
    }
}
