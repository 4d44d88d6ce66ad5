//! One mob.

use serde::{Deserialize, Serialize};
use std::fmt;
use tickloom_farm::Living;
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::sky::RawLight;
use tickloom_farm::tags::Activity;
use tickloom_sdk::{Aabb, EntityId, Random, Value, Vec3};
use tickloom_spawning::{Category, Species};

/// The width and height of a slime of size 1.
const CUBE: f32 = 0.510_000_05;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mob {
    pub species: SpeciesIndex,
    pub variant: Variant,
    /// Rises in order of arrival.
    pub serial: u64,
    /// Nothing until it has outlived its first tick.
    pub entity: Option<EntityId>,
    pub pos: Vec3,
    pub yaw: f32,
    pub health: f32,
    pub bounds: Aabb,
    pub random: Random,
    pub idle_age: u32,
    pub updates: u32,
    /// The tick in which the scenario kills it.
    pub last_tick: Option<u64>,
    /// The ticks for which it has taken up the monster cap.
    pub held: u64,
    /// The serial number of its rider or mount.
    pub partner: Option<u64>,
    pub is_jockeys_mount: bool,
    /// It neither counts nor despawns.
    pub is_persistent: bool,
    /// It is tame or being cured, so it counts but does not despawn.
    pub is_kept: bool,
    /// It has no AI, and is never checked.
    pub is_inert: bool,
    #[serde(skip)]
    pub counts_as: Option<Category>,
    #[serde(skip)]
    pub surroundings: Option<Surroundings>,
    /// Whether it despawns as this tick ends.
    #[serde(skip)]
    pub despawns: bool,
    /// What its entity's tag says, where mobs move.
    #[serde(skip)]
    pub activity: Activity,
    #[serde(skip)]
    pub is_gone: bool,
}

/// What ageing needs, kept until a player, a block or the mob moves.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// Whether it has AI, and lies where the game updates mobs.
    pub is_updated: bool,
    /// To the nearest player; infinite if there is none.
    pub distance_squared: f64,
    pub light_at_eyes: RawLight,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub baby: bool,
    pub villager: bool,
    /// Of a slime or magma cube.
    pub size: Option<u8>,
}

impl Variant {
    /// The width and height of such a mob.
    pub fn size_of(self, species: &Species) -> (f32, f32) {
        match self.size {
            Some(size) => (CUBE * f32::from(size), CUBE * f32::from(size)),
            None if self.baby => (species.width / 2.0, species.height / 2.0),
            None => (species.width, species.height),
        }
    }

    pub fn health_of(self, species: &Species) -> f32 {
        self.size.map_or(species.health, |size| f32::from(size) * f32::from(size))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { size: Some(size), .. } => write!(f, "size{size}"),
            Self { baby: true, villager: true, .. } => f.write_str("baby+villager"),
            Self { baby: true, .. } => f.write_str("baby"),
            Self { villager: true, .. } => f.write_str("villager"),
            _ => Ok(()),
        }
    }
}

impl Mob {
    #[inline]
    pub fn new(index: SpeciesIndex, species: &Species, pos: Vec3, yaw: f32, random: Random) -> Self {
        let bounds = Aabb::standing(pos, species.width, species.height);
        Self { species: index, pos, yaw, health: species.health, bounds, random, ..Self::default() }
    }

    /// Whether the scenario has killed it by the end of this tick.
    #[inline]
    pub fn dies_by(&self, tick: u64) -> bool {
        self.last_tick.is_some_and(|last| last <= tick)
    }

    /// The width and height of its box.
    pub fn size(&self) -> (f32, f32) {
        let size = self.bounds.max - self.bounds.min;
        (size.x as f32, size.y as f32)
    }

    /// Changes the box, which keeps its lowest corner.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.bounds.max = self.bounds.min + Vec3::new(width.into(), height.into(), width.into());
    }

    pub fn make_baby(&mut self) {
        let (width, height) = self.size();
        self.variant.baby = true;
        self.resize(width / 2.0, height / 2.0);
    }

    /// Gives a slime or magma cube its size.
    pub fn make_cube(&mut self, size: u8, species: &Species) {
        self.variant.size = Some(size);
        self.health = self.variant.health_of(species);
        let (width, height) = self.variant.size_of(species);
        self.bounds = Aabb::standing(self.pos, width, height);
    }

    #[inline]
    pub fn as_living(&self) -> Living {
        Living { serial: self.serial, species: self.species, cell: self.pos.cell(), held: self.held }
    }

    /// Takes in the tags that keep it from counting or despawning.
    pub fn read_tags(&mut self, tag: impl Fn(&str) -> Value) {
        let is_set = |name| tag(name).flag() == Some(true);
        let has_owner =
            |name| tag(name).text().is_some_and(|owner| !owner.is_empty()) || tag(name).numbers().is_some();
        self.is_persistent = is_set("PersistenceRequired") || is_set("Elder");
        self.is_inert = is_set("NoAI");
        self.is_kept = has_owner("OwnerUUID")
            || has_owner("Owner")
            || tag("ConversionTime").int().is_some_and(|ticks| ticks >= 0);
    }
}
