//! Write mods of player movement in Rust. The hooks themselves are described in `wit/movement`.
//!
//! A mod implements [`MovementMod`], lists the hooks that it overrides in its `plugin.toml`, and calls
//! [`export_mod!`]:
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

#[doc(hidden)]
pub mod bindings;
mod keys;

pub use bindings::tickloom::movement::types::{
    Bounds, Footing, Glide, Intent, Keys, Leap, Medium, Motion, Outcome, Press, Subject, Takeoff, Thrust,
};
use sdk::{Aabb, Vec3};
pub use tickloom_sdk as sdk;

sdk::hooks! {
    /// The hooks of movement, in the order of a tick. Each calls the next in line unless the mod overrides it.
    trait MovementMod in tickloom::movement;
    /// Turns keys into intent.
    fn input(press: Press) -> Intent = call(press);
    /// Acts on the jump key, held or not.
    fn jump(takeoff: Takeoff) -> Leap = call(takeoff);
    /// What the keys add to the velocity.
    fn acceleration(thrust: Thrust) -> Vec3 = call(thrust);
    /// Moves the player's box among the blocks.
    fn collision(motion: Motion) -> Outcome = call(motion);
    /// The velocity after gravity and drag.
    fn drag(glide: Glide) -> Vec3 = call(glide);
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

/// Exports a [`MovementMod`].
///
/// `export_mod!(Name)` is for a unit struct. A mod with settings or state implements
/// [`sdk::Plugin`] itself, and is exported with `export_mod!(Name: Plugin)`.
#[macro_export]
macro_rules! export_mod {
    ($($mod:tt)*) => {
        $crate::sdk::export_mod!($crate, $($mod)*);
    };
}
