//! Keeps up with what others do to mobs and players.

use crate::mob::{FULL_AIR, Fate, Mob};
use crate::species::{self, Gait};
use crate::vanilla::{MAX_MOVE, MAX_SIZE};
use rustc_hash::FxHashSet;
use tickloom_farm::sky::Weather;
use tickloom_farm::tags::{self, Activity, Death};
use tickloom_physics::within;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, EntityId, PLAYER, Result, Value, Vec3, writes};

/// The tags of a mob that something holds where it is.
const HELD_BY: [&str; 4] = ["SavedWithin", "leash", "Leash.X", "Leash.UUID"];
/// The values of `playerGameType` in which mobs ignore a player.
const IGNORED_MODES: [i64; 2] = [1, 3];

/// The entities that are not moved.
#[derive(Default)]
pub struct Others {
    /// The feet of the players whom mobs chase, by id.
    pub prey: Vec<(EntityId, Vec3)>,
    /// What a spawner has last said of the weather.
    pub weather: Option<Weather>,
    ignored: FxHashSet<EntityId>,
}

impl Others {
    pub fn forget(&mut self, entity: EntityId) {
        self.prey.retain(|player| player.0 != entity);
        self.ignored.remove(&entity);
    }

    /// Takes in an entity that is no known mob, and gives it back if it is a new one.
    pub fn meet(&mut self, body: &Body) -> Result<Option<Mob>> {
        if self.ignored.contains(&body.id) {
            return Ok(None);
        }
        let kind = entities::kind(body.id);
        if let Some(species) = species::of_kind(&kind) {
            let mut mob = Mob { entity: body.id, species, air: FULL_AIR, ..Mob::default() };
            mob.face(body.yaw);
            obey(&mut mob, body, true)?;
            return Ok(Some(mob));
        }
        if kind == PLAYER {
            self.forget(body.id);
            self.weather = tags::weather(body.id).or(self.weather);
            let mode = entities::tag(body.id, "playerGameType").int().unwrap_or(0);
            if body.health > 0.0 && !IGNORED_MODES.contains(&mode) {
                self.prey.insert(self.prey.partition_point(|player| player.0 < body.id), (body.id, body.pos));
            }
        } else {
            self.ignored.insert(body.id);
        }
        Ok(None)
    }
}

/// Takes in what has been written to a mob. A body that is as the mob left it changes nothing.
pub fn obey(mob: &mut Mob, body: &Body, is_retagged: bool) -> Result {
    let before = (mob.size, mob.is_baby);
    if is_retagged {
        let id = body.id;
        mob.activity = Activity::of(id);
        mob.is_baby = tags::is_baby(id);
        mob.size = tags::cube_size(id).filter(|_| mob.traits().gait == Gait::Hops).unwrap_or(1);
        mob.is_held = entities::tag(id, "NoAI").flag() == Some(true)
            || HELD_BY.iter().any(|name| entities::tag(id, name) != Value::None);
    }
    // An entity from a save has no size.
    let scale = f32::from(mob.size) * if mob.is_baby { 0.5 } else { 1.0 };
    let [usual_width, usual_height, _] = mob.traits().size.map(|length| length * scale);
    let is_rescaled = mob.width > 0.0
        && before != (mob.size, mob.is_baby)
        && (body.width, body.height) == (mob.width, mob.height);
    let (width, height) = if body.width > 0.0 && !is_rescaled {
        (body.width, body.height)
    } else {
        (usual_width, usual_height)
    };
    if width.max(height) > MAX_SIZE && !mob.is_held {
        let why = format!(
            "a mob that moves is at most {MAX_SIZE} blocks across; give it the tag NoAI, or run --without mobs"
        );
        return Err(writes::refuse(body.id, "a size", &why));
    }
    if !within(body.velocity, MAX_MOVE) {
        let why = format!("a mob moves at most {MAX_MOVE} blocks in a tick; write its position instead");
        return Err(writes::refuse(body.id, "a velocity", &why));
    }
    if body.pos != mob.pos {
        mob.teleport(body.pos);
    }
    if (body.velocity, width, height) != (mob.velocity, mob.width, mob.height) {
        mob.wake();
    }
    if body.yaw != mob.yaw {
        mob.face(body.yaw);
    }
    (mob.velocity, mob.width, mob.height) = (body.velocity, width, height);
    (mob.yaw, mob.pitch, mob.health, mob.is_changed) = (body.yaw, body.pitch, body.health, is_rescaled);
    mob.fate = match mob.fate {
        None if body.health <= 0.0 => Some(Fate { death: Death::Other, ticks: 0 }),
        fate => fate.filter(|fate| body.health <= 0.0 || fate.death == Death::Portal),
    };
    Ok(())
}
