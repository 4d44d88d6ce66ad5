//! The first lines: the yield, what it rests on, and which farm it is of.

use super::farm::Farm;
use crate::geometry::middle_of;
use crate::layout::{Layout, Origin};
use crate::mob_types::SpeciesIndex;
use crate::rates::Rate;
use crate::tags::Death;
use crate::tally::Counter;
use crate::text::{self, Corners, Point, duration, grouped, percent, with_spaces, wrapped};

/// Rarer kinds are left to the details.
const MAX_KINDS: usize = 6;

pub fn lines(farm: &Farm) -> Vec<String> {
    let sentences = match farm.layout() {
        Some(layout) => [
            figure(farm, layout),
            kinds(farm, |species| farm.rate(Counter::Of(species))),
            place(farm, layout),
            quality(farm),
        ],
        None => {
            let window = farm.tally.window(farm.config.settle);
            let rate = text::rate(window.rate(&farm.tally.counters(0, None))).join(" ");
            [
                format!(
                    "No farm was found within 128 blocks of the player at {}, so there is no yield.",
                    Point(farm.players.first().copied().unwrap_or_default())
                ),
                "Stand near it with --set player.pos=X,Y,Z, or name it with --set spawning.farm=X,Y,Z,X,Y,Z."
                    .to_owned(),
                format!(
                    "Around the player, {} {} spawn an hour.",
                    rate.trim_end(),
                    if farm.config.animals { "mobs" } else { "monsters" }
                ),
                kinds(farm, |species| window.rate(&farm.tally.counters(0, Some(species)))),
            ]
        }
    };
    sentences
        .iter()
        .filter(|sentence| !sentence.is_empty())
        .flat_map(|sentence| wrapped("", sentence))
        .collect()
}

fn figure(farm: &Farm, layout: &Layout) -> String {
    let all = farm.rate(Counter::Yield);
    let figure = format!("Yield: {} mobs an hour", text::rate(all).join(" ").trim_end());
    if let Some(gap) = &layout.gap {
        let other_way =
            if farm.config.mobs_move { " To run it as built, add --set spawning.as_built=true." } else { "" };
        return format!(
            "{figure}, if the farm clears each mob in {}. That is assumed, since {gap}.{other_way}",
            duration(farm.config.clear_after)
        );
    }
    let by_lifetime = (
        if layout.origin == Origin::Boxes { "the lifetime of a box" } else { "spawning.lifetime" },
        Counter::Cleared,
    );
    let ways = Death::ALL.map(|death| (words(death), Counter::By(death))).into_iter().chain([by_lifetime]);
    let ways = ranked(ways.map(|(words, counter)| (words.to_owned(), farm.rate(counter))));
    match &ways[..] {
        [] => format!("{figure}."),
        [(only, _)] => format!("{figure}, all by {only}."),
        _ => {
            let shares =
                ways.iter().map(|(way, rate)| format!("{} by {way}", percent(rate.per_hour / all.per_hour)));
            format!("{figure}: {}.", Vec::from_iter(shares).join(", "))
        }
    }
}

fn words(death: Death) -> &'static str {
    match death {
        Death::Fall => "falling",
        Death::Fire => "fire or the sun",
        Death::Wither => "wither roses",
        Death::Other => "a mod or an event",
        other => other.name(),
    }
}

fn kinds(farm: &Farm, rate: impl Fn(SpeciesIndex) -> Rate) -> String {
    let kinds = ranked(
        (0..)
            .zip(&farm.tally.names)
            .filter(|(_, name)| *name != "bat")
            .map(|(species, name)| (with_spaces(name), rate(species))),
    );
    let named = Vec::from_iter(
        kinds.iter().take(MAX_KINDS).map(|(name, rate)| format!("{name} {}", text::rate(*rate)[0])),
    );
    match kinds.len() {
        0 => String::new(),
        1..=MAX_KINDS => format!("By kind: {}.", named.join(", ")),
        more => format!("By kind: {}, and {} rarer.", named.join(", "), more - MAX_KINDS),
    }
}

/// The greatest first, and none that is 0.
fn ranked(rates: impl Iterator<Item = (String, Rate)>) -> Vec<(String, Rate)> {
    let mut rates = Vec::from_iter(rates.filter(|(_, rate)| rate.per_hour > 0.0));
    rates.sort_by(|a, b| b.1.per_hour.total_cmp(&a.1.per_hour));
    rates
}

fn place(farm: &Farm, layout: &Layout) -> String {
    let what = match (layout.origin, &farm.config.boxes[..]) {
        (Origin::Boxes, [only]) => format!("the box `{}`", only.name),
        (Origin::Boxes, boxes) => format!("the {} boxes", boxes.len()),
        (Origin::Setting, _) => "as given".to_owned(),
        (Origin::Build, _) => "the schematic".to_owned(),
        (Origin::Found, _) => "the built space that spawns most".to_owned(),
    };
    let mut sentence = format!(
        "The farm is {what}, from {}, with {} floor cells.",
        Corners(layout.area),
        grouped(layout.floor_count as u64)
    );
    if layout.dried > 0 {
        sentence +=
            &format!(" It was saved wet, and is run with {} of them dry.", grouped(layout.dried as u64));
    }
    let distances = || layout.floors.iter().map(|&floor| farm.distance(middle_of(floor)));
    if let (Some(nearest), Some(farthest), [player]) =
        (distances().reduce(f64::min), distances().reduce(f64::max), &farm.players[..])
    {
        let mut ends = vec![format!("{nearest:.0}"), format!("{farthest:.0}")];
        ends.dedup();
        sentence +=
            &format!(" The player waits at {}, {} blocks from them.", Point(*player), ends.join(" to "));
    }
    if layout.origin == Origin::Build {
        sentence += " `search afk-spot` looks for a better place.";
    }
    sentence
}

fn quality(farm: &Farm) -> String {
    let ticks = farm.tally.harvest.series.window(farm.config.settle).ticks;
    let moon =
        if farm.tally.follows_moon(farm.facts) { ", and includes the swing with the moon" } else { "" };
    let error = format!("The ± is one standard error over {}{moon}.", duration(ticks));
    if farm.rate(Counter::Yield).per_hour == 0.0 {
        String::new()
    } else if farm.rate(Counter::Cleared).per_hour * 2.0 > farm.rate(Counter::Yield).per_hour {
        format!("This is an estimate, as good as the time to clear a mob. {error}")
    } else if farm.has_modern_rules {
        format!("This is an estimate: the model of mobs is mostly within 10% of the game. {error}")
    } else {
        format!("This is an estimate: the model of mobs was compared with 26.2, and not with 1.8. {error}")
    }
}
