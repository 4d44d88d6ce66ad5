//! The dragon: its turn in a tick, stage by stage, and what others can do to it.

mod attacks;
mod brain;
mod contact;
mod damage;
mod death;
mod entity;
mod navigator;
pub mod parts;
mod rolls;
mod sight;
mod tags;
mod walls;

pub use entity::eye;
pub use tags::ShownTags;

use crate::entities::SectionEntry;
use crate::events::{PARTS, caution, labelled};
use crate::vanilla::flight;
use crate::world::{UNSEEDED_STREAM, WORLD_STREAM, World};
use brain::Brain;
use damage::Damage;
use death::DeathAnimation;
use entity::Entity;
use parts::{Parts, Trail};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use tags::WrittenTags;
use tickloom_dragon::phase::{DYING, HOLDING_PATTERN, HOVER, STRAFE_PLAYER, TAKEOFF};
use tickloom_dragon::{Blow, Handover, Healing, Part, Phase, PhaseId, Purpose, Source};
use tickloom_sdk::{Body, Result, Stream, Value, Vec3, host, settings};

/// The voice timer after a growl or a blow.
const VOICE_DELAY: i32 = -80;
const MIN_BLOW: f32 = 0.01;

#[derive(Default, Serialize, Deserialize)]
pub struct Dragon {
    entity: Entity,
    in_wall: bool,
    /// The index of a crystal.
    healer: Option<usize>,
    has_no_ai: bool,
    is_invulnerable: bool,
    section: SectionEntry,
    damage: Damage,
    parts: Parts,
    brain: Brain,
    age: u64,
    voice_timer: i32,
    death: DeathAnimation,
    trail: Trail,
}

impl Dragon {
    #[inline]
    pub fn tick(&mut self, world: &mut World) {
        if world.is_ticking(self.section) {
            if world.hooks.any_has_mods() {
                self.take_turn::<true>(world);
            } else {
                self.take_turn::<false>(world);
            }
            world.arrivals.update(&mut self.section, self.entity.pos());
        }
        self.record_state(world);
        if self.death.is_over() {
            // No `body` event gives the last position.
            let Body { id, pos, yaw, .. } = self.entity.body();
            world.events.death.emit(world.tick, id, || [pos.x, pos.y, pos.z, yaw.into()].map(Value::Float));
            self.remove(world);
        }
    }

    /// Compiled twice. Without calls of mods, the hooks' arguments stay in registers.
    #[inline(never)]
    fn take_turn<const MODDED: bool>(&mut self, world: &mut World) {
        self.age += 1;
        self.damage.count_down();
        if self.entity.health() <= 0.0 {
            return self.death.tick(&mut self.entity, world);
        }
        self.growl::<MODDED>(world);
        self.heal::<MODDED>(world);
        self.entity.wrap_yaw();
        if self.has_no_ai {
            return;
        }
        let previous_pos = self.entity.pos();
        self.trail.record(self.entity.yaw(), previous_pos.y);
        if let (phase, Some(target)) = self.brain.tick::<MODDED>(&mut self.entity, &self.parts, world) {
            self.entity.fly::<MODDED>(phase, target, self.in_wall, world);
        }
        self.move_parts_and_strike(world);
        self.meet_walls(world);
        self.entity.update_head_yaw(previous_pos);
    }

    /// Makes no sound here, but uses the dragon's random numbers.
    #[inline]
    fn growl<const MODDED: bool>(&mut self, world: &mut World) {
        if world.draw_if(MODDED, Purpose::Growl, 1000) < self.voice_timer.into() {
            self.voice_timer = VOICE_DELAY;
            world.random.skip::<2>();
        } else {
            self.voice_timer += 1;
        }
    }

    #[inline]
    fn heal<const MODDED: bool>(&mut self, world: &mut World) {
        self.healer = self.healer.filter(|&healer| world.crystals[healer].stands());
        let healing = Healing {
            tick: world.tick,
            phase: world.phase,
            age: self.age,
            health: self.entity.health(),
            max_health: world.rules.max_health,
            has_healer: self.healer.is_some(),
        };
        self.entity.set_health(world.hooks.when(MODDED).heal(&mut world.vanilla, healing));
        if world.draw_if(MODDED, Purpose::HealerSearch, 10) == 0.0 {
            let reach = self.entity.bounds().grown(32.0, 32.0, 32.0);
            self.healer = world.choose_healer(world.crystals.nearest(self.entity.pos(), &reach));
        }
    }

    #[inline(always)]
    fn move_parts_and_strike(&mut self, world: &mut World) {
        // The game moves head and neck last, so they strike from where they were a tick ago.
        let (head, neck) = (self.part(Part::Head), self.part(Part::Neck));
        let is_perched = self.phase(world).perched;
        self.parts = Parts::around(&self.entity, &self.trail, is_perched);

        let is_anyone_near =
            world.players.iter().any(|player| contact::may_reach(player, self.entity.pos(), head));
        if is_anyone_near && !self.damage.is_hurt() {
            let wings = [self.part(Part::Wing1), self.part(Part::Wing2)];
            contact::strike_with_wings(wings, self.part(Part::Body), is_perched, world);
            contact::strike_with_head(head, neck, world);
        }
    }

    #[inline(always)]
    fn meet_walls(&mut self, world: &mut World) {
        let in_wall =
            walls::collide(self.part(Part::Head), self.part(Part::Neck), self.part(Part::Body), world);
        if in_wall != self.in_wall {
            self.in_wall = in_wall;
            world.events.wall.emit(world.tick, self.entity.id(), || labelled(in_wall, self.entity.pos()));
        }
    }

    #[inline]
    fn record_state(&self, world: &World) {
        world.events.state.emit(world.tick, self.entity.id(), || {
            let target = self.brain.path().target();
            let head = self.part(Part::Head);
            [
                self.entity.turn().into(),
                self.entity.head_yaw().into(),
                target.map(|target| target.x).into(),
                target.map(|target| target.y).into(),
                target.map(|target| target.z).into(),
                self.in_wall.into(),
                world.crystals.count().into(),
                self.healer.and_then(|healer| world.crystals[healer].pillar).into(),
                head.x.into(),
                head.y.into(),
                head.z.into(),
                (world.random.state() as i64).into(),
            ]
        });
        if let Some((channel, interval)) = world.events.part
            && world.tick.is_multiple_of(interval)
        {
            for (part, name) in PARTS {
                channel.emit(world.tick, self.entity.id(), || labelled(name, self.part(part)));
            }
        }
    }

    /// Where the head will be after so many ticks, if the dragon flies on as the game has it. Mods are not asked.
    pub fn foresee_head(&self, ticks: u32, world: &World) -> Vec3 {
        let (mut entity, mut trail) = (self.entity.clone(), self.trail.clone());
        for _ in 0..ticks {
            trail.record(entity.yaw(), entity.pos().y);
            if let Some(target) = self.brain.path().target() {
                entity.follow(flight::steer(&entity.steering(
                    self.brain.phase(),
                    target,
                    self.in_wall,
                    world,
                )));
            }
        }
        Parts::around(&entity, &trail, false).head()
    }

    /// Deals a blow. The attacker is the index of a player.
    pub fn hurt(
        &mut self,
        part: Part,
        source: Source,
        amount: f32,
        attacker: Option<usize>,
        world: &mut World,
    ) {
        let player = attacker.map(|index| &world.players[index]);
        if self.entity.is_gone() || self.is_invulnerable && !player.is_some_and(|player| player.is_creative())
        {
            return;
        }
        let Phase { deflects_arrows, immune, perched, .. } = *self.phase(world);
        let phase = self.brain.phase();
        let health = self.entity.health();
        let blow = Blow {
            tick: world.tick,
            phase,
            part,
            source,
            amount,
            attacker: player.map(|player| player.id()),
            health,
            deflects_arrows,
            immune,
        };
        let amount = world.hooks.damage(&mut world.vanilla, phase as usize, blow);
        if amount < MIN_BLOW {
            return;
        }
        let is_fresh = health > 0.0 && self.damage.take(amount, attacker, &mut self.entity, world);
        if is_fresh && self.entity.health() > 0.0 {
            self.voice_timer = VOICE_DELAY;
        }

        if perched {
            let max = world.rules.perch_damage;
            if let Some(total) = self.damage.add_perch_damage(health - self.entity.health(), max) {
                let cause = format!("took {total} damage on the perch, more than {max}");
                self.brain.change_phase(Handover { phase: TAKEOFF, cause }, None, &self.entity, world);
            }
        } else if self.entity.health() <= 0.0 {
            self.entity.set_health(1.0);
            let weapon = match source {
                Source::Melee => "a blow",
                Source::Arrow => "an arrow",
                Source::Explosion => "an explosion",
            };
            let cause = format!("killed in flight by {weapon} to the {}", PARTS[part as usize].1);
            self.brain.change_phase(Handover { phase: DYING, cause }, None, &self.entity, world);
        }
    }

    /// Reacts to the loss of the crystal with this index, for which a player may be to blame.
    pub fn lose_crystal(&mut self, crystal: usize, player: Option<usize>, world: &mut World) {
        if self.healer == Some(crystal) {
            self.hurt(Part::Head, Source::Explosion, 10.0, player, world);
        }
        let can_strafe = player.is_some_and(|index| !world.players[index].is_creative());
        if self.brain.phase() == HOLDING_PATTERN && can_strafe {
            let cause = match world.crystals[crystal].pillar {
                Some(pillar) => format!("the crystal of pillar {pillar} was destroyed"),
                None => "a crystal was destroyed".to_owned(),
            };
            self.brain.change_phase(Handover { phase: STRAFE_PLAYER, cause }, player, &self.entity, world);
        }
    }

    pub fn push(&mut self, push: Vec3) {
        self.entity.push(push);
    }

    pub fn forget_player(&mut self, index: usize) {
        self.brain.forget_player(index);
    }

    /// Takes in what another plugin wrote.
    pub fn update(&mut self, body: Body, world: &mut World) -> Result {
        let health = self.entity.health();
        self.entity.update(body)?;
        world.arrivals.update(&mut self.section, body.pos);
        if self.entity.health() != health {
            world.tally.note_attack();
            self.damage.note_if_killed(&mut self.entity, world);
        }
        Ok(())
    }

    /// The same for its tags.
    pub fn update_tags(&mut self, world: &mut World) -> Result {
        let id = self.entity.id();
        let tags = WrittenTags::read(id, &self.brain, world)?;
        (self.has_no_ai, self.is_invulnerable) = (tags.has_no_ai, tags.is_invulnerable);
        if let Some(ticks) = tags.hurt_time {
            self.damage.set_hurt_timer(ticks);
        }
        if let Some(phase) = tags.phase {
            let cause = format!("{} set the tag DragonPhase", host::entities::writer(id));
            if !self.brain.change_phase(Handover { phase, cause }, None, &self.entity, world) {
                host::entities::set_tag(id, "DragonPhase", &self.brain.phase().into());
            }
        }
        if let Some(target) = tags.target {
            self.brain.aim_at(target);
        }
        Ok(())
    }

    /// Its fireballs vanish with it.
    pub fn remove(&mut self, world: &mut World) {
        self.entity.remove(world.tick);
        world.hazards.remove_fireballs(world.tick);
    }

    pub fn spawn(cause: &str, world: &mut World) -> Self {
        world.phase = HOVER;
        // The draw is made even if a setting gives the angle.
        let mut angle = |setting, stream, purpose, range: f32| {
            let mut random = Stream::take(stream);
            let drawn = world.draw_from(&mut random, purpose, 0) as f32 * range;
            random.put();
            settings::get(setting).float().map_or(drawn, |given| given as f32)
        };
        let yaw = angle("yaw", WORLD_STREAM, Purpose::FirstYaw, 360.0);
        let head_yaw = angle("head_yaw", UNSEEDED_STREAM, Purpose::FirstHeadYaw, TAU);
        let pos = world.arena.spawn_point();
        let entity = Entity::spawn(pos, yaw, head_yaw, world.rules.max_health);
        let mut brain = Brain::default();
        brain.enter(HOVER, "every dragon is created in this phase", entity.id(), world);
        brain.enter(HOLDING_PATTERN, cause, entity.id(), world);
        Self { entity, brain, section: world.arrivals.enter(pos), ..Self::default() }
    }

    /// The game's saves keep little of a dragon. The rest starts as in a new one.
    pub fn load(body: Body, cause: &str, world: &mut World) -> Self {
        let tag = |name| host::entities::tag(body.id, name);
        let phase = match tag("DragonPhase").int() {
            None => HOVER,
            Some(number @ 0..=10) => number as u32,
            Some(_) => HOLDING_PATTERN,
        };
        let mut brain = Brain::default();
        brain.enter(phase, cause, body.id, world);
        let mut damage = Damage::default();
        if let Some(ticks) = tag("HurtTime").int() {
            damage.set_hurt_timer(ticks.clamp(0, i16::MAX.into()) as u32);
            host::entities::set_tag(body.id, "HurtTime", &Value::None);
        }
        if body.health > world.rules.max_health {
            let text = format!(
                "The dragon has {} health, of which the game keeps {} when it loads one. Raise dragon.health to keep it all.",
                body.health, world.rules.max_health
            );
            caution(world.tick, "health", &text);
        }
        Self {
            entity: Entity::load(body, world.rules.max_health),
            has_no_ai: tag("NoAI").flag().unwrap_or(false),
            is_invulnerable: tag("Invulnerable").flag().unwrap_or(false),
            section: world.arrivals.enter(body.pos),
            damage,
            brain,
            ..Self::default()
        }
    }

    pub fn resume_in(&mut self, phase: PhaseId) {
        self.brain.resume_in(phase);
    }

    pub fn entity(&self) -> &Entity {
        &self.entity
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn section(&self) -> SectionEntry {
        self.section
    }

    pub fn has_no_ai(&self) -> bool {
        self.has_no_ai
    }

    pub fn phase<'a>(&self, world: &'a World) -> &'a Phase {
        &world.phases[self.brain.phase() as usize]
    }

    #[inline(always)]
    pub fn part(&self, part: Part) -> Vec3 {
        self.parts.pos(part, &self.trail)
    }

    /// Its health, without the 1 that carries it to the perch to die.
    pub fn health_left(&self) -> f32 {
        if self.brain.phase() == DYING { 0.0 } else { self.entity.health() }
    }
}
