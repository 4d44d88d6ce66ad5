//! "Where do I wait?": places that are worth a run, by which floors are in range of each.

use super::farm::Farm;
use crate::Survey;
use crate::geometry::{centre, chunk_box, chunks, grown, middle_of, sample};
use crate::layout::{Layout, Origin, Scan};
use crate::scene::is_open;
use crate::text::Point;
use std::collections::BTreeMap;
use tickloom_sdk::host::{blocks, report};
use tickloom_sdk::{BlockBox, BlockPos, Vec3};

/// How far from the farm's middle a place may be sideways. Farther off, packs no longer start all around its floors.
const REACH: i32 = 104;
const COARSE_STEP: i32 = 16;
/// Of each chunk these columns stand for all.
const COLUMNS: [(i32, i32); 4] = [(2, 5), (6, 13), (10, 1), (14, 9)];
/// The spawns in a tick on one floor cell, in a column one block high.
const TRIES: f64 = 3.0 / 256.0;
const MONSTER_CAP: f64 = 70.0;
/// The ticks for which a mob stays: in a farm that it must walk out of, beyond the idle distance, and within that.
const STAYS: (f64, f64, f64) = (600.0, 1400.0, 2500.0);
/// The share of its mobs that such a farm kills beyond the idle distance. It depends on the farm, so both are tried.
const FAR_SHARES: [f64; 2] = [1.0, 0.15];
/// For each of those.
const MAX_PLACES: usize = 6;
/// Two places that are offered are at least so far apart.
const APART: f64 = 12.0;
/// A player may stray while the estimate keeps this share of its value.
const STRAY_SHARE: f64 = 0.9;
const MAX_STRAY: i32 = 128;
const DIRECTIONS: [(&str, [i32; 3]); 6] = [
    ("west", [-1, 0, 0]),
    ("east", [1, 0, 0]),
    ("down", [0, -1, 0]),
    ("up", [0, 1, 0]),
    ("north", [0, 0, -1]),
    ("south", [0, 0, 1]),
];

pub fn offer(farm: &Farm, survey: &mut dyn Survey) {
    let Some(layout) = farm.layout() else {
        return report::warn(
            "no-farm",
            "No farm was found near the player; stand near it with --set player.pos=X,Y,Z, or name it with --set spawning.farm=X,Y,Z,X,Y,Z.",
        );
    };
    let mut model = Model::new(farm, layout, survey);
    let mut offered = Vec::<BlockPos>::new();
    let lifetime = farm.config.boxes.iter().find_map(|named| named.lifetime);
    let lifetime = lifetime.or(layout.gap.as_ref().map(|_| farm.config.clear_after)).or(farm.config.lifetime);
    let must_walk = lifetime.is_none();
    model.stay = lifetime.map_or(STAYS.0, |ticks| ticks as f64);
    for far_share in FAR_SHARES.into_iter().take(1 + usize::from(must_walk)) {
        model.far_share = far_share;
        let before = offered.len();
        for start in model.starts(centre(layout.area)) {
            let place = model.centred(model.climb(start));
            let is_new = offered
                .iter()
                .all(|&other| (middle_of(other) - middle_of(place)).length_squared() >= APART * APART);
            if is_new && offered.len() < before + MAX_PLACES && has_room(place, survey) {
                offered.push(place);
                let mut settings = vec![("player.pos", Point(middle_of(place)).to_string())];
                settings.extend((layout.origin == Origin::Found).then(|| layout.as_setting()));
                report::what_if(&farm.what_if(model.describe(place), settings, u64::MAX));
            }
        }
    }
}

fn has_room(cell: BlockPos, survey: &mut dyn Survey) -> bool {
    let is_stored = blocks::get_chunk(cell.x >> 4, cell.z >> 4).is_some();
    is_stored && is_open(cell, survey)
}

/// Estimates the yield from distances alone. Each floor has its spawns in a tick while no cap is full.
struct Model {
    own: Vec<(Vec3, f64)>,
    others: Vec<(Vec3, f64)>,
    /// The squared distances: too near, idle and too far.
    ranges: [f64; 3],
    /// How far sideways the farm's mobs are still updated.
    reach: f64,
    heights: (i32, i32),
    stay: f64,
    far_share: f64,
}

impl Model {
    fn new(farm: &Farm, layout: &Layout, survey: &mut dyn Survey) -> Self {
        let (config, (bottom, top)) = (farm.config, survey.heights().into_inner());
        let rate = |cell: BlockPos, top: i32| TRIES / f64::from(top.max(cell.y) - bottom + 2);
        let own = sample(&layout.floors, 48);
        let each = layout.floor_count as f64 / own.len().max(1) as f64;

        // Floors that are near each other count as one.
        let (mut scan, mut others) = (Scan::default(), BTreeMap::<_, (Vec3, f64)>::new());
        let middle = centre(layout.area);
        for (x, z) in
            chunks(grown(BlockBox::at(middle), REACH + config.despawn_distance.min(128.0) as i32, 0))
        {
            for (east, south) in COLUMNS {
                let foot = chunk_box(x, z, bottom - 1, top).min.offset(east, 0, south);
                let mut floors = Vec::new();
                scan.each_floor_in_column(BlockBox { min: foot, max: BlockPos { y: top, ..foot } }, |cell| {
                    floors.push(cell)
                });
                for &cell in floors.iter().filter(|&&cell| !layout.contains(cell)) {
                    let weight = rate(cell, floors[floors.len() - 1].y) * 256.0 / COLUMNS.len() as f64
                        * farm.facts.darkness(survey.light(cell), survey.darkness());
                    let (sum, all) = others.entry((cell.x >> 5, cell.y >> 3, cell.z >> 5)).or_default();
                    (*sum, *all) = (*sum + middle_of(cell) * weight, *all + weight);
                }
            }
        }
        let updated = i64::from(config.view_distance).min(farm.facts.simulation_distance);
        Self {
            own: own
                .into_iter()
                .map(|cell| (middle_of(cell), each * rate(cell, layout.area.max.y)))
                .collect(),
            others: others
                .into_values()
                .filter(|it| it.1 > 0.0)
                .map(|(sum, weight)| (sum * (1.0 / weight), weight))
                .collect(),
            ranges: [config.spawn_distance, config.idle_distance, config.despawn_distance]
                .map(|distance| distance * distance),
            reach: (16.0 * updated as f64).min(f64::from(REACH + 8)),
            heights: (bottom, top - 2),
            stay: 0.0,
            far_share: 1.0,
        }
    }

    fn estimate(&self, place: BlockPos) -> f64 {
        let (pos, [near, idle, far]) = (middle_of(place), self.ranges);
        let (mut kills, mut load) = (0.0, 0.0);
        for &(floor, rate) in &self.own {
            let (offset, distance) = (floor - pos, (floor - pos).length_squared());
            if distance > near && distance < far && offset.x.abs().max(offset.z.abs()) < self.reach {
                let share = if distance < idle { 1.0 } else { self.far_share };
                kills += rate * share;
                load += rate * (share * self.stay + (1.0 - share) * STAYS.1);
            }
        }
        if kills == 0.0 || !(self.heights.0..=self.heights.1).contains(&place.y) {
            return 0.0;
        }
        for &(floor, rate) in &self.others {
            let distance = (floor - pos).length_squared();
            if distance > near && distance < far {
                load += rate * if distance < idle { STAYS.2 } else { STAYS.1 };
            }
        }
        // A cap begins to bite before it is full on average.
        kills / (load / MONSTER_CAP).hypot(1.0)
    }

    /// The best points of a coarse grid, no two of them neighbours.
    fn starts(&self, middle: BlockPos) -> Vec<BlockPos> {
        let steps = |reach: i32, step: i32| (-reach / step..=reach / step).map(move |count| count * step);
        let sideways =
            steps(REACH, 2 * COARSE_STEP).flat_map(|x| steps(REACH, 2 * COARSE_STEP).map(move |z| (x, z)));
        let grid = sideways.flat_map(|(x, z)| {
            steps(128, if (x, z) == (0, 0) { 4 } else { COARSE_STEP }).map(move |y| middle.offset(x, y, z))
        });
        // Of equal places, the one most nearly over the farm is the easiest to find.
        let worth = |place: BlockPos| {
            self.estimate(place)
                * (1.0 - 1e-5 * f64::from((place.x - middle.x).abs() + (place.z - middle.z).abs()))
        };
        let mut rated = Vec::from_iter(grid.map(|place| (worth(place), place)).filter(|it| it.0 > 0.0));
        rated.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.y.cmp(&a.1.y)));
        let mut starts = Vec::<BlockPos>::new();
        for (_, place) in rated {
            let is_apart =
                |&other: &BlockPos| (middle_of(other) - middle_of(place)).length_squared() >= 40.0 * 40.0;
            if starts.len() < 2 * MAX_PLACES && starts.iter().all(is_apart) {
                starts.push(place);
            }
        }
        starts
    }

    fn climb(&self, start: BlockPos) -> BlockPos {
        let mut best = (self.estimate(start), start);
        for step in [8, 8, 8, 4, 4, 2, 2, 1, 1] {
            for (_, direction) in DIRECTIONS {
                let next = along(best.1, direction, step);
                let estimate = self.estimate(next);
                if estimate > best.0 * 1.002 {
                    best = (estimate, next);
                }
            }
        }
        best.1
    }

    /// Moves a place up or down to the middle of those that are as good.
    fn centred(&self, place: BlockPos) -> BlockPos {
        let [down, up] = [-1, 1].map(|y| self.room(place, [0, y, 0], 0.99));
        place.offset(0, (up - down) / 2, 0)
    }

    /// How many blocks a player may go in a direction, while the estimate keeps a share of its value.
    fn room(&self, place: BlockPos, direction: [i32; 3], share: f64) -> i32 {
        let least = self.estimate(place) * share;
        let holds = |blocks: &i32| self.estimate(along(place, direction, *blocks)) >= least;
        let coarse = (4..MAX_STRAY).step_by(4).take_while(holds).last().unwrap_or(0);
        (coarse + 1..coarse + 4).take_while(holds).last().unwrap_or(coarse)
    }

    fn describe(&self, place: BlockPos) -> String {
        let rooms = DIRECTIONS
            .map(|(name, direction)| format!("{} {name}", self.room(place, direction, STRAY_SHARE)));
        format!("within about 10% up to {}", rooms.join(", "))
    }
}

fn along(place: BlockPos, [x, y, z]: [i32; 3], blocks: i32) -> BlockPos {
    place.offset(x * blocks, y * blocks, z * blocks)
}
