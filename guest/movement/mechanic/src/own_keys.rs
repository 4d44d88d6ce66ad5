//! The keys that mods bind, beside the game's.

use tickloom_movement::Keys;
use tickloom_sdk::{Problem, Result, host, settings};

/// Some of them, with a bit for each letter.
#[derive(Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct OwnKeys(u32);

impl OwnKeys {
    pub const NONE: Self = Self(0);

    /// `letter` is from A to Z, in either case.
    pub fn with(self, letter: char) -> Self {
        Self(self.0 | 1 << (letter.to_ascii_uppercase() as u8 - b'A'))
    }

    pub fn holds(self, letter: char) -> bool {
        letter.is_ascii_alphabetic() && self.with(letter) == self
    }

    pub fn letters(self) -> impl Iterator<Item = char> {
        ('A'..='Z').filter(move |&letter| self.holds(letter))
    }

    /// The letters of the game's keys and of these, or `-` for none.
    pub fn after(self, keys: Keys) -> String {
        if self == Self::NONE {
            keys.to_string()
        } else {
            keys.to_string().replace('-', "").chars().chain(self.letters()).collect()
        }
    }
}

/// Each key's name and letter.
pub struct Bindings(Vec<(String, char)>);

impl Bindings {
    /// `is_heard` says whether a mod is on the hook `own-keys`.
    pub fn from_settings(is_heard: bool) -> Result<Self> {
        let mut bindings = Self(Vec::new());
        for name in settings::names_under("keys") {
            let setting = format!("keys.{name}");
            let refuse = |message: &str| Err(Problem::with_setting(&setting, message));
            let letter = settings::text(&setting).to_ascii_uppercase().parse().ok();
            let Some(letter) = letter
                .filter(|&letter: &char| letter.is_ascii_alphabetic() && !Keys::LETTERS.contains(letter))
            else {
                return refuse(&format!("a key is one letter, and none of the game's {}", Keys::LETTERS));
            };
            if let Some((other, _)) = bindings.0.iter().find(|(_, taken)| *taken == letter) {
                return refuse(&format!(
                    "movement.keys.{other} has the letter {letter} already; give one of them another"
                ));
            }
            if !is_heard {
                let text = format!("No mod is on the hook `own-keys`, so the key `{name}` does nothing.");
                host::report::say(0, &text);
                host::report::warn(&setting, &text);
            }
            bindings.0.push((name, letter));
        }
        Ok(bindings)
    }

    pub fn all(&self) -> OwnKeys {
        self.0.iter().fold(OwnKeys::NONE, |keys, &(_, letter)| keys.with(letter))
    }

    pub fn names(&self, held: OwnKeys) -> Vec<String> {
        self.0.iter().filter(|&&(_, letter)| held.holds(letter)).map(|(name, _)| name.clone()).collect()
    }
}
