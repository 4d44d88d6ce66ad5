//! Write mods of the larva in Rust: implement [`LarvaMod`], list the hooks that it overrides in
//! `plugin.toml`, and call [`export_mod!`]. The hooks themselves are described in `wit/larva`.

#[doc(hidden)]
#[allow(missing_docs)]
pub mod bindings {
    wit_bindgen::generate!({
        path: ["../../../wit/world", "../../../wit/larva"],
        world: "tickloom:larva/larva-mod",
        pub_export_macro: true,
        export_macro_name: "export_hook_interfaces",
        with: { "tickloom:world/types@0.1.0": tickloom_sdk::types },
    });
}

pub use bindings::tickloom::larva::types::{Check, Course, Harm, Impact, Move, Player, Search};
pub use tickloom_sdk as sdk;

/// The kind of a larva's entity.
pub const LARVA: &str = "larva";

sdk::hooks! {
    /// The larva's hooks. Each calls the next in line unless the mod overrides it.
    trait LarvaMod in tickloom::larva;
    /// Where to go, or nothing to pause.
    fn target(search: Search) -> Option<Course> = call(search);
    /// The position after this tick.
    fn step(step: Move) -> sdk::Vec3 = call(step);
    /// Whether to light the fuse.
    fn trigger(check: Check) -> bool = call(check);
    /// What a blast does to one player.
    fn blast(impact: Impact) -> Option<Harm> = call(impact);
}

/// Exports a [`LarvaMod`]: `export_mod!(Name)` for a unit struct, and `export_mod!(Name: Plugin)`
/// for a mod that implements [`sdk::Plugin`] itself.
#[macro_export]
macro_rules! export_mod {
    ($($mod:tt)*) => {
        $crate::sdk::export_mod!($crate, $($mod)*);
    };
}
