//! Numbers, places and tables as people read them.

use crate::rates::{Rate, TICKS_PER_HOUR};
use std::fmt;
use tickloom_sdk::{BlockBox, BlockPos, Vec3};

const LINE_WIDTH: usize = 100;

/// A cell as settings take it.
pub struct Cell(pub BlockPos);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.0.x, self.0.y, self.0.z)
    }
}

/// A point as settings take it, to a tenth of a block.
pub struct Point(pub Vec3);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] =
            [self.0.x, self.0.y, self.0.z].map(|coordinate| (coordinate * 10.0).round() / 10.0 + 0.0);
        write!(f, "{x},{y},{z}")
    }
}

/// A box, from corner to corner.
pub struct Corners(pub BlockBox);

impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", Cell(self.0.min), Cell(self.0.max))
    }
}

pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A rate, with no more digits than its error can bear.
pub fn rate(Rate { per_hour, error }: Rate) -> [String; 2] {
    let unit = 10_u64.pow((error as u64).max(10).ilog10() - 1);
    let rounded = |number: f64| grouped((number / unit as f64).round() as u64 * unit);
    match per_hour {
        0.0 => ["0".to_owned(), String::new()],
        ..9.95 => [format!("{per_hour:.1}"), format!("± {error:.1}")],
        _ => [rounded(per_hour), format!("± {}", rounded(error))],
    }
}

/// A share that is never rounded to nothing or to everything.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent <= 0.0 || percent >= 100.0 => format!("{percent:.0}%"),
        ..0.1 => "<0.1%".to_owned(),
        99.9.. => ">99.9%".to_owned(),
        percent @ 1.0..99.0 => format!("{percent:.0}%"),
        percent => format!("{percent:.1}%"),
    }
}

/// Ticks as time at play.
pub fn duration(ticks: u64) -> String {
    let (amount, unit) = match ticks {
        ..200 => (ticks as f64, "tick"),
        200..2400 => (ticks as f64 / 20.0, "second"),
        2400..TICKS_PER_HOUR => (ticks as f64 / 1200.0, "minute"),
        _ => (ticks as f64 / TICKS_PER_HOUR as f64, "hour"),
    };
    let amount = if amount < 10.0 { (amount * 10.0).round() / 10.0 } else { amount.round() };
    format!("{amount} {unit}{}", if amount == 1.0 { "" } else { "s" })
}

/// A mob's, block's or biome's name in a sentence.
pub fn with_spaces(name: &str) -> String {
    name.replace('_', " ")
}

/// Finishes a message about a name that is not among the known ones.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.collect();
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name)).min();
    match nearest {
        Some((edits, name)) if edits <= 1 + typed.len() / 4 => format!("did you mean `{name}`?"),
        _ => format!("use one of {}", known.join(", ")),
    }
}

/// Indented lines. `layout` has `<` or `>` for each column, repeating from its second; `+` is a
/// column that hangs on the one before it.
pub fn table(rows: &[Vec<String>], layout: &str) -> Vec<String> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let line = |row: &Vec<String>| {
        let aligns = layout.chars().chain(layout.chars().skip(1).cycle());
        let cells = row.iter().zip(aligns).enumerate().map(|(column, (cell, align))| {
            let gap = if column == 0 { "  " } else { "   " };
            let width = width(column).unwrap_or(0);
            match align {
                '>' => format!("{gap}{cell:>width$}"),
                '+' => format!(" {cell:width$}"),
                _ => format!("{gap}{cell:width$}"),
            }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Breaks a sentence into lines. The first begins with `lead`, and the others line up with its text.
pub fn wrapped(lead: &str, sentence: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = lead.to_owned();
    for word in sentence.split(' ') {
        if line.len() > lead.len() && line.len() + word.len() >= LINE_WIDTH {
            lines.push(std::mem::replace(&mut line, " ".repeat(lead.len())));
        } else if line.len() > lead.len() {
            line.push(' ');
        }
        line.push_str(word);
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_has_the_digits_that_its_error_bears() {
        assert_eq!(rate(Rate { per_hour: 478_882.0, error: 1944.0 }), ["478,900", "± 1,900"]);
        assert_eq!(rate(Rate { per_hour: 641.3, error: 65.4 }), ["641", "± 65"]);
        assert_eq!(rate(Rate { per_hour: 0.42, error: 0.2 }), ["0.4", "± 0.2"]);
    }

    #[test]
    fn a_share_is_not_rounded_to_nothing_or_everything() {
        let shares = [0.0, 0.00001, 0.004, 0.5, 0.995, 0.99999, 1.0].map(percent);
        assert_eq!(shares, ["0%", "<0.1%", "0.4%", "50%", "99.5%", ">99.9%", "100%"]);
    }
}
