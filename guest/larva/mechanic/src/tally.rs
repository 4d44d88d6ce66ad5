//! What has happened so far, and the answer made of it.

use serde::{Deserialize, Serialize};
use tickloom_sdk::host::report;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub released: u64,
    pub dropped: u64,
    pub blasts: u64,
    pub first_blast_tick: Option<u64>,
    pub damage: f64,
    pub killed: u64,
}

impl Tally {
    pub fn report(&self, alive: usize, pooled: usize) {
        let Self { released, dropped, blasts, first_blast_tick, damage, killed } = *self;
        let counts = [
            ("released", released),
            ("dropped", dropped),
            ("blasts", blasts),
            ("killed", killed),
            ("alive", alive as u64),
            ("pooled", pooled as u64),
        ];
        for (name, count) in counts.into_iter().chain(first_blast_tick.map(|tick| ("first_blast_tick", tick)))
        {
            report::measure(name, count as f64);
        }
        report::measure("damage", damage);
        if !report::is_read() {
            return;
        }
        report::say(
            0,
            &format!(
                "Larvae: {released} released, {blasts} exploded, {killed} killed, {alive} still in the world."
            ),
        );
        if let Some(tick) = first_blast_tick {
            report::say(
                0,
                &format!(
                    "The first blast came in tick {tick}. Blasts cost the players {damage:.2} health in all."
                ),
            );
        }
        if dropped > 0 {
            report::say(
                0,
                &format!(
                    "{dropped} more were asked for and dropped, since a pool was empty or a manager at its limit."
                ),
            );
        }
    }
}
