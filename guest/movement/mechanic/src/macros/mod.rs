//! The macro files of parkour mods, in and out. All give the yaw as a change from the tick before.

mod cyv;
mod parkour_calculator;
mod table;

use crate::physics::Controls;
use crate::plan::{Cursor, Hold, MOST_TICKS, Op, Program, WIDEST_ANGLE};
use crate::rules::{Effects, Rules};
use serde::{Deserialize, Serialize};
use tickloom_movement::Keys;
use tickloom_sdk::{Problem, Result, Vec3};

/// The most ticks that are written as a macro: 25 minutes.
pub const LONGEST_EXPORT: u64 = 30_000;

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
struct Row {
    controls: Controls,
    turn: f32,
    tilt: f32,
}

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
            1..=MOST_TICKS => Ok(read),
            _ => Err(format!("the macro passes the limit of {MOST_TICKS} ticks; make it shorter")),
        });
        read.map_err(|message| Problem::with_setting("macro", message))
    }

    /// Adds a row that is played `times` times, turning each time.
    fn push(&mut self, keys: Keys, turn: f32, tilt: f32, times: u32) {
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

impl Format {
    pub fn write(self, program: &Program, start: Start, rules: Rules, effects: &Effects) -> String {
        // The mod adds the turns up in f32, so each is measured from where that leaves it.
        let (mut yaw, mut pitch) = (start.yaw, start.pitch);
        let rows = Cursor::new(yaw, pitch).play(program).map(|controls| {
            let (turn, tilt) = (controls.yaw - yaw, controls.pitch - pitch);
            (yaw, pitch) = (yaw + turn, pitch + tilt);
            Row { controls, turn, tilt }
        });
        match self {
            Self::Mpk => table::write_mpk(rows, start),
            Self::MpkMacros => table::write_mpk_macros(rows),
            Self::Cyv => cyv::write(rows),
            Self::ParkourCalculator => parkour_calculator::write(rows, start, rules.version(), effects),
        }
    }
}

/// A cell that says whether a key is held.
fn held(cell: &str) -> std::result::Result<bool, String> {
    match cell {
        "1" | "1.0" => Ok(true),
        "0" | "0.0" | "" => Ok(false),
        _ if cell.eq_ignore_ascii_case("false") => Ok(false),
        _ if cell.eq_ignore_ascii_case("true") => Ok(true),
        _ => Err(format!("`{cell:.40}` does not say whether a key is held; write true or false, or 1 or 0")),
    }
}

/// A cell with an angle in degrees. Spreadsheets in many countries write a decimal comma.
fn angle(cell: &str) -> std::result::Result<f32, String> {
    let degrees = if cell.is_empty() { Ok(0.0) } else { cell.parse::<f32>() };
    let degrees = degrees.or_else(|_| cell.replace(',', ".").replace('−', "-").parse());
    let degrees = degrees.ok().filter(|degrees| f64::from(degrees.abs()) <= WIDEST_ANGLE);
    degrees.ok_or_else(|| {
        format!("`{cell:.40}` is not an angle; write a finite number of degrees, such as -45.5")
    })
}
