//! What a decision comes to.

use crate::mob::Mob;
use crate::rules::Rules;
use tickloom_sdk::Vec3;

/// In a fluid no deeper than this, a mob neither floats nor swims.
pub const SHALLOW: f64 = 0.4;
const COS_30: f64 = 0.866_025_403_784_438_6;

/// Along the mob's heading.
#[derive(Clone, Copy, Default)]
pub struct Steering {
    /// 0 if it is not walking.
    pub pace: f64,
    pub jumps: bool,
}

/// Turns the mob towards a point, and gives the squared level distance to that.
pub fn head_for(mob: &mut Mob, point: Vec3, rules: &Rules) -> f64 {
    let (offset, old) = (Vec3 { y: 0.0, ..point - mob.pos }, mob.heading);
    let distance = offset.length_squared();
    if distance > 1e-10 {
        mob.heading = offset * (1.0 / distance.sqrt());
    }
    if rules.turns_slowly && mob.heading.dot(old) < COS_30 {
        let sideways = Vec3::new(-old.z, 0.0, old.x);
        mob.heading = old * COS_30 + sideways * 0.5_f64.copysign(mob.heading.dot(sideways));
    }
    distance
}
