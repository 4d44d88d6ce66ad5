//! Compares, sweeps and searches runs.

pub mod compare;
mod notes;
pub mod outside;
pub mod results;
pub mod search;
pub mod stats;
pub mod sweep;
pub mod what_if;
pub mod written;

pub use notes::NoteTally;
