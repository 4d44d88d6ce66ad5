//! Calls each hook: through its mods if it has any, checking what they give, and otherwise directly.

use crate::area::Eligible;
use crate::bestiary::{Beast, Bestiary};
use crate::lists::Lists;
use crate::sites::LAYERS;
use crate::tally::Outcome;
use crate::vanilla::{self, Vanilla};
use crate::world::Difficulty;
use tickloom_sdk::{BlockPos, Launch, Plugin, Problem, Random, Reach, Result};
use tickloom_spawning::{Candidate, Category, Fate, Idler, Pack, Ruling, SpawningMod, Visit, next};

/// The most tries that a mod may give a pack.
const MOST_TRIES: u32 = 24;

pub struct Chain {
    pub vanilla: Vanilla,
    pub start_is_hooked: bool,
    pub pack_size_is_hooked: bool,
    /// For any mob.
    pub despawn_is_hooked: bool,
    cap_is_hooked: bool,
}

impl Chain {
    /// Also asks the hooks that are called once.
    pub fn start(launch: &Launch) -> Result<(Self, Bestiary, [Lists; 4])> {
        let is_hooked = |hook| Reach::of(launch, hook).is_hooked();
        let mut vanilla = Vanilla::start(launch)?;
        let mobs = if is_hooked("mobs") { next::mobs() } else { vanilla.mobs() };
        let bestiary = Bestiary::new(mobs, &Reach::of(launch, "mob-rule"), &Reach::of(launch, "despawn"))?;
        let lists_are_hooked = is_hooked("spawn-list");
        let lists = Lists::gather(&vanilla.replacements, &bestiary, |owner, category| {
            if lists_are_hooked {
                next::spawn_list(owner.to_owned(), category)
            } else {
                crate::lists::vanilla_list(&vanilla.replacements, owner, category)
            }
        })?;
        let chain = Self {
            vanilla,
            start_is_hooked: is_hooked("start-cell"),
            cap_is_hooked: is_hooked("cap"),
            pack_size_is_hooked: is_hooked("pack-size"),
            despawn_is_hooked: is_hooked("despawn"),
        };
        Ok((chain, bestiary, lists))
    }

    /// How far a pack can wander from its start cell, along x or z.
    #[inline]
    pub fn wander(&self) -> i32 {
        5 * if self.pack_size_is_hooked { MOST_TRIES } else { self.vanilla.pack_size } as i32
    }

    pub fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        if self.cap_is_hooked { next::cap(category, chunks) } else { self.vanilla.cap(category, chunks) }
    }

    #[inline(always)]
    pub fn start_cell(&self, category: Category, chunk: &Eligible, random: &mut Random) -> Result<BlockPos> {
        if !self.start_is_hooked {
            return Ok(vanilla::start_cell(chunk.x, chunk.z, &chunk.heights, random));
        }
        let revision = self.vanilla.terrain.revision();
        let start = next::start_cell(Visit {
            category,
            chunk_x: chunk.x,
            chunk_z: chunk.z,
            revision,
            random: random.state(),
        });
        let BlockPos { x, y, z } = start.cell;
        if (x >> 4, z >> 4) != (chunk.x, chunk.z) || !(0..LAYERS as i32).contains(&y) {
            return Err(misplaced(start.cell, chunk));
        }
        *random = Random::from_state(start.random);
        Ok(start.cell)
    }

    /// How many of a visit's packs come next with one size, and that size.
    #[inline(always)]
    pub fn next_packs(
        &self,
        category: Category,
        cell: BlockPos,
        packs: u32,
        random: &mut Random,
    ) -> Result<(u32, u32)> {
        if !self.pack_size_is_hooked {
            return Ok((packs, self.vanilla.pack_size));
        }
        let tries = next::pack_size(Pack {
            category,
            cell,
            revision: self.vanilla.terrain.revision(),
            random: random.state(),
        });
        if tries.count > MOST_TRIES {
            return Err(too_many(tries.count));
        }
        *random = Random::from_state(tries.random);
        Ok((1, tries.count))
    }

    #[inline]
    pub fn despawn(&mut self, beast: &Beast, idler: Idler) -> Fate {
        if beast.despawn_is_hooked { next::despawn(idler) } else { self.vanilla.despawn(idler) }
    }
}

/// Asks a mob's rule, and says what stops the mob, if anything.
#[inline]
pub fn judge(vanilla: &mut Vanilla, beast: &Beast, candidate: Candidate) -> (Ruling, Option<Outcome>) {
    let ruling = if beast.rule_is_hooked { next::mob_rule(candidate) } else { vanilla.mob_rule(candidate) };
    let is_banned = beast.is_monster() && vanilla.terrain.facts.difficulty == Difficulty::Peaceful;
    (ruling, if is_banned { Some(Outcome::Peaceful) } else { Outcome::of_verdict(ruling.verdict) })
}

#[cold]
fn misplaced(BlockPos { x, y, z }: BlockPos, chunk: &Eligible) -> Problem {
    Problem::new(format!(
        "a mod's hook `start-cell` gave {x},{y},{z} for the chunk {},{}; the cell must lie in that chunk, with y from 0 to {}",
        chunk.x,
        chunk.z,
        LAYERS - 1
    ))
}

#[cold]
fn too_many(tries: u32) -> Problem {
    Problem::new(format!("a mod's hook `pack-size` gave {tries} tries, and the limit is {MOST_TRIES}"))
}
