//! A flat colour for each block, from the table that the pages use too.

use super::canvas::Colour;
use regex_lite::Regex;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::sync::LazyLock;

const UNKNOWN: Colour = [150, 130, 150];

static PATTERNS: LazyLock<Vec<(Regex, Colour)>> = LazyLock::new(|| {
    let rows: Vec<(String, String)> =
        serde_json::from_str(include_str!("../../web/src/scene/block-colours.json"))
            .expect("the table is pairs of texts");
    let row = |(pattern, colour): (String, String)| {
        let [_, red, green, blue] =
            u32::from_str_radix(&colour[1..], 16).expect("a colour is #rrggbb").to_be_bytes();
        (Regex::new(&pattern).expect("the patterns are valid"), [red, green, blue])
    };
    rows.into_iter().map(row).collect()
});

thread_local! {
    static KNOWN: RefCell<FxHashMap<String, Colour>> = RefCell::default();
}

/// The first pattern that fits counts.
pub fn colour_of(name: &str) -> Colour {
    KNOWN.with_borrow_mut(|known| {
        known.get(name).copied().unwrap_or_else(|| {
            let short = name.strip_prefix("minecraft:").unwrap_or(name);
            let colour =
                PATTERNS.iter().find(|(pattern, _)| pattern.is_match(short)).map_or(UNKNOWN, |row| row.1);
            known.insert(name.to_owned(), colour);
            colour
        })
    })
}
