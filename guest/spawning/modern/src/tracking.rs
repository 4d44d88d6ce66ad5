//! Keeps up with what others put in the world: players, saved mobs, and things that are in the way.

use crate::area::Area;
use crate::mob::Mob;
use crate::mobs::Mobs;
use crate::rules::Rules;
use crate::species::Despawns;
use crate::version::Changes;
use std::collections::BTreeMap;
use tickloom_farm::bystanders::{self, Bystanders, DEATH_TICKS, USUAL_SIZE};
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::tags::{self, Activity};
use tickloom_farm::tally::{Leaving, Tally};
use tickloom_sdk::host::entities;
use tickloom_sdk::{Aabb, Body, EntityId, PLAYER, Random, Stream, Vec3};

/// What is in the way of new mobs without being alive, by how its kind ends.
const OBSTACLE_KINDS: [(&str, (f32, f32)); 7] = [
    (":armor_stand", (0.5, 1.975)),
    ("boat", (1.375, 0.5625)),
    ("_raft", (1.375, 0.5625)),
    ("minecart", (0.98, 0.7)),
    (":tnt", (0.98, 0.98)),
    (":falling_block", (0.98, 0.98)),
    (":end_crystal", (2.0, 2.0)),
];
/// What is in the way as a block is.
const SOLID_KINDS: [&str; 4] = ["boat", "_raft", ":shulker", ":happy_ghast"];

/// The entities that are not mobs.
#[derive(Default)]
pub struct Others {
    /// Where each stands, and whether they are a spectator.
    players: BTreeMap<EntityId, (Vec3, bool)>,
    /// Since the area was laid out.
    pub have_players_changed: bool,
    bystanders: Bystanders,
}

impl Others {
    /// In order of joining.
    pub fn players(&self, spectators: bool) -> impl Iterator<Item = (EntityId, Vec3)> {
        self.players
            .iter()
            .filter(move |(_, player)| player.1 == spectators)
            .map(|(&id, player)| (id, player.0))
    }

    /// Takes in the players alone, which changes nothing in the world.
    pub fn find_players(&mut self) {
        self.players = entities::all(PLAYER)
            .iter()
            .map(|body| (body.id, (body.pos, bystanders::is_spectator(body.id))))
            .collect();
    }
}

pub struct Tracking<'a> {
    pub rules: &'a Rules,
    pub changes: Changes,
    pub others: &'a mut Others,
    pub area: &'a Area,
    pub mobs: &'a mut Mobs,
    pub tally: &'a mut Tally,
    /// The last that was run.
    pub tick: u64,
}

impl Tracking<'_> {
    pub fn follow(&mut self, tickloom_sdk::Changes { changed, retagged, removed }: &tickloom_sdk::Changes) {
        removed.iter().for_each(|&entity| self.forget(entity));
        changed.iter().for_each(|body| self.track(body, retagged.binary_search(&body.id).is_ok()));
        if !removed.is_empty() {
            self.mobs.sweep();
        }
    }

    /// Compares with every entity that there is.
    pub fn follow_all(&mut self) {
        let known =
            self.mobs.all.iter().filter_map(|mob| mob.entity).chain(self.others.players.keys().copied());
        let gone = Vec::from_iter(known.filter(|&entity| entities::get(entity).is_none()));
        let changed = entities::all("");
        self.follow(&tickloom_sdk::Changes {
            retagged: changed.iter().map(|body| body.id).collect(),
            changed,
            removed: gone,
        });
    }

    fn forget(&mut self, entity: EntityId) {
        if let Ok(index) = self.mobs.find(entity) {
            self.tally.record_leaving(self.mobs.all[index].as_living(), Leaving::Otherwise);
            self.mobs.retire(index);
        }
        self.others.have_players_changed |= self.others.players.remove(&entity).is_some();
        self.others.bystanders.remove(entity, &mut self.mobs.obstacles);
        self.mobs.solids.retain(|solid| solid.0 != entity);
    }

    fn track(&mut self, body: &Body, is_retagged: bool) {
        if let Ok(index) = self.mobs.find(body.id) {
            let bounds = self.update(index, body, is_retagged);
            return self
                .mobs
                .solids
                .iter_mut()
                .filter(|solid| solid.0 == body.id)
                .for_each(|solid| solid.1 = bounds);
        }
        let kind = entities::kind(body.id);
        let size = if let Some(species) = self.rules.mob_types.of_kind(&kind) {
            self.adopt(species, body)
        } else {
            self.forget(body.id);
            let Some(size) = self.size_in_the_way(&kind, body) else { return };
            self.others.bystanders.place(body, size, &mut self.mobs.obstacles);
            size
        };
        if SOLID_KINDS.iter().any(|ending| kind.ends_with(ending)) {
            self.mobs.solids.push((body.id, Aabb::standing(body.pos, size.0, size.1)));
        }
    }

    fn size_in_the_way(&mut self, kind: &str, body: &Body) -> Option<(f32, f32)> {
        if kind == PLAYER {
            let is_spectator = bystanders::is_spectator(body.id);
            self.others.players.insert(body.id, (body.pos, is_spectator));
            self.others.have_players_changed = true;
            return (!is_spectator).then_some(USUAL_SIZE);
        }
        let is_marker = || entities::tag(body.id, "Marker").flag() == Some(true);
        bystanders::size_in_the_way(kind, body, &OBSTACLE_KINDS).filter(|_| !is_marker())
    }

    /// Gives the mob's box.
    fn update(&mut self, index: usize, body: &Body, is_retagged: bool) -> Aabb {
        let mob = &mut self.mobs.all[index];
        let before = mob.bounds();
        if body.health < mob.health {
            mob.idle_age = 0;
        }
        // The dragon's death is another mechanic's.
        if body.health <= 0.0 && mob.health > 0.0 && self.rules.traits(mob.species).name != "ender_dragon" {
            mob.last_tick = Some(mob.last_tick.unwrap_or(u64::MAX).min(self.tick + DEATH_TICKS));
        }
        self.tally.harvest.record_change(mob.as_living(), mob.health, body, is_retagged);
        read_entity(mob, body, is_retagged, self.rules, self.changes);
        self.mobs.obstacles.shift(mob.serial, &before, mob.bounds());
        if let Some(surroundings) = &mut mob.surroundings {
            surroundings.distance_squared = self.area.distance_squared(mob.pos);
        }
        mob.bounds()
    }

    fn adopt(&mut self, species: SpeciesIndex, body: &Body) -> (f32, f32) {
        let traits = self.rules.traits(species);
        let mut mob = Mob::new(species, traits, self.mobs.new_serial(), body.pos, Some(body.yaw));
        // A stream of their own, so that the mobs of a save do not shift the spawner's draws.
        let mut seeds = Stream::take("saved-mob-seeds");
        (mob.entity, mob.random) = (Some(body.id), Random::new(seeds.long()));
        seeds.put();
        read_entity(&mut mob, body, true, self.rules, self.changes);
        // What kills the spawner's mobs kills saved ones too, but neither livestock nor bosses.
        if traits.despawns == Despawns::Yes && !mob.is_persistent && !mob.is_inert {
            let Rules { mob_types, config, .. } = self.rules;
            mob.last_tick =
                self.tally.record_arrival(mob.as_living(), &mob_types[species], self.tick + 1, config);
        }
        let size = (mob.width, mob.height);
        self.mobs.add(mob);
        size
    }
}

/// Takes in a mob's place, health, size and tags. The size follows a change of age or of a cube's size.
fn read_entity(mob: &mut Mob, body: &Body, is_retagged: bool, rules: &Rules, changes: Changes) {
    let (traits, before) = (rules.traits(mob.species), mob.cells());
    let mut variant = mob.variant;
    if is_retagged {
        mob.read_tags(traits, changes, |name| entities::tag(body.id, name));
        mob.activity = Activity::of(body.id);
        variant.size = tags::cube_size(body.id)
            .filter(|_| rules.mob_types[mob.species].is_cube() || variant.size.is_some());
        variant.baby = tags::is_baby(body.id);
    }
    let has_size = body.width > 0.0;
    if variant != mob.variant {
        mob.vary(variant, traits);
        if has_size {
            entities::put(Body { width: mob.width, height: mob.height, ..*body });
        }
    } else if has_size {
        (mob.width, mob.height) = (body.width, body.height);
    }
    (mob.pos, mob.health) = (body.pos, body.health);
    if mob.cells() != before {
        mob.surroundings = None;
    }
}
