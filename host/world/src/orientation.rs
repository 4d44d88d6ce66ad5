//! Turning and mirroring, of positions and of blocks.

use crate::{Block, BlockPos};
use serde::{Deserialize, Serialize};

/// Clockwise, seen from above.
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

/// A mirroring, and then a turn about the vertical axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    /// The axis that is reversed, if any.
    pub mirror: Option<Mirror>,
    /// Quarter turns clockwise, seen from above.
    pub quarter_turns: u8,
}

/// The axis that a mirror reverses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mirror {
    /// Swaps east and west.
    X,
    /// Swaps north and south.
    Z,
}

impl Orientation {
    /// Where a vector points afterwards.
    pub fn vector<T: Copy + std::ops::Neg<Output = T>>(self, [x, y, z]: [T; 3]) -> [T; 3] {
        let mirrored = match self.mirror {
            None => [x, y, z],
            Some(Mirror::X) => [-x, y, z],
            Some(Mirror::Z) => [x, y, -z],
        };
        (0..self.quarter_turns % 4).fold(mirrored, |[x, y, z], _| [-z, y, x])
    }

    /// The size of a box afterwards.
    pub fn size(self, size: BlockPos) -> BlockPos {
        self.vector(size).map(i32::abs)
    }

    /// Where something that looked along `yaw` looks afterwards, in degrees.
    pub fn yaw(self, yaw: f32) -> f32 {
        let mirrored = match self.mirror {
            None => yaw,
            Some(Mirror::X) => -yaw,
            Some(Mirror::Z) => 180.0 - yaw,
        };
        mirrored + 90.0 * f32::from(self.quarter_turns % 4)
    }

    /// The block afterwards. One that was read by its old id keeps that id, with other metadata.
    pub fn block(self, block: &Block) -> Block {
        let turned: Vec<_> =
            block.properties().map(|(key, value)| (self.words(key), self.value(key, value))).collect();
        let turned =
            Block::new(block.name(), turned.iter().map(|(key, value)| (key.as_str(), value.as_str())));
        if turned.properties().eq(block.properties()) {
            return block.clone();
        }
        block.id_as_read().map_or(turned.clone(), |old| turned.closest_variant(old))
    }

    fn value(self, key: &str, value: &str) -> String {
        match (key, value, value.parse::<u8>()) {
            ("axis", "x", _) if self.quarter_turns % 2 == 1 => "z".to_owned(),
            ("axis", "z", _) if self.quarter_turns % 2 == 1 => "x".to_owned(),
            ("rotation", _, Ok(sixteenths @ 0..16)) => {
                (self.yaw(f32::from(sixteenths) * 22.5) / 22.5).rem_euclid(16.0).to_string()
            }
            _ => self.words(value),
        }
    }

    /// Turns each direction in a name such as `ascending_east` or `inner_left`.
    fn words(self, text: &str) -> String {
        let mut words: Vec<_> = text.split('_').map(|word| self.word(word)).collect();
        // The game names the two ends of a rail in a fixed order.
        if let ["east" | "west", "north" | "south"] | ["south", "north"] | ["west", "east"] = words[..] {
            words.reverse();
        }
        words.join("_")
    }

    fn word(self, word: &str) -> &str {
        match (word, COMPASS.iter().position(|known| *known == word)) {
            // North is a yaw of 180 degrees.
            (_, Some(index)) => {
                COMPASS[(self.yaw(180.0 + 90.0 * index as f32) / 90.0 - 2.0).rem_euclid(4.0) as usize]
            }
            ("left", _) if self.mirror.is_some() => "right",
            ("right", _) if self.mirror.is_some() => "left",
            _ => word,
        }
    }
}
