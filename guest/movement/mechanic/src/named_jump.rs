//! A jump that is named by its gap, its drop and its momentum, in place of a world.

use tickloom_sdk::{Aabb, Vec3, settings};

/// The middle of the take-off's last block, where the scenario `find-jump` has its player.
const START: Vec3 = Vec3::new(0.5, 64.0, 0.5);

/// Two platforms, one block wide, along +z. They are no blocks, so they can have any length.
pub struct NamedJump {
    pub gap: f64,
    pub drop: f64,
    pub momentum: f64,
}

impl NamedJump {
    pub fn from_settings() -> Option<Self> {
        let [gap, drop, momentum] = ["gap", "drop", "momentum"].map(|name| settings::get(name).float());
        gap.or(drop).or(momentum)?;
        Some(Self { gap: gap.unwrap_or(4.0), drop: drop.unwrap_or(0.0), momentum: momentum.unwrap_or(1.0) })
    }

    /// The take-off and the landing.
    pub fn platforms(&self) -> [Aabb; 2] {
        let edge = START.z + self.momentum.min(1.0) / 2.0;
        let platform =
            |top: f64, from, to| Aabb { min: Vec3::new(0.0, top - 1.0, from), max: Vec3::new(1.0, top, to) };
        [
            platform(START.y, edge - self.momentum, edge),
            platform(START.y - self.drop, edge + self.gap, edge + self.gap + 1.0),
        ]
    }
}
