//! The answer for a farm designer: how much, why not more, and where.

mod assumptions;
mod funnel;
mod measures;
mod places;
mod rates;
mod text;
mod warnings;
mod why;

pub use text::{Cell, Corners};
pub use why::why;

use crate::area::ChunkPos;
use crate::spawner::Spawner;
use crate::tally::Tally;
use tickloom_sdk::host::{blocks, report};

pub fn give(spawner: &Spawner) {
    let is_missing = |&(x, z): &ChunkPos| blocks::get_chunk(x, z).is_none();
    let (missing, stored): (Vec<_>, Vec<_>) =
        spawner.area.chunks.iter().map(|chunk| (chunk.x, chunk.z)).partition(is_missing);
    measures::give(spawner, missing.len());
    if report::wants_overlays() {
        places::draw(&spawner.state.tally);
    }
    let notes = (spawner.state.tally.window(0).ticks > 0)
        .then(|| (warnings::list(spawner), assumptions::list(spawner, &stored, missing.len())));
    if !report::is_read() {
        return;
    }
    let mut paragraphs = Vec::from_iter(spawner.config.why.map(|cell| why(spawner, cell)));
    if let Some((warnings, assumptions)) = notes {
        let tally = with_living_mobs(spawner);
        paragraphs.extend([rates::table(spawner), warnings, places::clusters(spawner)]);
        paragraphs.extend([funnel::table(spawner), places::cap(spawner, &tally)]);
        paragraphs.push(assumptions);
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join(&String::new()).iter().for_each(|line| report::say(spawner.state.tick, line));
}

/// The tally as it would be if every mob left now.
fn with_living_mobs(spawner: &Spawner) -> Tally {
    let mut tally = spawner.state.tally.clone();
    spawner.state.mobs.all.iter().for_each(|mob| tally.record_stay(mob));
    tally
}
