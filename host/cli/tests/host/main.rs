//! The host through the real command: running, saving, tracing, comparing, and all that can go wrong.

mod bad_input;
mod comparing;
mod console;
mod determinism;
mod farms;
mod faults;
mod forged;
mod generators;
mod help;
mod lab;
mod large_scenarios;
mod larva;
mod library;
mod limits;
mod misbehaving;
mod outputs;
mod pasting;
mod resuming;
mod rogue;
mod runs;
mod shells;
mod stored;
mod together;
mod typing;
mod viewing;
mod waiting;

use tickloom_testing as support;
