//! What a block is to a mob that would spawn on it or in it.

use crate::species::Traits;
use std::ops::Deref;
use tickloom_sdk::{Block, BlockId, Classify, host};
use tickloom_shapes::v26_2::{FloorFor, Fluid, State, Tag};

#[derive(Clone, Copy)]
pub struct Material {
    state: State,
    pub properties: Properties,
}

/// Whether a mob on the ground may have its feet or its head in a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Clearance {
    Clear,
    FullBox,
    Liquid,
    /// A rail, a source of redstone power, or a hazard.
    SpawnProof,
}

/// All that placement needs to know about a block, unless it tells mobs apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Properties(u8);

impl Properties {
    const CONDUCTOR: u8 = 4;
    const WATER: u8 = 8;
    const LAVA: u8 = 16;
    const FLOOR: u8 = 32;
    const FLOOR_FOR_SOME: u8 = 64;
    const CLEAR_FOR_SOME: u8 = 128;

    /// For a mob that ignores no hazard, and for one that ignores all.
    pub fn clearances(self) -> [Clearance; 2] {
        let usual = [Clearance::Clear, Clearance::FullBox, Clearance::Liquid, Clearance::SpawnProof]
            [usize::from(self.0 & 3)];
        [usual, if self.0 & Self::CLEAR_FOR_SOME != 0 { Clearance::Clear } else { usual }]
    }

    /// Whether it is a floor for all mobs, and whether for any.
    pub fn is_floor(self) -> [bool; 2] {
        [self.0 & Self::FLOOR != 0, self.0 & (Self::FLOOR | Self::FLOOR_FOR_SOME) != 0]
    }

    pub fn is_conductor(self) -> bool {
        self.0 & Self::CONDUCTOR != 0
    }

    pub fn is_water(self) -> bool {
        self.0 & Self::WATER != 0
    }

    pub fn is_lava(self) -> bool {
        self.0 & Self::LAVA != 0
    }
}

impl Classify for Material {
    fn classify(id: BlockId, block: &Block) -> Self {
        let state = State::named(&block.state).unwrap_or_else(|| {
            let nearest = State::nearest(&block.state);
            host::blocks::stand_in(id, nearest.name());
            nearest
        });
        let stops_all = state.gives_signal || state.has(Tag::PreventMobSpawningInside);
        let clearance = match () {
            () if state.is_full_box => Clearance::FullBox,
            () if state.fluid.is_some() => Clearance::Liquid,
            () if stops_all || state.hazard.is_some() => Clearance::SpawnProof,
            () => Clearance::Clear,
        };
        let flags = [
            (Properties::CONDUCTOR, state.is_conductor),
            (Properties::WATER, state.fluid == Some(Fluid::Water)),
            (Properties::LAVA, state.fluid == Some(Fluid::Lava)),
            (Properties::FLOOR, state.floor_for == FloorFor::All),
            (Properties::FLOOR_FOR_SOME, state.floor_for != FloorFor::None),
            (Properties::CLEAR_FOR_SOME, clearance == Clearance::SpawnProof && !stops_all),
        ];
        let bits = flags
            .into_iter()
            .fold(clearance as u8, |bits, (flag, is_set)| if is_set { bits | flag } else { bits });
        Self { state, properties: Properties(bits) }
    }
}

impl Material {
    pub fn is_floor_for(self, mob: &Traits) -> bool {
        match self.floor_for {
            FloorFor::All => true,
            FloorFor::None => false,
            FloorFor::FireImmune => mob.fire_immune,
            FloorFor::Only(mobs) => mobs.contains(&mob.name),
        }
    }

    pub fn clearance_for(self, mob: &Traits) -> Clearance {
        self.properties.clearances()
            [usize::from(self.hazard.is_some_and(|hazard| mob.ignores.contains(&hazard)))]
    }
}

impl Deref for Material {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        &self.state
    }
}
