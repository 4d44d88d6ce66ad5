//! The players, and what the fight does to them.

use super::sections::{Arrivals, SectionEntry};
use crate::events::{Events, labelled};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use tickloom_sdk::{Aabb, Body, EntityId, Vec3, host};

const STANDING_SIZE: (f32, f32) = (0.6, 1.8);
const CROUCHING_HEIGHT: f32 = 1.5;
/// Pushes pile up on a player whom no mechanic moves. This keeps them within the world's limit.
const MAX_SPEED: f64 = 1_000_000.0;

/// In order of joining. One who leaves stays in the list, so that indices hold.
#[derive(Default, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

impl Players {
    pub fn index_of(&self, id: EntityId) -> Option<usize> {
        self.iter().position(|player| player.id() == id)
    }

    pub fn join(&mut self, body: Body, arrivals: &mut Arrivals) {
        let section = arrivals.enter(body.pos);
        let tags = Tags::read(body.id);
        self.0.push(Player { body: with_size(body), section, has_left: false, tags, is_changed: false });
    }

    /// The nearest player at any distance, seen or not, creative or not.
    pub fn nearest(&self, point: Vec3) -> Option<usize> {
        self.nearest_among((0..self.len()).filter(|&index| self[index].can_be_found()), point)
    }

    /// The earlier to have joined wins a tie.
    pub fn nearest_among(&self, indices: impl Iterator<Item = usize>, point: Vec3) -> Option<usize> {
        let square = |index: &usize| (self[*index].pos() - point).length_squared();
        indices.min_by(|a, b| square(a).total_cmp(&square(b)))
    }

    /// The players in a box, in the game's order. A player is too small to be in a section that it skips.
    pub fn in_box(&self, query: &Aabb) -> Vec<usize> {
        let is_found = |&index: &usize| self[index].is_present() && self[index].bounds().overlaps(query);
        let mut found: Vec<_> = (0..self.len()).filter(is_found).collect();
        found.sort_by_key(|&index| self[index].section);
        found
    }

    /// Whether any player's chunk is at most `chunks` from this one.
    pub fn any_within(&self, section: SectionEntry, chunks: u32) -> bool {
        self.iter().any(|player| !player.has_left && section.is_within(player.section.chunk(), chunks))
    }

    /// Whether a living player is near enough to keep the fight going. A spectator counts.
    pub fn any_near_fight(&self, spawn_point: Vec3) -> bool {
        let is_near = |player: &Player| (player.pos() - spawn_point).length_squared() <= 192.0 * 192.0;
        self.iter().any(|player| player.is_alive() && is_near(player))
    }

    pub fn write_back(&mut self) {
        for player in self.iter_mut().filter(|player| player.is_changed) {
            player.is_changed = false;
            host::entities::put(player.body);
        }
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

impl DerefMut for Players {
    fn deref_mut(&mut self) -> &mut [Player] {
        &mut self.0
    }
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    body: Body,
    section: SectionEntry,
    has_left: bool,
    tags: Tags,
    #[serde(skip)]
    is_changed: bool,
}

impl Player {
    pub fn id(&self) -> EntityId {
        self.body.id
    }

    pub fn pos(&self) -> Vec3 {
        self.body.pos
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn section(&self) -> SectionEntry {
        self.section
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.body.pos, self.body.width, self.body.height)
    }

    pub fn eye(&self) -> Vec3 {
        let height: f32 = match self.body.height {
            CROUCHING_HEIGHT => 1.27,
            ..1.0 => 0.4,
            _ => 1.62,
        };
        Vec3 { y: self.body.pos.y + f64::from(height), ..self.body.pos }
    }

    pub fn is_creative(&self) -> bool {
        self.tags.is_creative
    }

    fn is_alive(&self) -> bool {
        !self.has_left && self.body.health > 0.0
    }

    pub fn is_present(&self) -> bool {
        self.is_alive() && !self.tags.is_spectator
    }

    pub fn can_be_found(&self) -> bool {
        self.is_present() && !self.tags.is_invulnerable
    }

    /// The factor on the ranges within which the dragon notices this player.
    pub fn visibility(&self) -> f64 {
        let is_low = self.tags.is_sneaking || self.body.height == CROUCHING_HEIGHT;
        self.tags.opacity * if is_low { 0.8 } else { 1.0 }
    }

    pub fn can_be_hurt(&self) -> bool {
        self.can_be_found() && !self.tags.is_creative
    }

    pub fn lose_health(&mut self, amount: f32) {
        (self.body.health, self.is_changed) = ((self.body.health - amount).max(0.0), true);
    }

    /// Puts the player there, at rest.
    pub fn move_to(&mut self, pos: Vec3, yaw: f32, arrivals: &mut Arrivals) {
        arrivals.update(&mut self.section, pos);
        (self.body, self.is_changed) = (Body { pos, yaw, velocity: Vec3::default(), ..self.body }, true);
    }

    /// Records damage aimed at the player, before armour.
    pub fn strike(&self, source: &str, amount: f32, tick: u64, events: &Events) {
        events.strike.emit(tick, self.id(), || [source.into(), amount.into()]);
    }

    /// Adds to the velocity, for a mechanic that moves players to carry on.
    pub fn push(&mut self, source: &str, push: Vec3, tick: u64, events: &Events) {
        let Vec3 { x, y, z } = self.body.velocity + push;
        let [x, y, z] = [x, y, z].map(|speed| speed.clamp(-MAX_SPEED, MAX_SPEED));
        self.body.velocity = Vec3::new(x, y, z);
        self.is_changed = true;
        events.push.emit(tick, self.id(), || labelled(source, push));
    }

    /// Takes in what another plugin wrote, and says whether the player has respawned.
    pub fn update(&mut self, body: Body, arrivals: &mut Arrivals) -> bool {
        let has_respawned = self.body.health <= 0.0 && body.health > 0.0;
        arrivals.update(&mut self.section, body.pos);
        *self = Self { body: with_size(body), has_left: false, is_changed: false, ..*self };
        has_respawned
    }

    pub fn update_tags(&mut self) {
        self.tags = Tags::read(self.id());
    }

    pub fn leave(&mut self) {
        self.has_left = true;
    }
}

/// A player without a size is standing.
fn with_size(mut body: Body) -> Body {
    if body.height == 0.0 {
        (body.width, body.height) = STANDING_SIZE;
    }
    body
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Tags {
    is_creative: bool,
    is_spectator: bool,
    is_invulnerable: bool,
    is_sneaking: bool,
    /// 1 unless the player is invisible.
    opacity: f64,
}

impl Tags {
    fn read(id: EntityId) -> Self {
        let tag = |name| host::entities::tag(id, name);
        let flag = |name| tag(name).flag().unwrap_or(false);
        let mode = tag("playerGameType").int();
        let cover = || tag("ArmorPieces").float().unwrap_or(0.0).clamp(0.0, 4.0) as f32 / 4.0;
        Self {
            is_creative: mode == Some(1),
            is_spectator: mode == Some(3),
            is_invulnerable: flag("Invulnerable"),
            is_sneaking: flag("Sneaking"),
            opacity: if flag("Invisible") { 0.7 * f64::from(cover().max(0.1)) } else { 1.0 },
        }
    }
}
