//! The dragon's box, motion and health.

use crate::angle::{gaze, horizontal, horizontal_length_squared, wrap_f32};
use crate::vanilla::flight::turn_on_the_spot;
use crate::world::{UNSEEDED_STREAM, World};
use serde::{Deserialize, Serialize};
use tickloom_dragon::{DRAGON, Motion, PhaseId, Purpose, Steering};
use tickloom_sdk::{Aabb, Body, EntityId, Result, Stream, Vec3, host, writes};

const WIDTH: f32 = 16.0;
const HEIGHT: f32 = 8.0;
const KNOCKBACK: f64 = 0.4f32 as f64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entity {
    id: EntityId,
    is_gone: bool,
    bounds: Aabb,
    pos: Vec3,
    velocity: Vec3,
    yaw: f32,
    turn: f32,
    head_yaw: f32,
    health: f32,
    /// No rule reads it, and a resumed run takes it from the host.
    #[serde(skip)]
    pitch: f32,
}

impl Entity {
    pub fn spawn(pos: Vec3, yaw: f32, head_yaw: f32, health: f32) -> Self {
        let bounds = Aabb::standing(pos, WIDTH, HEIGHT);
        let entity = Self { pos, bounds, yaw, head_yaw, health, ..Self::default() };
        Self { id: host::entities::spawn(DRAGON, entity.body()), ..entity }
    }

    /// As the game loads one from a save.
    pub fn load(Body { id, pos, velocity, yaw, health, .. }: Body, max_health: f32) -> Self {
        let credible = |speed: f64| if speed.abs() > 10.0 { 0.0 } else { speed };
        Self {
            id,
            pos,
            bounds: Aabb::standing(pos, WIDTH, HEIGHT),
            velocity: Vec3::new(credible(velocity.x), credible(velocity.y), credible(velocity.z)),
            yaw: yaw % 360.0,
            head_yaw: yaw,
            health: health.clamp(0.0, max_health),
            ..Self::default()
        }
    }

    /// Takes in what another plugin wrote.
    pub fn update(&mut self, body: Body) -> Result {
        writes::keep_size(&body, WIDTH, HEIGHT)?;
        if body.pos != self.pos {
            self.pos = body.pos;
            self.bounds = Aabb::standing(body.pos, WIDTH, HEIGHT);
        }
        self.velocity = body.velocity;
        (self.yaw, self.pitch) = (body.yaw, body.pitch);
        self.set_health(body.health);
        Ok(())
    }

    /// The dragon as others see it.
    pub fn body(&self) -> Body {
        let Self { id, pos, velocity, yaw, pitch, health, .. } = *self;
        Body { id, pos, velocity, yaw, pitch, health, width: WIDTH, height: HEIGHT }
    }

    pub fn id(&self) -> EntityId {
        self.id
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    pub fn pos(&self) -> Vec3 {
        self.pos
    }

    pub fn eye(&self) -> Vec3 {
        eye(self.pos, HEIGHT)
    }

    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// Angular momentum.
    pub fn turn(&self) -> f32 {
        self.turn
    }

    /// Trails the yaw, and has nothing to do with where the head is.
    pub fn head_yaw(&self) -> f32 {
        self.head_yaw
    }

    pub fn gaze(&self, pitch: f32) -> Vec3 {
        gaze(self.head_yaw, pitch)
    }

    pub fn health(&self) -> f32 {
        self.health
    }

    pub fn set_health(&mut self, health: f32) {
        self.health = if health < 0.0 { 0.0 } else { health };
    }

    #[inline]
    pub fn wrap_yaw(&mut self) {
        self.yaw = wrap_f32(self.yaw);
    }

    /// Turns on the spot, ten times as fast as in flight.
    pub fn face(&mut self, offset: Vec3) {
        self.turn = turn_on_the_spot(offset, self.yaw, self.turn);
        self.yaw += self.turn;
    }

    #[inline]
    pub fn fly<const MODDED: bool>(
        &mut self,
        phase: PhaseId,
        target: Vec3,
        in_wall: bool,
        world: &mut World,
    ) {
        let steering = self.steering(phase, target, in_wall, world);
        self.follow(world.hooks.when(MODDED).flight(&mut world.vanilla, phase as usize, steering));
    }

    #[inline]
    pub fn steering(&self, phase: PhaseId, target: Vec3, in_wall: bool, world: &World) -> Steering {
        let constants = &world.phases[phase as usize];
        Steering {
            phase,
            pos: self.pos,
            target,
            velocity: self.velocity,
            yaw: self.yaw,
            turn: self.turn,
            lift: world.rules.lift,
            climb_limit: constants.climb_limit,
            nimble: constants.nimble,
            in_wall,
        }
    }

    #[inline]
    pub fn follow(&mut self, motion: Motion) {
        self.velocity = motion.velocity;
        self.yaw = motion.yaw;
        self.turn = motion.turn;
        self.shift(motion.displacement);
    }

    /// The head yaw follows only in a tick in which the dragon has moved sideways.
    #[inline]
    pub fn update_head_yaw(&mut self, previous_pos: Vec3) {
        if horizontal_length_squared(self.pos - previous_pos) > f64::from(2.500_000_3e-7f32) {
            self.head_yaw = self.yaw - wrap_f32(self.yaw - self.head_yaw).clamp(-75.0, 75.0);
        }
    }

    pub fn push(&mut self, push: Vec3) {
        self.velocity = self.velocity + push;
    }

    pub fn knock_back(&mut self, attacker: Vec3, world: &mut World) {
        let mut towards = horizontal(attacker - self.pos);
        while horizontal_length_squared(towards) < 1e-4 {
            let mut random = Stream::take(UNSEEDED_STREAM);
            let mut fraction = || world.draw_from(&mut random, Purpose::Knockback, 0);
            let mut jitter = || (fraction() - fraction()) * 0.01;
            towards = Vec3::new(jitter(), 0.0, jitter());
            random.put();
        }
        let push = towards.unit() * KNOCKBACK;
        self.velocity.x = self.velocity.x / 2.0 - push.x;
        self.velocity.z = self.velocity.z / 2.0 - push.z;
    }

    /// The game does this at the killing blow, and it can change the last bits of the box.
    pub fn rebuild_bounds(&mut self) {
        self.bounds.max = self.bounds.min + Vec3::new(WIDTH.into(), HEIGHT.into(), WIDTH.into());
    }

    /// One tick of the death animation.
    pub fn rise_and_spin(&mut self) {
        self.shift(Vec3::new(0.0, 0.1f32.into(), 0.0));
        self.yaw += 20.0;
    }

    pub fn remove(&mut self, tick: u64) {
        self.is_gone = true;
        host::entities::remove(tick, self.id);
    }

    /// The box moves, and the position follows it. The other way round gives other bits.
    #[inline]
    fn shift(&mut self, displacement: Vec3) {
        self.bounds = self.bounds.shifted(displacement);
        self.pos = self.bounds.feet();
    }
}

/// The eye of the dragon, one of its parts, a crystal or a fireball.
pub fn eye(feet: Vec3, height: f32) -> Vec3 {
    Vec3 { y: feet.y + f64::from(height * 0.85), ..feet }
}
