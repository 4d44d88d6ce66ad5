//! Write mods of moving mobs in Rust: implement [`MobsMod`] and call [`export_mod!`].
//! The hooks themselves are described in `wit/mobs`.

pub use tickloom_sdk as sdk;

sdk::hooks! {
    /// The mobs' hooks. Each calls the next in line unless the mod overrides it.
    trait MobsMod from ["../../../wit/world", "../../../wit/mobs"];
    narrow goal, motion, damage;
}
