//! The answer in words.

use super::outcome;
use crate::answer::{Disagreement, Fact, Hit};
use crate::macros::{self, Start};
use crate::mechanic::Movement;
use crate::named_jump::NamedJump;
use crate::numbers::{beyond, block_at, counted, point, rounded, short};
use crate::physics::Surroundings;
use crate::plan::{Action, Op, Quantity, Width};
use crate::terrain::Terrain;
use tickloom_physics::{Axis, Version};
use tickloom_sdk::host::report;

/// The verdict comes first, or in a plan that decides the ground, what it reports.
pub fn lines(movement: &Movement) -> Vec<String> {
    let Start { pos, yaw, .. } = movement.state.start;
    let (script, rules) = (&movement.script, movement.physics.rules.name);
    let length = if script.program.is_open {
        String::new()
    } else {
        format!(" of {}", counted(script.program.ticks, "tick"))
    };
    let setting =
        format!("A {}{length} from {}, facing {yaw}°, by the rules of {rules}.", script.kind(), point(pos));
    let (outcome, readings) = (outcome::lines(movement), readings(movement));
    let answer = match &movement.found {
        Some(found) => [outcome, found.lines.clone(), Vec::new()],
        None if movement.plan_decides => [readings, figures(movement), outcome],
        None => [outcome, readings, figures(movement)],
    };
    let parts = [
        answer.concat(),
        [
            cautions(movement).map(|(_, text)| text).collect(),
            if movement.found.is_some() { Vec::new() } else { disagreements(movement) },
            hits(movement),
        ]
        .concat(),
        [setting].into_iter().chain(notes(movement)).collect(),
        movement.table.lines(),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&String::new())
}

fn figures(movement: &Movement) -> Vec<String> {
    let (distance, velocity) = (movement.state.landing_distance(), movement.state.meter.velocity());
    let place = format!("X {:?}, Z {:?}", distance.x, distance.z);
    if !movement.plan_decides {
        let when = if movement.state.verdict.descent().is_some() {
            "When that is decided"
        } else {
            "Before the last tick"
        };
        return vec![format!("{when} the player has come {place}.")];
    }
    let figures = format!("{place}, VX {:?}, VZ {:?}", velocity.x, velocity.z);
    match departure(movement) {
        None => vec![format!("As Mothball measures it: {figures}.")],
        Some(reason) => vec![
            format!("In the game: {figures}."),
            format!("These are the game's figures. Mothball may give others: {reason}."),
        ],
    }
}

/// Why Mothball would not give the figures of a plan that decides the ground.
fn departure(Movement { script, physics, state, .. }: &Movement) -> Option<&'static str> {
    let Start { velocity, yaw, .. } = state.start;
    let reasons = [
        (
            state.journal.ticks_in_disagreement > 0,
            "it sprints and jumps as the plan says, and the game does not",
        ),
        (
            physics.rules.version != Version::V1_8_9,
            "its formulas for later versions are not quite the game's",
        ),
        (physics.hooks.any_has_mods(), "it has no mods"),
        (!physics.effects.is_plain, "it takes effects only from the plan"),
        (yaw != 0.0 || velocity.x != 0.0 || velocity.z != 0.0, "it starts at rest, facing 0"),
        (state.journal.hits_in_all > 0, "it has no walls"),
        (state.cursor.ticks_left > 0, "it plays the whole plan"),
    ];
    script.program.departure.or(reasons.into_iter().find(|reason| reason.0).map(|reason| reason.1))
}

/// What the answer rests on.
pub fn notes(movement: &Movement) -> impl Iterator<Item = String> {
    let from_save = &movement.physics.effects.from_save;
    let saved = (!from_save.is_empty()).then(|| {
        format!("The saved player has {}, for the whole run; a setting overrides each.", from_save.join(", "))
    });
    let is_modified = |op: &Op| matches!(op, Op::Hold(hold) if hold.surroundings != Surroundings::default());
    let modifiers = (!movement.plan_decides && movement.script.program.ops.iter().any(is_modified))
        .then(|| "Here the blocks decide what the player is in, and the plan's modifiers do not.".to_owned());
    let named = NamedJump::from_settings().map(|NamedJump { gap, drop, momentum }| {
        format!("The jump has movement.gap={gap}, movement.drop={drop} and movement.momentum={momentum}, and is one block wide.")
    });
    movement.script.notes.iter().cloned().chain(named).chain(saved).chain(modifiers)
}

fn readings(movement: &Movement) -> Vec<String> {
    let meter = &movement.state.meter;
    let readouts = &movement.script.program.readouts;
    let lines = meter.readings.iter().map(|reading| {
        let readout = &readouts[reading.readout];
        let value = match readout.zero {
            Some(zero) => beyond(zero, reading.value, readout.decimals),
            None if readout.decimals == 9 => short(reading.value),
            None => rounded(reading.value, readout.decimals),
        };
        let meaning = match readout.quantity {
            Quantity::Distance(axis, Width::LeftOut) => format!("{value} blocks along {}", axis.name()),
            Quantity::Distance(axis, Width::Added) => format!("a gap of {value} along {}", axis.name()),
            Quantity::Distance(axis, Width::TakenOff) => format!("a run-up of {value} along {}", axis.name()),
            Quantity::Velocity(axis) => format!("{value} blocks a tick along {}", axis.name()),
            Quantity::Speed => format!("{value} blocks a tick"),
            Quantity::Heading | Quantity::Facing | Quantity::Turn => format!("{value}°"),
        };
        let compared = reading
            .ratio
            .zip(readout.over)
            .map(|(ratio, other)| format!(", {ratio:.6} times {}", readouts[other].label));
        format!("Tick {}, {}: {meaning}{}", reading.tick, readout.label, compared.unwrap_or_default())
    });
    let mut lines = Vec::from_iter(lines);
    for (before, text) in meter.later.texts.iter().rev() {
        lines.insert(*before, text.clone());
    }
    lines.into_iter().chain(more(meter.unlisted, "line")).collect()
}

fn hits(movement: &Movement) -> Vec<String> {
    let journal = &movement.state.journal;
    let mut terrain = Terrain::new(movement.physics.rules.version);
    let lines = journal.hits.iter().map(|&Hit { tick, axis, ascending, contact }| {
        let what = outcome::touched(&mut terrain, &contact).map_or_else(
            || if NamedJump::from_settings().is_some() { "a platform" } else { "something" }.to_owned(),
            block_at,
        );
        match axis {
            Axis::Y => format!("Tick {tick}: hits {what} with the head."),
            _ => format!(
                "Tick {tick}: hits {what}, moving along {}{}.",
                if ascending { '+' } else { '-' },
                axis.name()
            ),
        }
    });
    lines.chain(more(u64::from(journal.hits_in_all) - journal.hits.len() as u64, "hit")).collect()
}

fn disagreements(movement: &Movement) -> Vec<String> {
    let journal = &movement.state.journal;
    let plan = &movement.script.text;
    let lines = journal.disagreements.iter().map(|&Disagreement { word, fact, first_tick, ticks }| {
        let fact = match fact {
            Fact::InAir => "expects the ground, but the player is in the air".to_owned(),
            Fact::OnGround => "expects the air, but the player is on the ground".to_owned(),
            Fact::InLiquid => "expects to be dry, but the player is in a liquid".to_owned(),
            Fact::NoJump => "expects a jump, but a key that stays held jumps only every 10 ticks".to_owned(),
            Fact::Sprinting => "expects no sprint, but one goes on until forward is let go".to_owned(),
            Fact::NotSprinting => "expects a sprint, but the game's rules allow none here".to_owned(),
            Fact::Slipperiness { real, assumed } => {
                format!("expects slipperiness {assumed}, but the ground's is {real}")
            }
        };
        let text = &plan[word.start..word.end];
        let more = if ticks > 1 { format!(" ({ticks} ticks in all)") } else { String::new() };
        format!(
            "Tick {first_tick}: the plan disagrees with the world. `{text:.40}` at {} {fact}{more}.",
            word.location(plan)
        )
    });
    let listed: u32 = journal.disagreements.iter().map(|disagreement| disagreement.ticks).sum();
    lines.chain(more((journal.ticks_in_disagreement - listed).into(), "disagreeing tick")).collect()
}

/// What makes the measures doubtful, for commands that print no lines. Each comes with its key.
pub fn warnings(movement: &Movement) -> impl Iterator<Item = (&'static str, String)> {
    let disagrees = movement.state.journal.ticks_in_disagreement > 0 && movement.found.is_none();
    let disagreement = disagrees
        .then(|| ("disagreement", "The plan disagrees with the world; `run` says where.".to_owned()));
    disagreement.into_iter().chain(cautions(movement))
}

fn cautions(movement: &Movement) -> impl Iterator<Item = (&'static str, String)> {
    let state = &movement.state;
    let beyond_keys = |op: &Op| match op {
        Op::Hold(hold) => {
            hold.speed.or(hold.slowness).is_some()
                || hold.surroundings != Surroundings::default()
                || hold.keys.using_item && report::wants_document("cyv")
        }
        Op::Action(Action::SetPosition(..) | Action::AddPosition(..) | Action::Land) => true,
        Op::Action(Action::SetVelocity(..) | Action::AddVelocity(..) | Action::Solve(_)) => true,
        _ => matches!(op, Op::Inertia(_) | Op::Speed(_) | Op::Slowness(_) | Op::JumpBoost(_)),
    };
    let is_unfinished = state.cursor.ticks_left > 0 && !state.gone;
    let is_beyond_macros = macros::is_exported() && movement.script.program.ops.iter().any(beyond_keys);
    let inside_block = state.journal.first_inside_block;
    let soul_speed = "The saved player's Soul Speed is left out, since a server switches it; movement.soul_speed holds it on.";
    [
        movement
            .is_waiting
            .then(|| ("waiting", "The plan has not begun: it waits for the command `go`.".to_owned())),
        movement.choice.caution().map(|text| ("release", text)),
        movement.physics.effects.lacks_soul_speed.then(|| ("soul-speed", soul_speed.to_owned())),
        inside_block
            .map(|tick| ("inside-block", format!("Tick {tick}: the plan puts the player inside a block."))),
        state.meter.later.has_missed_goal.then(|| {
            ("goal", "A goal is missed: the momentum threshold, a block or a mod gets in the way.".to_owned())
        }),
        state.gone.then(|| ("gone", "The player died or left the world, and moved no more.".to_owned())),
        is_unfinished
            .then(|| ("unfinished", format!("The run stops before the {} ends.", movement.script.kind()))),
        is_beyond_macros.then(|| {
            (
                "beyond-macros",
                "The plan sets more than keys and turns, so its macro may play differently.".to_owned(),
            )
        }),
    ]
    .into_iter()
    .flatten()
}

fn more(count: u64, noun: &str) -> Option<String> {
    (count > 0).then(|| format!("And {}.", counted(count, &format!("more {noun}"))))
}
