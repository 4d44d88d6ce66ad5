//! ParkourCalculatorMod's format: a JSON object with a start and rows.

use super::rows::{Macro, Row, Start};
use crate::plan::{MAX_ANGLE, Op};
use crate::rules::Effects;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use tickloom_movement::Keys;
use tickloom_sdk::Vec3;

const VERSION: f64 = 1.0;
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    version: Option<serde_json::Number>,
    mc_version: Option<String>,
    start: Option<FileStart>,
    rows: Vec<FileRow>,
}

#[derive(Serialize, Deserialize)]
struct FileStart {
    pos: [f64; 3],
    vel: Option<[f64; 3]>,
    yaw: Option<f32>,
    pitch: Option<f32>,
    #[serde(skip_serializing)]
    resume: Option<IgnoredAny>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct FileRow {
    keys: Vec<Cow<'static, str>>,
    #[serde(skip_serializing_if = "is_default")]
    yaw: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    yaw_locked: bool,
    #[serde(skip_serializing_if = "is_default")]
    pitch: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    pitch_locked: bool,
    #[serde(skip_serializing_if = "is_default")]
    speed_amplifier: u16,
    #[serde(skip_serializing_if = "is_default")]
    jump_boost_amplifier: u16,
    #[serde(skip_serializing_if = "is_default")]
    slowness_amplifier: u16,
    #[serde(skip_serializing_if = "is_default")]
    effects: Option<BTreeMap<Cow<'static, str>, u16>>,
    #[serde(skip_serializing)]
    teleport: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The effects that last a whole run, under the names that the file and the settings share.
fn lasting_effects(effects: &Effects) -> [(&'static str, u16); 5] {
    [
        ("levitation", effects.levitation),
        ("slow_falling", effects.slow_falling.into()),
        ("dolphins_grace", effects.dolphins_grace.into()),
        ("blindness", effects.blind.into()),
        ("weaving", effects.weaving.into()),
    ]
}

pub fn read(text: &str, uses_start: bool, effects: &Effects) -> Result<Macro, String> {
    let File { version, mc_version, start, rows } = serde_json::from_str(text)
        .map_err(|error| format!("the macro is not in ParkourCalculatorMod's format: {error}"))?;
    if let Some(version) = version.filter(|version| version.as_f64() != Some(VERSION)) {
        return Err(format!("the macro is of version {version}, and only version {VERSION} is known"));
    }
    let mut read = Macro { version: mc_version, ..Macro::default() };
    if let Some(start) = start.filter(|_| uses_start) {
        read_start(start, &mut read).map_err(|cause| format!("the start of the macro: {cause}"))?;
    }
    // Until a row names a level, the settings' effects hold.
    let mut previous = &FileRow::default();
    for (index, row) in rows.iter().enumerate() {
        check_row(row, previous, effects)
            .and_then(|()| read_row(row, previous, &mut read))
            .map_err(|cause| format!("row {} of the macro: {cause}", index + 1))?;
        previous = row;
    }
    let is_unknown = |name: &str| letter(name).is_none() && !name.eq_ignore_ascii_case("LEFT_CLICK");
    if let Some(name) = rows.iter().flat_map(|row| &row.keys).find(|name| is_unknown(name)) {
        read.note = Some(format!("The macro's `{name:.40}` is not a key, and is ignored as in the mod."));
    }
    Ok(read)
}

fn read_start(FileStart { pos, vel, yaw, pitch, resume }: FileStart, read: &mut Macro) -> Result<(), String> {
    if resume.is_some() {
        return Err("`resume`, a start in mid-run, cannot be followed; save the macro from its first tick, \
                    or set movement.macro_start=false"
            .to_owned());
    }
    let vector = |[x, y, z]: [f64; 3]| Vec3::new(x, y, z);
    let (yaw, pitch) = (checked(yaw)?.unwrap_or(0.0), checked(pitch)?);
    read.start = Some(Start { pos: vector(pos), velocity: vector(vel.unwrap_or_default()), yaw, pitch: 0.0 });
    read.program.ops.extend(pitch.map(look_at_pitch));
    Ok(())
}

/// Refuses what would change the movement and cannot be followed.
fn check_row(row: &FileRow, previous: &FileRow, effects: &Effects) -> Result<(), String> {
    if row.teleport {
        return Err(
            "`teleport` cannot be followed; split the macro there, and start the second part at that place"
                .to_owned(),
        );
    }
    let level_in =
        |row: &FileRow, name: &str| *row.effects.as_ref().and_then(|all| all.get(name)).unwrap_or(&0);
    for (name, set) in lasting_effects(effects) {
        let level = level_in(row, name);
        let has_levels = name == "levitation";
        let agrees = if has_levels { level == set } else { (level > 0) == (set > 0) };
        if !agrees && (level > 0 || level_in(previous, name) > 0) {
            let value = if has_levels { level.to_string() } else { (level > 0).to_string() };
            return Err(format!(
                "the effect `{name}` can only last a whole run; set movement.{name}={value}, and split the macro where it changes"
            ));
        }
    }
    Ok(())
}

fn read_row(row: &FileRow, previous: &FileRow, read: &mut Macro) -> Result<(), String> {
    let mut keys = Keys::NONE;
    for letter in row.keys.iter().filter_map(|name| letter(name)) {
        keys.key(letter).into_iter().for_each(|key| *key = true);
    }
    let (yaw, pitch) = (checked(row.yaw)?, checked(row.pitch)?);
    let changed = |level: fn(&FileRow) -> u16| Some(level(row)).filter(|&now| now != level(previous));
    let changes = [
        yaw.filter(|_| row.yaw_locked).map(Op::Look),
        pitch.filter(|_| row.pitch_locked).map(look_at_pitch),
        changed(|row| row.speed_amplifier).map(Op::Speed),
        changed(|row| row.jump_boost_amplifier).map(Op::JumpBoost),
        changed(|row| row.slowness_amplifier).map(Op::Slowness),
    ];
    read.program.ops.extend(changes.into_iter().flatten());
    let change = |angle: Option<f32>, is_locked: bool| angle.filter(|_| !is_locked).unwrap_or(0.0);
    read.push(keys, change(yaw, row.yaw_locked), change(pitch, row.pitch_locked), 1);
    Ok(())
}

fn look_at_pitch(pitch: f32) -> Op {
    Op::Pitch(pitch.clamp(-90.0, 90.0))
}

fn letter(name: &str) -> Option<char> {
    KEY_NAMES.iter().find(|known| known.0.eq_ignore_ascii_case(name.trim())).map(|known| known.1)
}

fn checked(angle: Option<f32>) -> Result<Option<f32>, String> {
    match angle {
        Some(angle) if f64::from(angle.abs()) > MAX_ANGLE => Err(format!("the angle {angle:e} is too great")),
        _ => Ok(angle),
    }
}

pub fn write(rows: impl Iterator<Item = Row>, start: Start, version: &str, effects: &Effects) -> String {
    let in_force = lasting_effects(effects).into_iter().filter(|&(_, level)| level > 0);
    let in_force: BTreeMap<_, _> = in_force.map(|(name, level)| (name.into(), level)).collect();
    let (mut yaw, mut pitch) = (start.yaw, start.pitch);
    let rows = rows.map(|Row { controls, .. }| {
        let (yaw, yaw_locked) = turn_to(&mut yaw, controls.yaw);
        let (pitch, pitch_locked) = turn_to(&mut pitch, controls.pitch);
        let held = KEY_NAMES.iter().filter(|known| controls.keys.holds(known.1));
        FileRow {
            keys: held.map(|known| known.0.into()).collect(),
            yaw,
            yaw_locked,
            pitch,
            pitch_locked,
            speed_amplifier: controls.speed.unwrap_or(effects.speed),
            jump_boost_amplifier: controls.jump_boost.unwrap_or(effects.jump_boost),
            slowness_amplifier: controls.slowness.unwrap_or(effects.slowness),
            effects: (!in_force.is_empty()).then(|| in_force.clone()),
            teleport: false,
        }
    });
    let list = |Vec3 { x, y, z }| [x, y, z];
    let file = File {
        version: Some((VERSION as u8).into()),
        mc_version: Some(version.to_owned()),
        start: Some(FileStart {
            pos: list(start.pos),
            vel: Some(list(start.velocity)),
            yaw: Some(start.yaw),
            pitch: Some(start.pitch),
            resume: None,
        }),
        rows: rows.collect(),
    };
    serde_json::to_string(&file).expect("rows can be written") + "\n"
}

/// What a row says of an angle, and whether that is locked: the change, unless rounding would make it miss.
fn turn_to(angle: &mut f32, target: f32) -> (Option<f32>, bool) {
    let from = std::mem::replace(angle, target);
    let change = target - from;
    if from + change == target { ((change != 0.0).then_some(change), false) } else { (Some(target), true) }
}
