//! A mob's age and a cube's size, as the tags of its entity have them.

use crate::mob_types::MobType;
use tickloom_sdk::EntityId;
use tickloom_sdk::host::entities;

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
