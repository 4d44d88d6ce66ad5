//! The players, and whom the dragon considers.

use super::Scene;
use super::listing::Filing;
use crate::Fight;
use crate::dragon::{HEIGHT, eye};
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Body, EntityId, Value, Vec3, host};

const STANDING: (f32, f32) = (0.6, 1.8);
const CROUCHING_HEIGHT: f32 = 1.5;
/// Pushes pile up on a player whom no mechanic moves. This keeps them within the world's limit.
const FASTEST: f64 = 1_000_000.0;

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    pub filing: Filing,
    pub has_left: bool,
    pub nature: Nature,
    /// Whether the body has to be written back.
    #[serde(skip)]
    pub was_pushed: bool,
}

/// What a player's tags say.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Nature {
    pub is_creative: bool,
    is_spectator: bool,
    is_invulnerable: bool,
    is_sneaking: bool,
    /// 1 unless the player is invisible.
    opacity: f64,
}

impl Nature {
    pub fn read(id: EntityId) -> Self {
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

impl Player {
    pub fn new(mut body: Body, filing: Filing, nature: Nature) -> Self {
        if body.height == 0.0 {
            (body.width, body.height) = STANDING;
        }
        Self { body, filing, has_left: false, nature, was_pushed: false }
    }

    /// The share of the dragon's ranges within which it notices this player.
    fn visibility(&self) -> f64 {
        let is_low = self.nature.is_sneaking || self.body.height == CROUCHING_HEIGHT;
        self.nature.opacity * if is_low { 0.8 } else { 1.0 }
    }

    /// Whether the player is alive, here, and more than a spectator.
    #[inline]
    pub fn is_present(&self) -> bool {
        !self.has_left && !self.nature.is_spectator && self.body.health > 0.0
    }

    /// Whether the player keeps the fight going from near this point, as a spectator does too.
    pub fn attends(&self, point: Vec3) -> bool {
        !self.has_left && self.body.health > 0.0 && (self.body.pos - point).length_squared() <= 192.0 * 192.0
    }

    fn can_be_found(&self) -> bool {
        self.is_present() && !self.nature.is_invulnerable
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
}

impl Scene {
    /// The nearest player at any distance, seen or not, creative or not.
    pub fn nearest_player(&self, point: Vec3) -> Option<usize> {
        self.nearest_among((0..self.players.len()).filter(|&place| self.players[place].can_be_found()), point)
    }

    /// The earlier to have joined wins a tie.
    fn nearest_among(&self, places: impl Iterator<Item = usize>, point: Vec3) -> Option<usize> {
        let square = |place: &usize| (self.players[*place].body.pos - point).length_squared();
        places.min_by(|a, b| square(a).total_cmp(&square(b)))
    }
}

impl Fight {
    pub(crate) fn player_nearest_perch(&mut self) -> Option<usize> {
        let perch = self.perch_cell().corner();
        self.scene.nearest_player(perch)
    }

    /// Whether no block lies between the dragon's eye and a player's.
    pub(crate) fn sees(&mut self, place: usize) -> bool {
        self.ground.is_open(eye(self.dragon.pos, HEIGHT), self.scene.players[place].eye())
    }

    /// The nearest player to breathe on or charge at, within a range and a difference in height.
    #[inline(never)]
    pub(crate) fn nearest_noticed(&mut self, range: f64, height: f64) -> Option<usize> {
        let mut noticed = Vec::new();
        for place in 0..self.scene.players.len() {
            let player = &self.scene.players[place];
            let (offset, range) = (player.body.pos - self.dragon.pos, range * player.visibility());
            let is_in_range = offset.y.abs() <= height && offset.length_squared() <= range * range;
            if player.can_be_found() && !player.nature.is_creative && is_in_range && self.notices(place) {
                noticed.push(place);
            }
        }
        self.scene.nearest_among(noticed.into_iter(), self.dragon.pos)
    }

    fn notices(&mut self, place: usize) -> bool {
        if let Some(&(_, was_seen)) = self.dragon.mind.noticed.iter().find(|(known, _)| *known == place) {
            return was_seen;
        }
        let is_seen = self.sees(place);
        self.dragon.mind.noticed.push((place, is_seen));
        self.events.first_look.emit(self.tick, self.scene.players[place].body.id, || [is_seen.into()]);
        is_seen
    }

    /// Adds to a player's velocity, for a mechanic that moves players to carry on.
    pub(crate) fn push_player(&mut self, place: usize, source: &str, push: Vec3) {
        let player = &mut self.scene.players[place];
        let Vec3 { x, y, z } = player.body.velocity + push;
        let [x, y, z] = [x, y, z].map(|speed| speed.clamp(-FASTEST, FASTEST));
        (player.body.velocity, player.was_pushed) = (Vec3::new(x, y, z), true);
        let values = || [source.into(), Value::Float(push.x), Value::Float(push.y), Value::Float(push.z)];
        self.events.push.emit(self.tick, player.body.id, values);
    }
}
