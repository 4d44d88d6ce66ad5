//! Natural mob spawning as in Minecraft Java 1.8, exact to the draw.
//!
//! `mechanic` has the order of a tick, and `pass` that of a pass. Its `packs` try the `sites` of the `area`, `spawn`
//! takes a try that found a site through the mob's rule, `room` and `finishing`, and `ageing` removes
//! mobs. `vanilla` holds what mods can change. The answer is `tickloom-farm`'s, which asks the `survey`.

mod ageing;
mod area;
mod birth;
mod categories;
mod finishing;
mod lists;
mod mechanic;
mod mobs;
mod packs;
mod pass;
mod player_caps;
mod room;
mod rules;
mod sites;
mod skip;
mod spawn;
mod spawner;
mod species;
mod state;
mod survey;
mod tracking;
mod vanilla;
mod walk;
mod walk_mods;
mod world;

pub use spawner::Spawner;

tickloom_sdk::export_mechanic!(Spawner, hooks: tickloom_spawning, vanilla: vanilla::Vanilla);
