//! What `--json` prints. The keys are released: add to them, and rename none.

pub mod experiments;
mod list;
pub mod plugins;
pub mod runs;
pub mod worlds;

pub use list::JsonList;

use serde::{Serialize, Serializer};

/// A measure: a whole number where it is one.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if self.0 == f64::from(whole) { out.serialize_i32(whole) } else { out.serialize_f64(self.0) }
    }
}
