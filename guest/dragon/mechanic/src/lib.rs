//! The ender dragon of Minecraft Java Edition 1.16, exact to the bit.
//!
//! - `fight` holds the run: its start, the order of a tick, commands and the report.
//! - `mind` decides: phases, rolls, nodes and routes.
//! - `dragon` is the body: flight, parts, walls, damage and death.
//! - `arena` is everything round it: blocks, players, crystals, explosions and fireballs.
//!
//! Where a formula mixes f32 and f64, the game does, and the order of its operations matters.

pub mod angle;
mod arena;
mod dragon;
mod fight;
mod hooks;
mod mind;

pub use fight::Fight;
pub use hooks::Vanilla;

tickloom_sdk::export_mechanic!(Fight);
tickloom_dragon::export_mod!(Vanilla: Vanilla);
