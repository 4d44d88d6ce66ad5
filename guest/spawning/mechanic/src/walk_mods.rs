//! What a walk asks the mods on `wander`, `pick` and `placement`.

use crate::lists::List;
use crate::vanilla::{Settings, Vanilla};
use crate::world::Terrain;
use tickloom_farm::mob_types::{MobTypes, SpeciesIndex};
use tickloom_sdk::{BlockPos, Random};
use tickloom_spawning::{Habitat, Hooks, Menu, MobCategory, Offset, Spot, Stride, WeightedMob};

pub struct WalkMods<'a> {
    pub hooks: &'a Hooks,
    pub vanilla: Vanilla<&'a Settings, &'a mut Terrain>,
    pub mob_types: &'a MobTypes,
    pub category: MobCategory,
}

impl WalkMods<'_> {
    /// The move along x and z, and the generator after it.
    pub fn wander(&mut self, cell: BlockPos, random: Random) -> (i32, i32, Random) {
        let stride = Stride { category: self.category, cell, random: random.state() };
        let Offset { east, south, random } = self.hooks.wander(&mut self.vanilla, stride);
        (east, south, Random::from_state(random))
    }

    pub fn pick(
        &mut self,
        cell: BlockPos,
        list: &List,
        random: &mut Random,
    ) -> Option<(SpeciesIndex, Habitat)> {
        let entries = list.entries.iter().map(|line| WeightedMob {
            mob: self.mob_types[line.species].id,
            weight: line.weight,
            pack: None,
        });
        let menu = Menu { category: self.category, cell, entries: entries.collect(), random: random.state() };
        let picked = self.hooks.pick(&mut self.vanilla, menu);
        *random = Random::from_state(picked.random);
        let species = self.mob_types.given_by("pick", picked.entry?.mob);
        Some((species, self.mob_types[species].species.habitat))
    }

    pub fn placement(&mut self, species: SpeciesIndex, cell: BlockPos, fits: bool) -> bool {
        self.hooks.placement(
            &mut self.vanilla,
            species.into(),
            Spot { mob: self.mob_types[species].id, cell, fits },
        )
    }
}
