//! The answer for a farm designer: how much, why not more, and where.

mod assumptions;
mod farm;
mod floors;
mod funnel;
mod headline;
mod measures;
mod obstacles;
mod overlays;
mod places;
mod rates;
mod spots;
mod warnings;
mod why;

pub use farm::Farm;

use crate::Survey;
use crate::geometry::ChunkPos;
use assumptions::Assumptions;
use places::Cap;
use tickloom_sdk::BlockPos;
use tickloom_sdk::host::{WhatIfKind, blocks, report};
use why::why;

pub fn give(farm: &Farm, survey: &mut dyn Survey) {
    let is_missing = |&(x, z): &ChunkPos| blocks::get_chunk(x, z).is_none();
    let (missing, stored): (Vec<_>, Vec<_>) = farm.chunks.iter().copied().partition(is_missing);
    measures::give(farm, survey, missing.len());
    let cap = Cap::of(farm, survey);
    overlays::give(farm, &cap, survey);
    match report::wants_what_ifs() {
        Some(WhatIfKind::Obstacle) => obstacles::offer(farm, &cap, survey),
        Some(WhatIfKind::Candidate) => spots::offer(farm, survey),
        None => {}
    }
    let notes = (farm.tally.window(0).ticks > 0)
        .then(|| (warnings::list(farm, survey), Assumptions::of(farm, survey, &stored, missing.len())));
    if !report::is_read() {
        return;
    }
    let mut paragraphs = Vec::from_iter(farm.config.why.map(|cell| why(farm, survey, cell)));
    if let Some((warnings, assumptions)) = notes {
        // Still mobs with no farm have no yield to tell.
        if farm.config.mobs_move || farm.layout().is_some() {
            paragraphs.extend([[headline::lines(farm), warnings].concat(), cap.lines(farm, survey)]);
            if report::wants_details() {
                paragraphs.extend([
                    rates::table(farm),
                    places::clusters(farm, survey),
                    funnel::table(farm),
                    assumptions.all(),
                ]);
            } else {
                paragraphs.extend(farm.layout().is_none().then(|| places::clusters(farm, survey)));
                paragraphs.push(assumptions.brief());
            }
        } else {
            paragraphs.extend([rates::table(farm), warnings, places::clusters(farm, survey)]);
            paragraphs.extend([funnel::table(farm), cap.lines(farm, survey), assumptions.all()]);
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join(&String::new()).iter().for_each(|line| report::say(farm.tick, line));
}

/// Carries out the command `why`.
pub fn explain(farm: &Farm, survey: &mut dyn Survey, cell: BlockPos, tick: u64) {
    why(farm, survey, cell).iter().for_each(|line| report::say(tick, line));
}
