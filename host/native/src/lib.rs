//! Runs a mechanic's source natively, as the benchmarks' ceiling.
