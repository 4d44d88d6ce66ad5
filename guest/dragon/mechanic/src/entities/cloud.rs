//! The cloud that a fireball or the dragon's breath leaves.

use super::players::Players;
use crate::angle::horizontal_length_squared;
use crate::events::Events;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Vec3};

const HEIGHT: f32 = 0.5;
/// The age at which a cloud begins to work, and the ticks between its hits on one victim.
const WAIT_TICKS: u32 = 20;

#[derive(Serialize, Deserialize)]
pub struct Cloud {
    is_breath: bool,
    radius: f32,
    age: u32,
    /// The index of each player lately hit, with the cloud's age at which it can hit them again.
    victims: Vec<(usize, u32)>,
}

impl Cloud {
    pub fn of_breath() -> Self {
        Self { is_breath: true, radius: 5.0, age: 0, victims: Vec::new() }
    }

    pub fn of_fireball() -> Self {
        Self { is_breath: false, radius: 3.0, age: 0, victims: Vec::new() }
    }

    pub fn is_breath(&self) -> bool {
        self.is_breath
    }

    /// Its width and height.
    pub fn size(&self) -> (f32, f32) {
        (self.radius * 2.0, HEIGHT)
    }

    /// Says whether the cloud lasts.
    #[inline]
    pub fn tick(&mut self, pos: Vec3, players: &Players, tick: u64, events: &Events) -> bool {
        self.age += 1;
        if self.age < WAIT_TICKS {
            return true;
        }
        if !self.is_breath {
            self.radius += 4.0 / 600.0;
        }
        let lasts = self.age < if self.is_breath { 220 } else { 620 };
        if lasts && self.age.is_multiple_of(5) {
            self.strike_players(pos, players, tick, events);
        }
        lasts
    }

    #[inline(never)]
    fn strike_players(&mut self, pos: Vec3, players: &Players, tick: u64, events: &Events) {
        self.victims.retain(|&(_, until)| self.age < until);
        if self.victims.len() == players.len() {
            return;
        }
        for index in players.in_box(&Aabb::standing(pos, self.radius * 2.0, HEIGHT)) {
            let square = horizontal_length_squared(players[index].pos() - pos);
            let was_hit = self.victims.iter().any(|&(victim, _)| victim == index);
            if square <= f64::from(self.radius * self.radius) && !was_hit {
                self.victims.push((index, self.age + WAIT_TICKS));
                players[index].strike("cloud", if self.is_breath { 3.0 } else { 6.0 }, tick, events);
            }
        }
    }
}
