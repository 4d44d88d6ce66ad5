//! Coordinates as people type them, or copy them from the game's debug screen.

use std::ffi::OsString;
use tickloom_manifest::typed;
use tickloom_world::{BlockBox, BlockPos, MAX_COORDINATE, MAX_Y, MIN_Y};

/// Gives each position after `world block … --at` an `--at` of its own. A list that may begin
/// with a minus would otherwise swallow the options that follow it.
pub fn spread_positions(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut spread, mut in_list) = (Vec::<OsString>::new(), false);
    for argument in arguments {
        let text = argument.to_str().unwrap_or_default();
        // A mistyped position counts too, so that the error is about that.
        let is_number_first = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
        let is_position = is_number_first && text.contains(',') || position(text).is_ok();
        let is_first = spread.last().is_some_and(|last| last == "--at");
        if in_list && is_position && !is_first {
            spread.push("--at".into());
        }
        let is_ours = || spread.windows(2).any(|pair| pair == ["world", "block"]);
        in_list = in_list && is_position || (text == "--at" || text.starts_with("--at=")) && is_ours();
        spread.push(argument);
    }
    spread
}

pub fn position(text: &str) -> Result<BlockPos, String> {
    let pos = numbers(text, "X,Y,Z, such as -12,64,30")?;
    if !(MIN_Y..=MAX_Y).contains(&pos[1]) {
        return Err(format!("y must be from {MIN_Y} to {MAX_Y}; the order is X,Y,Z"));
    }
    Ok(pos)
}

pub fn column(text: &str) -> Result<[i32; 2], String> {
    numbers(text, "X,Z, such as -12,30")
}

pub fn area(text: &str) -> Result<BlockBox, String> {
    let [x1, z1, x2, z2] = numbers(text, "two opposite corners X1,Z1,X2,Z2, such as -100,-100,100,100")?;
    Ok(BlockBox::between([x1, MIN_Y, z1], [x2, MAX_Y, z2]))
}

/// A fraction stands for the cell that it lies in.
fn numbers<const N: usize>(text: &str, form: &str) -> Result<[i32; N], String> {
    let numbers = typed::numbers(text).filter(|numbers| numbers.iter().all(|number| number.is_finite()));
    let numbers = numbers.and_then(|numbers| <[f64; N]>::try_from(numbers).ok());
    match numbers {
        None => Err(format!("write {form}")),
        Some(numbers) if numbers.iter().any(|number| number.abs() > MAX_COORDINATE.into()) => {
            Err(format!("the world ends {MAX_COORDINATE} blocks from its middle"))
        }
        Some(numbers) => Ok(numbers.map(|number| number.floor() as i32)),
    }
}

/// The form in which settings and options take a point.
pub fn typed(point: &[impl Into<f64> + Copy]) -> String {
    let rounded = point.iter().map(|&number| ((number.into() * 100.0).round() / 100.0 + 0.0).to_string());
    rounded.collect::<Vec<_>>().join(",")
}
