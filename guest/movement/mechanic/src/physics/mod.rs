//! One tick of the player's own client. `tick` has its order, and `rules` says where the versions differ.
//!
//! Every `f32` and every `f64::from` is deliberate: the game's results depend on where it rounds.
//! What every tick does is inlined into one function for each version, and what few do is kept out of it.

mod assumed;
mod climbing;
mod conditions;
mod contact;
mod controls;
mod edges;
mod fall;
mod ground;
mod inputs;
mod liquids;
mod player;
mod pose;
mod push_out;
mod sprint;
mod tick;
mod touch;
mod travel;
mod vanilla;

pub use assumed::{Assumed, Surroundings};
pub use controls::{Controls, LastMove};
pub use player::{Later, Player};
pub use tick::Physics;
pub use vanilla::Vanilla;
