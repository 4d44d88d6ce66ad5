//! Compares, sweeps and searches runs.

pub mod compare;
pub mod results;
pub mod stats;
