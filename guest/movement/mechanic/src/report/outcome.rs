//! The first thing in the answer: where the player lands.

use crate::answer::Phase;
use crate::answer::landing::{Landing, Touchdown};
use crate::cell::traits;
use crate::mechanic::Movement;
use crate::numbers::{block_at, counted, point, short};
use crate::terrain::Terrain;
use tickloom_sdk::{Aabb, BlockPos, Vec3};

pub fn lines(movement: &Movement) -> Vec<String> {
    match (&movement.landing, movement.state.verdict.later.touchdown) {
        (Some(landing), _) => verdict(movement, landing),
        (None, Some(touchdown)) => vec![last_landing(movement, touchdown)],
        (None, None) => Vec::new(),
    }
}

fn verdict(movement: &Movement, landing: &Landing) -> Vec<String> {
    let verdict = &movement.state.verdict;
    let block = match landing.cells {
        None => "the far side".to_owned(),
        Some(cells) if cells.min == cells.max => block_at(cells.min),
        Some(cells) => {
            format!("the blocks from {} to {}", point(cells.min.corner()), point(cells.max.corner()))
        }
    };
    let result = match (verdict.descent(), verdict.nearest) {
        (Some(descent), _) => {
            let result = match (descent.landed, verdict.later.is_catch) {
                (true, true) => "Catches",
                (true, false) => "Lands on",
                (false, _) => "Misses",
            };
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
            let cause = if verdict.later.is_open {
                "is in the air when the run ends"
            } else {
                "never comes down from its height"
            };
            format!(
                "Does not land on {block}: the player {cause}, and is nearest in tick {tick}, {} away.",
                short(distance)
            )
        }
        (None, None) => return Vec::new(),
    };
    let reached = verdict.reached.filter(|_| !verdict.has_landed());
    let instead = reached.map(|tick| format!("The player stands on it in tick {tick}, without a landing."));
    let fallen = Some(verdict.later.ticks_fallen).filter(|&ticks| ticks > 0).map(|ticks| {
        format!(
            "The {} ends in the air, so the player goes on for {} with no keys.",
            movement.script.kind(),
            counted(ticks.into(), "tick")
        )
    });
    [result].into_iter().chain(instead).chain(fallen).collect()
}

fn last_landing(movement: &Movement, Touchdown { tick, phase, from, pos }: Touchdown) -> String {
    let rise = pos.y - movement.state.start.pos.y;
    let assumed_height = match rise {
        _ if !movement.plan_decides || rise.abs() < 1e-9 => None,
        ..0.0 => Some(format!("{} below", short(-rise))),
        _ => Some(format!("{} above", short(rise))),
    };
    if let Some(height) = assumed_height {
        return format!(
            "The plan decides the ground: it lands in tick {tick}, {height} the start. movement.ground=blocks keeps the flat floor."
        );
    }
    let mut terrain = Terrain::new(movement.physics.rules.version);
    let (verb, cell) = match phase {
        Phase::Climbing => ("Catches", Some(pos.cell())),
        Phase::Swimming => {
            let mut liquid = None;
            from.shifted(pos - from.feet()).cells().each_cell(|cell| {
                liquid = liquid.or(terrain.get(cell).has(traits::WATER | traits::LAVA).then_some(cell));
            });
            ("Lands in", liquid)
        }
        _ => {
            let soles = |under: Aabb| Aabb {
                min: Vec3 { y: pos.y - 0.001, ..under.min },
                max: Vec3 { y: pos.y, ..under.max },
            };
            // After a step in the same tick, the floor is only under where the box ends.
            let floors =
                [from, from.shifted(pos - from.feet())].map(|under| touched(&mut terrain, &soles(under)));
            ("Lands on", floors[0].or(floors[1]))
        }
    };
    let block = cell.filter(|_| !movement.plan_decides).map_or_else(|| "the ground".to_owned(), block_at);
    format!("{verb} {block} in tick {tick}.")
}

/// The block that a thin box reaches into most, seen from above.
pub fn touched(terrain: &mut Terrain, contact: &Aabb) -> Option<BlockPos> {
    let mut most = (0.0, None);
    contact.grown(1.0, 1.0, 1.0).cells().each_cell(|pos| {
        terrain.boxes_of(pos, |part| {
            let shared =
                |of: fn(Vec3) -> f64| of(part.max).min(of(contact.max)) - of(part.min).max(of(contact.min));
            let area = shared(|it| it.x) * shared(|it| it.z);
            if part.overlaps(contact) && area > most.0 {
                most = (area, Some(pos));
            }
        });
    });
    most.1
}
