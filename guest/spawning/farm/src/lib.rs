//! What the spawners of all versions share.
//!
//! A spawner reads its `config` and the world's `facts`, has the `scene` checked and the farm's `layout` found, and counts
//! the `outcome` of each try and the fate of each mob in a `tally`. From that, and from its [`Survey`] of the world, `report` answers the farm's designer.

#![allow(missing_docs, reason = "only the spawners and the mobs use it, and most names say all")]

pub mod bystanders;
pub mod config;
pub mod facts;
pub mod geometry;
pub mod hooks;
pub mod layout;
pub mod light;
pub mod lists;
pub mod mob_types;
pub mod obstacles;
pub mod outcome;
pub mod planes;
pub mod rates;
pub mod report;
pub mod scene;
pub mod sky;
mod survey;
pub mod tags;
pub mod tally;
pub mod text;
pub mod wander;

pub use survey::{Living, Look, Survey};
