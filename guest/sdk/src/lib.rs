//! Write Tickloom plugins in Rust. The contract itself is in `wit/world`.
//!
//! - A **mod** implements [`Plugin`] and its mechanic's trait of hooks, and calls that mechanic's
//!   export macro. See `guest/dragon/mods/always-perch`.
//! - A **mechanic** implements [`Plugin`] and [`Mechanic`], calls [`export_mechanic!`], and declares
//!   its hooks with [`hooks!`].
//! - An **observer** implements [`Plugin`] and [`Observer`], and calls [`export_observer!`].
//!
//! [`host`] has the contract's calls as they are. [`Blocks`], [`Changes`], [`Channel`], [`Stream`] and
//! [`settings`] wrap them so that the boundary is seldom crossed.

#[doc(hidden)]
pub mod bindings;
mod blocks;
mod changes;
mod events;
#[doc(hidden)]
pub mod export;
mod hooks;
pub mod host;
mod plugin;
pub mod settings;
mod stream;
mod value;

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
pub use events::{Channel, begin_step, enter_phase, enter_phases, must_return};
pub use hooks::Reach;
pub use plugin::{Mechanic, Observer, Plugin, Result, restore, save};
pub use stream::Stream;
pub use tickloom_math::{self as math, Aabb, Random};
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
