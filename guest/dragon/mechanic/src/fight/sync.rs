//! Keeps the fight's copies of entities in step with the host's, which others read and write.

use super::explosion::destroy_crystal;
use crate::dragon::{Dragon, cells_as_tag};
use crate::entities::{CRYSTAL, CRYSTAL_SIZE};
use crate::world::World;
use tickloom_dragon::DRAGON;
use tickloom_sdk::{Body, Changes, EntityId, PLAYER, Vec3, host};

const WATCHED: [&str; 3] = [PLAYER, CRYSTAL, DRAGON];

pub struct HostSync {
    /// After a resume, what others changed before the save has yet to be seen.
    is_behind: bool,
    /// The dragon, target and number of waypoints that its tags show.
    shown_path: Option<(EntityId, Option<Vec3>, usize)>,
}

impl HostSync {
    pub fn new(is_resumed: bool) -> Self {
        WATCHED.into_iter().for_each(host::entities::watch);
        Self { is_behind: is_resumed, shown_path: None }
    }

    #[inline]
    pub fn catch_up(&mut self, changes: Option<Changes>, dragon: &mut Dragon, world: &mut World) {
        if std::mem::take(&mut self.is_behind) {
            apply(everything(dragon, world), dragon, world);
        } else if let Some(changes) = changes {
            apply(changes, dragon, world);
        }
    }

    pub fn write_back(&mut self, dragon: &Dragon, world: &mut World) {
        for hazard in world.hazards.iter() {
            host::entities::put(hazard.body());
        }
        world.players.write_back();
        if dragon.entity().is_gone() {
            return;
        }
        host::entities::put(dragon.entity().body());

        // Observers read the target and the waypoints from tags.
        let id = dragon.entity().id();
        let path = dragon.brain().path();
        let shown_path = Some((id, path.target(), path.waypoints().len()));
        if self.shown_path != shown_path {
            self.shown_path = shown_path;
            host::entities::set_tag(id, "PathTarget", &path.target().into());
            host::entities::set_tag(id, "PathAhead", &cells_as_tag(path.waypoints()));
        }
    }
}

/// Every watched entity, as if all had changed.
fn everything(dragon: &Dragon, world: &World) -> Changes {
    let mut changed = WATCHED.map(host::entities::all).concat();
    changed.sort_by_key(|body| body.id);
    let players = world.players.iter().map(|player| player.id());
    let crystals = world.crystals.iter().map(|crystal| crystal.id);
    let known = players.chain(crystals).chain([dragon.entity().id()]);
    let removed = known.filter(|&id| host::entities::get(id).is_none()).collect();
    Changes { retagged: changed.iter().map(|body| body.id).collect(), changed, removed }
}

fn apply(changes: Changes, dragon: &mut Dragon, world: &mut World) {
    for player in world.players.iter_mut().filter(|player| changes.retagged.contains(&player.id())) {
        player.update_tags();
    }
    for body in changes.changed {
        update(body, dragon, world);
    }
    for id in changes.removed {
        remove(id, dragon, world);
    }
}

fn update(body: Body, dragon: &mut Dragon, world: &mut World) {
    if body.id == dragon.entity().id() {
        dragon.update(body, world);
    } else if let Some(index) = world.players.index_of(body.id) {
        let has_respawned = world.players[index].update(body, &mut world.arrivals);
        if has_respawned {
            dragon.forget_player(index);
        }
    } else {
        match host::entities::kind(body.id).as_str() {
            PLAYER => world.players.join(body, &mut world.arrivals),
            CRYSTAL => {
                let pillar = world.arena.pillar_under(body.pos, CRYSTAL_SIZE, world.rules.world_seed);
                world.crystals.update(body, pillar, &mut world.arrivals);
            }
            _ => {}
        }
    }
}

fn remove(id: EntityId, dragon: &mut Dragon, world: &mut World) {
    if id == dragon.entity().id() && !dragon.entity().is_gone() {
        dragon.remove(world);
    } else if let Some(index) = world.players.index_of(id) {
        world.players[index].leave();
    } else if let Some(index) = world.crystals.iter().position(|crystal| crystal.id == id && crystal.stands())
    {
        destroy_crystal(index, false, None, dragon, world);
    }
}
