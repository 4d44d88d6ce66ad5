//! Monsters after they spawn: the game's rules for falling, fluids and damage, and a walk that is fitted to its rates.
//!
//! `mechanic` has the order of a tick, and `turn` that of one mob's steps: `fluids`, `harm`, the `ai`, `travel` and the
//! `crowd`. `rules` says how 1.8 differs, and `vanilla` holds what mods can change.

mod ai;
mod crowd;
mod fluids;
mod harm;
mod mechanic;
mod mob;
mod phases;
mod rules;
mod scene;
mod species;
mod tracking;
mod travel;
mod turn;
mod vanilla;
mod world;

pub use mechanic::Mobs;

tickloom_sdk::export_mechanic!(Mobs, hooks: tickloom_mobs, vanilla: vanilla::Vanilla);
