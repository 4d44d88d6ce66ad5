//! The answer for a farm designer: how much, why not more, and where.

mod assumptions;
mod farm;
mod funnel;
mod measures;
mod places;
mod rates;
mod warnings;
mod why;

pub use farm::Farm;

use crate::Survey;
use crate::geometry::ChunkPos;
use tickloom_sdk::BlockPos;
use tickloom_sdk::host::{blocks, report};
use why::why;

pub fn give(farm: &Farm, survey: &mut dyn Survey) {
    let is_missing = |&(x, z): &ChunkPos| blocks::get_chunk(x, z).is_none();
    let (missing, stored): (Vec<_>, Vec<_>) = farm.chunks.iter().copied().partition(is_missing);
    measures::give(farm, survey, missing.len());
    if report::wants_overlays() {
        places::draw(farm.tally);
    }
    let notes = (farm.tally.window(0).ticks > 0)
        .then(|| (warnings::list(farm, survey), assumptions::list(farm, survey, &stored, missing.len())));
    if !report::is_read() {
        return;
    }
    let mut paragraphs = Vec::from_iter(farm.config.why.map(|cell| why(farm, survey, cell)));
    if let Some((warnings, assumptions)) = notes {
        paragraphs.extend([rates::table(farm), warnings, places::clusters(farm, survey)]);
        paragraphs.extend([funnel::table(farm), places::cap(farm, survey), assumptions]);
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join(&String::new()).iter().for_each(|line| report::say(farm.tick, line));
}

/// Carries out the command `why`.
pub fn explain(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos, tick: u64) {
    why(farm, survey, cell).iter().for_each(|line| report::say(tick, line));
}
