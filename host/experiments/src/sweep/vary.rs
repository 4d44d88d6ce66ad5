//! Reads the values after `--vary KEY=`.

use crate::results::Values;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use tickloom_manifest::typed;

const MAX_LISTED: u64 = 100_000;
const MAX_DECIMALS: u32 = 15;

/// What a range without a step stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// The whole numbers.
    Whole,
    /// At least ten to this power of evenly spaced numbers.
    Fine(u32),
}

/// Reads values and ranges between commas, or between semicolons if there are any. What is in brackets
/// stays together. A range is `A..B`, which leaves out B, or `A..=B`, perhaps with `:STEP`.
pub fn read_values(text: &str, spacing: Spacing) -> Result<Values> {
    let items = Some(split(text, ';')).filter(|items| items.len() > 1).unwrap_or_else(|| split(text, ','));
    let mut listed = Vec::new();
    for &item in &items {
        ensure!(!item.is_empty(), "a value is empty; write V1,V2 or LOW..HIGH");
        match read_range(item, if items.len() == 1 { spacing } else { Spacing::Whole })? {
            Some(range) if items.len() == 1 => return Ok(range),
            Some(range) => listed.extend((0..range.count().min(MAX_LISTED + 1)).map(|at| range.get(at))),
            None => listed.push(item.to_owned()),
        }
        ensure!(
            listed.len() as u64 <= MAX_LISTED,
            "the list is past the limit of {MAX_LISTED} values; a single range may have more"
        );
    }
    let mut seen = BTreeSet::new();
    if let Some(doubled) = listed.iter().find(|value| !seen.insert(*value)) {
        bail!(
            "`{doubled}` comes twice; put `;` between values that hold commas, such as \"10,63,5;30,63,0\""
        );
    }
    Ok(Values::List(listed))
}

/// The text with the times in its ranges as ticks: `1:00..2:00:10s` is `1200..2400:200`.
pub fn ranges_in_ticks(text: &str) -> Result<String> {
    let convert = |item: &str| {
        let Some((low, rest)) = item.split_once("..") else { return Ok(item.to_owned()) };
        let (dots, rest) = rest.strip_prefix('=').map_or(("..", rest), |rest| ("..=", rest));
        // The end has as many colons as the start, and one more begins the step.
        let colon = rest.match_indices(':').nth(low.matches(':').count());
        let (high, step) = colon.map_or((rest, "1"), |(at, _)| (&rest[..at], &rest[at + 1..]));
        let form = || {
            format!("`{item}` is no range of ticks; write both ends alike, as in 0..90s:5s or 0:00..1:30:5s")
        };
        let [Some(low), Some(high), Some(stride)] = [low, high, step].map(typed::signed_ticks) else {
            bail!(form())
        };
        // `0..1:30` would be the one value 0.
        ensure!(typed::ticks(rest).is_err() || colon.is_none() || stride <= high.saturating_sub(low), form());
        Ok(format!("{low}{dots}{high}:{stride}"))
    };
    Ok(text.split([',', ';']).map(convert).collect::<Result<Vec<_>>>()?.join(","))
}

fn split(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0usize;
    let parts = text.split(|character| {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == separator && depth == 0
    });
    parts.map(str::trim).collect()
}

/// `None` if the text is no range. A path such as `../mod.wasm` is none.
fn read_range(text: &str, spacing: Spacing) -> Result<Option<Values>> {
    let Some((low, rest)) = text.split_once("..") else { return Ok(None) };
    if low.trim().parse::<f64>().is_err() {
        return Ok(None);
    }
    let (rest, has_end) = rest.strip_prefix('=').map_or((rest, false), |rest| (rest, true));
    let (high, step) = rest.split_once(':').map_or((rest, None), |(high, step)| (high, Some(step)));
    let form = || format!("`{text}` is no range; write LOW..HIGH or LOW..HIGH:STEP, such as -2.5..2.5:0.5");
    let written = [low, high, step.unwrap_or("1")].map(Decimal::read);
    let [Some(low), Some(high), Some(stride)] = written else { bail!(form()) };

    let mut decimals = low.decimals.max(high.decimals).max(stride.decimals);
    let span = |decimals| high.units(decimals) - low.units(decimals);
    ensure!(stride.digits > 0, "the step of `{text}` must be above 0");
    ensure!(
        span(decimals) + i128::from(has_end) > 0,
        "`{text}` is empty: A..B goes upward and leaves out B, and A..=B includes it"
    );
    let step = match (step, spacing) {
        (None, Spacing::Fine(power)) => {
            while span(decimals) < 10i128.pow(power) && decimals < MAX_DECIMALS && span(decimals) > 0 {
                decimals += 1;
            }
            10i128.pow(span(decimals).max(1).ilog10().saturating_sub(power))
        }
        (None, Spacing::Whole) if decimals > 0 => bail!("`{text}` needs a step, as in `{text}:0.1`"),
        _ => stride.units(decimals),
    };
    let range = || {
        Some(Values::Steps {
            first: low.units(decimals).try_into().ok()?,
            step: step.try_into().ok()?,
            count: ((span(decimals) + i128::from(has_end) + step - 1) / step).try_into().ok()?,
            decimals: decimals as u8,
        })
    };
    range().with_context(|| format!("the numbers of `{text}` have too many digits")).map(Some)
}

/// A number as it was written.
#[derive(Clone, Copy)]
struct Decimal {
    digits: i64,
    decimals: u32,
}

impl Decimal {
    fn read(text: &str) -> Option<Self> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        // `1...5` could be from 1 to 5, or from 1 to a half.
        let is_plain =
            whole.ends_with(|last: char| last.is_ascii_digit()) && fraction.len() as u32 <= MAX_DECIMALS;
        let digits = format!("{whole}{fraction}").parse().ok().filter(|_| is_plain)?;
        Some(Self { digits, decimals: fraction.len() as u32 })
    }

    fn units(self, decimals: u32) -> i128 {
        i128::from(self.digits) * 10i128.pow(decimals - self.decimals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(text: &str) -> Vec<String> {
        let values = read_values(text, Spacing::Whole).unwrap();
        (0..values.count()).map(|index| values.get(index)).collect()
    }

    #[test]
    fn ranges_leave_out_their_end_and_count_in_decimals() {
        assert_eq!(all("-1..2"), ["-1", "0", "1"]);
        assert_eq!(all("0..=20:10"), ["0", "10", "20"]);
        assert_eq!(all("-0.2..0.2:0.1"), ["-0.2", "-0.1", "0", "0.1"]);
        assert_eq!(all("0..1:0.1").len(), 10);
        assert_eq!(all("9.5..=10.5:0.5, 7"), ["9.5", "10", "10.5", "7"]);
    }

    #[test]
    fn ranges_may_be_times() {
        assert_eq!(all(&ranges_in_ticks("1:00..=2:00:30s, 5s").unwrap()), ["1200", "1800", "2400", "5s"]);
        assert_eq!(all(&ranges_in_ticks("0..2s:20").unwrap()), ["0", "20"]);
        assert!(ranges_in_ticks("0..1:30").is_err());
    }

    #[test]
    fn values_may_hold_commas() {
        assert_eq!(all("1,2,3; 4,5"), ["1,2,3", "4,5"]);
        assert_eq!(all("[1,2],[3,4]"), ["[1,2]", "[3,4]"]);
        assert_eq!(all("sj(12, 45),../a.wasm"), ["sj(12, 45)", "../a.wasm"]);
    }

    #[test]
    fn a_free_range_is_cut_finely() {
        let values = read_values("0.5..1.3", Spacing::Fine(2)).unwrap();
        assert_eq!((values.count(), values.get(1)), (800, "0.501".to_owned()));
    }

    #[test]
    fn doubtful_text_is_refused() {
        for text in
            ["", "1,,2", "1,1", "5..1", "1..1", "0.5..3", "1...5", "1..", "1..5:0", "1..5:-1", "0..1e3"]
        {
            assert!(read_values(text, Spacing::Whole).is_err(), "{text}");
        }
    }
}
