//! Loads, orders, weaves and sandboxes plugins. The only crate that knows wasmtime.
//!
//! [`Plugin`]s are put in order as a [`Lineup`], woven and compiled to a [`Program`], and
//! instantiated afresh for each run in a [`Sandbox`]. A [`Generator`] is compiled and run apart from them.

mod cache;
mod engine;
mod gate;
mod lineup;
mod outline;
mod plugin;
mod sandbox;
mod weave;

pub use cache::cache_folder;
pub use engine::Backend;
pub use lineup::{Hook, Lineup};
pub use plugin::{Origin, Plugin};
pub use sandbox::{Fault, Generator, HookCost, Program, Sandbox};
pub use weave::Weave;
