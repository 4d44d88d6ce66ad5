//! Write Tickloom plugins in Rust. The contract itself is in `wit/world`.
//!
//! - A **mod** implements [`Plugin`] and its mechanic's trait of hooks, and calls that mechanic's
//!   export macro. See `guest/dragon/mods/always-perch`.
//! - A **mechanic** implements [`Plugin`] and [`Tickable`], declares its hooks with [`hooks!`], and
//!   calls [`export_mechanic!`].
//! - An **observer** implements [`Plugin`] and [`Observer`], and calls [`export_observer!`].
//! - A **generator** implements [`Generator`], and calls [`export_generator!`].
//!
//! [`host`] has the contract's calls as they are. [`Blocks`], [`Changes`], [`Channel`], [`Stream`] and
//! [`settings`] wrap them so that the boundary is seldom crossed.

#[cfg(target_family = "wasm")]
mod arena;
#[doc(hidden)]
pub mod bindings;
mod blocks;
mod changes;
mod dispatch;
pub mod draw;
mod events;
#[doc(hidden)]
pub mod export;
mod generator;
mod hooks;
pub mod host;
mod plugin;
pub mod print;
mod saved;
pub mod settings;
mod step;
mod stream;
mod value;
pub mod writes;

#[cfg(target_family = "wasm")]
pub use arena::Arena;
pub use bindings::generator::exports::tickloom::world::generator::ChunkArea;
pub use bindings::lifecycle::exports::tickloom::world::lifecycle::{HookUse, Launch};
pub use bindings::mechanic::exports::tickloom::world::mechanic::{Progress, Step};
pub use bindings::observer::exports::tickloom::world::observer::Event;
pub use bindings::tickloom::world::blocks::{Biome, Block, BlockId};
pub use bindings::tickloom::world::entities::Body;
pub use bindings::tickloom::world::events::PhaseEntry;
pub use bindings::tickloom::world::facts::Structure;
pub use bindings::tickloom::world::report::{Figure, Level, Shape};
pub use blocks::{Blocks, Classify, Section};
pub use changes::Changes;
pub use dispatch::{CheckResult, Hook, NarrowHook, enforce, refuse};
pub use events::{Channel, begin_step, enter_phase, enter_phases, must_return};
pub use generator::{Generator, NewChunk};
pub use hooks::Reach;
pub use plugin::{Mechanic, Observer, Plugin, Result};
pub use saved::{Previous, SavedState, restore, save};
pub use step::{Tickable, Update};
pub use stream::Stream;
pub use tickloom_math::{self as math, Aabb, Random};
pub use tickloom_sdk_macros::{Saved, hooks_from_wit};
pub use types::{BlockBox, BlockPos, EntityId, Field, Problem, Value, Vec3};
pub use value::Fields;
pub use wit_bindgen;

/// The interface `tickloom:world/types`. Name it under `with` in a mechanic's own bindings.
pub mod types {
    pub use crate::bindings::tickloom::world::types::*;
    pub use tickloom_math::{BlockBox, BlockPos, Vec3};
}

/// The kind of a player.
pub const PLAYER: &str = "minecraft:player";
