//! Fireballs and clouds, which share a list because they take their turns in order of age.

use super::cloud::Cloud;
use super::players::Players;
use super::sections::{Arrivals, SectionEntry};
use crate::events::Events;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use tickloom_dragon::Fireball;
use tickloom_physics::within;
use tickloom_sdk::{Aabb, Body, EntityId, Result, Value, Vec3, host, writes};

pub const FIREBALL: &str = "minecraft:dragon_fireball";
pub const CLOUD: &str = "minecraft:area_effect_cloud";
pub const FIREBALL_SIZE: f32 = 1.0;
/// On each axis, for a velocity or an acceleration that a plugin gives. Drag then keeps it below 1000.
pub const MAX_FIREBALL_SPEED: f64 = 50.0;

/// Oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Hazards(Vec<Hazard>);

impl Hazards {
    pub fn spawn_fireball(
        &mut self,
        Fireball { pos, velocity, acceleration }: Fireball,
        arrivals: &mut Arrivals,
        tick: u64,
        events: &Events,
    ) {
        let Vec3 { x, y, z } = acceleration;
        let kind = Kind::Fireball { velocity, acceleration, section: arrivals.enter(pos) };
        let id = self.spawn(FIREBALL, pos, kind, tick);
        events.fireball.emit(tick, id, || [pos.x, pos.y, pos.z, x, y, z].map(Value::Float));
    }

    pub fn spawn_cloud(&mut self, pos: Vec3, cloud: Cloud, tick: u64, events: &Events) {
        let radius = cloud.size().0 / 2.0;
        let id = self.spawn(CLOUD, pos, Kind::Cloud(cloud), tick);
        events.cloud.emit(tick, id, || [pos.x, pos.y, pos.z, radius.into()].map(Value::Float));
    }

    fn spawn(&mut self, name: &str, pos: Vec3, kind: Kind, tick: u64) -> EntityId {
        let mut hazard = Hazard { id: 0, pos, spawn_tick: tick, kind, written: None };
        hazard.id = host::entities::spawn(name, hazard.body());
        self.0.push_mut(hazard).id
    }

    /// Takes over one that somebody else has spawned before this tick. It is at rest until it is updated.
    pub fn adopt(
        &mut self,
        Body { id, pos, .. }: Body,
        is_fireball: bool,
        arrivals: &mut Arrivals,
        tick: u64,
    ) -> &mut Hazard {
        let kind = if is_fireball {
            Kind::Fireball { velocity: Vec3::ZERO, acceleration: Vec3::ZERO, section: arrivals.enter(pos) }
        } else {
            Kind::Cloud(Cloud::vanilla(false))
        };
        self.0.push_mut(Hazard { id, pos, spawn_tick: tick.saturating_sub(1), kind, written: None })
    }

    pub fn index_of(&self, id: EntityId) -> Option<usize> {
        self.iter().position(|hazard| hazard.id == id)
    }

    pub fn clouds(&self) -> impl Iterator<Item = &Cloud> {
        self.iter()
            .filter_map(|hazard| if let Kind::Cloud(cloud) = &hazard.kind { Some(cloud) } else { None })
    }

    pub fn clouds_mut(&mut self) -> impl Iterator<Item = &mut Cloud> {
        self.iter_mut()
            .filter_map(|hazard| if let Kind::Cloud(cloud) = &mut hazard.kind { Some(cloud) } else { None })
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
    /// What others last wrote, for the fields that no rule reads. A resumed run takes it from the host.
    #[serde(skip)]
    written: Option<Body>,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Fireball { velocity: Vec3, acceleration: Vec3, section: SectionEntry },
    Cloud(Cloud),
}

impl Hazard {
    pub fn body(&self) -> Body {
        let rest = self.written.unwrap_or(Body::at(self.pos, 0.0, 0.0));
        let (velocity, (width, height)) = match &self.kind {
            Kind::Fireball { velocity, .. } => (*velocity, (FIREBALL_SIZE, FIREBALL_SIZE)),
            Kind::Cloud(cloud) => (rest.velocity, cloud.size()),
        };
        Body { id: self.id, pos: self.pos, velocity, width, height, ..rest }
    }

    /// Takes in the body and the tags that another plugin wrote.
    pub fn update(&mut self, body: Body, arrivals: &mut Arrivals) -> Result {
        (self.pos, self.written) = (body.pos, Some(body));
        match &mut self.kind {
            Kind::Fireball { velocity, acceleration, section } => {
                writes::keep_size(&body, FIREBALL_SIZE, FIREBALL_SIZE)?;
                if body.velocity != *velocity && !within(body.velocity, MAX_FIREBALL_SPEED) {
                    let why = format!("{MAX_FIREBALL_SPEED} blocks a tick on each axis is the most");
                    return Err(writes::refuse(body.id, "too high a velocity", &why));
                }
                let read = |power: &Value| power.vec3().filter(|&power| within(power, MAX_FIREBALL_SPEED));
                let power = writes::tag(body.id, "power", "three numbers from -50 to 50", read)?;
                (*velocity, *acceleration) = (body.velocity, power.unwrap_or(*acceleration));
                arrivals.update(section, body.pos);
                Ok(())
            }
            Kind::Cloud(cloud) => cloud.update(&body),
        }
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

    /// Moves a fireball that has hit nothing, or lets a cloud list its hits. Says whether it lasts.
    #[inline]
    pub fn tick(&mut self, players: &Players, arrivals: &mut Arrivals, hits: &mut Vec<(usize, f32)>) -> bool {
        match &mut self.kind {
            Kind::Fireball { velocity, acceleration, section } => {
                self.pos = self.pos + *velocity;
                *velocity = (*velocity + *acceleration) * f64::from(0.95f32);
                arrivals.update(section, self.pos);
                true
            }
            Kind::Cloud(cloud) => cloud.tick(self.pos, players, hits),
        }
    }

    /// Deflects a fireball. Clouds do not move.
    pub fn push(&mut self, push: Vec3) {
        if let Kind::Fireball { velocity, .. } = &mut self.kind {
            *velocity = *velocity + push;
        }
    }
}
