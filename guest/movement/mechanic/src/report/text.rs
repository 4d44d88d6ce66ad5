//! The answer in words.

use crate::answer::{Disagreement, Fact, Hit, Landing};
use crate::macros::{FORMATS, Start};
use crate::mechanic::Movement;
use crate::plan::{Action, Op, Quantity};
use crate::terrain::Terrain;
use tickloom_physics::Axis;
use tickloom_sdk::{BlockPos, Vec3, host};

pub fn lines(movement: &Movement) -> Vec<String> {
    let Start { pos, yaw, .. } = movement.state.start;
    let version = movement.physics.rules.name;
    let ticks = counted(movement.script.program.ticks, "tick");
    let opening = format!(
        "A {} of {ticks} from {}, facing {yaw}°, by the rules of {version}.",
        movement.script.kind(),
        point(pos)
    );
    let parts = [
        [opening].into_iter().chain(notes(movement)).collect(),
        movement.table.lines(),
        readings(movement),
        [hits(movement), disagreements(movement), cautions(movement).map(|(_, text)| text).collect()]
            .concat(),
        conclusion(movement),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&String::new())
}

/// What the answer rests on.
pub fn notes(movement: &Movement) -> impl Iterator<Item = String> {
    let from_save = &movement.physics.effects.from_save;
    let saved = (!from_save.is_empty()).then(|| {
        format!("The saved player has {}, for the whole run; a setting overrides each.", from_save.join(", "))
    });
    movement.script.notes.iter().cloned().chain(saved)
}

fn readings(movement: &Movement) -> Vec<String> {
    let meter = &movement.state.meter;
    let readouts = &movement.script.program.readouts;
    let lines = meter.readings.iter().map(|reading| {
        let readout = &readouts[reading.readout];
        let value = short(reading.value);
        let axis = readout.axis.name();
        let meaning = match readout.quantity {
            Quantity::Distance => format!("{value} blocks along {axis}"),
            Quantity::Gap => format!("a gap of {value} along {axis}"),
            Quantity::RunUp => format!("a run-up of {value} along {axis}"),
            Quantity::Speed => format!("{value} blocks a tick along {axis}"),
        };
        let compared = reading
            .ratio
            .zip(readout.over)
            .map(|(ratio, other)| format!(", {ratio:.6} times {}", readouts[other].label));
        format!("Tick {}, {}: {meaning}{}", reading.tick, readout.label, compared.unwrap_or_default())
    });
    lines.chain(more(meter.unlisted, "reading")).collect()
}

fn hits(movement: &Movement) -> Vec<String> {
    let journal = &movement.state.journal;
    let mut terrain = Terrain::new(movement.physics.rules.version);
    let lines = journal.hits.iter().map(|&Hit { tick, axis, ascending, contact }| {
        let mut found = None;
        contact.grown(1.0, 1.0, 1.0).cells().each_cell(|pos| {
            terrain.boxes_of(pos, |part| found = found.or(part.overlaps(&contact).then_some(pos)));
        });
        let what = found.map_or_else(|| "something".to_owned(), block_at);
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
    let disagrees = movement.state.journal.ticks_in_disagreement > 0;
    let disagreement = disagrees
        .then(|| ("disagreement", "The plan disagrees with the world; `run` says where.".to_owned()));
    disagreement.into_iter().chain(cautions(movement))
}

fn cautions(movement: &Movement) -> impl Iterator<Item = (&'static str, String)> {
    let state = &movement.state;
    let beyond_keys = |op: &Op| match op {
        Op::Hold(hold) => hold.speed.or(hold.slowness).is_some(),
        Op::Action(action) => matches!(action, Action::SetPosition(..) | Action::SetVelocity(..)),
        _ => matches!(op, Op::Inertia(_) | Op::Speed(_) | Op::Slowness(_)),
    };
    let is_exported = || FORMATS.iter().any(|(name, _)| host::report::wants_document(name));
    let is_unfinished = state.cursor.ticks_left > 0 && !state.gone;
    let is_beyond_macros = movement.script.program.ops.iter().any(beyond_keys) && is_exported();
    let inside_block = state.journal.first_inside_block;
    let soul_speed = "The saved player's Soul Speed is left out, since a server switches it; movement.soul_speed holds it on.";
    [
        movement.choice.caution().map(|text| ("release", text)),
        movement.physics.effects.lacks_soul_speed.then(|| ("soul-speed", soul_speed.to_owned())),
        inside_block
            .map(|tick| ("inside-block", format!("Tick {tick}: the plan puts the player inside a block."))),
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

fn conclusion(movement: &Movement) -> Vec<String> {
    let distance = movement.state.landing_distance();
    let mothball = format!("As Mothball measures it: X {:?}, Z {:?}.", distance.x, distance.z);
    movement.landing.iter().flat_map(|landing| verdict(movement, landing)).chain([mothball]).collect()
}

fn verdict(movement: &Movement, Landing { cells, .. }: &Landing) -> Vec<String> {
    let verdict = &movement.state.verdict;
    let block = if cells.min == cells.max {
        block_at(cells.min)
    } else {
        format!("the blocks from {} to {}", point(cells.min.corner()), point(cells.max.corner()))
    };
    let result = match (verdict.descent(), verdict.nearest) {
        (Some(descent), _) => {
            let result = if descent.landed { "Lands on" } else { "Misses" };
            let [x, z] = descent
                .overlap
                .map(|by| format!("{} {}", short(by.abs()), if by > 0.0 { "to spare" } else { "off" }));
            format!(
                "{result} {block} by {} in tick {}: {x} on x, {z} on z.",
                short(descent.margin.abs()),
                descent.tick
            )
        }
        (None, Some((distance, tick))) => {
            let cause = if movement.physics.player.on_ground {
                "never comes down from its height"
            } else {
                "is in the air when the run ends"
            };
            format!(
                "Does not land on {block}: the player {cause}, and is nearest in tick {tick}, {} away.",
                short(distance)
            )
        }
        (None, None) => return Vec::new(),
    };
    let landed = verdict.descent().is_some_and(|descent| descent.landed);
    let reached = verdict
        .reached
        .filter(|_| !landed)
        .map(|tick| format!("The player stands on it in tick {tick}, without a landing."));
    [result].into_iter().chain(reached).collect()
}

fn block_at(pos: BlockPos) -> String {
    let state = host::blocks::describe(host::blocks::get(pos)).state;
    let name = state.split('[').next().unwrap_or_default();
    format!("the {} at {}", name.strip_prefix("minecraft:").unwrap_or(name), point(pos.corner()))
}

/// A point, for reading.
fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("{}, {}, {}", short(x), short(y), short(z))
}

/// A number to nine decimal places at most. One that would then vanish keeps its exponent.
pub fn short(number: f64) -> String {
    if number != 0.0 && number.abs() < 1e-9 {
        return format!("{number:.1e}");
    }
    format!("{:.9}", number + 0.0).trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn more(count: u64, noun: &str) -> Option<String> {
    (count > 0).then(|| format!("And {}.", counted(count, &format!("more {noun}"))))
}
