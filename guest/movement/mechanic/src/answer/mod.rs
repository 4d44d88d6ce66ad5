//! What is noted as the ticks go by, for the report.

mod journal;
pub mod landing;
pub mod meter;
mod phase;
mod table;

pub use journal::{Disagreement, Fact, Hit, Journal};
pub use landing::{Landing, Verdict};
pub use meter::Meter;
pub use phase::{Phase, Transitions};
pub use table::Table;
