//! The game's binary format, read in place.
//!
//! A [`Document`] checks all of its bytes once and notes where each list and compound ends. After
//! that nothing can fail, nothing is copied, and stepping over a tag of any size costs the same.

mod document;
mod fault;
mod inflate;
mod packed;
mod scan;

pub use document::{Compound, Document, List, Tag};
pub use fault::Fault;
pub use inflate::{Compression, MAX_INFLATED, read_bounded};
pub use packed::{Packed, width_for};
