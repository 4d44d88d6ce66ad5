//! The cloud that a fireball or the dragon's breath leaves.

use super::players::Players;
use crate::angle::horizontal_length_squared;
use serde::{Deserialize, Serialize};
use tickloom_dragon::{AreaCloud, CloudSite};
use tickloom_sdk::{Aabb, Body, Result, Value, Vec3, writes};

const HEIGHT: f32 = 0.5;
/// The ticks between its hits on one victim.
const HIT_TICKS: u32 = 20;
/// A cloud that shrinks ends below this radius.
const MIN_RADIUS: f32 = 0.5;
pub const MAX_RADIUS: f32 = 1000.0;

/// The game's cloud for a place.
pub fn of_the_game(CloudSite { pos, is_breath, .. }: CloudSite) -> AreaCloud {
    if is_breath {
        AreaCloud { pos, radius: 5.0, growth: 0.0, wait: 20, duration: 200, damage: 3.0 }
    } else {
        AreaCloud { pos, radius: 3.0, growth: 4.0 / 600.0, wait: 20, duration: 600, damage: 6.0 }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Cloud {
    is_breath: bool,
    radius: f32,
    age: u32,
    /// The index of each player lately hit, with the cloud's age at which it can hit them again.
    victims: Vec<(usize, u32)>,
    /// Saved apart, since version 1 of the state lacks it.
    #[serde(skip)]
    pub potency: Potency,
}

/// What stays the same over a cloud's life. See [`AreaCloud`].
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Potency {
    growth: f32,
    wait: u32,
    duration: u32,
    damage: f32,
}

impl Cloud {
    pub fn new(
        &AreaCloud { radius, growth, wait, duration, damage, .. }: &AreaCloud,
        is_breath: bool,
    ) -> Self {
        Self {
            is_breath,
            radius,
            age: 0,
            victims: Vec::new(),
            potency: Potency { growth, wait, duration, damage },
        }
    }

    pub fn vanilla(is_breath: bool) -> Self {
        Self::new(&of_the_game(CloudSite { tick: 0, pos: Vec3::ZERO, is_breath }), is_breath)
    }

    pub fn is_breath(&self) -> bool {
        self.is_breath
    }

    /// Its width and height.
    pub fn size(&self) -> (f32, f32) {
        (self.radius * 2.0, HEIGHT)
    }

    /// Says whether the cloud lasts, and lists the index of each player that it hits, with the damage.
    #[inline]
    pub fn tick(&mut self, pos: Vec3, players: &Players, hits: &mut Vec<(usize, f32)>) -> bool {
        let Potency { growth, wait, duration, .. } = self.potency;
        self.age = self.age.saturating_add(1);
        if self.age < wait {
            return true;
        }
        self.radius += growth;
        let lasts = self.age - wait < duration && (growth >= 0.0 || self.radius >= MIN_RADIUS);
        if lasts && self.age.is_multiple_of(5) {
            self.find_victims(pos, players, hits);
        }
        lasts
    }

    #[inline(never)]
    fn find_victims(&mut self, pos: Vec3, players: &Players, hits: &mut Vec<(usize, f32)>) {
        self.victims.retain(|&(_, until)| self.age < until);
        if self.victims.len() == players.len() {
            return;
        }
        for index in players.in_box(&Aabb::standing(pos, self.radius * 2.0, HEIGHT)) {
            let square = horizontal_length_squared(players[index].pos() - pos);
            let was_hit = self.victims.iter().any(|&(victim, _)| victim == index);
            if square <= f64::from(self.radius * self.radius) && !was_hit {
                self.victims.push((index, self.age.saturating_add(HIT_TICKS)));
                hits.push((index, self.potency.damage));
            }
        }
    }

    /// Takes in the width and the tags that another plugin wrote.
    pub fn update(&mut self, body: &Body) -> Result {
        let id = body.id;
        if body.width > 0.0 {
            self.radius = body.width / 2.0;
        }
        writes::keep_size(body, self.radius * 2.0, HEIGHT)?;
        let within = |min: f32, max: f32| {
            move |value: &Value| Some(value.float()? as f32).filter(|number| (min..=max).contains(number))
        };
        let ticks = |value: &Value| u32::try_from(value.int()?).ok();
        let Potency { growth, wait, duration, .. } = &mut self.potency;
        self.radius = writes::take_tag(id, "Radius", "a number from 0 to 1000", within(0.0, MAX_RADIUS))?
            .unwrap_or(self.radius);
        self.age = writes::take_tag(id, "Age", "a number of ticks", ticks)?.unwrap_or(self.age);
        *growth =
            writes::tag(id, "RadiusPerTick", "a number from -1 to 1", within(-1.0, 1.0))?.unwrap_or(*growth);
        *wait = writes::tag(id, "WaitTime", "a number of ticks", ticks)?.unwrap_or(*wait);
        *duration = writes::tag(id, "Duration", "a number of ticks", ticks)?.unwrap_or(*duration);
        Ok(())
    }
}
