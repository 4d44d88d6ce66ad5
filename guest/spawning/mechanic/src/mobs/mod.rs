//! The mobs in the world, and what they count towards.

mod mob;

pub use mob::{Mob, Surroundings, Variant};

use crate::area::Loaded;
use serde::{Deserialize, Serialize};
use tickloom_farm::mob_types::{MobType, MobTypes, SpeciesIndex};
use tickloom_farm::obstacles::Obstacles;
use tickloom_sdk::{Aabb, EntityId};
use tickloom_spawning::Category;

#[derive(Default, Serialize, Deserialize)]
pub struct Mobs {
    /// By rising entity id, then this tick's new ones in order of arrival.
    pub all: Vec<Mob>,
    last_serial: u64,
    #[serde(skip)]
    pub obstacles: Obstacles,
    /// Whether any but the newest lacks its surroundings.
    #[serde(skip)]
    pub any_has_moved: bool,
    #[serde(skip)]
    counts: [u32; 4],
    /// By species, whether they count or not.
    #[serde(skip)]
    alive: Vec<u32>,
}

impl Mobs {
    /// The mobs that count towards a cap.
    #[inline]
    pub fn count(&self, category: Category) -> u32 {
        self.counts[category as usize]
    }

    pub fn alive(&self, species: SpeciesIndex) -> u32 {
        self.alive.get(usize::from(species)).copied().unwrap_or(0)
    }

    #[inline]
    pub fn next_serial(&self) -> u64 {
        self.last_serial + 1
    }

    /// Where the mob with this id is, or would go.
    pub fn find(&self, entity: EntityId) -> Result<usize, usize> {
        self.all.binary_search_by_key(&Some(entity), |mob| mob.entity)
    }

    /// The index after the last mob that passes the test.
    #[inline]
    pub fn after_last(&self, test: impl Fn(&Mob) -> bool) -> usize {
        self.all.iter().rposition(test).map_or(0, |last| last + 1)
    }

    /// Adds a mob, tells its rider or mount, and gives its serial number.
    pub fn add(&mut self, mut mob: Mob, mob_type: &MobType, loaded: &Loaded) -> u64 {
        self.last_serial += 1;
        mob.serial = self.last_serial;
        self.set_partner(mob.partner, Some(mob.serial));
        self.obstacles.insert(mob.serial, mob.bounds);
        count(&mut mob, mob_type, loaded, &mut self.counts, &mut self.alive);
        match mob.entity {
            Some(entity) => {
                self.all.insert(self.find(entity).unwrap_or_else(|index| index), mob);
                self.any_has_moved = true;
            }
            None => self.all.push(mob),
        }
        self.last_serial
    }

    /// Takes a mob out of play and frees its rider or mount. It stays in the list until [`Mobs::sweep`].
    pub fn retire(&mut self, index: usize) {
        let mob = &mut self.all[index];
        mob.is_gone = true;
        self.alive[usize::from(mob.species)] -= 1;
        self.obstacles.remove(mob.serial, &mob.bounds);
        if let Some(category) = mob.counts_as {
            self.counts[category as usize] -= 1;
        }
        let partner = mob.partner;
        self.set_partner(partner, None);
    }

    pub fn sweep(&mut self) {
        self.all.retain(|mob| !mob.is_gone);
    }

    /// Works out anew which mobs count, and forgets their surroundings.
    pub fn recount(&mut self, mob_types: &MobTypes, loaded: &Loaded) {
        self.counts = [0; 4];
        self.alive.fill(0);
        for mob in &mut self.all {
            mob.surroundings = None;
            count(mob, &mob_types[mob.species], loaded, &mut self.counts, &mut self.alive);
        }
    }

    /// Finds the free chicken in `reach` that the game would, and marks it as a jockey's mount.
    pub fn claim_mount(&mut self, chicken: SpeciesIndex, reach: &Aabb) -> Option<u64> {
        let free = self.all.iter_mut().filter(|mob| mob.species == chicken && mob.partner.is_none());
        let mount = free.filter(|mob| mob.bounds.overlaps(reach)).min_by_key(|mob| {
            let cell = mob.pos.cell();
            (cell.x >> 4, cell.z >> 4, (cell.y >> 4).clamp(0, 15), mob.serial)
        })?;
        mount.is_jockeys_mount = true;
        Some(mount.serial)
    }

    #[inline]
    fn set_partner(&mut self, of: Option<u64>, partner: Option<u64>) {
        if let Some(mob) = of.and_then(|serial| self.all.iter_mut().rfind(|mob| mob.serial == serial)) {
            mob.partner = partner;
        }
    }
}

#[inline]
fn count(mob: &mut Mob, mob_type: &MobType, loaded: &Loaded, counts: &mut [u32; 4], alive: &mut Vec<u32>) {
    let species = usize::from(mob.species);
    if alive.len() <= species {
        alive.resize(species + 1, 0);
    }
    alive[species] += 1;
    mob.counts_as = mob_type.species.category.filter(|_| !mob.is_persistent && loaded.holds(mob.pos));
    if let Some(category) = mob.counts_as {
        counts[category as usize] += 1;
    }
}
