//! The mobs in the world.

use crate::mob::Mob;
use serde::{Deserialize, Serialize};
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::obstacles::Obstacles;
use tickloom_sdk::{Aabb, EntityId};

#[derive(Default, Serialize, Deserialize)]
pub struct Mobs {
    /// In order of arrival: by rising entity id, then this tick's new ones.
    pub all: Vec<Mob>,
    last_serial: u64,
    /// The boxes of the mobs, and of whatever else is in their way.
    #[serde(skip)]
    pub obstacles: Obstacles,
    /// Those of them that are in the way as blocks are: boats, shulkers and happy ghasts.
    #[serde(skip)]
    pub solids: Vec<(EntityId, Aabb)>,
    /// By species.
    #[serde(skip)]
    alive: Vec<u32>,
}

impl Mobs {
    #[inline]
    pub fn new_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    pub fn alive(&self, species: SpeciesIndex) -> u32 {
        self.alive.get(usize::from(species)).copied().unwrap_or(0)
    }

    /// Where the mob with this id is, or would go. For between ticks.
    pub fn find(&self, entity: EntityId) -> Result<usize, usize> {
        self.all.binary_search_by_key(&Some(entity), |mob| mob.entity)
    }

    /// A mob whose mount is not there goes on foot.
    pub fn add(&mut self, mut mob: Mob) {
        let mount = mob.mount.and_then(|serial| self.with_serial(serial));
        mob.mount = mount.map(|mount| {
            mount.riders += 1;
            mount.serial
        });
        self.put_in_play(&mob);
        match mob.entity {
            Some(entity) => self.all.insert(self.find(entity).unwrap_or_else(|index| index), mob),
            None => self.all.push(mob),
        }
    }

    /// Works out anew what is not saved.
    pub fn restore(&mut self) {
        let all = std::mem::take(&mut self.all);
        all.iter().for_each(|mob| self.put_in_play(mob));
        self.all = all;
    }

    fn put_in_play(&mut self, mob: &Mob) {
        let species = usize::from(mob.species);
        self.alive.resize(self.alive.len().max(species + 1), 0);
        self.alive[species] += 1;
        self.obstacles.insert(mob.serial, mob.bounds());
    }

    /// Takes a mob out of play, and frees its riders or its mount. It stays in the list until [`Mobs::sweep`].
    pub fn retire(&mut self, index: usize) {
        let mob = &mut self.all[index];
        mob.is_gone = true;
        self.alive[usize::from(mob.species)] -= 1;
        self.obstacles.remove(mob.serial, &mob.bounds());
        let (serial, mount, riders) = (mob.serial, mob.mount, mob.riders);
        if let Some(mount) = mount.and_then(|mount| self.with_serial(mount)) {
            mount.riders -= 1;
        }
        if riders > 0 {
            self.all
                .iter_mut()
                .filter(|rider| rider.mount == Some(serial))
                .for_each(|rider| rider.mount = None);
        }
    }

    pub fn sweep(&mut self) {
        self.all.retain(|mob| !mob.is_gone);
    }

    /// Finds the free chicken in `reach` that the game would, and marks it as a jockey's mount.
    pub fn claim_mount(&mut self, chicken: SpeciesIndex, reach: &Aabb) -> Option<u64> {
        let free = self
            .all
            .iter_mut()
            .filter(|mob| mob.species == chicken && mob.riders == 0 && mob.mount.is_none());
        let mount = free.filter(|mob| mob.bounds().overlaps(reach)).min_by_key(|mob| {
            let cell = mob.pos.cell();
            // For z and y, the game takes those from 0 up before the negative ones.
            (cell.x >> 4, (cell.z >> 4) as u32, (cell.y >> 4) as u32)
        })?;
        mount.is_jockeys_mount = true;
        Some(mount.serial)
    }

    fn with_serial(&mut self, serial: u64) -> Option<&mut Mob> {
        self.all.iter_mut().rfind(|mob| mob.serial == serial)
    }
}
