//! Comparisons such as `perch_tick<900`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;
use std::str::FromStr;
use tickloom_manifest::typed;

/// Longer signs come first, so that `<=` is not read as `<`.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// A named figure compared with a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// What is compared, such as a measure.
    pub name: String,
    sign: (&'static str, &'static [Ordering]),
    number: f64,
}

impl Comparison {
    /// Whether it holds for this value. It never holds for a value that is lacking.
    pub fn holds(&self, value: Option<f64>) -> bool {
        value.and_then(|value| value.partial_cmp(&self.number)).is_some_and(|it| self.sign.1.contains(&it))
    }

    /// Whether it holds for some tick after this one.
    pub fn may_hold_after(&self, tick: u64) -> bool {
        let next = tick as f64 + 1.0;
        [next, self.number.max(next), f64::INFINITY].into_iter().any(|tick| self.holds(Some(tick)))
    }
}

impl FromStr for Comparison {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || format!("`{text}` is no comparison; write a name, one of < <= = != >= >, and a number");
        let found = SIGNS.iter().find_map(|&sign| Some((text.split_once(sign.0)?, sign)));
        let ((name, number), sign) = found.ok_or_else(form)?;
        let time = || Some(typed::signed_ticks(number)? as f64);
        let number = typed::plain_minus(number.trim()).parse().ok().or_else(time);
        let number = number.filter(|number: &f64| number.is_finite());
        let number = number.ok_or_else(|| format!("`{text}` does not end in a number or a time"))?;
        let name = Some(name.trim()).filter(|name| !name.is_empty() && !name.contains(['<', '>', '=']));
        Ok(Self { name: name.ok_or_else(form)?.to_owned(), sign, number })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.name, self.sign.0, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_may_be_a_time() {
        for text in ["perch_tick<1:30", "perch_tick < 90s"] {
            assert_eq!(text.parse::<Comparison>(), "perch_tick<1800".parse());
        }
    }

    #[test]
    fn comparisons_need_no_spaces() {
        let condition: Comparison = "player#2.y<=-3.5".parse().unwrap();
        assert_eq!(Ok(&condition), "player#2.y <= -3.5".parse().as_ref());
        assert_eq!(
            [Some(-4.0), Some(-3.5), Some(0.0), None].map(|it| condition.holds(it)),
            [true, true, false, false]
        );
        for text in ["y < high", "y", "<3", "y=>3", "1<y<3"] {
            assert!(text.parse::<Comparison>().is_err(), "{text}");
        }
    }
}
