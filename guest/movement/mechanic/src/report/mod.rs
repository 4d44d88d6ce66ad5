//! The answer as measures, overlays and macros.

mod outcome;
mod text;

use crate::macros::FORMATS;
use crate::mechanic::Movement;
use crate::numbers::short;
use crate::physics::{Later, Player};
use crate::plan::Cursor;
use std::collections::BTreeMap;
use tickloom_sdk::host::report::{self, measure};
use tickloom_sdk::{Aabb, Figure, Shape};

pub fn give(movement: &Movement) {
    measures(movement);
    for note in text::notes(movement) {
        report::assume(&note);
    }
    for (key, warning) in text::warnings(movement) {
        report::warn(key, &warning);
    }
    if report::is_read() {
        text::lines(movement).iter().for_each(|line| report::say(movement.state.tick, line));
    }
    if report::wants_overlays() {
        overlays(movement);
    }
    for (name, format) in FORMATS.into_iter().filter(|(name, _)| report::wants_document(name)) {
        let Movement { state, script, physics, played, .. } = movement;
        let planned = || Cursor::new(state.start.yaw, state.start.pitch).play(&script.program).collect();
        let ticks = played.clone().unwrap_or_else(planned);
        report::document(name, &format.write(&ticks, state.start, physics.rules, &physics.effects));
    }
}

fn measures(movement: &Movement) {
    let Player { pos, velocity, later: Later { fall, .. }, .. } = &movement.physics.player;
    let state = &movement.state;
    let distance = movement.state.landing_distance();
    for (name, value) in [
        ("x", pos.x),
        ("y", pos.y),
        ("z", pos.z),
        ("vx", velocity.x),
        ("vy", velocity.y),
        ("vz", velocity.z),
        ("peak", state.highest - state.start.pos.y),
        ("landing_x", distance.x),
        ("landing_z", distance.z),
        ("hits", state.journal.hits_in_all.into()),
        ("disagreements", state.journal.ticks_in_disagreement.into()),
    ] {
        measure(name, value);
    }
    if !fall.is_partial {
        measure("fall_distance", fall.longest.into());
    }
    if let Some(margin) = state.verdict.margin() {
        measure("margin", margin);
        measure("landed", state.verdict.has_landed().into());
    }
    if let Some(descent) = state.verdict.descent() {
        measure("landing_tick", descent.tick as f64);
        measure("margin_x", descent.overlap[0]);
        measure("margin_z", descent.overlap[1]);
    }
    // Of several readings with one label, the last counts.
    let mut named = BTreeMap::new();
    for reading in state.meter.latest.iter().flatten() {
        let label = &movement.script.program.readouts[reading.readout].label;
        let words: Vec<_> =
            label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name = if words.is_empty() { "_".to_owned() } else { words.join("_") };
        named.insert(format!("out.{name}"), reading.value);
        named.extend(reading.ratio.map(|ratio| (format!("ratio.{name}"), ratio)));
    }
    for (name, speed) in ["out.vx_needed", "out.vz_needed"].into_iter().zip(state.meter.later.solved) {
        named.extend(speed.map(|speed| (name.to_owned(), speed)));
    }
    named.iter().for_each(|(name, &value)| measure(name, value));
}

fn overlays(movement: &Movement) {
    let outline = |Aabb { min, max }: Aabb, label: String| Shape {
        figure: Figure::Box,
        a: min,
        b: max,
        label,
        weight: None,
    };
    let draw = |name, shapes: Vec<Shape>| {
        if !shapes.is_empty() {
            report::overlay(name, &shapes);
        }
    };
    let surfaces = movement.landing.iter().flat_map(|landing| landing.surfaces.iter().chain(&landing.holds));
    draw("landing block", surfaces.map(|&surface| outline(surface, "landing block".into())).collect());
    let deciding = movement.state.verdict.descent().into_iter().map(|descent| {
        let result = if descent.landed { "lands" } else { "misses" };
        outline(
            descent.bounds,
            format!(
                "after tick {}: {result} by {}",
                descent.tick - u64::from(!movement.state.verdict.later.is_catch),
                short(descent.margin.abs())
            ),
        )
    });
    draw("box at the deciding tick", deciding.collect());
    draw(
        "hits",
        movement
            .state
            .journal
            .hits
            .iter()
            .map(|hit| outline(hit.contact, format!("hit in tick {}", hit.tick)))
            .collect(),
    );
}
