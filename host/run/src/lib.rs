//! Runs scenarios: the library that embedders call.
//!
//! A [`Recipe`] says what to run, as the command line does. A [`Setup`] is that with its world opened
//! and its plugins loaded; it is shared between threads, and starts any number of [`Run`]s.
//!
//! ```
//! use tickloom_run::{Recipe, Recording, Setup};
//!
//! let recipe = Recipe::new("perch")?.with_mod("always-perch").with_setting("player.pos", "30.5,0.5");
//! let mut run = Setup::new(&recipe)?.start(Recording::text())?;
//! let outcome = run.finish(&mut |event| {
//!     if event.is("phase") {
//!         println!("tick {}: {}, for {}", event.tick, event.text("to"), event.text("cause"));
//!     }
//!     Ok(())
//! })?;
//! assert_eq!(outcome.answer.measures["perch_tick"], outcome.ticks as f64);
//! # anyhow::Ok(())
//! ```

mod action;
mod as_scenario;
mod baseline;
mod cancel;
#[doc(hidden)]
pub mod catalog;
mod entities;
mod entries;
mod error;
mod exactly;
mod files;
mod footing;
mod generated;
mod ground;
mod in_memory;
mod inputs;
mod notes;
mod outcome;
mod overlay;
mod pack;
mod paste;
mod place;
mod player;
mod project;
mod recipe;
mod recorder;
mod reopen;
mod reproduction;
mod resume_check;
mod run;
mod saving;
mod scenario;
mod script;
mod settings;
mod setup;
mod starting_world;
mod summary;
mod tick_loop;
#[doc(hidden)]
pub mod trace;
mod vacancy;
mod waiting;
mod world_view;

pub use action::Action;
pub use error::{Error, ErrorKind};
pub use in_memory::read_snapshot;
pub use outcome::{Ending, Outcome, Summary};
pub use paste::Paste;
pub use recipe::{Recipe, Source};
pub use recorder::{Recorder, RunFiles};
pub use run::Run;
pub use setup::Setup;
pub use tick_loop::{Sink, ignore};
pub use tickloom_formats::{FileKind, OutputFile, Outputs};
pub use tickloom_plugins::{Fault, HookCost};
pub use tickloom_stage::{
    Answer, EntityName, EntityView, Event, Kind, Note, PhaseTally, Recording, StandIn, Topic,
};
pub use tickloom_world::{Block, Body, Snapshot, Value};
pub use world_view::WorldView;

/// What Tickloom's own crates need besides. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::baseline::{baseline, with_only, without_mods};
    pub use crate::cancel::Cancel;
    pub use crate::files::read_text;
    pub use crate::footing::Footing;
    pub use crate::inputs::named_paths;
    pub use crate::outcome::world_hash;
    pub use crate::pack::Pack;
    pub use crate::place::PLACE_KEYS;
    pub use crate::project::{Hashes, Project};
    pub use crate::resume_check::HOW_TO_SAVE;
    pub use crate::scenario::{manifest_schema, scenario_schema};
    pub use crate::settings::{declaration, host_commands, host_settings};
    pub use crate::setup::{Options, file_hash, scene_hash};
    pub use crate::waiting::{Comparison, Condition, Watch};
    pub use tickloom_stage::{BODY_FIELDS, Mute, WhatIf, WhatIfKind};
}
