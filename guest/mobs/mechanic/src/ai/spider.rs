//! A spider heads straight for its goal, and heeds no edges.

use super::steering::{Steering, head_for};
use crate::mob::{Mob, Route};
use crate::rules::Rules;
use tickloom_sdk::Vec3;

pub fn steer(mob: &mut Mob, rules: &Rules) -> Steering {
    let width = f64::from(mob.width);
    mob.mind.walk = mob.mind.walk.filter(|route| {
        let offset = route.goal.corner() + Vec3::new(0.5, 0.5, 0.5) - mob.pos;
        let is_over_it = mob.pos.y > route.goal.y.into();
        Vec3 { y: if is_over_it { 0.0 } else { offset.y }, ..offset }.length_squared() >= width * width
    });

    // One that meets a wall in such a jump climbs into the ceiling's corner, and never lands.
    if let Some(pace) = mob.mind.locked_pace {
        if mob.on_ground || mob.is_in_fluid() {
            mob.mind.locked_pace = None;
        }
        return Steering { pace, jumps: false };
    }

    let Some(Route { goal, pace, .. }) = mob.mind.walk else { return Steering::default() };
    let distance = head_for(mob, goal.corner(), rules);
    let jumps = f64::from(goal.y) - mob.pos.y > mob.traits().step_height.into() && distance < width;
    mob.mind.locked_pace = (jumps && rules.locks_jumps).then_some(pace);
    Steering { pace, jumps }
}
