//! The passes of a tick, in order.

use tickloom_spawning::Category;

pub const CATEGORIES: [Category; 4] =
    [Category::Monster, Category::Creature, Category::Ambient, Category::Water];
pub const NAMES: [&str; 4] = ["monster", "creature", "ambient", "water"];
