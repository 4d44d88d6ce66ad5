//! Keeps the fight's copies of entities in step with the host's, which others read and write.

use super::explosion::destroy_crystal;
use crate::dragon::{Dragon, ShownTags};
use crate::entities::{CLOUD, CRYSTAL, CRYSTAL_SIZE, FIREBALL};
use crate::world::World;
use tickloom_dragon::DRAGON;
use tickloom_sdk::{Body, Changes, EntityId, PLAYER, Result, Value, host, writes};

const WATCHED: [&str; 5] = [PLAYER, CRYSTAL, FIREBALL, CLOUD, DRAGON];

pub struct HostSync {
    /// After a resume, what others changed before the save has yet to be seen.
    is_behind: bool,
    shown: ShownTags,
}

impl HostSync {
    pub fn new(is_resumed: bool) -> Self {
        WATCHED.into_iter().for_each(host::entities::watch);
        Self { is_behind: is_resumed, shown: ShownTags::default() }
    }

    #[inline]
    pub fn catch_up(&mut self, changes: Option<&Changes>, dragon: &mut Dragon, world: &mut World) -> Result {
        if std::mem::take(&mut self.is_behind) {
            return apply(&everything(dragon, world), dragon, world);
        }
        changes.map_or(Ok(()), |changes| apply(changes, dragon, world))
    }

    pub fn write_back(&mut self, dragon: &Dragon, world: &mut World) {
        for hazard in world.hazards.iter() {
            host::entities::put(hazard.body());
        }
        world.players.write_back();
        if dragon.entity().is_gone() {
            return;
        }
        let body = dragon.entity().body();
        host::entities::put(body);
        self.shown.show_path(body.id, dragon.brain());
        for (part, tag) in &world.rules.wanted_parts {
            host::entities::set_tag(body.id, tag, &Some(dragon.part(*part)).into());
        }
        if world.rules.shows_parts {
            ShownTags::show_parts(body.id, |part| dragon.part(part));
        }
    }
}

/// Takes over the fireballs and clouds that a scenario lists.
pub fn adopt_hazards(world: &mut World) -> Result {
    let mut bodies = [FIREBALL, CLOUD].map(host::entities::all).concat();
    bodies.sort_by_key(|body| body.id);
    bodies.into_iter().try_for_each(|body| adopt_hazard(body, world))
}

/// Leaves alone those from a save, which lacks their owner and effects, and the clouds of potions.
fn adopt_hazard(body: Body, world: &mut World) -> Result {
    let tag = |name| host::entities::tag(body.id, name);
    if tag("UUID") != Value::None
        || tag("Particle").text().is_some_and(|name| !name.ends_with("dragon_breath"))
    {
        return Ok(());
    }
    let is_fireball = host::entities::kind(body.id) == FIREBALL;
    world.hazards.adopt(body, is_fireball, &mut world.arrivals, world.tick).update(body, &mut world.arrivals)
}

/// Every entity of the fight, as if all had changed.
fn everything(dragon: &Dragon, world: &World) -> Changes {
    let mut changed = [PLAYER, CRYSTAL, FIREBALL, CLOUD].map(host::entities::all).concat();
    changed.extend(host::entities::get(dragon.entity().id()));
    changed.sort_by_key(|body| body.id);
    let players = world.players.iter().map(|player| player.id());
    let crystals = world.crystals.iter().map(|crystal| crystal.id);
    let hazards = world.hazards.iter().map(|hazard| hazard.body().id);
    let known = players.chain(crystals).chain(hazards).chain([dragon.entity().id()]);
    let removed = known.filter(|&id| host::entities::get(id).is_none()).collect();
    Changes { retagged: changed.iter().map(|body| body.id).collect(), changed, removed }
}

fn apply(changes: &Changes, dragon: &mut Dragon, world: &mut World) -> Result {
    for player in world.players.iter_mut().filter(|player| changes.retagged.contains(&player.id())) {
        player.update_tags();
    }
    for &body in &changes.changed {
        update(body, dragon, world)?;
    }
    // Before a lost crystal changes the path that the tags show.
    if changes.retagged.contains(&dragon.entity().id()) {
        dragon.update_tags(world)?;
    }
    for &id in &changes.removed {
        remove(id, dragon, world);
    }
    Ok(())
}

fn update(body: Body, dragon: &mut Dragon, world: &mut World) -> Result {
    if body.id == dragon.entity().id() {
        return dragon.update(body, world);
    }
    if let Some(index) = world.players.index_of(body.id) {
        let has_respawned = world.players[index].update(body, &mut world.arrivals);
        if has_respawned {
            dragon.forget_player(index);
        }
        return Ok(());
    }
    if let Some(index) = world.hazards.index_of(body.id) {
        return world.hazards[index].update(body, &mut world.arrivals);
    }
    match host::entities::kind(body.id).as_str() {
        PLAYER => world.players.join(body, &mut world.arrivals),
        CRYSTAL => {
            writes::keep_size(&body, CRYSTAL_SIZE, CRYSTAL_SIZE)?;
            let pillar = world.arena.pillar_under(body.pos, CRYSTAL_SIZE, world.rules.world_seed);
            world.crystals.update(body, pillar, &mut world.arrivals);
        }
        DRAGON => {
            return Err(writes::refuse(body.id, "a second body", "the fight moves only its own dragon"));
        }
        _ => adopt_hazard(body, world)?,
    }
    Ok(())
}

fn remove(id: EntityId, dragon: &mut Dragon, world: &mut World) {
    if id == dragon.entity().id() && !dragon.entity().is_gone() {
        dragon.remove(world);
    } else if let Some(index) = world.players.index_of(id) {
        world.players[index].leave();
    } else if let Some(index) = world.hazards.index_of(id) {
        world.hazards.remove(index, world.tick);
    } else if let Some(index) = world.crystals.iter().position(|crystal| crystal.id == id && crystal.stands())
    {
        destroy_crystal(index, false, None, dragon, world);
    }
}
