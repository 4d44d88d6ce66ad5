//! "What holds it back?": the likely causes, each with the settings that run the farm without it.

use super::farm::Farm;
use super::places::Cap;
use crate::geometry::middle_of;
use crate::layout::{Layout, Origin};
use crate::mob_types::SpeciesIndex;
use crate::tally::Counter;
use crate::text::{Point, duration, percent, with_spaces};
use crate::{Survey, scene};
use tickloom_sdk::Vec3;
use tickloom_sdk::host::{blocks, report};
use tickloom_spawning::mob;

/// Each run is long enough for a whole day after the caps have settled, and ends sooner if it is this precise.
const TICKS: u64 = 30_000;
const PRECISION: f64 = 0.05;
/// What takes a smaller share of the cap, or of the floors, is not worth a run.
const LEAST_SHARE: f64 = 0.12;
/// The layers of bedrock.
const BEDROCK: i32 = 5;

/// A cause in the user's words, and the settings that remove it.
type Obstacle = (String, Vec<(&'static str, String)>);

pub fn offer(farm: &Farm, cap: &Cap, survey: &mut dyn Survey) {
    let series = &farm.tally.harvest.series;
    let Some(layout) = farm.layout().filter(|_| series.ticks() >= 2 * farm.config.settle) else { return };
    // A short run would gain by the moon alone.
    if farm.tally.follows_moon(farm.facts) {
        return;
    }
    let is_capped = cap.full > LEAST_SHARE;
    let mut obstacles = Vec::from_iter(is_capped.then(|| clogging(farm, cap, survey)).flatten());
    // A short run of a farm that chokes gains by being short.
    if series.window(farm.config.settle).drift(&[Counter::Yield.index()]).is_none() {
        obstacles.extend(
            is_capped
                .then(|| [outside(cap), slow_killing(farm, cap, layout)])
                .into_iter()
                .flatten()
                .flatten(),
        );
        obstacles.extend(waiting_place(farm, layout, survey));
        obstacles.extend((cap.full < 0.5).then(|| height(farm, layout, survey)).flatten());
    }
    for (label, mut settings) in obstacles {
        settings.extend([
            ("spawning.precision", PRECISION.to_string()),
            ("spawning.only_monsters", "true".to_owned()),
        ]);
        if layout.origin == Origin::Found {
            settings.push(layout.as_setting());
        }
        report::what_if(&farm.what_if(label, settings, TICKS));
    }
}

/// The kind that takes most of the cap beyond its share of the yield.
fn clogging(farm: &Farm, cap: &Cap, survey: &mut dyn Survey) -> Option<Obstacle> {
    let all = farm.rate(Counter::Yield).per_hour.max(1.0);
    let share = |species: SpeciesIndex| cap.share(cap.tally.harvest.held[usize::from(species)]);
    let excess = |&species: &SpeciesIndex| {
        share(species) - cap.of_farm() * farm.rate(Counter::Of(species)).per_hour / all
    };
    let species = (0..farm.tally.names.len() as SpeciesIndex)
        .max_by(|a, b| excess(a).total_cmp(&excess(b)))
        .filter(|it| excess(it) > LEAST_SHARE)?;
    let (name, held) = (farm.mob_types.name(species), percent(share(species)));
    let label = if farm.mob_types[species].id == mob::SPIDER {
        let spiders = Vec::from_iter(survey.living().into_iter().filter(|mob| mob.species == species));
        let aloft = spiders.iter().filter(|mob| blocks::get(mob.cell.offset(0, -1, 0)) == 0).count();
        let how =
            if 2 * aloft > spiders.len() { "stick in the ceiling's corners" } else { "stay in the farm" };
        format!("spiders that {how} hold {held} of the cap; leave no 3 by 3 space for them to spawn in")
    } else {
        format!(
            "the {} stays in the farm, and holds {held} of the cap; keep it from spawning",
            with_spaces(name)
        )
    };
    let kept_out = farm.config.kept_out.iter().map(|&id| farm.mob_types.name(farm.mob_types.game(id)));
    Some((label, vec![("spawning.keep_out", Vec::from_iter(kept_out.chain([name])).join(","))]))
}

fn outside(cap: &Cap) -> Option<Obstacle> {
    let label =
        format!("mobs outside the farm hold {} of the cap; spawn-proof it all", percent(cap.of_others()));
    (cap.of_others() > LEAST_SHARE).then(|| (label, vec![("spawning.spawn_proof", "true".to_owned())]))
}

fn slow_killing(farm: &Farm, cap: &Cap, layout: &Layout) -> Option<Obstacle> {
    let is_as_built =
        layout.origin != Origin::Boxes && layout.gap.is_none() && farm.config.lifetime.is_none();
    let stay = cap.tally.harvest.held.iter().sum::<u64>()
        / farm.tally.harvest.series.window(0).total(&[Counter::Spawns.index()]).max(1);
    let label = format!(
        "a mob stays in the farm for {}; flush it out in {}",
        duration(stay),
        duration(farm.config.clear_after)
    );
    (is_as_built && cap.of_farm() > 2.0 * LEAST_SHARE)
        .then(|| (label, vec![("spawning.as_built", "false".to_owned())]))
}

fn waiting_place(farm: &Farm, layout: &Layout, survey: &mut dyn Survey) -> Option<Obstacle> {
    let config = farm.config;
    let share = |is_so: &dyn Fn(f64) -> bool| {
        layout.floors.iter().filter(|&&floor| is_so(farm.distance(middle_of(floor)))).count() as f64
            / layout.floors.len().max(1) as f64
    };
    let (near, far) = (share(&|it| it <= config.spawn_distance), share(&|it| it > config.despawn_distance));
    let must_walk = farm.rate(Counter::Cleared).per_hour == 0.0;
    let cause = if near.max(far) > LEAST_SHARE {
        format!(
            "{} of the floors are too {} the player",
            percent(near.max(far)),
            if near > far { "near" } else { "far from" }
        )
    } else if must_walk && share(&|it| it > config.idle_distance) > 0.75 {
        format!("mobs soon stop walking beyond {} blocks from the player", config.idle_distance)
    } else {
        return None;
    };
    let place = Some(scene::waiting_place(layout.area, config, survey))
        .filter(|place| farm.players.len() == 1 && farm.players[0] != *place)?;
    Some((format!("{cause}; wait at {}", Point(place)), vec![("player.pos", Point(place).to_string())]))
}

/// For a schematic that stands in the void.
fn height(farm: &Farm, layout: &Layout, survey: &dyn Survey) -> Option<Obstacle> {
    let (base, lowest) = (layout.area.min, *survey.heights().start() - 1 + BEDROCK);
    let is_afloat = blocks::get_height_map(base.x >> 4, base.z >> 4, i16::MIN, base.y as i16, &[])
        .iter()
        .all(|&top| top == i16::MIN);
    let [player] = farm.players[..] else { return None };
    let settings = vec![
        ("world.height", lowest.to_string()),
        ("player.pos", Point(player + Vec3::new(0.0, (lowest - base.y).into(), 0.0)).to_string()),
    ];
    let label = format!("packs start at any height under its top; build it from y {lowest}");
    (layout.origin == Origin::Build && is_afloat && base.y > lowest + 8).then_some((label, settings))
}
