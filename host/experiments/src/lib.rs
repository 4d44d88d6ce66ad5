//! Compares, sweeps and searches runs.

pub mod compare;
mod condition;
pub mod results;
pub mod search;
pub mod stats;
pub mod sweep;

pub use condition::Condition;
