//! The changes of phase in a `latest.log`, as the mod dragon-phase-checker or the game's own debug log prints them.

use tickloom_dragon::phase::*;
use tickloom_dragon::{DRAGON, PhaseId};
use tickloom_sdk::{Channel, Problem, Result, Value};

const MARKER: &str = "ragon is now in phase ";
/// The clock has whole seconds, and a phase's first tick may be the one in which it is entered.
const SLACK: i64 = 21;
const DAY: i64 = 24 * 3600;
/// For what a player can put off as long as they like.
const FOR_EVER: i64 = i32::MAX as i64;

/// A change of phase, as logged.
struct Line {
    number: i64,
    /// In ticks by the log's clock, which goes on while the game stands still.
    time: i64,
    /// The ticks that the server has skipped so far, and how often it has been paused.
    lag: i64,
    pauses: u32,
    is_of_server: bool,
    name: String,
    phase: PhaseId,
}

pub fn read(tick: u64, text: &str) -> Result {
    let mut lines = parse(text)?;
    // In singleplayer the client repeats each change a moment later.
    let has_server = lines.iter().any(|line| line.is_of_server);
    lines.retain(|line| line.is_of_server == has_server);
    if lines.iter().all(|line| line.phase == HOVER) {
        return Err(Problem::new(
            "it has no line `The dragon is now in phase …` of a fight; play with the mod dragon-phase-checker",
        ));
    }
    #[rustfmt::skip]
    let fields = ["entity_kind", "fight", "line", "at", "to", "shortest", "longest", "by_player", "player_limit", "may_skip", "earliest"];
    let channel = Channel::open("logged-phase", fields);
    // A dragon is created in Hover, also when it is loaded or comes into a client's range.
    let fights = lines
        .chunk_by(|_, next| next.phase != HOVER)
        .filter(|fight| fight.iter().any(|line| line.phase != HOVER));
    for (number, fight) in (1..).zip(fights) {
        let was_created = fight[0].phase == HOVER;
        let fight = &fight[usize::from(was_created)..];
        let is_whole = has_server && was_created && fight[0].phase == HOLDING_PATTERN;
        for (index, line) in fight.iter().enumerate() {
            let before = &fight[index.saturating_sub(1)];
            let is_first_approach = line.phase == LANDING_APPROACH
                && fight[..index].iter().all(|earlier| earlier.phase != LANDING_APPROACH);
            let values = [
                DRAGON.into(),
                Value::Int(number),
                line.number.into(),
                (line.time - fight[0].time).into(),
                line.name.as_str().into(),
                line.least_since(before).into(),
                // The first phase may have begun before the log saw it.
                (index > 1 || is_whole).then_some(line.time - before.time + SLACK).into(),
                is_up_to_player(before.phase, line.phase).into(),
                player_limit(before.phase, line.phase).into(),
                (!has_server).into(),
                is_first_approach.then(|| line.least_since(&fight[0])).into(),
            ];
            channel.emit(tick, 0, || values);
        }
    }
    Ok(())
}

impl Line {
    /// The fewest ticks that the game can have run since an earlier line.
    fn least_since(&self, earlier: &Self) -> i64 {
        if self.pauses > earlier.pauses {
            0
        } else {
            (self.time - earlier.time - (self.lag - earlier.lag) - SLACK).max(0)
        }
    }
}

/// Whether a player can bring a change about, or decides when it comes.
fn is_up_to_player(from: PhaseId, to: PhaseId) -> bool {
    let is_perched = matches!(from, SITTING_FLAMING | SITTING_SCANNING | SITTING_ATTACKING);
    match to {
        STRAFE_PLAYER => from == HOLDING_PATTERN,
        HOLDING_PATTERN => matches!(from, STRAFE_PLAYER | CHARGING_PLAYER),
        SITTING_ATTACKING => from == SITTING_SCANNING,
        CHARGING_PLAYER => matches!(from, SITTING_SCANNING | TAKEOFF),
        TAKEOFF => is_perched,
        DYING => !is_perched,
        _ => false,
    }
}

/// The longest that a player can make a phase last: by hiding or keeping away, by coming late, or by lifting the dragon with beds.
fn player_limit(from: PhaseId, to: PhaseId) -> Option<i64> {
    match (from, to) {
        (HOLDING_PATTERN | STRAFE_PLAYER | CHARGING_PLAYER, _) | (LANDING, DYING) => Some(FOR_EVER),
        (SITTING_SCANNING, _) => Some(100),
        _ => None,
    }
}

fn parse(text: &str) -> Result<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    let (mut lag, mut pauses, mut latest) = (0, 0, 0);
    for (number, text) in (1..).zip(text.lines()) {
        // The clock wraps at midnight. Two threads' lines may be a moment out of order.
        let seconds = time_of_day(text)
            .map(|seconds| seconds + (latest - seconds + DAY / 2).div_euclid(DAY).max(0) * DAY);
        latest = seconds.unwrap_or(latest);
        pauses += u32::from(text.contains("Saving and pausing game"));
        if let Some((before, _)) = text.split_once(" ticks behind") {
            lag += before.rsplit(' ').next().and_then(|ticks| ticks.parse::<u32>().ok()).map_or(0, i64::from);
        }
        let plain = text.contains('§').then(|| without_colours(text));
        let Some((head, rest)) = plain.as_deref().unwrap_or(text).split_once(MARKER) else { continue };
        // A player's own chat begins with their name in angle brackets.
        let Some((name, phase)) = phase_in(rest).filter(|_| !head.contains('<')) else { continue };
        let no_time = || {
            Problem::new(format!(
                "line {number} has no time such as [18:02:11] at its start; give the log as the game wrote it"
            ))
        };
        let is_of_server = head.contains("Server thread") || rest.ends_with("on the server");
        // With debug logging on, the game tells of the same change too.
        let previous = lines.iter().rev().take(4).find(|line| line.is_of_server == is_of_server);
        if previous.is_none_or(|previous| previous.phase != phase) {
            let time = (seconds.ok_or_else(no_time)? * 20).max(lines.last().map_or(0, |line| line.time));
            lines.push(Line { number, time, lag, pauses, is_of_server, name: name.to_owned(), phase });
        }
    }
    Ok(lines)
}

/// Reads `[18:02:11]`, also with a date before it or a fraction after it.
fn time_of_day(line: &str) -> Option<i64> {
    let stamp = line.trim_start().strip_prefix('[')?.split(']').next()?.rsplit(' ').next()?;
    let mut parts = stamp.split([':', '.']).map(|part| part.parse::<u8>().ok().map(i64::from));
    Some(parts.next()?? * 3600 + parts.next()?? * 60 + parts.next()??)
}

/// Reads `Landing (#3)`.
fn phase_in(text: &str) -> Option<(&str, PhaseId)> {
    let (name, rest) = text.split_once(" (#")?;
    Some((name, rest.split_once(')')?.0.parse().ok()?)).filter(|_| name.len() <= 64)
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split('§');
    let first = parts.next().unwrap_or_default();
    first.chars().chain(parts.flat_map(|part| part.chars().skip(1))).collect()
}
