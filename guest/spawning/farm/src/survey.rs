//! What the answer asks of a spawner's rules.

use crate::geometry::ChunkPos;
use crate::mob_types::SpeciesIndex;
use crate::outcome::Outcome;
use crate::sky::RawLight;
use std::ops::RangeInclusive;
use tickloom_sdk::{BlockBox, BlockPos, Random, Structure, Vec3};
use tickloom_spawning::Habitat;

/// A cell as the rules see it.
pub struct Look {
    pub biome: &'static str,
    pub light: RawLight,
    pub is_liquid: bool,
    /// Whether it ends a visit that starts in it.
    pub is_solid: bool,
    /// Whether it lies above the top of its column.
    pub is_in_the_open: bool,
}

/// One of a spawner's mobs.
#[derive(Clone, Copy)]
pub struct Living {
    pub serial: u64,
    pub species: SpeciesIndex,
    /// Where it is now.
    pub cell: BlockPos,
    /// The ticks for which it has taken up the monster cap.
    pub held: u64,
}

/// One version's rules, asked about a world. It has caches of its own, since asking must not change a run.
pub trait Survey {
    /// Whose rules they are, and how well they are known: a sentence.
    fn rules(&self) -> String;

    /// The heights at which a mob can spawn.
    fn heights(&self) -> RangeInclusive<i32>;

    /// Whether these rules have such an outcome at all.
    fn has_outcome(&self, outcome: Outcome) -> bool;

    /// Whether a list holds the mob, or another mob may bring it.
    fn can_spawn(&self, species: SpeciesIndex) -> bool;

    fn living(&self) -> Vec<Living>;

    /// The most block light in which the monsters of the dark spawn.
    fn darkness(&self) -> u8;

    /// The structures in an area that mobs are worth counting in, each with the box that its list holds in.
    fn structures(&self, area: BlockBox) -> Vec<Structure>;

    /// Why a mob here never despawns after a while, if it is for the chunks around it.
    fn why_not_aged(&self, pos: Vec3) -> Option<&'static str>;

    /// Whether a monster that is too far from every player can spawn here, and is then removed.
    fn despawns_at_once(&self, pos: Vec3) -> bool;

    /// The biomes of a chunk that the rules lack, each with its stand-in. An empty name is one that the world does not give.
    fn unknown_biomes(&mut self, chunk: ChunkPos) -> Vec<(String, &'static str)>;

    /// What else the figures rest on, a sentence each.
    fn assumptions(&mut self, stored: &[ChunkPos]) -> Vec<String>;

    /// Where else the world's build would spawn monsters, each with the settings that put it there.
    fn better_places(&mut self, _floors: &[BlockPos]) -> Vec<String> {
        Vec::new()
    }

    fn look(&mut self, cell: BlockPos) -> Look;

    fn light(&mut self, cell: BlockPos) -> RawLight;

    /// What some mob could find in a cell, going by its blocks alone.
    fn habitat(&mut self, cell: BlockPos) -> Option<Habitat>;

    /// Why no pack comes to a cell, if none does.
    fn why_no_pack_comes(&mut self, cell: BlockPos) -> Option<&'static str>;

    /// The point of the world spawn, if it keeps mobs away here.
    fn spawn_point(&self) -> Option<Vec3>;

    /// The mobs that a pack of a category can pick in a cell.
    fn listed(&mut self, cell: BlockPos, category: usize) -> Vec<SpeciesIndex>;

    /// What stops a mob before its own rule.
    fn placement(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome>;

    /// What stops it in one trial of its own rule.
    fn rule(
        &mut self,
        species: SpeciesIndex,
        cell: BlockPos,
        day_time: i64,
        seeds: &mut Random,
    ) -> Option<Outcome>;

    /// What stops it afterwards, other than mobs.
    fn room(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome>;
}
