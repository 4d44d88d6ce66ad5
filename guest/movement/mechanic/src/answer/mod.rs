//! What is noted as the ticks go by, and what is made of it for the user.

mod journal;
mod landing;
mod phase;
mod report;
mod table;
mod tape;
mod telling;

pub use journal::Journal;
pub use landing::{Landing, Verdict};
pub use phase::{Phase, Transitions};
pub use table::Table;
pub use tape::Tape;

use tickloom_sdk::Vec3;

/// A point, for reading.
fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("{}, {}, {}", short(x), short(y), short(z))
}

/// A number to nine decimal places at most. One that would then vanish keeps its exponent.
fn short(number: f64) -> String {
    if number != 0.0 && number.abs() < 1e-9 {
        return format!("{number:.1e}");
    }
    format!("{:.9}", number + 0.0).trim_end_matches('0').trim_end_matches('.').to_owned()
}
