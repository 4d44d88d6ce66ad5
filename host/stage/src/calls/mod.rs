//! The rules for each call of the contract, in a file for each of its interfaces. They check the caller and
//! the limits, and pass the work to the stage's parts.

mod blocks;
mod commands;
mod entities;
mod events;
mod facts;
mod phases;
mod physics;
mod random;
mod report;
mod settings;

pub use physics::ray_to_box;
