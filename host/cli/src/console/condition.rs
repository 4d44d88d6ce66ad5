//! What `until` waits for.

use anyhow::{Context, Result, bail};
use std::cmp::Ordering::{self, Equal, Greater, Less};

const USAGE: &str = "write `until phase NAME`, `until event KIND`, `until tick N`, or a comparison such as `until ender_dragon.y < 80`";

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

#[derive(Debug, PartialEq)]
pub enum Condition {
    Phase(String),
    Event(String),
    Tick(u64),
    /// A measure or `ENTITY.FIELD` stands in one of these relations to a number.
    Compare {
        name: String,
        relations: &'static [Ordering],
        number: f64,
    },
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let text = words.join(" ");
        let comparison =
            SIGNS.iter().find_map(|(sign, relations)| Some((text.split_once(sign)?, *relations)));
        Ok(match (words, comparison) {
            (_, Some(((name, number), relations))) => {
                let number = number.trim().parse().ok().filter(|number: &f64| number.is_finite());
                Self::Compare {
                    name: name.trim().to_owned(),
                    relations,
                    number: number.with_context(|| format!("`{text}` does not end in a number"))?,
                }
            }
            (["phase", name], _) => Self::Phase((*name).to_owned()),
            (["event", kind], _) => Self::Event((*kind).to_owned()),
            (["tick", tick], _) => {
                Self::Tick(tick.parse().ok().with_context(|| format!("`{tick}` is not a tick"))?)
            }
            _ => bail!(USAGE),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comparisons_need_no_spaces() {
        let expected =
            Condition::Compare { name: "player#2.y".to_owned(), relations: &[Less, Equal], number: -3.5 };
        assert_eq!(Condition::parse(&["player#2.y<=-3.5"]).unwrap(), expected);
        assert_eq!(Condition::parse(&["player#2.y", "<=", "-3.5"]).unwrap(), expected);
        assert!(Condition::parse(&["y", "<", "high"]).is_err());
    }
}
