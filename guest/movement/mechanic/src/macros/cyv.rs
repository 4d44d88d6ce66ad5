//! Cyv's format: a JSON array of rows, whose cells are all strings.

use super::rows::{Macro, Row, angle, held};
use serde_json::Value;
use std::borrow::Cow;
use tickloom_movement::Keys;

const KEYS: &str = "WASDJPN";

pub fn read(text: &str) -> Result<Macro, String> {
    let rows: Vec<Vec<Value>> =
        serde_json::from_str(text).map_err(|error| format!("the macro is not in Cyv's format: {error}"))?;
    let mut read = Macro::default();
    for (index, row) in rows.iter().enumerate() {
        let (keys, turn, tilt) =
            read_row(row).map_err(|cause| format!("row {} of the macro: {cause}", index + 1))?;
        read.push(keys, turn, tilt, 1);
    }
    Ok(read)
}

fn read_row(row: &[Value]) -> Result<(Keys, f32, f32), String> {
    let Some((cells, [turn, tilt, ..])) = row.split_at_checked(KEYS.len()) else {
        return Err(format!(
            "it has {} values; write nine: W, A, S, D, jump, sprint, sneak, yaw change, pitch change",
            row.len()
        ));
    };
    let mut keys = Keys::NONE;
    for (letter, cell) in KEYS.chars().zip(cells) {
        let held = held(&text(cell))?;
        keys.key(letter).into_iter().for_each(|key| *key = held);
    }
    Ok((keys, angle(&text(turn))?, angle(&text(tilt))?))
}

/// A value may be written as itself or as text.
fn text(cell: &Value) -> Cow<'_, str> {
    cell.as_str().map_or_else(|| cell.to_string().into(), |text| text.trim().into())
}

pub fn write(rows: impl Iterator<Item = Row>) -> String {
    let rows = rows.map(|Row { controls, turn, tilt }| {
        let Keys { forward, left, back, right, jump, sprint, sneak, .. } = controls.keys;
        format!(
            r#"["{forward}","{left}","{back}","{right}","{jump}","{sprint}","{sneak}","{turn:?}","{tilt:?}"]"#
        )
    });
    format!("[{}]\n", rows.collect::<Vec<_>>().join(",\n "))
}
