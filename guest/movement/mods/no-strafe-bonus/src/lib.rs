//! Removes the advantage of the 45° strafe.

use tickloom_movement::sdk::Vec3;
use tickloom_movement::{MovementMod, Thrust, next};

struct NoStrafeBonus;

impl MovementMod for NoStrafeBonus {
    /// Makes a diagonal input as long as its longer part, which is what one key gives.
    fn acceleration(&mut self, mut thrust: Thrust) -> Vec3 {
        let Thrust { forward, strafe, .. } = thrust;
        if forward != 0.0 && strafe != 0.0 {
            let scale = forward.abs().max(strafe.abs()) / (forward * forward + strafe * strafe).sqrt();
            thrust.forward *= scale;
            thrust.strafe *= scale;
        }
        next::acceleration(thrust)
    }
}

tickloom_movement::export_mod!(NoStrafeBonus);
