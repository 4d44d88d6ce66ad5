//! The ender dragon of Minecraft Java Edition 1.16, exact to the bit.
//!
//! To follow a tick, read `fight/mod.rs` and then `dragon/mod.rs`. Each module uses only those below it:
//!
//! - `fight`: the run. Its start, the order of a tick, commands, and what involves every entity.
//! - `dragon`: the dragon's own turn.
//! - `world`: all that the dragon acts on, which is the rest.
//! - `vanilla`: the game's behaviour for each hook, and the checks of what mods answer.
//! - `entities`, `arena` and `terrain`: players, crystals and fireballs; pillars and fountain; blocks.
//!
//! Where a formula mixes f32 and f64, the game does, and the order of its operations matters.

pub mod angle;
mod arena;
mod dragon;
mod entities;
mod events;
mod fight;
mod kill;
mod rules;
mod tally;
mod terrain;
mod vanilla;
mod world;

pub use fight::Fight;

#[cfg(target_family = "wasm")]
#[global_allocator]
static MEMORY: tickloom_sdk::Arena<{ 1 << 20 }> = tickloom_sdk::Arena::new();

tickloom_sdk::export_mechanic!(Fight, hooks: tickloom_dragon, vanilla: vanilla::Vanilla);
