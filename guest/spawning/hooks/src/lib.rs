//! Write mods of the mob spawner in Rust. The hooks themselves are described in `wit/spawning`.
//!
//! A mod implements [`SpawningMod`] and calls [`export_mod!`]:
//!
//! ```
//! use tickloom_spawning::{Candidate, Ruling, SpawningMod, Verdict, mob, next};
//!
//! struct NoBats;
//!
//! impl SpawningMod for NoBats {
//!     fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
//!         if candidate.mob == mob::BAT { candidate.ruled(Verdict::Refused) } else { next::mob_rule(candidate) }
//!     }
//! }
//!
//! tickloom_spawning::export_mod!(NoBats);
//! ```

pub mod mob;

pub use tickloom_sdk as sdk;

sdk::hooks! {
    /// The spawner's hooks. Each calls the next in line unless the mod overrides it.
    trait SpawningMod from ["../../../wit/world", "../../../wit/spawning"];
    narrow mob_rule, despawn, placement, room, finish_draw, finish;
    derive PartialEq, serde::Serialize, serde::Deserialize;
}

impl From<Category> for MobCategory {
    #[inline]
    fn from(category: Category) -> Self {
        [Self::Monster, Self::Creature, Self::Ambient, Self::WaterCreature][category as usize]
    }
}

impl From<MobCategory> for Category {
    #[inline]
    fn from(category: MobCategory) -> Self {
        match category {
            MobCategory::Monster => Self::Monster,
            MobCategory::Creature => Self::Creature,
            MobCategory::Ambient => Self::Ambient,
            _ => Self::Water,
        }
    }
}

impl Candidate {
    /// The ruling with this verdict and no draws.
    #[inline]
    pub fn ruled(&self, verdict: Verdict) -> Ruling {
        Ruling { verdict, mob_random: self.mob_random, spawner_random: self.spawner_random }
    }
}
