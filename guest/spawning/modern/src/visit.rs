//! One category's visit to one chunk: the start cell, its packs, and their tries.
//!
//! This is compiled twice, so that a run without mods has no calls of hooks in its loop.

use crate::area::Listed;
use crate::finishing::Group;
use crate::lists::{Line, Lists};
use crate::nursery::{Nursery, Try};
use crate::sites::{Fit, Site, Sites, Zone, rejection_of};
use crate::vanilla::{self, SIZE_OF_ENTRY};
use crate::version::Change;
use crate::world::biomes::{Tag, has_tag};
use std::ops::ControlFlow;
use tickloom_farm::geometry::middle_of;
use tickloom_farm::outcome::{Funnel, Outcome};
use tickloom_sdk::{BlockPos, Random, Vec3};
use tickloom_spawning::{self as hook, Menu, MobCategory, Purpose, Stride, WeightedMob};

/// What the funnel counts for a pack that never sets out.
pub const TRIES_PER_PACK: u32 = 4;

pub struct Visit<'a, 'n, const MODDED: bool> {
    pub category: MobCategory,
    pub chunk: &'a Listed,
    pub sites: &'a mut Sites,
    pub nursery: &'a mut Nursery<'n>,
    pub funnel: &'a mut Funnel,
    pub random: Random,
    /// The mobs that its packs have spawned.
    pub spawned: u32,
}

/// What a pack has picked, and where.
#[derive(Clone, Copy)]
struct Entry {
    line: Line,
    zone: Zone,
}

impl<const MODDED: bool> Visit<'_, '_, MODDED> {
    /// Gives the spawner's generator afterwards.
    #[inline(always)]
    pub fn make(mut self) -> Random {
        let start = self.start_cell();
        if self.chunk.solid_layers.has(start.y - self.nursery.terrain.dimension.bottom)
            || self.site(start).is_conductor()
        {
            self.lose_packs(Outcome::StartSolid, self.nursery.rules.config.packs);
            return self.random;
        }
        self.send_packs(start)
    }

    #[inline(never)]
    fn send_packs(mut self, start: BlockPos) -> Random {
        let config = &self.nursery.rules.config;
        let spawn_point = self.nursery.area.spawn_point_near(middle_of(start), config.spawn_distance);
        for later_packs in (0..config.packs).rev() {
            if self.pack(start, spawn_point).is_break() {
                self.lose_packs(Outcome::VisitOver, later_packs);
                break;
            }
        }
        self.random
    }

    /// Breaks if the visit has had its spawns.
    #[inline(always)]
    fn pack(&mut self, start: BlockPos, spawn_point: Option<Vec3>) -> ControlFlow<()> {
        let (rules, area) = (self.nursery.rules, self.nursery.area);
        let too_near = rules.config.spawn_distance * rules.config.spawn_distance;
        let size_by_mods = self.size_by_mods(start);
        let fraction = self.draw(0, Purpose::FirstTries, 0);
        // Four times that, rounded up.
        let first_tries = [0.0, 0.25, 0.5, 0.75].into_iter().map(|step| u32::from(fraction > step)).sum();
        let mut tries = size_by_mods.unwrap_or(first_tries);
        let (mut cell, mut made, mut picked, mut group) = (start, 0, None, Group::default());
        while made < tries {
            made += 1;
            cell = self.wander(cell);
            let (site, pos) = (self.site(cell), middle_of(cell));
            let distance = area.distance_squared(pos);
            let outcome = 'tried: {
                if distance <= too_near
                    || spawn_point.is_some_and(|spawn| (spawn - pos).length_squared() < too_near)
                {
                    break 'tried Outcome::TooNear;
                }
                if !site.is_active() {
                    break 'tried Outcome::Unloaded;
                }
                let Entry { line, zone } = match picked {
                    Some(entry) => entry,
                    None => match self.pick(cell, site.zone()) {
                        Ok(line) => {
                            let size = self.pack_size(line);
                            tries = size_by_mods.unwrap_or(size);
                            *picked.insert(Entry { line, zone: site.zone() })
                        }
                        Err(outcome) => {
                            tries = 0;
                            break 'tried outcome;
                        }
                    },
                };
                if distance > line.reach_squared {
                    break 'tried Outcome::TooFar;
                }
                if site.zone() != zone && !is_listed(&rules.lists, self.category, line, [zone, site.zone()]) {
                    break 'tried Outcome::OtherList;
                }
                if let Some(outcome) = self.placement(&line, cell, site) {
                    break 'tried outcome;
                }
                let attempt =
                    Try { species: line.species, cell, biome: site.zone().biome(), visited: self.chunk.pos };
                let outcome;
                (outcome, self.random) = self.nursery.try_spawn(attempt, &mut group, self.random);
                if outcome == Outcome::Spawned {
                    self.spawned += 1;
                    if self.spawned >= rules.mob_types[line.species].species.visit_limit {
                        self.funnel.add(outcome, site.is_in_box(), 1);
                        self.funnel.add(Outcome::VisitOver, false, tries.saturating_sub(made).into());
                        return ControlFlow::Break(());
                    }
                    if group.is_over {
                        tries = 0;
                    }
                }
                outcome
            };
            self.funnel.add(outcome, site.is_in_box(), 1);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn start_cell(&mut self) -> BlockPos {
        let (Nursery { rules, terrain, .. }, Listed { pos, heights, .. }) = (&mut *self.nursery, self.chunk);
        if !rules.hooks.when(MODDED).start_cell.has_mods() {
            // The chunk has its heights at hand, and the hook would look them up.
            return vanilla::start_cell(*pos, heights, terrain.dimension.bottom, &mut self.random);
        }
        let (category, revision, random) = (self.category.into(), terrain.revision(), self.random.state());
        let visit = hook::Visit { category, chunk_x: pos.0, chunk_z: pos.1, revision, random };
        let start = rules.hooks.start_cell(&mut rules.vanilla.on(terrain), visit);
        self.random = Random::from_state(start.random);
        start.cell
    }

    #[inline(always)]
    fn size_by_mods(&mut self, cell: BlockPos) -> Option<u32> {
        let Nursery { rules, terrain, .. } = &mut *self.nursery;
        let pack = hook::Pack {
            category: self.category.into(),
            cell,
            revision: terrain.revision(),
            random: self.random.state(),
        };
        let tries = rules.hooks.when(MODDED).pack_size(&mut rules.vanilla.on(terrain), pack);
        self.random = Random::from_state(tries.random);
        Some(tries.count).filter(|&count| count != SIZE_OF_ENTRY)
    }

    #[inline(always)]
    fn wander(&mut self, cell: BlockPos) -> BlockPos {
        let Nursery { rules, terrain, .. } = &mut *self.nursery;
        let stride = Stride { category: self.category, cell, random: self.random.state() };
        let offset = rules.hooks.when(MODDED).wander(&mut rules.vanilla.on(terrain), stride);
        self.random = Random::from_state(offset.random);
        cell.offset(offset.east, 0, offset.south)
    }

    /// The pack's entry, or what ends the pack.
    #[inline(always)]
    fn pick(&mut self, cell: BlockPos, zone: Zone) -> Result<Line, Outcome> {
        let is_river = self.category == MobCategory::WaterAmbient
            && has_tag(zone.biome(), Tag::ReduceWaterAmbientSpawns);
        if is_river && self.draw(0, Purpose::RiverFish, 0) < 0.98 {
            return Err(Outcome::Unlucky);
        }
        let Nursery { rules, terrain, .. } = &mut *self.nursery;
        let list = rules.lists.at(self.category, zone);
        if !rules.hooks.when(MODDED).pick.has_mods() {
            return list.pick(&mut self.random).copied().ok_or(Outcome::EmptyList);
        }
        let offer = |line: &Line| WeightedMob {
            mob: rules.mob_types[line.species].id,
            weight: line.weight,
            pack: Some(line.pack),
        };
        let menu = Menu {
            category: self.category,
            cell,
            entries: list.lines.iter().map(offer).collect(),
            random: self.random.state(),
        };
        let picked = rules.hooks.pick(&mut rules.vanilla.on(terrain), menu);
        self.random = Random::from_state(picked.random);
        let entry = picked.entry.ok_or(Outcome::EmptyList)?;
        Ok(rules.line(rules.mob_types.given_by("pick", entry.mob), entry.pack))
    }

    #[inline(always)]
    fn pack_size(&mut self, Line { species, pack: (least, greatest), .. }: Line) -> u32 {
        let (least, choices) = (u32::from(least), u32::from(greatest - least) + 1);
        if choices == 1 && self.nursery.terrain.changes.has(Change::NoDrawForFixedPacks) {
            return least;
        }
        if MODDED {
            return least
                + self.draw(self.nursery.rules.mob_types[species].id, Purpose::PackSize, choices) as u32;
        }
        least + self.random.int(choices as i32) as u32
    }

    #[inline(always)]
    fn placement(&mut self, line: &Line, cell: BlockPos, site: Site) -> Option<Outcome> {
        let Nursery { rules, terrain, .. } = &mut *self.nursery;
        let rejection = match site.fit(line.placement) {
            Fit::No(outcome) => Some(outcome),
            Fit::Yes => None,
            Fit::DependsOnMob => rejection_of(rules.traits(line.species), cell, terrain),
        };
        if MODDED { rules.placement(line.species, cell, rejection, terrain) } else { rejection }
    }

    #[inline(always)]
    fn site(&mut self, cell: BlockPos) -> Site {
        self.sites.at(self.chunk.grid, cell, self.nursery.area, self.nursery.terrain)
    }

    #[inline(always)]
    fn draw(&mut self, mob: hook::MobId, purpose: Purpose, bound: u32) -> f32 {
        self.nursery.rules.draw::<MODDED>(mob, purpose, bound, &mut self.random, self.nursery.terrain)
    }

    #[inline(always)]
    fn lose_packs(&mut self, cause: Outcome, packs: u32) {
        self.funnel.add(cause, false, (packs * TRIES_PER_PACK).into());
    }
}

/// Whether a pack may go on from one zone to another. An entry that a mod picked holds wherever the list is the same.
#[inline(never)]
fn is_listed(lists: &Lists, category: MobCategory, line: Line, zones: [Zone; 2]) -> bool {
    let [first, here] = zones.map(|zone| lists.at(category, zone));
    std::ptr::eq(first, here) || here.holds(&line)
}
