//! Runs scenarios: the library that embedders call.
//!
//! A [`Recipe`] says what to run, as the command line does. A [`Setup`] is that with its world opened
//! and its plugins compiled; it is shared between threads, and starts any number of [`Run`]s.
//!
//! ```
//! use tickloom_run::{Recipe, Recording, Setup};
//!
//! let recipe = Recipe::new("perch")?.with_mod("always-perch").with_setting("player.pos", "30.5,63,0.5");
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

pub mod catalog;
mod error;
mod files;
mod footing;
mod in_memory;
mod notes;
mod outcome;
mod outputs;
mod pack;
mod paste;
mod player;
mod project;
mod recipe;
mod recorder;
mod reopen;
mod run;
mod saving;
mod scenario;
mod script;
mod settings;
mod setup;
mod starting_world;
pub mod trace;
mod world_view;

pub use error::{Error, ErrorKind};
pub use files::read_text;
pub use footing::Footing;
pub use in_memory::read_snapshot;
pub use outcome::{Ending, Outcome, Summary, world_hash};
pub use pack::Pack;
pub use paste::Paste;
pub use project::{BuildRecord, Hashes, Project};
pub use recipe::{Recipe, Source};
pub use recorder::{Recorder, RunFiles};
pub use run::{Run, Sink, ignore};
pub use scenario::{manifest_schema, scenario_schema};
pub use script::Action;
pub use settings::{host_commands, host_settings};
pub use setup::{Options, Setup, file_hash, scene_hash};
pub use tickloom_formats::{DocumentFile, FileKind, OutputFile, OutputKind, Outputs, TextKind};
pub use tickloom_manifest::{self as manifest, text};
pub use tickloom_plugins::{Backend, Fault, Hook, HookCost, Lineup, Origin, Plugin, cache_folder};
pub use tickloom_stage::{
    self as stage, Answer, EntityName, EntityView, Event, Kind, Note, PhaseTally, Recording, StandIn, Topic,
};
pub use tickloom_world::{self as world, Value};
pub use world_view::WorldView;
