//! What became of each try.

use serde::{Deserialize, Serialize};
use tickloom_spawning::Verdict;

macro_rules! outcomes {
    ($($outcome:ident $key:literal $words:literal,)*) => {
        /// What becomes of a try, in the order of the rules. The seven after `OtherList` can be a [`Rejection`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Outcome {
            $($outcome,)*
        }

        impl Outcome {
            pub const ALL: &[Self] = &[$(Self::$outcome,)*];

            /// Its name among the measures.
            pub fn key(self) -> &'static str {
                [$($key,)*][self as usize]
            }

            pub fn words(self) -> &'static str {
                [$($words,)*][self as usize]
            }
        }
    };
}

outcomes! {
    CapFull "cap_full" "cap full",
    StartSolid "start_solid" "no open start cell",
    VisitOver "visit_limit" "the chunk has had its spawns",
    TooNear "too_near" "too near a player or the spawn point",
    Unloaded "unloaded" "beyond the view distance or the world border",
    EmptyList "empty_list" "nothing in the biome's list",
    TooFar "too_far" "too far from every player",
    OtherList "other_list" "pack left its biome or structure",
    OutsideBorder "outside_border" "outside the world border",
    InBlock "in_block" "inside a full block",
    InLiquid "in_liquid" "in water or lava",
    NoFloor "no_floor" "no floor to spawn on",
    NotInLiquid "not_in_liquid" "not in the liquid that it needs",
    NoHeadroom "no_headroom" "a full block at the head",
    SpawnProof "spawn_proof" "a rail, redstone or a hazard in the cell",
    Peaceful "peaceful" "peaceful difficulty",
    NoSlimeChunk "no_slime_chunk" "not a slime chunk",
    WrongHeight "wrong_height" "too high or too low for the mob",
    WrongFloor "wrong_floor" "wrong block for the mob to stand on",
    OpenSky "open_sky" "open to the sky",
    TooBright "too_bright" "too bright",
    TooDark "too_dark" "too dark",
    Unlucky "unlucky" "lost the mob's own roll",
    Refused "refused" "refused by a mod's rule",
    NoRoom "no_room" "no room among the blocks",
    Cost "cost" "over the biome's budget of spawn costs",
    TouchesLiquid "touches_liquid" "touching liquid",
    Crowded "crowded" "another mob in the way",
    Spawned "spawned" "spawned",
}

impl Outcome {
    /// Nothing if the verdict lets the mob go on.
    #[inline]
    pub fn of_verdict(verdict: Verdict) -> Option<Self> {
        Some(match verdict {
            Verdict::Spawns => return None,
            Verdict::TooBright => Self::TooBright,
            Verdict::TooDark => Self::TooDark,
            Verdict::WrongFloor => Self::WrongFloor,
            Verdict::WrongHeight => Self::WrongHeight,
            Verdict::NoSlimeChunk => Self::NoSlimeChunk,
            Verdict::OpenSky => Self::OpenSky,
            Verdict::Unlucky => Self::Unlucky,
            Verdict::Refused => Self::Refused,
        })
    }
}

/// Stops at the first condition that fails, so that later draws are not made.
pub type Conditions = Result<(), Verdict>;

#[inline]
pub fn require(condition: bool, otherwise: Verdict) -> Conditions {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// What keeps a mob from a site, in three bits, above one for whether the site lies in a box.
#[derive(Clone, Copy)]
pub struct Rejection(pub u8);

impl Rejection {
    pub fn outcome(self) -> Outcome {
        Outcome::ALL[Outcome::OtherList as usize + usize::from(self.0 >> 1)]
    }
}

/// One category's tries, by outcome and by whether they landed in a box. A try that is never made,
/// as when the cap is full, counts too, but lands nowhere.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Funnel([[u64; 2]; 32]);

impl Funnel {
    #[inline]
    pub fn add(&mut self, outcome: Outcome, in_box: bool, tries: u64) {
        self.0[outcome as usize & 31][usize::from(in_box)] += tries;
    }

    #[inline]
    pub fn add_rejection(&mut self, rejection: Rejection, tries: u64) {
        self.0.as_flattened_mut()[2 * Outcome::OtherList as usize + usize::from(rejection.0)] += tries;
    }

    pub fn in_boxes(&self, outcome: Outcome) -> u64 {
        self.0[outcome as usize][1]
    }

    pub fn everywhere(&self, outcome: Outcome) -> u64 {
        self.0[outcome as usize].iter().sum()
    }
}
