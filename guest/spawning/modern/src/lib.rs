//! Natural mob spawning as in Minecraft Java 26.2, exact to the draw, and as far as it is known back to 1.18.2.
//!
//! `mechanic` has the order of a tick. The `census` counts mobs, and each chunk of the `area` gets a `visit`, whose
//! packs wander over the `sites`. A try that fits goes to the `nursery`, for the `mob_rule`, `room` and `finishing`.
//! Last comes `despawning`. `version` says how releases differ, and `vanilla` holds what mods can change. The answer
//! is `tickloom-farm`'s, which asks the `survey`.

mod area;
mod census;
mod despawning;
mod elsewhere;
mod finishing;
mod lists;
mod mechanic;
mod mob;
mod mob_rule;
mod mobs;
mod nursery;
mod room;
mod rules;
mod sites;
mod spawner;
mod species;
mod survey;
mod tracking;
mod vanilla;
mod version;
mod visit;
mod world;

pub use spawner::Spawner;

tickloom_sdk::export_mechanic!(Spawner, hooks: tickloom_spawning, vanilla: vanilla::Vanilla);
