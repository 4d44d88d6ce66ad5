//! The start of a fight: from a built scene, a save with a dragon, or a save without one.

use super::report::{Beginning, Tally};
use super::{Fight, LOOK_TICKS, UNSEEDED, WORLD};
use crate::arena::crystals::{self, CRYSTAL};
use crate::arena::{Scene, pillars};
use crate::dragon::Dragon;
use std::f32::consts::TAU;
use tickloom_dragon::phase::{HOLDING_PATTERN, HOVER};
use tickloom_dragon::{Column, DRAGON};
use tickloom_sdk::{Body, PLAYER, Problem, Result, Stream, Value, Vec3, host, settings};

/// The chunks round the origin that hold the pillars, and those in which a stray dragon is sought.
const ARENA_CHUNKS: i32 = 4;
const ISLAND_CHUNKS: i32 = 12;

impl Scene {
    pub(super) fn before_the_fight(origin: Column) -> Self {
        Self {
            origin,
            has_fight: host::facts::get("dimension").text() == Some("end"),
            was_beaten: false,
            fountain: 0,
            players: Vec::new(),
            crystals: Default::default(),
            hazards: Vec::new(),
            arrivals: Default::default(),
            is_attended: false,
            next_look: 1,
            awaits_reset: false,
        }
    }
}

impl Fight {
    pub(super) fn set_up(&mut self) -> Result {
        let saved = self.find_dragon();
        if saved.is_none() && !self.scene.has_fight {
            return Err(Problem::new(
                "there is no dragon here, and only the End gets a new one; put `dimension = \"end\"` in the scenario",
            ));
        }
        let mut is_rematch = false;
        let mut is_new_fountain = false;
        if self.scene.has_fight {
            let standing = self.find_fountain();
            is_new_fountain = standing.is_none();
            self.scene.fountain = standing.unwrap_or_else(|| self.site_fountain());
            // The saved flags say "killed" until the first fight begins, so the game trusts the blocks.
            self.scene.was_beaten = standing.is_some() && self.has_way_out();
            is_rematch = self.scene.was_beaten && saved.is_none();
        }
        self.set_up_crystals(settings::flag("pillars") || is_rematch)?;
        if is_new_fountain || is_rematch {
            self.build_fountain("air");
        }
        let perch_blocks = settings::int("perch_blocks") as i32;
        if perch_blocks > 0 {
            self.raise_perch(perch_blocks);
        }
        host::entities::all(PLAYER).into_iter().for_each(|body| self.see_player(body));

        let beginning = match saved {
            Some(body) => self.load_dragon(body),
            None => {
                self.create_dragon("a new fight begins");
                if is_rematch { Beginning::Rematch } else { Beginning::New }
            }
        };
        self.tally = Tally::new(beginning, self.scene.crystals.all.len());
        Ok(())
    }

    /// The fight's own dragon if the world has several, or else the oldest.
    fn find_dragon(&self) -> Option<Body> {
        let (x, z) = (self.scene.origin.x >> 4, self.scene.origin.z >> 4);
        let uuid = host::facts::get("DragonFight.Dragon");
        let within = |chunks| {
            host::entities::load_chunks(x - chunks, z - chunks, x + chunks, z + chunks);
            let dragons = host::entities::all(DRAGON).into_iter();
            dragons.min_by_key(|dragon| host::entities::tag(dragon.id, "UUID") != uuid)
        };
        within(ARENA_CHUNKS).or_else(|| if uuid == Value::None { None } else { within(ISLAND_CHUNKS) })
    }

    fn set_up_crystals(&mut self, builds_pillars: bool) -> Result {
        let chosen = settings::get("crystal_pillars");
        if chosen.numbers().is_some_and(|pillars| pillars.iter().any(|pillar| pillar.fract() != 0.0)) {
            return Err(Problem::with_setting("crystal_pillars", "pillars have whole numbers, from 0 to 9"));
        }
        let count = settings::int("crystals");
        let is_wanted = |pillar: u8| {
            chosen.numbers().map_or(i64::from(pillar) < count, |chosen| chosen.contains(&pillar.into()))
        };

        for body in host::entities::all(CRYSTAL) {
            if self.pillar_under(body.pos).is_none_or(is_wanted) {
                host::entities::put(Body { width: crystals::SIZE, height: crystals::SIZE, ..body });
                self.see_crystal(body);
            } else {
                host::entities::remove(self.tick, body.id);
            }
        }
        for (number, pillar) in (0..).zip(pillars::of_seed(self.rules.world_seed)).filter(|_| builds_pillars)
        {
            self.build_pillar(pillar);
            if is_wanted(number)
                && self.scene.crystals.all.iter().all(|crystal| crystal.pillar != Some(number))
            {
                let pos =
                    self.scene.at(pillar.x, pillar.height + 1, pillar.z).corner() + Vec3::new(0.5, 0.0, 0.5);
                let (width, height) = (crystals::SIZE, crystals::SIZE);
                let body = Body {
                    id: 0,
                    pos,
                    velocity: Vec3::ZERO,
                    yaw: 0.0,
                    pitch: 0.0,
                    health: 0.0,
                    width,
                    height,
                };
                self.see_crystal(Body { id: host::entities::spawn(CRYSTAL, body), ..body });
            }
        }
        Ok(())
    }

    fn create_dragon(&mut self, cause: &str) {
        let angle = |setting, stream, range: f32| {
            let mut random = Stream::take(stream);
            let drawn = random.float() * range;
            random.put();
            settings::get(setting).float().map_or(drawn, |given| given as f32)
        };
        self.put_dragon(self.scene.birthplace());
        self.dragon.yaw = angle("yaw", WORLD, 360.0);
        self.dragon.head_yaw = angle("head_yaw", UNSEEDED, TAU);
        self.dragon.health = self.rules.health;
        self.dragon.id = host::entities::spawn(DRAGON, self.dragon.body());
        self.enter(HOVER, "every dragon is created in this phase");
        self.enter(HOLDING_PATTERN, cause);
    }

    /// A save keeps little of a dragon. The rest starts as in a new one.
    fn load_dragon(&mut self, body: Body) -> Beginning {
        let tag = |name| host::entities::tag(body.id, name);
        let credible = |speed: f64| if speed.abs() > 10.0 { 0.0 } else { speed };
        self.put_dragon(body.pos);
        self.set_health(body.health);
        let dragon = &mut self.dragon;
        dragon.id = body.id;
        dragon.velocity =
            Vec3::new(credible(body.velocity.x), credible(body.velocity.y), credible(body.velocity.z));
        (dragon.head_yaw, dragon.yaw) = (body.yaw, body.yaw % 360.0);
        dragon.wounds.hurt_timer = tag("HurtTime").int().unwrap_or(0).clamp(0, i16::MAX.into()) as u32;
        dragon.has_no_ai = tag("NoAI").flag().unwrap_or(false);
        dragon.is_invulnerable = tag("Invulnerable").flag().unwrap_or(false);
        let phase = match tag("DragonPhase").int() {
            None => HOVER,
            Some(number @ 0..=10) => number as u32,
            Some(_) => HOLDING_PATTERN,
        };
        self.enter(phase, "the dragon was saved in this phase");

        let can_reset = self.scene.has_fight && !self.scene.was_beaten;
        if can_reset && settings::text("saved") == "reset" {
            (self.scene.awaits_reset, self.scene.next_look) = (true, LOOK_TICKS);
        }
        // A dragon that a scenario lists has never been in the game.
        let is_from_game = tag("UUID") != Value::None;
        Beginning::Saved {
            phase: self.phase().name.clone(),
            health: self.dragon.health,
            game_resets: can_reset && is_from_game,
        }
    }

    fn put_dragon(&mut self, pos: Vec3) {
        self.dragon = Dragon::default();
        self.dragon.place(pos);
        self.dragon.filing = self.scene.arrivals.file(pos);
    }

    /// What the game does to the first dragon when a world is reopened.
    #[cold]
    pub(super) fn reset_dragon(&mut self) {
        self.remove_dragon();
        self.create_dragon("the game replaces the first dragon when the world is reopened");
        self.tally = Tally::new(Beginning::Reset { tick: self.tick }, self.tally.crystals);
    }
}
