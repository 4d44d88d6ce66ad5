//! The phases of a larva's life.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Pooled,
    Entering,
    Turning,
    Advancing,
    Pausing,
    Fusing,
    Dying,
}

impl Phase {
    pub const ALL: [Self; 7] = [
        Self::Pooled,
        Self::Entering,
        Self::Turning,
        Self::Advancing,
        Self::Pausing,
        Self::Fusing,
        Self::Dying,
    ];

    pub fn name(self) -> &'static str {
        ["Pooled", "Entering", "Turning", "Advancing", "Pausing", "Fusing", "Dying"][self as usize]
    }
}
