//! Write mods of the mob spawner in Rust. The hooks themselves are described in `wit/spawning`.
//!
//! A mod implements [`SpawningMod`], lists the hooks that it overrides in its `plugin.toml`, and calls
//! [`export_mod!`]:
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

#[doc(hidden)]
pub mod bindings;
pub mod mob;

pub use bindings::tickloom::spawning::types::{
    Candidate, Category, Entry, Fate, Habitat, Idler, Light, MobId, Pack, Ruling, Species, Start, Tries,
    Verdict, Visit,
};
pub use tickloom_sdk as sdk;

sdk::hooks! {
    /// The spawner's hooks. Each calls the next in line unless the mod overrides it.
    trait SpawningMod in tickloom::spawning;
    /// The kinds of mob, asked once at the start.
    fn mobs() -> Vec<Species> = call();
    /// What may spawn in a biome or a structure, asked once for each list.
    fn spawn_list(owner: String, category: Category) -> Vec<Entry> = call(&owner, category);
    /// The most mobs with which a pass is still made.
    fn cap(category: Category, chunks: u32) -> u32 = call(category, chunks);
    /// Where in a chunk the packs begin.
    fn start_cell(visit: Visit) -> Start = call(visit);
    /// How many tries a pack makes.
    fn pack_size(pack: Pack) -> Tries = call(pack);
    /// A mob's own conditions, such as darkness.
    fn mob_rule(candidate: Candidate) -> Ruling = call(candidate);
    /// Ageing and despawning, for one mob and one tick.
    fn despawn(idler: Idler) -> Fate = call(idler);
}

impl Candidate {
    /// The ruling with this verdict and no draws.
    #[inline]
    pub fn ruled(&self, verdict: Verdict) -> Ruling {
        Ruling { verdict, mob_random: self.mob_random, spawner_random: self.spawner_random }
    }
}

/// Exports a [`SpawningMod`].
///
/// `export_mod!(Name)` is for a unit struct. A mod with settings or state implements
/// [`sdk::Plugin`] itself, and is exported with `export_mod!(Name: Plugin)`.
#[macro_export]
macro_rules! export_mod {
    ($($mod:tt)*) => {
        $crate::sdk::export_mod!($crate, $($mod)*);
    };
}
