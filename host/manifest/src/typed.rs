//! Positions, times and seeds as people type them, or copy them from the game.

use serde::{Deserialize, Deserializer};
use tickloom_world::Dimension;

const TICKS_PER_SECOND: f64 = 20.0;
/// Up to here an `f64` tells a whole number of ticks from a fraction.
const MAX_TIME_TICKS: f64 = 1e12;

/// The text with each typographic minus made plain.
pub fn plain_minus(text: &str) -> String {
    text.replace(['−', '–', '‑'], "-")
}

/// The command that F3+C copies: `/execute in minecraft:the_end run tp @s 10.50 63.00 5.50 90.0 12.0`.
#[derive(Clone, Debug, PartialEq)]
pub struct Teleport {
    /// As it is written, if it is.
    pub dimension: Option<String>,
    /// The feet.
    pub pos: [f64; 3],
    /// Yaw and pitch.
    pub facing: Option<[f64; 2]>,
}

impl Teleport {
    /// `None` if the text is no such command.
    pub fn read(text: &str) -> Option<Self> {
        let text = plain_minus(text);
        let words: Vec<_> = text.trim().trim_start_matches('/').split_whitespace().collect();
        let (dimension, command) = match &words[..] {
            ["execute", "in", dimension, "run", command @ ..] => (Some((*dimension).to_owned()), command),
            command => (None, command),
        };
        let (["tp" | "teleport", "@s" | "@p", rest @ ..] | ["tp" | "teleport", rest @ ..]) = command else {
            return None;
        };
        let number = |word: &&str| word.parse().ok().filter(|number: &f64| number.is_finite());
        match rest.iter().map(number).collect::<Option<Vec<_>>>()?[..] {
            [x, y, z] => Some(Self { dimension, pos: [x, y, z], facing: None }),
            [x, y, z, yaw, pitch] => Some(Self { dimension, pos: [x, y, z], facing: Some([yaw, pitch]) }),
            _ => None,
        }
    }

    /// Refuses a position that was copied in another dimension.
    pub fn check_dimension(&self, ours: Dimension) -> Result<(), String> {
        let is_ours = |name: &str| {
            name.trim_start_matches("minecraft:").trim_start_matches("the_").parse::<Dimension>() == Ok(ours)
        };
        match &self.dimension {
            Some(name) if !is_ours(name) => Err(format!(
                "that position is in {name}, and the run is in the {ours}; copy one there, or give only X,Y,Z"
            )),
            _ => Ok(()),
        }
    }
}

/// A position, or any list of numbers: `1,2,3`, `1 2 3`, `(1, 2, 3)`, `XYZ: 1 / 2 / 3`, `x=1 y=2 z=3` or a [`Teleport`].
pub fn numbers(text: &str) -> Option<Vec<f64>> {
    if let Some(teleport) = Teleport::read(text) {
        return Some(teleport.pos.into());
    }
    let text = plain_minus(text).to_lowercase();
    let text = match text.trim().split_once(':') {
        // The debug screen adds the place within the chunk, in brackets.
        Some(("block", rest)) => rest.trim().split(" [").next()?,
        Some(("xyz" | "position" | "pos" | "targeted block" | "looking at" | "looking at block", rest)) => {
            rest
        }
        _ => &text,
    };
    let text = without_axes(text).replace(['[', ']', '(', ')', '{', '}'], " ");
    if text.contains('/') {
        // Between slashes, a comma is a decimal comma. A lone slash may be a fraction.
        let parts: Vec<_> = text.split('/').map(|part| number(&part.trim().replace(',', "."))).collect();
        let is_fraction = parts.len() == 2 && !text.contains(" / ");
        return parts.into_iter().collect::<Option<_>>().filter(|_| !is_fraction);
    }
    let has_gap = text.contains(',') && text.split(',').any(|part| part.trim().is_empty());
    text.replace(',', " ").split_whitespace().map(number).collect::<Option<_>>().filter(|_| !has_gap)
}

/// Drops the labels of `x: 1, y: 2, z: 3`. Those out of order stay, and spoil the reading.
fn without_axes(text: &str) -> String {
    let axes: String = text.matches(['x', 'y', 'z']).collect();
    if axes != "xyz" && axes != "xz" {
        return text.to_owned();
    }
    ["x:", "y:", "z:", "x=", "y=", "z="].iter().fold(text.to_owned(), |text, label| text.replace(label, " "))
}

/// `/data get` prints a `d` after each number.
fn number(word: &str) -> Option<f64> {
    word.strip_suffix('d').unwrap_or(word).parse().ok()
}

/// Ticks from 0 up: `1800`, `1800t`, `90s`, `1.5min`, `2h`, `1:30`, `1:30.05` or `1:00:00`.
pub fn ticks(text: &str) -> Result<u64, String> {
    text.trim().parse().ok().or_else(|| time(text)).ok_or_else(|| {
        format!("`{text}` is not a whole number of ticks from 0 up, nor a time such as 90s or 1:30 in steps of 0.05 s")
    })
}

/// As [`ticks`], or negative.
pub fn signed_ticks(text: &str) -> Option<i64> {
    let text = plain_minus(text.trim());
    let (sign, size) = text.strip_prefix('-').map_or((1, &*text), |size| (-1, size));
    Some(sign * i64::try_from(ticks(size).ok()?).ok()?)
}

/// For a key of a TOML file that holds a number of ticks, or a time as text.
pub fn deserialize_ticks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    ticks(&text).map(Some).map_err(serde::de::Error::custom)
}

fn time(text: &str) -> Option<u64> {
    let text = text.trim().to_lowercase();
    let decimal = |text: &str| {
        text.parse::<f64>().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
    };
    let whole = |text: &str| decimal(text).filter(|_| !text.contains('.'));
    let sixtieths =
        |text: &str| decimal(text).filter(|&part| part < 60.0 && text.find('.').unwrap_or(text.len()) == 2);
    let seconds = match text.split(':').collect::<Vec<_>>()[..] {
        [minutes, seconds] => whole(minutes)? * 60.0 + sixtieths(seconds)?,
        [hours, minutes, seconds] => {
            whole(hours)? * 3600.0 + sixtieths(minutes)? * 60.0 + sixtieths(seconds)?
        }
        _ => {
            let (amount, unit) = text.split_at(text.find(char::is_alphabetic)?);
            let unit = match unit {
                "t" | "gt" | "tick" | "ticks" => 1.0 / TICKS_PER_SECOND,
                "s" | "sec" | "second" | "seconds" => 1.0,
                "m" | "min" | "minute" | "minutes" => 60.0,
                "h" | "hour" | "hours" => 3600.0,
                _ => return None,
            };
            decimal(amount.trim())? * unit
        }
    };
    let ticks = seconds * TICKS_PER_SECOND;
    (ticks <= MAX_TIME_TICKS && (ticks - ticks.round()).abs() < 1e-3).then_some(ticks.round() as u64)
}

/// A seed as `/seed` prints it, `Seed: [-417]`, or else as [`game_seed`] takes it.
pub fn seed(text: &str) -> i64 {
    let plain = plain_minus(text.trim());
    let bare = plain.strip_prefix("Seed:").unwrap_or(&plain).trim();
    let bare = bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(bare);
    bare.trim().parse().unwrap_or_else(|_| game_seed(text))
}

/// A seed as the game's own box takes it: a number, or text under `String.hashCode`.
pub fn game_seed(text: &str) -> i64 {
    let hash =
        || text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    text.trim().parse().unwrap_or_else(|_| hash().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_read_as_the_game_shows_them() {
        for text in [
            "10.5 / 63 / -5.5",
            "XYZ: 10.500 / 63.00000 / −5.500",
            "10,5 / 63,0 / -5,5",
            "(10.5,\u{a0}63, –5.5)",
            "[10.5d, 63.0d, -5.5d]",
            "X: 10.5 Y: 63 Z: -5.5",
            "/execute in minecraft:the_end run tp @s 10.50 63.00 -5.50 90.0 12.0",
        ] {
            assert_eq!(numbers(text), Some(vec![10.5, 63.0, -5.5]), "{text}");
        }
        assert_eq!(numbers("Block: 17 63 5 [1 15 5]"), Some(vec![17.0, 63.0, 5.0]));
        for text in ["x=1 z=2 y=3", "1 / / 3", "1/2", "~ ~1 ~", "/tp @s 1 2"] {
            assert_eq!(numbers(text), None, "{text}");
        }
    }

    #[test]
    fn times_are_whole_ticks() {
        for text in ["1800", "1800t", "90s", "90 S", "1.5min", "1:30", "0:01:30", "1:30.00"] {
            assert_eq!(ticks(text), Ok(1800), "{text}");
        }
        assert_eq!(ticks("1:23.45"), Ok(1669));
        assert_eq!(signed_ticks("−2s"), Some(-40));
        for text in ["", "1:3", "1:60", "0.01s", "1.5", "-1", "5ms", "1e3s"] {
            assert!(ticks(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_seed_may_keep_its_brackets() {
        for text in ["[-417]", "Seed: [-417]", "−417"] {
            assert_eq!(seed(text), -417, "{text}");
        }
        assert_eq!(seed("[a]"), game_seed("[a]"));
    }
}
