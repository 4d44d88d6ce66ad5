//! Write mods of the larva in Rust: implement [`LarvaMod`] and call [`export_mod!`].
//! The hooks themselves are described in `wit/larva`.

pub use tickloom_sdk as sdk;

/// The kind of a larva's entity.
pub const LARVA: &str = "larva";

sdk::hooks! {
    /// The larva's hooks. Each calls the next in line unless the mod overrides it.
    trait LarvaMod from ["../../../wit/world", "../../../wit/larva"];
    narrow step, trigger;
}
