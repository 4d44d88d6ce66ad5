//! What all the formats are read into and written from.

use crate::physics::Controls;
use crate::plan::{Hold, MAX_ANGLE, Op, Program};
use serde::{Deserialize, Serialize};
use tickloom_movement::Keys;
use tickloom_sdk::Vec3;

/// A macro that has been read.
#[derive(Default)]
pub struct Macro {
    pub program: Program,
    pub start: Option<Start>,
    /// The game version that it was made for, if it says.
    pub version: Option<String>,
    /// What the file holds that is not followed.
    pub note: Option<String>,
}

/// Where a plan begins.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Start {
    pub pos: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub pitch: f32,
}

/// One tick, as it is written.
pub struct Row {
    pub controls: Controls,
    pub turn: f32,
    pub tilt: f32,
}

impl Macro {
    /// Adds a row that is played `times` times, turning each time.
    pub fn push(&mut self, keys: Keys, turn: f32, tilt: f32, times: u32) {
        let ops = &mut self.program.ops;
        let turns = [(turn != 0.0).then_some(Op::Turn(turn)), (tilt != 0.0).then_some(Op::Tilt(tilt))];
        let loops = times != 1 && turns.iter().any(Option::is_some);
        let start = ops.len();
        ops.extend(turns.into_iter().flatten());
        ops.push(Op::Hold(Hold { ticks: if loops { 1 } else { times }, keys, ..Hold::default() }));
        if loops {
            ops.insert(start, Op::Repeat { times, end: ops.len() + 2 });
            ops.push(Op::Again { body: start + 1 });
        }
        self.program.ticks += u64::from(times);
    }
}

/// A cell that says whether a key is held.
pub fn held(cell: &str) -> Result<bool, String> {
    match cell {
        "1" | "1.0" => Ok(true),
        "0" | "0.0" | "" => Ok(false),
        _ if cell.eq_ignore_ascii_case("false") => Ok(false),
        _ if cell.eq_ignore_ascii_case("true") => Ok(true),
        _ => Err(format!("`{cell:.40}` does not say whether a key is held; write true or false, or 1 or 0")),
    }
}

/// A cell with an angle in degrees. Spreadsheets in many countries write a decimal comma.
pub fn angle(cell: &str) -> Result<f32, String> {
    let degrees = if cell.is_empty() { Ok(0.0) } else { cell.parse::<f32>() };
    let degrees = degrees.or_else(|_| cell.replace(',', ".").replace('−', "-").parse());
    let degrees = degrees.ok().filter(|degrees| f64::from(degrees.abs()) <= MAX_ANGLE);
    degrees.ok_or_else(|| {
        format!("`{cell:.40}` is not an angle; write a finite number of degrees, such as -45.5")
    })
}
