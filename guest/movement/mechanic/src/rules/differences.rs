//! Every way in which the three recorded versions differ. `docs/movement-versions.md` shows this table.

use std::f32::consts::PI;
use tickloom_physics::Version;
use tickloom_sdk::math;

pub const RADIANS_PER_DEGREE: f32 = 0.017_453_292;

macro_rules! differences {
    ($(#[doc = $text:literal] $name:ident: $type:ty = [$old:expr, $middle:expr, $new:expr];)*) => {
        #[derive(Debug)]
        pub struct Rules {
            pub name: &'static str,
            /// Whose blocks, collisions and currents hold.
            pub version: Version,
            $(#[doc = $text] pub $name: $type,)*
        }

        impl Rules {
            pub const V1_8_9: &Self = &Self { name: "1.8.9", version: Version::V1_8_9, $($name: $old,)* };
            pub const V1_16_1: &Self = &Self { name: "1.16.1", version: Version::V1_16_1, $($name: $middle,)* };
            pub const V26_2: &Self = &Self { name: "26.2", version: Version::V26_2, $($name: $new,)* };

            #[cfg(test)]
            fn rows() -> Vec<(&'static str, [String; 3])> {
                vec![$(($text, Self::ALL.map(|rules| format!("{:?}", rules.$name))),)*]
            }
        }
    };
}

differences! {
    /// A velocity below this becomes 0
    momentum_threshold: f64 = [0.005, 0.003, 0.003];
    /// That threshold is for the horizontal speed as a whole, not for each axis
    joint_threshold: bool = [false, false, true];
    /// The sine table's index is worked out in f64, which moves or removes half angles
    wide_table_index: bool = [false, false, true];
    /// Acceleration is worked out in f64, with the jump's conversion of the yaw
    wide_acceleration: bool = [false, true, true];
    /// Two keys are scaled to a unit vector, then stretched to a square
    shapes_inputs: bool = [false, false, true];
    /// The player crouches, crawls and swims, and sneaking slows a tick late
    has_poses: bool = [false, true, true];
    /// A sprint runs out after 600 ticks
    sprint_runs_out: bool = [true, false, false];
    /// Sneaking or using an item ends a sprint
    slowing_ends_sprint: bool = [true, false, false];
    /// Any forward input can start a sprint, and a double tap works in the air
    sprints_by_keys: bool = [false, false, true];
    /// A wall that is met at less than 8° leaves a sprint going
    grazing_keeps_sprint: bool = [false, false, true];
    /// Acceleration in the air follows the sprint a tick late
    air_sprint_lags: bool = [true, true, false];
    /// Jump Boost is added in f64
    wide_jump_boost: bool = [true, false, false];
    /// The 0.2 of a sprint jump is an f64
    wide_sprint_boost: bool = [false, false, true];
    /// A jump keeps a greater upward speed
    jump_keeps_rise: bool = [false, false, true];
    /// Acceleration on the ground follows from the slipperiness, not from the drag
    strength_by_slipperiness: bool = [false, true, true];
    /// The block that counts as the ground
    floor: Floor = [Floor::OneBelow, Floor::HalfBelow, Floor::Supporting];
    /// Soul sand and honey act as the ground, not by touch
    has_block_factors: bool = [false, true, true];
    /// Sneaking stops at a drop of this many blocks
    guarded_drop: f32 = [1.0, 0.6, 0.6];
    /// Sneaking looks only under the feet, holds a player who is about to land, and lets go of a jump
    guards_under_feet: bool = [false, false, true];
    /// The box follows from the position, not the position from the box
    position_is_truth: bool = [false, false, true];
    /// A move that loses less than 0.00001 has hit no wall
    has_wall_tolerance: bool = [false, true, true];
    /// In a corner the speed on x is kept
    corner_keeps_x: bool = [false, true, false];
    /// A bounce counts the part of the tick that was spent falling, and beds give back 0.75 in place of 0.66
    bounces_by_share: bool = [false, false, true];
    /// Blocks act after drag, and all along the move
    acts_along_path: bool = [false, false, true];
    /// The jump key climbs, and so does a swimmer who pushes against a ladder
    jump_climbs: bool = [false, true, true];
    /// The fastest that a player slides down a ladder
    ladder_fall: f64 = [0.15, 0.15f32 as f64, 0.15f32 as f64];
    /// Liquids have a depth: shallow ones can be jumped from, lava flows, and water needs a dive to sprint in
    liquids_have_depth: bool = [false, true, true];
    /// Water, lava and the eyes are sensed together, from the feet
    senses_at_once: bool = [false, false, true];
    /// The speed at which a block pushes a player out
    push_out_speed: f64 = [0.1f32 as f64, 0.1, 0.1];
    /// Only a block's shape pushes out, not its whole cell
    pushes_out_by_shape: bool = [false, false, true];
    /// The fall distance is an f64, counts the tick of the landing, and is reset by what a fast fall passes through
    wide_fall: bool = [false, false, true];
    /// Slow Falling goes by the velocity after the move
    late_gravity: bool = [false, false, true];
    /// Gravity, size, step height and more are attributes, and scaffolding and powder snow depend on the player
    has_attributes: bool = [false, false, true];
}

/// The block that counts as the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// Under the cell of the feet.
    OneBelow,
    /// Half a block under the feet.
    HalfBelow,
    /// The same, in the column of the block that carries the player.
    Supporting,
}

impl Rules {
    pub const ALL: [&Self; 3] = [Self::V1_8_9, Self::V1_16_1, Self::V26_2];

    /// The sine and cosine of an angle in degrees, as jumping and swimming look them up.
    #[inline(always)]
    pub fn sin_cos(&self, degrees: f32) -> (f32, f32) {
        let radians = degrees * RADIANS_PER_DEGREE;
        if self.wide_table_index {
            math::sin_cos_26_2(radians)
        } else {
            (math::sin(radians), math::cos(radians))
        }
    }

    /// The same, as the keys look them up. In 1.8.9 the two differ by a step of the table for some yaws.
    #[inline(always)]
    pub fn sin_cos_of_keys(&self, degrees: f32) -> (f32, f32) {
        if self.wide_acceleration {
            return self.sin_cos(degrees);
        }
        let radians = degrees * PI / 180.0;
        (math::sin(radians), math::cos(radians))
    }
}

#[test]
fn the_manual_has_this_table() {
    let shown = |value: String| match value.as_str() {
        "true" => "yes".to_owned(),
        "false" => String::new(),
        "OneBelow" => "a block below".to_owned(),
        "HalfBelow" => "half a block below".to_owned(),
        "Supporting" => "the one stood on".to_owned(),
        _ => value,
    };
    let row =
        |(text, values): (&str, [String; 3])| format!("|{text} | {} |\n", values.map(shown).join(" | "));
    let table: String = Rules::rows().into_iter().map(row).collect();
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/movement-versions.md");
    assert!(std::fs::read_to_string(page).unwrap().contains(&table), "{page} should have\n{table}");
}
