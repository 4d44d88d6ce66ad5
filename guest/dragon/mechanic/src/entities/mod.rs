//! The entities other than the dragon. Each is known by its index in its own list.

mod cloud;
mod crystals;
mod hazards;
mod players;
mod sections;

pub use cloud::Cloud;
pub use crystals::{CRYSTAL, CRYSTAL_SIZE, Crystals};
pub use hazards::{FIREBALL_SIZE, Hazards};
pub use players::{Player, Players};
pub use sections::{Arrivals, SectionEntry, SectionRange};
