//! Keys by their letters.

use crate::Keys;
use std::fmt::{self, Write};

impl Keys {
    /// No key held.
    pub const NONE: Self = Self {
        forward: false,
        left: false,
        back: false,
        right: false,
        jump: false,
        sprint: false,
        sneak: false,
        using_item: false,
    };

    /// The keys' letters: the four directions, then jump, sprint, sneak and using an item.
    pub const LETTERS: &str = "WASDJPNU";

    /// The key with one of the [`Keys::LETTERS`], in either case.
    pub fn key(&mut self, letter: char) -> Option<&mut bool> {
        Some(match letter.to_ascii_uppercase() {
            'W' => &mut self.forward,
            'A' => &mut self.left,
            'S' => &mut self.back,
            'D' => &mut self.right,
            'J' => &mut self.jump,
            'P' => &mut self.sprint,
            'N' => &mut self.sneak,
            'U' => &mut self.using_item,
            _ => return None,
        })
    }

    /// Whether the key with this letter is held.
    pub fn holds(mut self, letter: char) -> bool {
        self.key(letter).is_some_and(|held| *held)
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self::NONE
    }
}

/// The letters of the keys that are held, or `-` for none.
impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_char('-');
        }
        Self::LETTERS.chars().filter(|&letter| self.holds(letter)).try_for_each(|letter| f.write_char(letter))
    }
}
