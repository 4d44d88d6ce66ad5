//! Numbers and places, for reading.

use tickloom_sdk::{BlockPos, Vec3, host};

/// A number to nine decimal places at most. One that would then vanish keeps its exponent.
pub fn short(number: f64) -> String {
    if number != 0.0 && number.abs() < 1e-9 { format!("{number:.1e}") } else { rounded(number, 9) }
}

/// Without trailing zeros.
pub fn rounded(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// A number as another one and a difference: `4 + 0.15`.
pub fn beyond(zero: f64, number: f64, decimals: usize) -> String {
    let sign = if number > zero { '+' } else { '-' };
    format!("{} {sign} {}", rounded(zero, decimals), rounded((number - zero).abs(), decimals))
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("{}, {}, {}", short(x), short(y), short(z))
}

pub fn block_at(pos: BlockPos) -> String {
    let state = host::blocks::describe(host::blocks::get(pos)).state;
    let name = state.split('[').next().unwrap_or_default();
    format!("the {} at {}", name.strip_prefix("minecraft:").unwrap_or(name), point(pos.corner()))
}
