//! A self-destructing larva, and the pools that it comes from.
//!
//! `swarm` has the order of a tick, `larva` one larva's turn, and `hooks` the decisions that mods can change.

mod cues;
mod hooks;
mod larva;
mod phase;
mod players;
mod pool;
mod rules;
mod swarm;
mod tally;

pub use swarm::Swarm;

tickloom_sdk::export_mechanic!(Swarm, hooks: tickloom_larva, vanilla: hooks::Vanilla);
