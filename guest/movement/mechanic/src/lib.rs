//! A player on foot, as in Java 1.8.9, 1.16.1 or 26.2, who follows a plan or a macro.
//!
//! - `physics` is one tick of the game, over the blocks of `terrain`.
//! - `plan` and `macros` turn what players write into the keys of each tick, and `playback` does the rest of what a plan says.
//! - `solver` finds a plan for a jump.
//! - `answer` watches the ticks, and `report` tells the user.

mod answer;
mod cell;
mod fit;
mod macros;
mod mechanic;
mod named_jump;
mod numbers;
mod own_keys;
mod physics;
mod plan;
mod playback;
mod report;
mod rules;
mod saved;
mod script;
mod solver;
mod start;
mod terrain;

pub use mechanic::Movement;

#[cfg(target_family = "wasm")]
#[global_allocator]
static MEMORY: tickloom_sdk::Arena<{ 384 << 10 }> = tickloom_sdk::Arena::new();

tickloom_sdk::export_mechanic!(Movement, hooks: tickloom_movement, vanilla: physics::Vanilla);
