//! Natural mob spawning as in Minecraft Java 1.8, exact to the draw.
//!
//! `mechanic` has the order of a tick: `pass` sends packs on a `walk` over the `sites` of the `area`, `spawn`
//! takes a try that found a site through the mob's rule, `room` and `finishing`, and `ageing` removes
//! mobs. `vanilla` holds what mods can change. What happens goes into the `tally`, from which `report` answers.

mod ageing;
mod area;
mod birth;
mod config;
mod finishing;
mod lists;
mod mechanic;
mod mob_types;
mod mobs;
mod outcome;
mod pass;
mod player_caps;
mod report;
mod room;
mod rules;
mod scene;
mod sites;
mod skip;
mod spawn;
mod spawner;
mod tally;
mod tracking;
mod vanilla;
mod walk;
mod walk_mods;
mod wander;
mod world;

pub use spawner::Spawner;

tickloom_sdk::export_mechanic!(Spawner, hooks: tickloom_spawning, vanilla: vanilla::Vanilla);
