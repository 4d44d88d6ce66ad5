//! The entities other than the dragon. Each is known by its index in its own list.

pub mod cloud;
mod crystals;
mod hazards;
mod players;
mod sections;
mod wounds;

pub use cloud::{Cloud, Potency};
pub use crystals::{CRYSTAL, CRYSTAL_SIZE, Crystals};
pub use hazards::{CLOUD, FIREBALL, FIREBALL_SIZE, Hazards, MAX_FIREBALL_SPEED};
pub use players::{Player, Players};
pub use sections::{Arrivals, SectionEntry, SectionRange};
pub use wounds::Wounds;
