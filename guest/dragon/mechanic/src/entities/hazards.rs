//! Fireballs and clouds, which share a list because they take their turns in order of age.

use super::cloud::Cloud;
use super::players::Players;
use super::sections::{Arrivals, SectionEntry};
use crate::events::Events;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use tickloom_sdk::{Aabb, Body, EntityId, Value, Vec3, host};

pub const FIREBALL_SIZE: f32 = 1.0;

/// Oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Hazards(Vec<Hazard>);

impl Hazards {
    pub fn spawn_fireball(
        &mut self,
        pos: Vec3,
        aim: Vec3,
        arrivals: &mut Arrivals,
        tick: u64,
        events: &Events,
    ) {
        let acceleration @ Vec3 { x, y, z } = (aim - pos).unit() * 0.1;
        let kind = Kind::Fireball { velocity: Vec3::ZERO, acceleration, section: arrivals.enter(pos) };
        let id = self.spawn("minecraft:dragon_fireball", pos, kind, tick);
        events.fireball.emit(tick, id, || [pos.x, pos.y, pos.z, x, y, z].map(Value::Float));
    }

    pub fn spawn_cloud(&mut self, pos: Vec3, cloud: Cloud, tick: u64, events: &Events) {
        let radius = cloud.size().0 / 2.0;
        let id = self.spawn("minecraft:area_effect_cloud", pos, Kind::Cloud(cloud), tick);
        events.cloud.emit(tick, id, || [pos.x, pos.y, pos.z, radius.into()].map(Value::Float));
    }

    fn spawn(&mut self, name: &str, pos: Vec3, kind: Kind, tick: u64) -> EntityId {
        let mut hazard = Hazard { id: 0, pos, spawn_tick: tick, kind };
        hazard.id = host::entities::spawn(name, hazard.body());
        self.0.push_mut(hazard).id
    }

    pub fn remove(&mut self, index: usize, tick: u64) {
        host::entities::remove(tick, self.0.remove(index).id);
    }

    pub fn remove_breath(&mut self, tick: u64) {
        self.remove_all(tick, |kind| matches!(kind, Kind::Cloud(cloud) if cloud.is_breath()));
    }

    pub fn remove_fireballs(&mut self, tick: u64) {
        self.remove_all(tick, |kind| matches!(kind, Kind::Fireball { .. }));
    }

    fn remove_all(&mut self, tick: u64, is_removed: fn(&Kind) -> bool) {
        for hazard in self.0.extract_if(.., |hazard| is_removed(&hazard.kind)) {
            host::entities::remove(tick, hazard.id);
        }
    }
}

impl Deref for Hazards {
    type Target = [Hazard];

    fn deref(&self) -> &[Hazard] {
        &self.0
    }
}

impl DerefMut for Hazards {
    fn deref_mut(&mut self) -> &mut [Hazard] {
        &mut self.0
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hazard {
    id: EntityId,
    pos: Vec3,
    spawn_tick: u64,
    kind: Kind,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Fireball { velocity: Vec3, acceleration: Vec3, section: SectionEntry },
    Cloud(Cloud),
}

impl Hazard {
    pub fn body(&self) -> Body {
        let (velocity, (width, height)) = match &self.kind {
            Kind::Fireball { velocity, .. } => (*velocity, (FIREBALL_SIZE, FIREBALL_SIZE)),
            Kind::Cloud(cloud) => (Vec3::ZERO, cloud.size()),
        };
        Body { id: self.id, pos: self.pos, velocity, yaw: 0.0, pitch: 0.0, health: 0.0, width, height }
    }

    pub fn bounds(&self) -> Aabb {
        let Body { width, height, .. } = self.body();
        Aabb::standing(self.pos, width, height)
    }

    /// It first acts in the tick after the one that spawned it.
    pub fn acts_in(&self, tick: u64) -> bool {
        self.spawn_tick < tick
    }

    /// `None` for a cloud.
    pub fn fireball_section(&self) -> Option<SectionEntry> {
        if let Kind::Fireball { section, .. } = self.kind { Some(section) } else { None }
    }

    /// Moves a fireball that has hit nothing, or lets a cloud work. Says whether it lasts.
    #[inline]
    pub fn tick(&mut self, players: &Players, arrivals: &mut Arrivals, tick: u64, events: &Events) -> bool {
        match &mut self.kind {
            Kind::Fireball { velocity, acceleration, section } => {
                self.pos = self.pos + *velocity;
                *velocity = (*velocity + *acceleration) * f64::from(0.95f32);
                arrivals.update(section, self.pos);
                true
            }
            Kind::Cloud(cloud) => cloud.tick(self.pos, players, tick, events),
        }
    }

    /// Deflects a fireball. Clouds do not move.
    pub fn push(&mut self, push: Vec3) {
        if let Kind::Fireball { velocity, .. } = &mut self.kind {
            *velocity = *velocity + push;
        }
    }
}
