//! Compares, sweeps and searches runs.
