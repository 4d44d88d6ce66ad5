//! The block states of 1.16.1, whose shapes do not depend on their neighbours.
//!
//! A shape can leave its cell in any direction, so a search for shapes must look one cell further.

use tickloom_math::Aabb;

/// A collision shape.
#[derive(Debug, PartialEq)]
pub struct Shape {
    /// Its boxes.
    pub boxes: &'static [Aabb],
    /// The planes on x, y and z, ascending, at which the game divides the boxes into pieces.
    pub cuts: [&'static [f64]; 3],
    /// Whether it is the plain cube, which the game tests without a tolerance.
    pub cube: bool,
}

/// The liquid in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fluid {
    /// From 1 to 8.
    pub amount: u8,
    /// Whether it is falling.
    pub falling: bool,
    /// Whether it is lava, and not water.
    pub lava: bool,
}

pub(crate) struct Entry {
    pub name: &'static str,
    pub first: u16,
    pub properties: &'static [(&'static str, &'static [&'static str])],
    slipperiness: f32,
    speed_factor: f32,
    jump_factor: f32,
    climbable: bool,
    varies: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Body {
    shape: u16,
    fluid: u8,
    pushes_out: bool,
    stops_flow: bool,
    sturdy: u8,
}

include!(concat!(env!("OUT_DIR"), "/modern.rs"));

/// The block with this name, and its index in the table.
pub(crate) fn block(name: &str) -> Option<(u16, &'static Entry)> {
    let index =
        BY_NAME[BY_NAME.binary_search_by_key(&name, |&index| BLOCKS[usize::from(index)].name).ok()?];
    Some((index, &BLOCKS[usize::from(index)]))
}

/// A block state of 1.16.1. [`State::named`] and [`State::nearest`] look one up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    block: u16,
    number: u16,
    body: Body,
}

impl State {
    /// Air.
    pub const AIR: Self = Self {
        block: 0,
        number: 0,
        body: Body { shape: 0, fluid: 0, pushes_out: false, stops_flow: false, sturdy: 0 },
    };

    pub(crate) fn new(block: u16, number: u16, waterlogged: bool) -> Self {
        let body = BODIES[usize::from(STATES[usize::from(number)])];
        Self { block, number, body: Body { fluid: if waterlogged { 8 } else { body.fluid }, ..body } }
    }

    /// The state with the game's number.
    pub fn numbered(number: u16) -> Option<Self> {
        let block = BLOCKS.partition_point(|entry| entry.first <= number) - 1;
        (usize::from(number) < STATES.len()).then(|| Self::new(block as u16, number, false))
    }

    fn entry(self) -> &'static Entry {
        &BLOCKS[usize::from(self.block)]
    }

    /// The game's number for the state.
    pub fn number(self) -> u16 {
        self.number
    }

    /// The block's name in 1.16.1, without a namespace.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The value of a property, if the block has it.
    pub fn property(self, key: &str) -> Option<&'static str> {
        let mut rest = usize::from(self.number - self.entry().first);
        for &(name, values) in self.entry().properties.iter().rev() {
            if name == key {
                return Some(values[rest % values.len()]);
            }
            rest /= values.len();
        }
        None
    }

    /// Each of its properties with its value.
    pub fn properties(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.entry().properties.iter().filter_map(move |&(key, _)| Some((key, self.property(key)?)))
    }

    /// Its collision shape.
    #[inline]
    pub fn shape(self) -> &'static Shape {
        &SHAPES[usize::from(self.body.shape)]
    }

    /// The liquid in the cell. A waterlogged block holds water of amount 8.
    #[inline]
    pub fn fluid(self) -> Option<Fluid> {
        let fluid = self.body.fluid;
        (fluid != 0).then_some(Fluid { amount: fluid & 15, falling: fluid & 16 != 0, lava: fluid & 32 != 0 })
    }

    /// Whether it pushes out a player who is inside it.
    #[inline]
    pub fn pushes_out(self) -> bool {
        self.body.pushes_out
    }

    /// Whether it hides the liquid below it from a current.
    #[inline]
    pub fn stops_flow(self) -> bool {
        self.body.stops_flow
    }

    /// The directions, seen from a falling liquid, in which this block pulls it down: 1 east, 2 west,
    /// 4 south, 8 north.
    #[inline]
    pub fn sturdy(self) -> u8 {
        self.body.sturdy
    }

    /// 0.6 for all but ice and slime.
    #[inline]
    pub fn slipperiness(self) -> f32 {
        self.entry().slipperiness
    }

    /// 1 for all but soul sand and honey.
    #[inline]
    pub fn speed_factor(self) -> f32 {
        self.entry().speed_factor
    }

    /// 1 for all but honey.
    #[inline]
    pub fn jump_factor(self) -> f32 {
        self.entry().jump_factor
    }

    /// Whether a player climbs in it.
    #[inline]
    pub fn climbable(self) -> bool {
        self.entry().climbable
    }

    /// Whether the real shape depends on more than the state, so that [`State::shape`] is only a sample.
    pub fn varies(self) -> bool {
        self.entry().varies
    }
}
