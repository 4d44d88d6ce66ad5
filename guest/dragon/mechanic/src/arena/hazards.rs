//! Fireballs, and the clouds that they and the dragon's breath leave.

use super::listing::{Filing, Listed};
use super::ray::entry;
use crate::Fight;
use crate::angle::{gaze, level, level_length_squared};
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Body, EntityId, Value, Vec3, host};

pub const FIREBALL_SIZE: f32 = 1.0;
const CLOUD_HEIGHT: f32 = 0.5;
/// The age at which a cloud begins to work, and the ticks between its hits on one victim.
const CLOUD_WAIT: u32 = 20;

#[derive(Serialize, Deserialize)]
pub struct Hazard {
    id: EntityId,
    pub pos: Vec3,
    /// The tick that made it, in which it does not act yet.
    born: u64,
    form: Form,
}

#[derive(Serialize, Deserialize)]
enum Form {
    Fireball { velocity: Vec3, acceleration: Vec3, filing: Filing },
    Cloud(Cloud),
}

#[derive(Serialize, Deserialize)]
struct Cloud {
    is_breath: bool,
    radius: f32,
    age: u32,
    /// Players by their places, with the age at which each can be hit again.
    spared: Vec<(usize, u32)>,
}

impl Hazard {
    pub fn body(&self) -> Body {
        let (velocity, width, height) = match &self.form {
            Form::Fireball { velocity, .. } => (*velocity, FIREBALL_SIZE, FIREBALL_SIZE),
            Form::Cloud(cloud) => (Vec3::ZERO, cloud.radius * 2.0, CLOUD_HEIGHT),
        };
        Body { id: self.id, pos: self.pos, velocity, yaw: 0.0, pitch: 0.0, health: 0.0, width, height }
    }

    pub fn bounds(&self) -> Aabb {
        let Body { width, height, .. } = self.body();
        Aabb::standing(self.pos, width, height)
    }

    pub fn fireball_filing(&self) -> Option<Filing> {
        if let Form::Fireball { filing, .. } = self.form { Some(filing) } else { None }
    }

    /// Deflects a fireball. Clouds do not move.
    pub fn push(&mut self, push: Vec3) {
        if let Form::Fireball { velocity, .. } = &mut self.form {
            *velocity = *velocity + push;
        }
    }
}

impl Fight {
    /// Spits a fireball at the middle of a player.
    pub(crate) fn spit(&mut self, place: usize) {
        let (head, gaze) = (self.dragon.parts.head, gaze(self.dragon.head_yaw, 0.0));
        let pos = Vec3::new(head.x - gaze.x, head.y + 0.5 + 0.5, head.z - gaze.z);
        let quarry = self.scene.players[place].body;
        let offset = Vec3 { y: quarry.pos.y + f64::from(quarry.height) * 0.5, ..quarry.pos } - pos;
        let acceleration = offset.unit() * 0.1;
        let form =
            Form::Fireball { velocity: Vec3::ZERO, acceleration, filing: self.scene.arrivals.file(pos) };
        let id = self.add_hazard("minecraft:dragon_fireball", pos, form);
        let Vec3 { x, y, z } = acceleration;
        self.events.fireball.emit(self.tick, id, || [pos.x, pos.y, pos.z, x, y, z].map(Value::Float));
    }

    /// Lays a cloud on the ground before the head.
    pub(crate) fn breathe(&mut self) {
        let head = self.dragon.parts.head;
        let ahead = level(head - self.dragon.pos).unit();
        let start = Vec3::new(head.x + ahead.x * 5.0 / 2.0, head.y + 0.5, head.z + ahead.z * 5.0 / 2.0);
        let cell = start.cell();
        let floor =
            (0..=cell.y.min(255)).rev().find(|&y| !self.ground.get(cell.offset(0, y - cell.y, 0)).is_air);
        self.add_cloud(Vec3 { y: f64::from(floor.unwrap_or(cell.y) + 1), ..start }, true);
    }

    pub(crate) fn clear_breath(&mut self) {
        let is_breath = |hazard: &mut Hazard| matches!(&hazard.form, Form::Cloud(cloud) if cloud.is_breath);
        self.scene
            .hazards
            .extract_if(.., is_breath)
            .for_each(|cloud| host::entities::remove(self.tick, cloud.id));
    }

    /// The fireballs of a dragon that is gone vanish.
    pub(crate) fn clear_fireballs(&mut self) {
        let fireballs = self.scene.hazards.extract_if(.., |hazard| hazard.fireball_filing().is_some());
        fireballs.for_each(|fireball| host::entities::remove(self.tick, fireball.id));
    }

    #[inline]
    pub(crate) fn hazards_turn(&mut self) {
        let mut place = 0;
        while let Some(hazard) = self.scene.hazards.get_mut(place).filter(|hazard| hazard.born < self.tick) {
            let lasts = match &mut hazard.form {
                Form::Fireball { filing, .. } => {
                    let filing = *filing;
                    !self.is_ticking(filing) || self.fly_fireball(place)
                }
                Form::Cloud(cloud) => {
                    cloud.age += 1;
                    if cloud.age >= CLOUD_WAIT && !cloud.is_breath {
                        cloud.radius += 4.0 / 600.0;
                    }
                    let lasts = cloud.age < if cloud.is_breath { 220 } else { 620 };
                    if lasts && cloud.age >= CLOUD_WAIT && cloud.age.is_multiple_of(5) {
                        self.sting(place);
                    }
                    lasts
                }
            };
            if lasts {
                place += 1;
            } else {
                host::entities::remove(self.tick, self.scene.hazards.remove(place).id);
            }
        }
    }

    /// Moves a fireball, and says whether it flies on.
    #[inline(never)]
    fn fly_fireball(&mut self, place: usize) -> bool {
        let hazard = &self.scene.hazards[place];
        let (pos, bounds, velocity) = (hazard.pos, hazard.bounds(), hazard.body().velocity);
        let bursts = self.stops_fireball(pos, velocity, &bounds.stretched(velocity).grown(1.0, 1.0, 1.0));
        if bursts {
            let mut feet =
                self.listed(&bounds.grown(4.0, 2.0, 4.0)).into_iter().filter_map(
                    |(entity, _)| match entity {
                        Listed::Player(place) => Some(self.scene.players[place].body.pos),
                        Listed::Dragon => Some(self.dragon.pos),
                        _ => None,
                    },
                );
            let victim = feet.find(|&feet| (feet - pos).length_squared() < 16.0);
            self.add_cloud(victim.unwrap_or(pos), false);
        } else if let Hazard { pos, form: Form::Fireball { velocity, acceleration, filing }, .. } =
            &mut self.scene.hazards[place]
        {
            *pos = *pos + *velocity;
            *velocity = (*velocity + *acceleration) * f64::from(0.95f32);
            self.scene.arrivals.refile(filing, *pos);
        }
        !bursts
    }

    /// Whether a fireball's next move hits something. A hit on an entity overrides one on a block, and
    /// one on the dragon's own parts is then ignored.
    fn stops_fireball(&mut self, pos: Vec3, velocity: Vec3, query: &Aabb) -> bool {
        let block = self.ground.trace(pos, pos + velocity);
        let is_alone = self.scene.players.iter().all(|player| !player.bounds().overlaps(query))
            && self.scene.crystals.all.iter().all(|crystal| !crystal.bounds().overlaps(query));
        if block.is_none() && is_alone {
            return false;
        }
        let (along, margin) = (block.unwrap_or(pos + velocity) - pos, f64::from(0.3f32));
        let mut candidates = self.listed(query);
        candidates.retain(|(entity, _)| !matches!(entity, Listed::Dragon | Listed::Fireball(_)));
        let entries = candidates.into_iter().filter_map(|(entity, bounds)| {
            let point = pos + along * entry(&bounds.grown(margin, margin, margin), pos, along)?;
            Some(((point - pos).length_squared(), entity))
        });
        let nearest = entries.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or(block.is_some(), |(_, entity)| !matches!(entity, Listed::Part(_)))
    }

    /// A cloud hits the players in it.
    #[inline(never)]
    fn sting(&mut self, place: usize) {
        let Form::Cloud(cloud) = &mut self.scene.hazards[place].form else { return };
        cloud.spared.retain(|&(_, until)| cloud.age < until);
        if cloud.spared.len() == self.scene.players.len() {
            return;
        }
        for victim in self.listed_players(&self.scene.hazards[place].bounds()) {
            let Hazard { pos, form: Form::Cloud(cloud), .. } = &mut self.scene.hazards[place] else { return };
            let square = level_length_squared(self.scene.players[victim].body.pos - *pos);
            if square <= f64::from(cloud.radius * cloud.radius)
                && cloud.spared.iter().all(|spared| spared.0 != victim)
            {
                cloud.spared.push((victim, cloud.age + CLOUD_WAIT));
                let damage = if cloud.is_breath { 3.0 } else { 6.0 };
                self.record_strike(victim, "cloud", damage);
            }
        }
    }

    fn add_cloud(&mut self, pos: Vec3, is_breath: bool) {
        let radius = if is_breath { 5.0 } else { 3.0 };
        let cloud = Cloud { is_breath, radius, age: 0, spared: Vec::new() };
        let id = self.add_hazard("minecraft:area_effect_cloud", pos, Form::Cloud(cloud));
        self.events.cloud.emit(self.tick, id, || [pos.x, pos.y, pos.z, radius.into()].map(Value::Float));
    }

    fn add_hazard(&mut self, kind: &str, pos: Vec3, form: Form) -> EntityId {
        let mut hazard = Hazard { id: 0, pos, born: self.tick, form };
        hazard.id = host::entities::spawn(kind, hazard.body());
        self.scene.hazards.push_mut(hazard).id
    }
}
