//! The blocks of 1.8, by id and metadata.
//!
//! No box leaves its cell sideways or downward. Fences, walls and closed gates are 1.5 high, so a
//! search for boxes must look one cell further down.

use tickloom_math::Aabb;

const PUSHES_OUT: u8 = 1;
const STOPS_FLOW: u8 = 2;
const BACKS_WATERFALL: u8 = 4;
pub(crate) const WOOD_FENCE: u8 = 8;
pub(crate) const NETHER_FENCE: u8 = 16;
pub(crate) const WALL: u8 = 32;
pub(crate) const PANE: u8 = 64;

/// How a block's boxes depend on its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Not at all.
    Fixed,
    /// Not at all for a player who looks at the block. In the game, all anvils share one box.
    Anvil,
    /// Stairs form corners with other stairs.
    Stairs,
    /// A fence reaches out to what it joins.
    Fence,
    /// So does a wall.
    Wall,
    /// So do panes and iron bars.
    Pane,
    /// Each half of a door reads the other.
    Door,
    /// A chest reaches to its other half, for a player who looks at it.
    Chest,
}

struct Entry {
    name: &'static str,
    rule: Rule,
    slipperiness: f32,
    flags: u8,
    shapes: [Option<u8>; 16],
}

include!(concat!(env!("OUT_DIR"), "/v1_8.rs"));

/// A block state of 1.8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    id: u8,
    meta: u8,
    rule: Rule,
    pub(crate) flags: u8,
    shape: u8,
}

impl State {
    /// Air.
    pub const AIR: Self = Self { id: 0, meta: 0, rule: Rule::Fixed, flags: 0, shape: 0 };

    /// The state, if 1.8 has it. The game's client reads any other pair as air.
    pub fn new(id: u16, meta: u8) -> Option<Self> {
        let entry = BLOCKS.get(usize::from(id))?;
        let shape = (*entry.shapes.get(usize::from(meta))?)?;
        Some(Self { id: id as u8, meta, rule: entry.rule, flags: entry.flags, shape })
    }

    /// The block id.
    #[inline]
    pub fn id(self) -> u8 {
        self.id
    }

    /// The metadata.
    #[inline]
    pub fn meta(self) -> u8 {
        self.meta
    }

    /// The block's name in 1.8, without a namespace.
    pub fn name(self) -> &'static str {
        BLOCKS[usize::from(self.id)].name
    }

    /// How its boxes depend on its neighbours.
    #[inline]
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// Its boxes with only air around it. Empty if and only if it never has any.
    #[inline]
    pub fn tabulated(self) -> &'static [Aabb] {
        SHAPES[usize::from(self.shape)]
    }

    /// 0.6 for all but ice and slime.
    #[inline]
    pub fn slipperiness(self) -> f32 {
        BLOCKS[usize::from(self.id)].slipperiness
    }

    /// Whether it pushes out a player who is inside it.
    #[inline]
    pub fn pushes_out(self) -> bool {
        self.flags & PUSHES_OUT != 0
    }

    /// Whether it hides the water below it from a current.
    #[inline]
    pub fn stops_flow(self) -> bool {
        self.flags & STOPS_FLOW != 0
    }

    /// Whether falling water beside it pulls downward.
    #[inline]
    pub fn backs_waterfall(self) -> bool {
        self.flags & BACKS_WATERFALL != 0
    }
}
