//! Entities, from their saved tags.

mod kinds;
mod tags;

pub use tags::{flatten, uuid};

use crate::nbt::{Compound, Fault, Tag};
use tickloom_world::{Body, Entity, MAX_COORDINATE, Memory, Tags, Value};

/// The tag that a passenger gets, or before 1.9 a mount: the kind of the entity that it was saved within.
pub const SAVED_WITHIN: &str = "SavedWithin";
/// The most memory that the entities of one chunk may take. Each core may hold a chunk.
const MAX_IN_CHUNK: usize = 64 << 20;
/// What goes into the body or into entities of its own, and so not among the tags.
const TAKEN: [&str; 8] = ["id", "Pos", "Motion", "Rotation", "Health", "HealF", "Passengers", "Riding"];

/// Reads a list of entities. Each is followed by those that were saved within it.
pub fn read_all<'a>(list: impl Iterator<Item = Compound<'a>>) -> Result<Vec<Entity>, Fault> {
    let (mut entities, mut room) = (Vec::new(), MAX_IN_CHUNK);
    for saved in list {
        add(saved, None, &mut entities, &mut room)?;
    }
    Ok(entities)
}

fn add(
    saved: Compound<'_>,
    within: Option<&str>,
    all: &mut Vec<Entity>,
    room: &mut usize,
) -> Result<(), Fault> {
    let Some(mut entity) = kinds::present_day(saved).and_then(|kind| read(saved, kind)) else {
        tracing::debug!("skipping an entity without an id or a position in the world");
        return Ok(());
    };
    entity.tags.extend(within.map(|kind| (SAVED_WITHIN.to_owned(), kind.into())));
    *room = room.checked_sub(entity.memory()).ok_or_else(|| {
        Fault::PastLimit(format!("it is past the limit of {} MiB of entities in memory", MAX_IN_CHUNK >> 20))
    })?;
    let kind = entity.kind.clone();
    all.push(entity);
    let mut inner = saved.compounds("Passengers").chain(saved.compound("Riding"));
    inner.try_for_each(|inner| add(inner, Some(&kind), all, room))
}

/// One entity of a known kind, or `None` if it has no position in the world.
pub fn read(saved: Compound<'_>, kind: String) -> Option<Entity> {
    read_at(saved, kind, saved.get("Pos")?.array()?)
}

/// One entity whose id and position are kept apart from its tags.
pub fn read_placed(saved: Compound<'_>, id: &str, pos: [f64; 3]) -> Option<Entity> {
    read_at(saved, kinds::for_id(id, saved)?, pos)
}

/// The position, if it lies in the world.
pub fn in_world(pos: [f64; 3]) -> Option<[f64; 3]> {
    Some(pos).filter(|pos| pos.iter().all(|n| n.abs() <= MAX_COORDINATE.into()))
}

fn read_at(saved: Compound<'_>, kind: String, pos: [f64; 3]) -> Option<Entity> {
    let pos = in_world(pos)?;
    // On loading, the game drops a speed of more than ten blocks a tick.
    let velocity = saved.get("Motion").and_then(Tag::array).unwrap_or_default();
    let velocity = velocity.map(|speed: f64| if speed.abs() <= 10.0 { speed } else { 0.0 });
    let finite = |number: f64| Some(number as f32).filter(|number| number.is_finite()).unwrap_or(0.0);
    let [yaw, pitch] = saved.get("Rotation").and_then(Tag::array).unwrap_or_default().map(finite);
    let health = saved.any(&["HealF", "Health"]).and_then(Tag::float).map_or(0.0, finite);
    let mut tags = Tags::new();
    flatten(saved, "", &TAKEN, &mut tags);
    if let Some(id) = uuid(saved, "UUID") {
        tags.insert("UUID".to_owned(), Value::Numbers(id.map(f64::from).into()));
    }
    Some(Entity { kind, body: Body { pos, velocity, yaw, pitch, health, ..Body::default() }, tags })
}
