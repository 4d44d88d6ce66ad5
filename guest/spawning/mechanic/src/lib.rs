//! Natural mob spawning as in Minecraft Java 1.8, exact to the draw.
//!
//! [`Spawner`] runs a tick: `pass` sends packs on a `walk` over the `sites` of the `area`, `birth` takes
//! a try that found a place through the mob's rule, `room` and `finishing`, and `ageing` removes
//! mobs. `vanilla` holds what mods can change, and `chain` calls it or them. What happens goes into
//! the `tally`, from which `report` answers.

mod ageing;
mod area;
mod bestiary;
mod birth;
mod chain;
mod company;
mod config;
mod finishing;
mod leap;
mod lists;
mod mobs;
mod pass;
mod report;
mod room;
mod rules;
mod scene;
mod sites;
mod spawner;
mod tally;
mod vanilla;
mod walk;
mod world;

pub use spawner::Spawner;
pub use vanilla::Vanilla;

tickloom_sdk::export_mechanic!(Spawner);
tickloom_spawning::export_mod!(Vanilla: Vanilla);
