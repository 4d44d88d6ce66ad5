//! Places a player where there is none, refuses a scene in which the answer would be a silent zero, and
//! finds the boxes worth counting in.

use crate::Survey;
use crate::bystanders::{USUAL_SIZE, is_spectator};
use crate::config::{Config, NamedBox};
use crate::facts::Facts;
use crate::geometry::{cells, chunk_of, intersection, middle_of};
use crate::layout::Layout;
use crate::mob_types::MobTypes;
use crate::tally::{Harvest, Tally};
use crate::text::{Cell, Corners};
use std::cmp::Reverse;
use tickloom_sdk::host::{blocks, entities, facts, report};
use tickloom_sdk::{BlockBox, BlockId, BlockPos, Blocks, Body, PLAYER, Problem, Result, Structure, Vec3};

/// A box over more chunks than this is not searched for blocks.
const MAX_CHUNKS_SEARCHED: i64 = 64;
/// In a larger box, only some of the columns are searched for floors.
const MAX_CELLS_SEARCHED: f64 = 100_000.0;
/// The floors by which a place for the player is judged.
const MAX_FLOORS: usize = 2000;
const MAX_STRUCTURES: usize = 8;
/// How far from a player's chunk structures are counted in, and from a build's middle floors.
const REACH: i32 = 16 * 7;

/// Cells of a box in which some mob could be placed: all of a small box's, and an even sample of a large one's.
pub fn floors(area: BlockBox, survey: &mut dyn Survey) -> Vec<BlockPos> {
    let (x, z) = (area.min.x.midpoint(area.max.x), area.min.z.midpoint(area.max.z));
    let in_reach = BlockBox {
        min: BlockPos::new(x - REACH, i32::MIN, z - REACH),
        max: BlockPos::new(x + REACH, i32::MAX, z + REACH),
    };
    let (BlockBox { min, max }, heights) = (intersection(area, in_reach), survey.heights());
    let (bottom, top) = (min.y.max(*heights.start()), (max.y + 1).min(*heights.end()));
    let volume = f64::from(max.x - min.x + 1) * f64::from(top - bottom + 1) * f64::from(max.z - min.z + 1);
    let step = (volume / MAX_CELLS_SEARCHED).sqrt().ceil().max(1.0) as usize;
    let columns =
        (min.x..=max.x).step_by(step).flat_map(|x| (min.z..=max.z).step_by(step).map(move |z| (x, z)));
    let all = columns.flat_map(|(x, z)| (bottom..=top).map(move |y| BlockPos::new(x, y, z)));
    let found: Vec<_> = all.filter(|&cell| survey.habitat(cell).is_some()).collect();
    // An odd step, so that it does not fall in with an even number of storeys.
    let step = found.len().div_ceil(MAX_FLOORS) | 1;
    found.into_iter().step_by(step).collect()
}

/// If the world has no player, puts one over the middle of its build, or else of the world, and says so.
pub fn place_player(config: &Config, survey: &mut dyn Survey) {
    if !entities::all(PLAYER).iter().all(|player| is_spectator(player.id)) {
        return;
    }
    let (bottom, top) = survey.heights().into_inner();
    let around = |cell: BlockPos| BlockBox {
        min: BlockPos::new(cell.x - 24, bottom, cell.z - 24),
        max: BlockPos::new(cell.x + 23, top, cell.z + 23),
    };
    let build = facts::get("build").block_box().map(|area| (area, "the build"));
    let middle = || facts::get("middle").block_pos().map(|cell| (around(cell), "the stored chunks"));
    let Some((area, what)) = build.or_else(middle) else { return };
    let pos = waiting_place(area, config, survey);
    entities::spawn(PLAYER, Body { health: 20.0, ..Body::at(pos, USUAL_SIZE.0, USUAL_SIZE.1) });
    let note = format!(
        "Player: there is none, so one waits at {}, {}, {}, in line with the middle of {what} and with the most floors in range. \
         Choose another place with --set player.pos=X,Y,Z.",
        pos.x, pos.y, pos.z
    );
    report::assume(&note);
    // With moving mobs the answer comes first, and says where the player is.
    if !config.mobs_move || config.why.is_some() {
        report::say(0, &note);
    }
}

/// In the open, with the most floors neither too near nor too far. Of such places, one just far enough above them.
pub fn waiting_place(
    area @ BlockBox { min, max }: BlockBox,
    config: &Config,
    survey: &mut dyn Survey,
) -> Vec3 {
    let floors = floors(area, survey);
    let highest = floors.iter().map(|floor| floor.y).max().unwrap_or(min.y);
    let in_range = |pos: Vec3| {
        let range = config.spawn_distance.powi(2)..config.despawn_distance.powi(2);
        floors
            .iter()
            .map(|&floor| (middle_of(floor) - pos).length_squared())
            .filter(|d| *d > range.start && *d < range.end)
            .count()
    };
    let middle = |y| BlockPos::new(min.x.midpoint(max.x), y, min.z.midpoint(max.z));
    let lowest = min.y.max(survey.heights().start() - 1);
    let places = (lowest..=highest + 128).map(middle).filter(|&cell| is_open(cell, survey));
    let rank = |&cell: &BlockPos| {
        (
            in_range(middle_of(cell)),
            cell.y > highest,
            Reverse(cell.y.abs_diff(highest + config.spawn_distance as i32 + 1)),
        )
    };
    middle_of(places.max_by_key(rank).unwrap_or(middle(max.y + 1)))
}

/// Whether a player fits there, dry.
pub(crate) fn is_open(feet: BlockPos, survey: &mut dyn Survey) -> bool {
    [feet, feet.offset(0, 1, 0)]
        .into_iter()
        .map(|cell| survey.look(cell))
        .all(|it| !it.is_solid && !it.is_liquid)
}

pub fn check(config: &Config, players: &[Vec3], survey: &dyn Survey) -> Result {
    if players.is_empty() {
        return Err(Problem::new(
            "mobs spawn only around players, and there is none here (spectators do not count); \
             add one with --set player.pos=X,Y,Z, or X,Z to stand on the ground",
        ));
    }
    for &pos in players {
        let (x, z) = chunk_of(pos);
        if blocks::get_chunk(x, z).is_none() {
            return Err(Problem::new(format!(
                "the player at {} is outside the stored world, which lacks the chunk {x},{z}; move them with \
                 --set player.pos=X,Y,Z (`tickloom world info` shows what is stored)",
                Cell(pos.cell())
            )));
        }
    }
    if let Some(NamedBox { name, area, .. }) = config.boxes.iter().find(|named| is_empty(named.area, survey))
    {
        let message = format!(
            "the box `{name}` ({}) is empty: there is no block in it or under it for a mob to spawn on; check its corners",
            Corners(*area)
        );
        return Err(Problem::with_setting(format!("boxes.{name}.area"), message));
    }
    if let Some(area) = config.farm.area.filter(|&area| is_empty(area, survey)) {
        return Err(Problem::with_setting(
            "farm",
            format!("there is no block from {}; check the farm's corners", Corners(area)),
        ));
    }
    Ok(())
}

fn is_empty(BlockBox { min, max }: BlockBox, survey: &dyn Survey) -> bool {
    let span = |low: i32, high: i32| i64::from(high >> 4) - i64::from(low >> 4) + 1;
    let (bottom, top) = survey.heights().into_inner();
    let floors = BlockBox {
        min: BlockPos { y: min.y.max(bottom) - 1, ..min },
        max: BlockPos { y: max.y.min(top), ..max },
    };
    span(min.x, max.x) * span(min.z, max.z) <= MAX_CHUNKS_SEARCHED && {
        let mut blocks = Blocks::<BlockId>::default();
        let section = |cell: BlockPos| BlockPos::new(cell.x >> 4, cell.y >> 4, cell.z >> 4);
        cells(BlockBox { min: section(floors.min), max: section(floors.max) }).all(|BlockPos { x, y, z }| {
            let corner = BlockPos::new(x * 16, y * 16, z * 16);
            let part = intersection(floors, BlockBox { min: corner, max: corner.offset(15, 15, 15) });
            let section = blocks.section(corner);
            section.palette() == [0] || cells(part).all(|cell| section.get(cell) == 0)
        })
    }
}

/// A tally with the farm found, and a flushing one dried.
pub fn fresh_tally(
    config: &Config,
    facts: &Facts,
    mob_types: &MobTypes,
    players: &[Vec3],
    survey: &mut dyn Survey,
) -> Result<Tally> {
    let layout = Layout::find(config, facts, players, survey);
    if layout.is_none() && config.boxes.is_empty() && (config.spawn_proof || !config.kept_out.is_empty()) {
        let setting = if config.spawn_proof { "spawn_proof" } else { "keep_out" };
        return Err(Problem::with_setting(
            setting,
            "this needs a farm, and none was found; name it with --set spawning.farm=X,Y,Z,X,Y,Z",
        ));
    }
    let harvest = Harvest::new(layout, config, facts.has_nights(), mob_types.iter().len());
    Ok(Tally { harvest, ..counting_in_boxes(config, mob_types, players, survey) })
}

/// Counts in the user's boxes, or without any in the structures within the players' reach.
fn counting_in_boxes(config: &Config, mob_types: &MobTypes, players: &[Vec3], survey: &dyn Survey) -> Tally {
    let categories = config.categories.len();
    if !config.boxes.is_empty() {
        return Tally::new(mob_types, categories, config.boxes.clone(), false);
    }
    let (bottom, top) = survey.heights().into_inner();
    let mut boxes: Vec<NamedBox> = Vec::new();
    for (x, z) in players.iter().copied().map(chunk_of) {
        let (home, reach) = (BlockPos::new(x * 16, 0, z * 16), REACH);
        let area = BlockBox {
            min: home.offset(-reach, bottom, -reach),
            max: home.offset(reach + 15, top + 1, reach + 15),
        };
        let mut structures = survey.structures(area);
        structures.sort_by_key(|Structure { bounds: BlockBox { min, max }, .. }| {
            min.x.midpoint(max.x).abs_diff(home.x).max(min.z.midpoint(max.z).abs_diff(home.z))
        });
        for Structure { kind, bounds: area, .. } in structures {
            if boxes.len() < MAX_STRUCTURES && boxes.iter().all(|known| known.area != area) {
                let name = match boxes.iter().filter(|known| known.name.starts_with(&kind)).count() {
                    0 => kind,
                    earlier => format!("{kind}_{}", earlier + 1),
                };
                boxes.push(NamedBox { name, area, lifetime: None });
            }
        }
    }
    Tally::new(mob_types, categories, boxes, true)
}
