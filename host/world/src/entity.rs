//! Players, mobs and everything else that is not a block.

use crate::Tags;

/// The kind of a player.
pub const PLAYER: &str = "minecraft:player";

/// Names an entity within one run. Ids rise from 1 and are never used again.
pub type EntityId = u32;

/// An entity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    /// What it is, by its present-day id: `minecraft:end_crystal`.
    pub kind: String,
    /// Where it is and how it moves.
    pub body: Body,
    /// The rest of what the save holds on it, under the game's own tag names.
    pub tags: Tags,
}

/// The part of an entity that changes from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The centre of the feet.
    pub pos: [f64; 3],
    /// In blocks per tick.
    pub velocity: [f64; 3],
    /// In degrees.
    pub yaw: f32,
    /// In degrees, positive looking down.
    pub pitch: f32,
    /// In half hearts; 0 for what is dead or has no health.
    pub health: f32,
    /// The width of its box; 0 if no mechanic has said.
    pub width: f32,
    /// The height of its box; 0 if no mechanic has said.
    pub height: f32,
}

impl Entity {
    /// A standing survival player at full health.
    pub fn player(pos: [f64; 3]) -> Self {
        let body = Body { pos, health: 20.0, width: 0.6, height: 1.8, ..Body::default() };
        Self { kind: PLAYER.to_owned(), body, tags: Tags::new() }
    }
}
