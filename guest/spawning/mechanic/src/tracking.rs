//! Keeps up with what others put in the world: players, saved mobs, and things that are in the way.

use crate::area::{Area, Loaded};
use crate::mobs::Mob;
use crate::spawner::Spawner;
use tickloom_farm::bystanders::{self, DEATH_TICKS, USUAL_SIZE};
use tickloom_farm::geometry::{ChunkPos, chunk_of};
use tickloom_farm::mob_types::{MobType, SpeciesIndex};
use tickloom_farm::tags::{self, Activity};
use tickloom_farm::tally::Leaving;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Aabb, Body, Changes, EntityId, PLAYER, Random, Stream};
use tickloom_spawning::mob;

/// What is in the way of new mobs without being alive, by how its kind ends.
const OBSTACLE_KINDS: [(&str, (f32, f32)); 6] = [
    (":armor_stand", (0.5, 1.975)),
    ("boat", (1.5, 0.6)),
    ("minecart", (0.98, 0.7)),
    (":tnt", (0.98, 0.98)),
    (":falling_block", (0.98, 0.98)),
    (":end_crystal", (2.0, 2.0)),
];

impl Spawner {
    /// Takes in what has changed since the last step.
    pub(crate) fn follow_changes(&mut self, Changes { changed, retagged, removed }: &Changes) {
        let mut must_recount = !retagged.is_empty();
        let players = self.state.players.clone();
        removed.iter().for_each(|&entity| self.forget(entity));
        for body in changed {
            must_recount |= self.track(body, retagged.binary_search(&body.id).is_ok());
        }
        if must_recount || players != self.state.players {
            self.follow_players();
        } else if !removed.is_empty() {
            self.state.mobs.sweep();
        }
    }

    /// Compares with every entity that there is: at the start, and when a run is resumed.
    pub(crate) fn follow_all(&mut self) {
        let bodies = entities::all("");
        let known = self
            .state
            .mobs
            .all
            .iter()
            .filter_map(|mob| mob.entity)
            .chain(self.state.players.iter().map(|player| player.0));
        let gone: Vec<_> = known.filter(|&entity| entities::get(entity).is_none()).collect();
        gone.into_iter().for_each(|entity| self.forget(entity));
        bodies.iter().for_each(|body| _ = self.track(body, true));
        self.follow_players();
    }

    fn follow_players(&mut self) {
        self.state.mobs.sweep();
        let player_chunks = self.player_chunks();
        if player_chunks != self.player_chunks {
            self.player_chunks = player_chunks;
            self.lay_out_area();
            for &((min_x, min_z), (max_x, max_z)) in &self.loaded.0 {
                entities::load_chunks(min_x, min_z, max_x, max_z);
            }
            entities::all("").iter().for_each(|body| _ = self.track(body, true));
        }
        self.area.exclusion_centres = self.exclusion_centres();
        self.state.mobs.recount(&self.mob_types, &self.loaded);
    }

    pub(crate) fn player_chunks(&self) -> Vec<ChunkPos> {
        self.state.players.iter().map(|&(_, pos)| chunk_of(pos)).collect()
    }

    fn exclusion_centres(&self) -> Vec<tickloom_sdk::Vec3> {
        self.state.players.iter().map(|&(_, pos)| pos).chain(self.terrain.facts.spawn_point).collect()
    }

    /// Works out the chunks around the players anew.
    pub(crate) fn lay_out_area(&mut self) {
        let exclusion_centres = self.exclusion_centres();
        let reach = self.config.spawn_distance + f64::from(self.pack_reach()) + 1.0;
        let terrain = &mut self.terrain;
        self.loaded = Loaded::around(&self.player_chunks, self.config.view_distance, &terrain.facts);
        self.area =
            Area::around(exclusion_centres, &self.player_chunks, &mut self.state.slots, reach, terrain);
        self.sites.lay_out(self.area.grids, self.area.chunks.len());
    }

    fn forget(&mut self, entity: EntityId) {
        if let Ok(index) = self.state.mobs.find(entity) {
            self.retire(index, Leaving::Otherwise);
        }
        self.state.players.retain(|player| player.0 != entity);
        self.bystanders.remove(entity, &mut self.state.mobs.obstacles);
    }

    /// Says whether a mob has entered or left the loaded chunks.
    fn track(&mut self, body: &Body, is_retagged: bool) -> bool {
        let Ok(index) = self.state.mobs.find(body.id) else {
            self.track_other(body);
            return false;
        };
        let was_loaded = self.loaded.holds(self.state.mobs.all[index].pos);
        self.track_mob(index, body, is_retagged);
        self.loaded.holds(body.pos) != was_loaded
    }

    fn track_other(&mut self, body: &Body) {
        let is_player = self.state.players.iter().any(|player| player.0 == body.id);
        if let Some(size) = self.bystanders.usual_size(body.id).filter(|_| !is_player) {
            return self.bystanders.place(body, size, &mut self.state.mobs.obstacles);
        }
        let kind = entities::kind(body.id);
        if let Some(species) = self.mob_types.of_kind(&kind) {
            self.adopt(species, body);
        } else if kind == PLAYER {
            self.forget(body.id);
            if !bystanders::is_spectator(body.id) {
                let index = self.state.players.partition_point(|player| player.0 < body.id);
                self.state.players.insert(index, (body.id, body.pos));
                self.bystanders.place(body, USUAL_SIZE, &mut self.state.mobs.obstacles);
            }
        } else if let Some(size) = bystanders::size_in_the_way(&kind, body, &OBSTACLE_KINDS) {
            self.bystanders.place(body, size, &mut self.state.mobs.obstacles);
        }
    }

    fn track_mob(&mut self, index: usize, body: &Body, is_retagged: bool) {
        let mobs = &mut self.state.mobs;
        let mob = &mut mobs.all[index];
        let (mob_type, before) = (&self.mob_types[mob.species], mob.bounds);
        if body.health < mob.health {
            mob.idle_age = 0;
        }
        // The dragon's death is another mechanic's.
        if body.health <= 0.0 && mob.health > 0.0 && mob_type.id != mob::id("ender_dragon") {
            mob.last_tick = Some(mob.last_tick.unwrap_or(u64::MAX).min(self.state.tick + DEATH_TICKS));
        }
        self.state.tally.harvest.record_change(mob.as_living(), mob.health, body, is_retagged);
        if mob.pos != body.pos {
            (mob.surroundings, mobs.any_has_moved) = (None, true);
            mob.bounds = mob.bounds.shifted(body.pos - mob.pos);
            mob.pos = body.pos;
        }
        read_entity(mob, mob_type, body, is_retagged);
        mobs.obstacles.shift(mob.serial, &before, mob.bounds);
    }

    fn adopt(&mut self, species: SpeciesIndex, body: &Body) {
        let mob_type = &self.mob_types[species];
        // A stream of their own, so that the mobs of a save do not shift the spawner's draws.
        let mut seeds = Stream::take("saved-mob-seeds");
        let mut mob = Mob::new(species, &mob_type.species, body.pos, body.yaw, Random::new(seeds.long()));
        seeds.put();
        mob.entity = Some(body.id);
        mob.is_jockeys_mount = entities::tag(body.id, "IsChickenJockey").flag() == Some(true);
        read_entity(&mut mob, mob_type, body, true);
        // What kills the spawner's mobs kills saved ones too, but neither livestock nor bosses.
        if mob_type.species.despawns && !mob.is_persistent && !mob.is_inert {
            mob.serial = self.state.mobs.next_serial();
            mob.last_tick =
                self.state.tally.record_arrival(mob.as_living(), mob_type, self.state.tick + 1, &self.config);
        }
        self.state.mobs.add(mob, mob_type, &self.loaded);
    }
}

/// Takes in a mob's health, size and tags. The size follows a change of age or of a slime's size.
fn read_entity(mob: &mut Mob, mob_type: &MobType, body: &Body, is_retagged: bool) {
    let mut variant = mob.variant;
    mob.health = body.health;
    if is_retagged {
        mob.read_tags(|name| entities::tag(body.id, name));
        mob.activity = Activity::of(body.id);
        variant.size = tags::cube_size(body.id).filter(|_| mob_type.is_cube() || variant.size.is_some());
        variant.baby = tags::is_baby(body.id);
    }
    let has_size = body.width > 0.0;
    if variant != mob.variant {
        mob.variant = variant;
        let (width, height) = variant.size_of(&mob_type.species);
        mob.bounds = Aabb::standing(mob.pos, width, height);
        if has_size {
            entities::put(Body { width, height, ..*body });
        }
    } else if has_size && (body.width - mob.size().0).abs().max((body.height - mob.size().1).abs()) > 1e-5 {
        mob.bounds = Aabb::standing(mob.pos, body.width, body.height);
    }
}
