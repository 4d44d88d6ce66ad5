//! Write mods of player movement in Rust. The hooks themselves are described in `wit/movement`.
//!
//! A mod implements [`MovementMod`] and calls [`export_mod!`]:
//!
//! ```
//! use tickloom_movement::{Motion, MovementMod, Outcome, next};
//!
//! struct HighStep;
//!
//! impl MovementMod for HighStep {
//!     fn collision(&mut self, motion: Motion) -> Outcome {
//!         next::collision(Motion { step_height: 1.0, ..motion })
//!     }
//! }
//!
//! tickloom_movement::export_mod!(HighStep);
//! ```

mod keys;

use sdk::Aabb;
pub use tickloom_sdk as sdk;

sdk::hooks! {
    /// The hooks of movement. Each calls the next in line unless the mod overrides it.
    trait MovementMod from ["../../../wit/world", "../../../wit/movement"];
    derive PartialEq, serde::Serialize, serde::Deserialize;
}

impl From<Aabb> for Bounds {
    #[inline]
    fn from(Aabb { min, max }: Aabb) -> Self {
        Self { min, max }
    }
}

impl From<Bounds> for Aabb {
    #[inline]
    fn from(Bounds { min, max }: Bounds) -> Self {
        Self { min, max }
    }
}
