//! Beds and respawn anchors, as a player places and clicks them.

use super::explosion::explode;
use crate::dragon::{Dragon, parts};
use crate::entities::Player;
use crate::events::PARTS;
use crate::terrain::{Shape, Terrain, exposure, ray};
use crate::world::World;
use serde::{Deserialize, Serialize};
use tickloom_dragon::Part;
use tickloom_sdk::{Aabb, BlockPos, Problem, Result, Vec3};

const POWER: f32 = 5.0;
const REACH: f64 = 4.5;
const BED_HEIGHT: f64 = 9.0 / 16.0;
const SIDES: [[i32; 3]; 6] = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [-1, 0, 0], [1, 0, 0]];
/// Where on a face a player may aim, along each of its edges.
const AIMS: [f64; 5] = [0.5, 0.25, 0.75, 0.05, 0.95];
/// An aim lies so far outside its block, so that the block itself does not hide it.
const CLEARANCE: f64 = 0.001;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Facing {
    North,
    South,
    West,
    East,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    pub fn name(self) -> &'static str {
        ["north", "south", "west", "east"][self as usize]
    }

    /// The cell that is so many ahead of another, and so many to the left.
    pub fn from(self, cell: BlockPos, ahead: i32, left: i32) -> BlockPos {
        let [x, _, z] = SIDES[self as usize + 2];
        cell.offset(x * ahead + z * left, 0, z * ahead - x * left)
    }

    pub fn yaw(self) -> f32 {
        [180.0, 0.0, 90.0, -90.0][self as usize]
    }

    fn of(look: Vec3) -> Self {
        match (look.x.abs() > look.z.abs(), look.x > 0.0, look.z > 0.0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }
}

/// Gives the pillow's cell, which lies the way that the player faces as they click.
pub fn place_bed(
    foot: BlockPos,
    wanted: Option<Facing>,
    player: &Player,
    terrain: &mut Terrain,
) -> Result<BlockPos> {
    check_room(foot, BED_HEIGHT, player, terrain)?;
    let mut seen = None;
    let facing = find_face(foot, player, terrain, |facing| {
        seen = Some(facing);
        wanted.is_none_or(|wanted| wanted == facing)
    });
    let facing = facing.map_err(|problem| match seen.zip(wanted) {
        Some((seen, wanted)) => Problem::new(format!(
            "a bed points the way that its player looks, which from there is {} and not {}; move the player",
            seen.name(),
            wanted.name()
        )),
        None => problem,
    })?;
    let pillow = facing.from(foot, 1, 0);
    check_room(pillow, 0.0, player, terrain)?;
    for (cell, half) in [(foot, "foot"), (pillow, "head")] {
        terrain.set(cell, &format!("white_bed[facing={},occupied=false,part={half}]", facing.name()));
    }
    Ok(pillow)
}

pub fn place_anchor(cell: BlockPos, player: &Player, terrain: &mut Terrain) -> Result {
    check_room(cell, 1.0, player, terrain)?;
    find_face(cell, player, terrain, |_| true)?;
    terrain.set(cell, "respawn_anchor[charges=0]");
    Ok(())
}

/// What a click has done.
pub enum Click {
    Nothing,
    Charged,
    /// In this cell.
    Exploded(BlockPos),
}

/// A click on either half of a bed blows it up. The first on an anchor gives it glowstone.
pub fn click(cell: BlockPos, player: usize, dragon: &mut Dragon, world: &mut World) -> Result<Click> {
    let (eye, terrain) = (world.players[player].eye(), &mut world.terrain);
    let state = terrain.get(cell).state;
    let (cells, height) = match halves(terrain, cell) {
        Some(halves) => (halves.to_vec(), BED_HEIGHT),
        None if state.name() == "respawn_anchor" => (vec![cell], 1.0),
        None => return Ok(Click::Nothing),
    };
    let mut aims =
        cells.iter().flat_map(|&cell| SIDES.into_iter().flat_map(move |side| aims(cell, height, side)));
    if !aims.any(|aim| can_click(eye, aim, terrain)) {
        return Err(Problem::new(format!(
            "the player cannot see {} within {REACH} blocks of their eye; move the player",
            named(cell)
        )));
    }
    if state.name() == "respawn_anchor" && state.property("charges") == Some("0") {
        terrain.set(cell, "respawn_anchor[charges=1]");
        return Ok(Click::Charged);
    }
    terrain.clear(&cells);
    world.kill.explosives += 1;
    blow_up(cells[0], true, dragon, world);
    Ok(Click::Exploded(cells[0]))
}

/// The pillow and the foot of the bed that stands in a cell. A lone half counts as both.
pub fn halves(terrain: &mut Terrain, cell: BlockPos) -> Option<[BlockPos; 2]> {
    let state = terrain.get(cell).state;
    let is_pillow = state.property("part").filter(|_| state.name().ends_with("_bed"))? == "head";
    let facing = Facing::ALL.into_iter().find(|facing| state.property("facing") == Some(facing.name()));
    let other = facing.unwrap_or(Facing::North).from(cell, if is_pillow { -1 } else { 1 }, 0);
    let other = if terrain.get(other).is(state.name()) { other } else { cell };
    Some(if is_pillow { [cell, other] } else { [other, cell] })
}

pub fn blow_up(cell: BlockPos, lights_fires: bool, dragon: &mut Dragon, world: &mut World) {
    record_exposure(centre(cell), dragon, world);
    explode(centre(cell), POWER, lights_fires, dragon, world);
}

/// Such as "Bed at 0, 65, 0, 2.4 blocks from the head".
pub fn describe(item: &str, cell: BlockPos, dragon: &Dragon) -> String {
    let distance = (dragon.part(Part::Head) - centre(cell)).length();
    format!("{item} at {}, {distance:.1} blocks from the head", named(cell))
}

pub fn centre(cell: BlockPos) -> Vec3 {
    cell.corner() + Vec3::new(0.5, 0.5, 0.5)
}

pub fn named(BlockPos { x, y, z }: BlockPos) -> String {
    format!("{x}, {y}, {z}")
}

pub fn check_height(cell: BlockPos) -> Result {
    if !(0..256).contains(&cell.y) {
        return Err(Problem::new(format!(
            "nothing can be placed at y = {}; blocks go from 0 to 255",
            cell.y
        )));
    }
    Ok(())
}

/// The game lets a pillow, of height 0 here, go where a player stands.
fn check_room(cell: BlockPos, height: f64, player: &Player, terrain: &mut Terrain) -> Result {
    check_height(cell)?;
    let block = terrain.get(cell);
    let bounds = Aabb { min: cell.corner(), max: cell.corner() + Vec3::new(1.0, height, 1.0) };
    let obstacle =
        if !block.is_air && !["fire", "soul_fire", "water", "lava"].into_iter().any(|it| block.is(it)) {
            block.state.name()
        } else if height > 0.0 && player.bounds().overlaps(&bounds) {
            "the player"
        } else {
            return Ok(());
        };
    Err(Problem::new(format!(
        "nothing can be placed at {}, which holds {obstacle}; choose a free cell",
        named(cell)
    )))
}

/// Finds a neighbour's face that the player can click to fill a cell, and gives the way that they then look.
fn find_face(
    cell: BlockPos,
    player: &Player,
    terrain: &mut Terrain,
    mut accepts: impl FnMut(Facing) -> bool,
) -> Result<Facing> {
    let (eye, mut has_neighbour) = (player.eye(), false);
    for [x, y, z] in SIDES {
        let neighbour = cell.offset(x, y, z);
        if terrain.get(neighbour).shape == Shape::Nothing {
            continue;
        }
        has_neighbour = true;
        let visible = aims(neighbour, 1.0, [-x, -y, -z]).filter(|&aim| can_click(eye, aim, terrain));
        if let Some(facing) = visible.map(|aim| Facing::of(aim - eye)).find(|&facing| accepts(facing)) {
            return Ok(facing);
        }
    }
    Err(Problem::new(if has_neighbour {
        format!(
            "the player sees no face beside {} within {REACH} blocks of their eye; move the player",
            named(cell)
        )
    } else {
        format!("there is no block beside {} to click on; put obsidian there", named(cell))
    }))
}

/// Points on one side of a block of this height.
fn aims(cell: BlockPos, height: f64, side: [i32; 3]) -> impl Iterator<Item = Vec3> {
    AIMS.into_iter().flat_map(|first| AIMS.map(|second| [first, second])).map(move |along| {
        let mut along = along.into_iter();
        let [x, y, z] = side.map(|outward| match outward {
            0 => along.next().unwrap_or_default(),
            1 => 1.0 + CLEARANCE,
            _ => -CLEARANCE,
        });
        cell.corner() + Vec3::new(x, y * height, z)
    })
}

fn can_click(eye: Vec3, aim: Vec3, terrain: &mut Terrain) -> bool {
    (aim - eye).length_squared() <= REACH * REACH && ray::trace(terrain, eye, aim).is_none()
}

fn record_exposure(centre: Vec3, dragon: &Dragon, world: &mut World) {
    let Some(channel) = world.events.exposure else { return };
    // Outside `emit`, since the chunks that a run reads must not depend on whether it is traced.
    let exposures = std::array::from_fn(|index| {
        let part = index.checked_sub(1).map(|index| PARTS[index].0);
        let bounds = part.map_or(dragon.entity().bounds(), |part| parts::bounds(part, dragon.part(part)));
        exposure(&mut world.terrain, &bounds, centre).into()
    });
    channel.emit(world.tick, dragon.entity().id(), || exposures);
}
