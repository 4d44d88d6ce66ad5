//! As in Squake: in the air, the player steers and keeps speed as in Quake.

use tickloom_movement::sdk::{Launch, Plugin, Result, Saved, Vec3, settings};
use tickloom_movement::{Glide, Medium, MovementMod, Pace, Thrust, next};

/// From the speed attribute to blocks a tick.
const WISH_SPEED: f64 = 2.15;

#[derive(Saved)]
struct QuakeAir {
    acceleration: f64,
    max_gain: f64,
    #[saved]
    attribute: f32,
}

impl Plugin for QuakeAir {
    fn start(_: &Launch) -> Result<Self> {
        let (acceleration, max_gain) = (settings::float("acceleration"), settings::float("max_gain"));
        Ok(Self { acceleration, max_gain, attribute: 0.1 })
    }
}

impl MovementMod for QuakeAir {
    fn speed(&mut self, pace: Pace) -> f32 {
        self.attribute = next::speed(pace);
        self.attribute
    }

    fn acceleration(&mut self, thrust: Thrust) -> Vec3 {
        let gain = next::acceleration(thrust);
        if thrust.medium != Medium::Air {
            return gain;
        }
        let (direction, wish) = (gain.unit(), f64::from(self.attribute) * WISH_SPEED);
        let missing = wish.min(self.max_gain) - thrust.velocity.dot(direction);
        direction * missing.clamp(0.0, self.acceleration * wish / 20.0)
    }

    fn drag(&mut self, glide: Glide) -> Vec3 {
        next::drag(Glide { horizontal: if glide.medium == Medium::Air { 1.0 } else { glide.horizontal }, ..glide })
    }
}

tickloom_movement::export_mod!(QuakeAir: Plugin);
