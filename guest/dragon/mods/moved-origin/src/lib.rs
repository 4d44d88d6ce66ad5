//! The fight takes place away from 0, 0, as it can since 1.20.

use tickloom_dragon::sdk::settings;
use tickloom_dragon::{Column, DragonMod};

struct MovedOrigin;

impl DragonMod for MovedOrigin {
    fn origin(&mut self) -> Column {
        Column { x: settings::int("x") as i32, z: settings::int("z") as i32 }
    }
}

tickloom_dragon::export_mod!(MovedOrigin);
