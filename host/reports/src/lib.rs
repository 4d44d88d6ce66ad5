//! Puts runs, sweeps and searches into words, for the terminal and the lab alike.

pub mod run;
pub mod search;
pub mod shell;
pub mod sweep;
mod text;
pub mod words;

pub use text::{Block, Text};
