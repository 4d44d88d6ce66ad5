//! The answer as measures, overlays and macros.

use super::short;
use crate::macros::FORMATS;
use crate::mechanic::Movement;
use crate::physics::Player;
use std::collections::BTreeMap;
use tickloom_sdk::host::report::{self, measure};
use tickloom_sdk::{Aabb, Figure, Shape, Vec3};

impl Movement {
    pub(crate) fn answer(&self) {
        self.measures();
        if report::is_read() {
            self.lines().iter().for_each(|line| report::say(self.course.tick, line));
        }
        if report::wants_overlays() {
            self.overlays();
        }
        for (name, format) in FORMATS.into_iter().filter(|(name, _)| report::wants_document(name)) {
            report::document(
                name,
                &format.write(
                    &self.script.program,
                    self.course.start,
                    self.physics.terrain.rules,
                    &self.physics.effects,
                ),
            );
        }
    }

    /// Mothball's position at the tick that decides a landing: that on the named block, or else the plan's last.
    pub(super) fn landing_distance(&self) -> Vec3 {
        self.course.verdict.descent().map_or_else(|| self.course.tape.distance(), |descent| descent.distance)
    }

    fn measures(&self) {
        let (Player { pos, velocity, .. }, course, distance) =
            (&self.physics.player, &self.course, self.landing_distance());
        let always = [
            ("x", pos.x),
            ("y", pos.y),
            ("z", pos.z),
            ("vx", velocity.x),
            ("vy", velocity.y),
            ("vz", velocity.z),
            ("peak", course.highest - course.start.pos.y),
            ("landing_x", distance.x),
            ("landing_z", distance.z),
            ("hits", course.journal.hits_in_all.into()),
            ("disagreements", course.journal.ticks_in_disagreement.into()),
        ];
        always.into_iter().for_each(|(name, value)| measure(name, value));
        if let Some(margin) = course.verdict.margin() {
            measure("margin", margin);
            measure("landed", course.verdict.descent().is_some_and(|descent| descent.landed).into());
        }
        if let Some(descent) = course.verdict.descent() {
            measure("landing_tick", descent.tick as f64);
            measure("margin_x", descent.overlap[0]);
            measure("margin_z", descent.overlap[1]);
        }
        // Of several readings with one label, the last counts.
        let mut named = BTreeMap::new();
        for reading in course.tape.latest.iter().flatten() {
            let label = &self.script.program.readouts[reading.readout].label;
            let words: Vec<_> =
                label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            let name = if words.is_empty() { "_".to_owned() } else { words.join("_") };
            named.insert(format!("out.{name}"), reading.value);
            named.extend(reading.ratio.map(|ratio| (format!("ratio.{name}"), ratio)));
        }
        named.iter().for_each(|(name, &value)| measure(name, value));
    }

    fn overlays(&self) {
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
        let surfaces = self.landing.iter().flat_map(|landing| &landing.surfaces);
        draw("landing block", surfaces.map(|&surface| outline(surface, "landing block".into())).collect());
        let deciding = self.course.verdict.descent().into_iter().map(|descent| {
            let result = if descent.landed { "lands" } else { "misses" };
            outline(
                descent.bounds,
                format!("after tick {}: {result} by {}", descent.tick - 1, short(descent.margin.abs())),
            )
        });
        draw("box at the deciding tick", deciding.collect());
        draw(
            "hits",
            self.course
                .journal
                .hits
                .iter()
                .map(|hit| outline(hit.place, format!("hit in tick {}", hit.tick)))
                .collect(),
        );
    }
}
