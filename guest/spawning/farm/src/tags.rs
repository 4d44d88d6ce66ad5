//! The tags of entities that spawners read and write, and through which they meet whatever moves their mobs.

use crate::mob_types::MobType;
use crate::sky::Weather;
use serde::{Deserialize, Serialize};
use tickloom_sdk::host::entities;
use tickloom_sdk::{EntityId, Value};

const ACTIVITY: &str = "Activity";
const DEATH_CAUSE: &str = "DeathCause";
const WEATHER: &str = "Weather";
/// From this idle age on, a mob starts no stroll.
const IDLE_FROM: u32 = 100;

pub fn is_baby(entity: EntityId) -> bool {
    entities::tag(entity, "IsBaby").flag() == Some(true)
        || entities::tag(entity, "Age").int().is_some_and(|age| age < 0)
}

pub fn cube_size(entity: EntityId) -> Option<u8> {
    entities::tag(entity, "Size").int().map(|size| size.clamp(0, 126) as u8 + 1)
}

/// The tag of a baby of this kind.
pub fn baby_tag(mob_type: &MobType) -> (&'static str, i32) {
    if mob_type.is_monster() { ("IsBaby", 1) } else { ("Age", -24_000) }
}

pub fn size_tag(size: u8) -> (&'static str, i32) {
    ("Size", i32::from(size) - 1)
}

/// What the command `weather` has asked for, as each player has it.
pub fn weather(player: EntityId) -> Option<Weather> {
    entities::tag(player, WEATHER).text().map(Weather::named)
}

pub fn tell_weather(name: &str) {
    for player in entities::all(tickloom_sdk::PLAYER) {
        entities::set_tag(player.id, WEATHER, &name.into());
    }
}

/// How much a mob may do, which the spawner knows from its idle age and its chunk.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Awake,
    /// It starts no stroll.
    Idle,
    /// The game does not update it.
    Frozen,
}

impl Activity {
    #[inline]
    pub fn new(is_updated: bool, idle_age: u32) -> Self {
        match (is_updated, idle_age) {
            (false, _) => Self::Frozen,
            (true, IDLE_FROM..) => Self::Idle,
            (true, _) => Self::Awake,
        }
    }

    pub fn of(entity: EntityId) -> Self {
        match entities::tag(entity, ACTIVITY).text() {
            Some("idle") => Self::Idle,
            Some("frozen") => Self::Frozen,
            _ => Self::Awake,
        }
    }

    /// Sets the tag, unless `told` shows that it has this value.
    #[inline]
    pub fn tell(self, entity: EntityId, told: &mut Self) {
        if std::mem::replace(told, self) != self {
            let value = [Value::None, "idle".into(), "frozen".into()];
            entities::set_tag(entity, ACTIVITY, &value[self as usize]);
        }
    }
}

macro_rules! deaths {
    ($($death:ident $name:literal,)*) => {
        /// How a mob leaves, other than by despawning.
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        pub enum Death {
            $($death,)*
        }

        impl Death {
            pub const ALL: [Self; [$($name,)*].len()] = [$(Self::$death,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

deaths! {
    Fall "fall",
    Fire "fire",
    Lava "lava",
    Magma "magma",
    Campfire "campfire",
    Cactus "cactus",
    Wither "wither",
    Drowning "drowning",
    Suffocation "suffocation",
    Cramming "cramming",
    Portal "portal",
    Other "other",
    Void "void",
    Explosion "explosion",
}

impl Death {
    /// Whether it leaves anything to collect.
    pub fn is_yield(self) -> bool {
        !matches!(self, Self::Void | Self::Explosion)
    }

    /// That of an entity with this health, if it is dead or in a portal.
    pub fn of(entity: EntityId, health: f32) -> Option<Self> {
        let tag = entities::tag(entity, DEATH_CAUSE);
        let named = Self::ALL.into_iter().find(|death| tag.text() == Some(death.name()));
        if health <= 0.0 { named.or(Some(Self::Other)) } else { named.filter(|&death| death == Self::Portal) }
    }

    pub fn tell(self, entity: EntityId) {
        entities::set_tag(entity, DEATH_CAUSE, &self.name().into());
    }
}
