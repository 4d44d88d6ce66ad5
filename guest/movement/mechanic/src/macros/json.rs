//! The two formats that are JSON: Cyv's, and ParkourCalculatorMod's.

use super::{Macro, Row, Start, angle, held};
use crate::plan::{Op, WIDEST_ANGLE};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::borrow::Cow;
use tickloom_movement::Keys;
use tickloom_sdk::Vec3;

const CYV_KEYS: &str = "WASDJPN";
const KEY_NAMES: [(&str, char); 8] = [
    ("W", 'W'),
    ("A", 'A'),
    ("S", 'S'),
    ("D", 'D'),
    ("SPRINT", 'P'),
    ("SNEAK", 'N'),
    ("JUMP", 'J'),
    ("RIGHT_CLICK", 'U'),
];

pub fn read_cyv(text: &str) -> Result<Macro, String> {
    let rows: Vec<Vec<Value>> =
        serde_json::from_str(text).map_err(|error| format!("the macro is not in Cyv's format: {error}"))?;
    let mut read = Macro::default();
    for (index, row) in rows.iter().enumerate() {
        let (keys, turn, tilt) =
            cyv_row(row).map_err(|cause| format!("row {} of the macro: {cause}", index + 1))?;
        read.push(keys, turn, tilt, 1);
    }
    Ok(read)
}

/// A value may be written as itself or as text.
fn cyv_row(row: &[Value]) -> Result<(Keys, f32, f32), String> {
    let text =
        |value: &'_ Value| value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    let Some((cells, [turn, tilt])) = row.split_at_checked(CYV_KEYS.len()) else {
        return Err(format!(
            "it has {} values; write nine: W, A, S, D, jump, sprint, sneak, yaw change, pitch change",
            row.len()
        ));
    };
    let mut keys = Keys::NONE;
    for (letter, cell) in CYV_KEYS.chars().zip(cells) {
        let held = held(&text(cell))?;
        keys.key(letter).into_iter().for_each(|key| *key = held);
    }
    Ok((keys, angle(&text(turn))?, angle(&text(tilt))?))
}

pub fn write_cyv(rows: impl Iterator<Item = Row>) -> String {
    let rows = rows.map(|Row { controls, turn, tilt }| {
        let Keys { forward, left, back, right, jump, sprint, sneak, .. } = controls.keys;
        (forward, left, back, right, jump, sprint, sneak, turn, tilt)
    });
    serde_json::to_string(&rows.collect::<Vec<_>>()).expect("rows can be written") + "\n"
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Calculation {
    mc_version: Option<String>,
    start: Option<CalculationStart>,
    rows: Vec<CalculationRow>,
}

#[derive(Serialize, Deserialize)]
struct CalculationStart {
    #[serde(serialize_with = "as_list")]
    pos: Vec3,
    #[serde(default, serialize_with = "as_list")]
    vel: Vec3,
    #[serde(default)]
    yaw: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CalculationRow {
    keys: Vec<Cow<'static, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    yaw: Option<f32>,
    #[serde(default)]
    yaw_locked: bool,
    #[serde(default)]
    speed_amplifier: u8,
    #[serde(default)]
    jump_boost_amplifier: u8,
}

fn as_list<S: serde::Serializer>(vector: &Vec3, serializer: S) -> Result<S::Ok, S::Error> {
    [vector.x, vector.y, vector.z].serialize(serializer)
}

pub fn read_parkour_calculator(text: &str) -> Result<Macro, String> {
    let Calculation { mc_version, start, rows } = serde_json::from_str(text)
        .map_err(|error| format!("the macro is not in ParkourCalculatorMod's format: {error}"))?;
    let check = |yaw: f32, place: &dyn Fn() -> String| {
        (f64::from(yaw.abs()) <= WIDEST_ANGLE)
            .then_some(yaw)
            .ok_or_else(|| format!("{} of the macro: the yaw {yaw:e} is too great", place()))
    };
    let mut read = Macro { version: mc_version, ..Macro::default() };
    if let Some(CalculationStart { pos, vel, yaw }) = start {
        read.start = Some(Start { pos, velocity: vel, yaw: check(yaw, &|| "the start".into())?, pitch: 0.0 });
    }
    // Until a row names a level, the settings' effects hold.
    let (mut speed, mut jump_boost) = (0, 0);
    for (index, row) in rows.iter().enumerate() {
        let place = || format!("row {}", index + 1);
        let mut keys = Keys::NONE;
        for name in row.keys.iter().filter(|name| !name.eq_ignore_ascii_case("LEFT_CLICK")) {
            let letter =
                KEY_NAMES.iter().find(|known| known.0.eq_ignore_ascii_case(name.trim())).map(|known| known.1);
            *letter.and_then(|letter| keys.key(letter)).ok_or_else(|| {
                format!(
                    "{} of the macro: `{name:.40}` is not a key; choose from {}",
                    place(),
                    KEY_NAMES.map(|known| known.0).join(", ")
                )
            })? = true;
        }
        let yaw = row.yaw.map(|yaw| check(yaw, &place)).transpose()?;
        let changes = [
            yaw.filter(|_| row.yaw_locked).map(Op::Look),
            (row.speed_amplifier != speed).then_some(Op::Speed(row.speed_amplifier.into())),
            (row.jump_boost_amplifier != jump_boost)
                .then_some(Op::JumpBoost(row.jump_boost_amplifier.into())),
        ];
        (speed, jump_boost) = (row.speed_amplifier, row.jump_boost_amplifier);
        read.program.ops.extend(changes.into_iter().flatten());
        read.push(keys, yaw.filter(|_| !row.yaw_locked).unwrap_or(0.0), 0.0, 1);
    }
    Ok(read)
}

pub fn write_parkour_calculator(rows: impl Iterator<Item = Row>, start: Start, version: &str) -> String {
    let level = |level: Option<u16>| level.unwrap_or(0).try_into().unwrap_or(u8::MAX);
    let rows = rows.map(|Row { controls, turn, .. }| CalculationRow {
        keys: KEY_NAMES
            .iter()
            .filter(|known| controls.keys.holds(known.1))
            .map(|known| known.0.into())
            .collect(),
        yaw: (turn != 0.0).then_some(turn),
        yaw_locked: false,
        speed_amplifier: level(controls.speed),
        jump_boost_amplifier: level(controls.jump_boost),
    });
    let start = Some(CalculationStart { pos: start.pos, vel: start.velocity, yaw: start.yaw });
    let file = Calculation { mc_version: Some(version.to_owned()), start, rows: rows.collect() };
    serde_json::to_string_pretty(&file).expect("rows can be written") + "\n"
}
