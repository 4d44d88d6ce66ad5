//! Plans in Mothball's words. A plan is compiled to a [`Program`] in which repeats stay loops, so its
//! size does not depend on how long it plays. A macro becomes the same.

mod arguments;
mod arithmetic;
mod compile;
mod cursor;
mod dialect;
mod draft;
mod movement_words;
mod program;
mod questions;
mod reports;
mod setters;
mod syntax;

pub use compile::{Context, compile};
pub use cursor::{Assumption, Cursor, Later};
pub use dialect::Dialect;
pub use program::*;
pub use setters::release_named;
