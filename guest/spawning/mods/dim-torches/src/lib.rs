//! Monsters spawn in block light of up to 7, as before 1.18.

use tickloom_spawning::{Candidate, Light, Ruling, SpawningMod, mob, next};

struct DimTorches;

impl SpawningMod for DimTorches {
    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        // Block light still counts in the light that a mob feels. Only pillagers go by it alone.
        let block = if candidate.mob == mob::PILLAGER { candidate.light.block } else { 0 };
        next::mob_rule(Candidate { light: Light { block, ..candidate.light }, ..candidate })
    }
}

tickloom_spawning::export_mod!(DimTorches);
