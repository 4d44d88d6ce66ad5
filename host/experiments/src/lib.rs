//! Compares, sweeps and searches runs.

pub mod compare;
