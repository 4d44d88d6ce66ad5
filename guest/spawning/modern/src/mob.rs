//! One mob.

use crate::area::PlayerSet;
use crate::species::{Size, Traits};
use crate::version::{Change, Changes};
use serde::{Deserialize, Serialize};
use std::fmt;
use tickloom_farm::Living;
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::sky::RawLight;
use tickloom_farm::tags::Activity;
use tickloom_sdk::{Aabb, BlockPos, EntityId, Random, Value, Vec3};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mob {
    pub species: SpeciesIndex,
    pub variant: Variant,
    /// No two have the same.
    pub serial: u64,
    /// Nothing until it has outlived its first tick.
    pub entity: Option<EntityId>,
    pub pos: Vec3,
    /// Nothing where the game replaces it with one that cannot be predicted.
    pub yaw: Option<f32>,
    pub health: f32,
    pub width: f32,
    pub height: f32,
    pub eye: f32,
    pub random: Random,
    pub idle_age: u32,
    pub updates: u32,
    /// The tick in which the scenario kills it.
    pub last_tick: Option<u64>,
    /// The ticks for which it has taken up the monster cap.
    pub held: u64,
    /// The serial number of what it rides.
    pub mount: Option<u64>,
    pub riders: u8,
    pub is_jockeys_mount: bool,
    /// Its tags keep it from counting and from despawning.
    pub is_persistent: bool,
    /// It is tame or being cured, so it counts but does not despawn.
    pub is_kept: bool,
    pub is_patrolling: bool,
    /// It has no AI, and is never checked.
    pub is_inert: bool,
    #[serde(skip)]
    pub surroundings: Option<Surroundings>,
    /// What its entity's tag says, where mobs move.
    #[serde(skip)]
    pub activity: Activity,
    #[serde(skip)]
    pub is_gone: bool,
}

/// What the census and despawning need, kept until a player or a block moves, or the mob leaves its cells.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub near: PlayerSet,
    pub is_loaded: bool,
    pub is_active: bool,
    pub is_simulated: bool,
    /// To the nearest player; infinite if there is none.
    pub distance_squared: f64,
    pub light_at_eyes: RawLight,
    /// What it adds to the spawn costs; mostly 0.
    pub charge: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub baby: bool,
    /// Of a cube.
    pub size: Option<u8>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Trident,
    Captain,
    Small,
    Large,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(size) = self.size {
            return write!(f, "size{size}");
        }
        let mark = self.mark.map(|mark| ["trident", "captain", "small", "large"][mark as usize]);
        f.write_str(&Vec::from_iter(self.baby.then_some("baby").into_iter().chain(mark)).join("+"))
    }
}

impl Mob {
    #[inline]
    pub fn new(species: SpeciesIndex, traits: &Traits, serial: u64, pos: Vec3, yaw: Option<f32>) -> Self {
        let Size { width, height, eye } = traits.size;
        Self { species, serial, pos, yaw, health: traits.health, width, height, eye, ..Self::default() }
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.pos, self.width, self.height)
    }

    /// The cells of its feet and of its eyes.
    #[inline]
    pub fn cells(&self) -> [BlockPos; 2] {
        [self.pos, self.pos + Vec3::new(0.0, self.eye.into(), 0.0)].map(Vec3::cell)
    }

    /// Whether it neither counts nor despawns.
    #[inline]
    pub fn is_exempt(&self) -> bool {
        self.is_persistent || self.mount.is_some()
    }

    /// Gives it a variant, with the size and health that go with that.
    pub fn vary(&mut self, variant: Variant, traits: &Traits) {
        Size { width: self.width, height: self.height, eye: self.eye } = match variant {
            Variant { size: Some(size), .. } => traits.size.times(size.into()),
            Variant { baby: true, .. } => traits.baby_size.unwrap_or(traits.size.times(0.5)),
            Variant { mark: Some(Mark::Small), .. } => traits.size.times(0.5),
            Variant { mark: Some(Mark::Large), .. } => traits.size.times(1.5),
            _ => traits.size,
        };
        self.health = traits.health * f32::from(variant.size.unwrap_or(1)).powi(2);
        self.variant = variant;
    }

    #[inline]
    pub fn as_living(&self) -> Living {
        Living { serial: self.serial, species: self.species, cell: self.pos.cell(), held: self.held }
    }

    /// Takes in the tags that keep it from counting or despawning.
    pub fn read_tags(&mut self, traits: &Traits, changes: Changes, tag: impl Fn(&str) -> Value) {
        let is_set = |name: &str| tag(name).flag() == Some(true);
        let has_any = |names: &[&str]| names.iter().any(|name| tag(name) != Value::None);
        let at_least = |name: &str, least: i64| tag(name).int().is_some_and(|number| number >= least);
        let is_led =
            changes.has(Change::LeadsExempt) && has_any(&["leash", "leash.UUID", "Leash.UUID", "Leash.X"]);
        let is_tame = has_any(&["Owner"]);
        self.is_persistent = is_set("PersistenceRequired")
            || is_set("FromBucket")
            || is_led
            || has_any(&["SavedWithin", "carriedBlockState.Name", "RaidId"])
            || is_tame && traits.name.ends_with("nautilus")
            || traits.name == "sulfur_cube" && has_any(&["equipment.body.id"]);
        self.is_kept = is_tame || is_set("Trusting") || at_least("ConversionTime", 0) || at_least("Xp", 1);
        self.is_patrolling = is_set("Patrolling");
        self.is_inert = is_set("NoAI");
        self.is_jockeys_mount |= is_set("IsChickenJockey");
    }
}
