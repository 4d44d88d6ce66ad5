//! The state of one run, and the rules for what plugins may do to it.
//!
//! [`Stage`] answers each call of `wit/world` in the world's own types. It knows no Wasm: the sandbox
//! and the native benchmarks both forward to it. An error from a call is a broken rule, and ends the run.

mod answer;
mod blocks;
mod calls;
mod config;
mod conversions;
mod entities;
mod event;
mod events;
pub mod limits;
mod note;
mod phases;
mod shapes;
mod stage;
mod step;
mod stored;
mod streams;
mod what_if;
mod writes;

pub use answer::{Answer, Figure, Level, Overlay, Shape};
pub use blocks::{BlockId, ChunkSummary, StandIn};
pub use calls::ray_to_box;
pub use config::{Awaited, Caller, HOST, Mute, PluginConfig, Recording, RunConfig, Stop};
pub use entities::{BODY_FIELDS, Change, EntityView, body_numbers, check_body};
pub use event::{EntityName, Event, Kind};
pub use note::{Note, Topic};
pub use phases::PhaseTally;
pub use stage::Stage;
pub use step::Call;
pub use what_if::{WhatIf, WhatIfKind};
pub use writes::GivenCommand;
