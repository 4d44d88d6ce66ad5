//! All that a try needs to know about a cell, in two bytes.

use crate::world::Properties;
use crate::world::biomes::{BIOMES, STRUCTURES};
use tickloom_farm::outcome::{Outcome, Rejection};
use tickloom_spawning::{Category, Habitat};

/// From the lowest bit: four for a [`Rejection`] on the ground, four for one in water, six for the
/// biome and two for the structure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site(pub u16);

/// One layer of a chunk, by `column_index`.
pub type Layer = [Site; 256];

const IN_BOX: u16 = 0x11;
const REJECTIONS: u16 = 0xEE;
const BIOME_SHIFT: u16 = 8;
const STRUCTURE_SHIFT: u16 = 14;

/// An outcome as a [`Rejection`].
const fn code(outcome: Outcome) -> u16 {
    (outcome as u16 - Outcome::OtherList as u16) << 1
}

impl Site {
    pub const UNKNOWN: Self = Self(tickloom_farm::planes::UNKNOWN);
    /// A site that fits every mob, as no real one does.
    pub const OPEN: Self = Self(0);

    /// Written without early returns, so that a whole layer is worked out with vector instructions.
    #[inline]
    pub fn new(floor: Properties, feet: Properties, head: Properties, biome: u8) -> Self {
        let above = if head.is_normal_cube() { code(Outcome::NoHeadroom) } else { 0 };
        let standing = if floor.is_floor() { above } else { code(Outcome::NoFloor) };
        let standing = if feet.is_liquid() { code(Outcome::InLiquid) } else { standing };
        let standing = if feet.is_normal_cube() { code(Outcome::InBlock) } else { standing };
        let swimming = if floor.is_liquid() & feet.is_liquid() { above } else { code(Outcome::NotInLiquid) };
        let swimming = if feet.is_normal_cube() { code(Outcome::InBlock) } else { swimming };
        Self(standing | swimming << 4 | u16::from(biome) << BIOME_SHIFT)
    }

    /// `structure` is an index into [`STRUCTURES`].
    pub fn put_in_structure(&mut self, structure: usize) {
        self.0 = self.0 & !(3 << STRUCTURE_SHIFT) | (structure as u16 + 1) << STRUCTURE_SHIFT;
    }

    pub fn put_in_box(&mut self) {
        self.0 |= IN_BOX;
    }

    pub fn put_outside_border(&mut self) {
        // A solid start cell ends a visit even there.
        if !self.is_solid() {
            self.0 = self.0 & !REJECTIONS | code(Outcome::OutsideBorder) | code(Outcome::OutsideBorder) << 4;
        }
    }

    #[inline]
    pub fn fits_some_mob(self) -> bool {
        self.rejection(Habitat::Ground).is_none() || self.rejection(Habitat::Water).is_none()
    }

    #[inline]
    pub fn is_known(self) -> bool {
        self != Self::UNKNOWN
    }

    /// What keeps a mob of this habitat from the site.
    #[inline]
    pub fn rejection(self, habitat: Habitat) -> Option<Rejection> {
        let bits = u32::from(self.0) >> (4 * habitat as u32) & 15;
        (bits > 1).then_some(Rejection(bits as u8))
    }

    /// Whether the cell holds a normal cube.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.0 & 14 == code(Outcome::InBlock)
    }

    #[inline]
    pub fn is_in_box(self) -> bool {
        self.0 & 1 != 0
    }

    /// The biome and the structure together, which decide the lists. It is below 256.
    #[inline]
    pub fn list_key(self) -> u32 {
        (self.0 >> BIOME_SHIFT).into()
    }

    /// Each value of [`Site::list_key`], with the owner of its list for a category.
    pub fn owners(category: Category) -> impl Iterator<Item = (u8, &'static str)> {
        (0..=u8::MAX).filter_map(move |list_key| {
            let biome = BIOMES.get(usize::from(list_key & 63))?;
            let structure =
                usize::from(list_key >> 6).checked_sub(1).filter(|_| category == Category::Monster);
            Some((list_key, structure.map_or(BIOMES[usize::from(biome.owner)].name, |at| STRUCTURES[at].0)))
        })
    }
}
