//! The block states of 26.2, as spawning and light go by them.

pub mod collision;

use crate::names::{RENAMED_BY_26_2, family, split};
use std::ops::{Deref, Range};
use tickloom_math::{Aabb, BlockPos, Vec3};

/// The mobs that may spawn on a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum FloorFor {
    All,
    None,
    FireImmune,
    Only(&'static [&'static str]),
}

/// What a cell holds besides its block, or as its block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Fluid {
    Water,
    Lava,
}

/// What hurts a mob that is in the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Hazard {
    Burning,
    Cactus,
    PowderSnow,
    SweetBerryBush,
    WitherRose,
}

/// The game's block tags of these names.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Tag {
    AnimalsSpawnableOn,
    ArmadilloSpawnableOn,
    AxolotlsSpawnableOn,
    BatsSpawnableOn,
    CamelsSpawnableOn,
    FoxesSpawnableOn,
    FrogsSpawnableOn,
    GoatsSpawnableOn,
    Leaves,
    MooshroomsSpawnableOn,
    ParrotsSpawnableOn,
    PolarBearsSpawnableOnAlternate,
    PreventMobSpawningInside,
    RabbitsSpawnableOn,
    Sand,
    WolvesSpawnableOn,
}

/// What states that behave alike have in common.
#[derive(Debug, PartialEq)]
pub struct Body {
    /// A bit for each of its block's conditions that selects it.
    when: u64,
    /// Whether it is one of the three kinds of air.
    pub is_air: bool,
    /// Whether it conducts redstone power.
    pub is_conductor: bool,
    /// The mobs that may spawn on it.
    pub floor_for: FloorFor,
    /// Whether its collision box is the whole cell.
    pub is_full_box: bool,
    /// Whether it is a source of redstone power.
    pub gives_signal: bool,
    /// What it holds, flowing or not.
    pub fluid: Option<Fluid>,
    /// Whether it is water, lava or a bubble column, and not something that stands in water.
    pub is_liquid_block: bool,
    /// What it does to a mob inside it.
    pub hazard: Option<Hazard>,
    /// The light that it takes away: 0, 1 or 15.
    pub opacity: u8,
    /// The light that it gives.
    pub emission: u8,
    /// For [`seals_light`]; 0 if no face of it stops light.
    pub light_shape: u8,
    max_offset: f64,
    /// Its collision boxes, before [`Body::offset`].
    pub boxes: &'static [Aabb],
}

#[derive(Debug, PartialEq)]
struct Entry {
    name: &'static str,
    defaults: &'static str,
    tags: u32,
    conditions: &'static [Condition],
    bodies: Range<u16>,
}

/// That a property has one of some values.
#[derive(Debug, PartialEq)]
struct Condition {
    key: &'static str,
    default: &'static str,
    values: &'static [&'static str],
}

/// The part of a cell's side that stops light, in sixteenths.
type Face = [u16; 16];

include!(concat!(env!("OUT_DIR"), "/v26_2.rs"));

/// A block state of 26.2. [`State::named`] and [`State::nearest`] look one up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    entry: &'static Entry,
    body: &'static Body,
}

impl State {
    /// The state written as `minecraft:name[key=value,…]` by any version since 1.13. Properties that
    /// are left out take their defaults, and those of other versions are passed over.
    pub fn named(text: &str) -> Option<Self> {
        let (name, properties) = split(text);
        Self::with_properties(name, properties)
    }

    /// A stand-in for a block that [`State::named`] does not know: one of its family, with the same
    /// properties, or else stone.
    pub fn nearest(text: &str) -> Self {
        let (name, properties) = split(text);
        Self::with_properties(family(name), properties)
            .or_else(|| Self::with_properties(family(name), ""))
            .expect("26.2 has every stand-in")
    }

    fn with_properties(name: &str, properties: &str) -> Option<Self> {
        let name = RENAMED_BY_26_2.iter().find(|(old, _)| *old == name).map_or(name, |renamed| renamed.1);
        let entry = &BLOCKS[BLOCKS.binary_search_by_key(&name, |entry| entry.name).ok()?];
        let properties = Vec::from_iter(properties.split(',').filter_map(|pair| pair.split_once('=')));
        let holds = |Condition { key, default, values }: &Condition| {
            let given = properties.iter().find(|pair| pair.0 == *key).map_or(*default, |pair| pair.1);
            // Before 1.16 the sides of a wall were flags.
            values
                .iter()
                .any(|&value| given == value || matches!((given, value), ("true", "low") | ("false", "none")))
        };
        let met =
            entry.conditions.iter().rev().fold(0, |bits, condition| bits << 1 | u64::from(holds(condition)));
        let bodies = &BODIES[entry.bodies.start.into()..entry.bodies.end.into()];
        Some(Self { entry, body: bodies.iter().find(|body| body.when & !met == 0)? })
    }

    /// The block's name in 26.2, without a namespace.
    #[inline]
    pub fn name(self) -> &'static str {
        self.entry.name
    }

    /// Whether the block has a tag.
    #[inline]
    pub fn has(self, tag: Tag) -> bool {
        self.entry.tags >> tag as u32 & 1 != 0
    }

    /// Each of the block's properties with its default.
    pub fn defaults(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.entry.defaults.split(' ').filter_map(|pair| pair.split_once('='))
    }
}

impl Deref for State {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.body
    }
}

impl Body {
    /// How far its boxes are shifted in a cell. Bamboo and dripstone stand off-centre.
    #[inline]
    pub fn offset(&self, cell: BlockPos) -> Vec3 {
        crate::states::offset(self.max_offset, cell)
    }
}

/// Whether two neighbours' [`Body::light_shape`]s together close the way between them. `low` is the one
/// with the lower coordinate on the axis, which is 0, 1 or 2 for x, y or z.
pub fn seals_light(low: u8, high: u8, axis: usize) -> bool {
    let (low, high) = (&FACES[usize::from(low)][2 * axis + 1], &FACES[usize::from(high)][2 * axis]);
    low.iter().zip(high).all(|(low, high)| low | high == u16::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn state(text: &str) -> State {
        State::named(text).unwrap()
    }

    #[test]
    fn every_block_has_its_default_state() {
        assert!(BLOCKS.iter().all(|entry| State::named(entry.name).is_some()));
        assert_eq!(BLOCKS.len(), 1196);
    }

    #[test]
    fn earlier_versions_and_mods_are_understood() {
        assert_eq!(state("minecraft:grass"), state("short_grass"));
        assert_eq!(state("cobblestone_wall[east=true,west=false]"), state("cobblestone_wall[east=low]"));
        assert_eq!(State::nearest("mymod:elm_slab[type=top]"), state("oak_slab[type=top]"));
        assert!(crate::names::FAMILIES.iter().all(|(name, _)| State::named(name).is_some()));
    }

    #[test]
    fn two_halves_seal_a_way_that_neither_does() {
        let [lower, upper] = ["oak_slab", "oak_slab[type=top]"].map(|text| state(text).light_shape);
        assert!(seals_light(lower, upper, 0) && !seals_light(lower, lower, 0));
        assert!(seals_light(0, lower, 1) && !seals_light(lower, 0, 1));
    }

    #[test]
    fn bamboo_stands_where_the_games_does() {
        let Vec3 { x, z, .. } = state("bamboo").offset(BlockPos::new(5, 0, -7));
        assert!((x + 0.05).abs() < 1e-5 && (z - 0.11667).abs() < 1e-5, "{x} {z}");
    }
}
