//! The numbered block states of a version since 1.13, whose shapes do not depend on their neighbours.
//!
//! A shape can leave its cell in any direction, so a search for shapes must look one cell further.

use std::marker::PhantomData;
use tickloom_math::{Aabb, BlockPos, Vec3};

/// A collision shape.
#[derive(Debug, PartialEq)]
pub struct Shape {
    /// Its boxes.
    pub boxes: &'static [Aabb],
    /// The planes on x, y and z, ascending, at which the game divides the boxes into pieces.
    pub cuts: [&'static [f64]; 3],
    /// The box around them all.
    pub hull: Aabb,
    /// Whether it is the plain cube, which the game tests without a tolerance.
    pub cube: bool,
}

impl Shape {
    /// The shape of these boxes.
    pub const fn new(boxes: &'static [Aabb], cuts: [&'static [f64]; 3], cube: bool) -> Self {
        let mut hull = crate::between([f64::MAX, f64::MAX, f64::MAX, f64::MIN, f64::MIN, f64::MIN]);
        let mut rest = boxes;
        while let [Aabb { min, max }, others @ ..] = rest {
            hull.min = Vec3::new(hull.min.x.min(min.x), hull.min.y.min(min.y), hull.min.z.min(min.z));
            hull.max = Vec3::new(hull.max.x.max(max.x), hull.max.y.max(max.y), hull.max.z.max(max.z));
            rest = others;
        }
        Self { boxes, cuts, hull, cube }
    }
}

/// The shape that fills a cell.
pub static CUBE: Shape =
    Shape::new(&[crate::between([0.0, 0.0, 0.0, 1.0, 1.0, 1.0])], [&[0.0, 1.0]; 3], true);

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

/// A version that has a table.
pub trait Version: Copy {
    #[doc(hidden)]
    const TABLE: &'static Table;
    /// Blocks that other versions call by another name, each with its name in this one.
    const RENAMED: &'static [(&'static str, &'static str)];
}

#[doc(hidden)]
pub struct Table {
    pub(crate) shapes: &'static [Shape],
    pub(crate) blocks: &'static [Entry],
    pub(crate) by_name: &'static [u16],
    pub(crate) bodies: &'static [Body],
    pub(crate) states: &'static [u16],
}

pub(crate) struct Entry {
    pub name: &'static str,
    pub first: u16,
    /// Counts from `first`.
    pub default: Option<u16>,
    pub properties: &'static [(&'static str, &'static [&'static str])],
    pub slipperiness: f32,
    pub speed_factor: f32,
    pub jump_factor: f32,
    pub bounce: f32,
    pub max_offset: f64,
    pub tall: u8,
    pub climbable: bool,
    pub varies: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub shape: u16,
    pub second_shape: u16,
    pub fluid: u8,
    pub pushes_out: bool,
    pub stops_flow: bool,
    pub sturdy: u8,
}

impl Table {
    /// The block with this name, and its index.
    pub(crate) fn block(&self, name: &str) -> Option<(u16, &'static Entry)> {
        let entry = |index: u16| &self.blocks[usize::from(index)];
        let index =
            self.by_name[self.by_name.binary_search_by_key(&name, |&index| entry(index).name).ok()?];
        Some((index, entry(index)))
    }
}

/// How far a block that stands off-centre, by at most `max`, is shifted in a cell.
#[inline]
pub fn offset(max: f64, cell: BlockPos) -> Vec3 {
    if max == 0.0 {
        return Vec3::ZERO;
    }
    let hash = i64::from(cell.x.wrapping_mul(3_129_871)) ^ i64::from(cell.z).wrapping_mul(116_129_781);
    let hash = hash.wrapping_mul(hash).wrapping_mul(42_317_861).wrapping_add(hash.wrapping_mul(11)) >> 16;
    let shift = |bits: i64| ((f64::from((bits & 15) as f32 / 15.0) - 0.5) * 0.5).clamp(-max, max);
    Vec3::new(shift(hash), 0.0, shift(hash >> 8))
}

/// A block state of one version. [`State::named`] and [`State::nearest`] look one up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State<V> {
    block: u16,
    number: u16,
    body: Body,
    version: PhantomData<V>,
}

impl<V: Version> State<V> {
    /// Air.
    pub const AIR: Self = Self {
        block: 0,
        number: 0,
        body: Body { shape: 0, second_shape: 0, fluid: 0, pushes_out: false, stops_flow: false, sturdy: 0 },
        version: PhantomData,
    };

    pub(crate) fn new(block: u16, number: u16, waterlogged: bool) -> Self {
        let body = V::TABLE.bodies[usize::from(V::TABLE.states[usize::from(number)])];
        let body = Body { fluid: if waterlogged { 8 } else { body.fluid }, ..body };
        Self { block, number, body, version: PhantomData }
    }

    /// The state with the game's number.
    pub fn numbered(number: u16) -> Option<Self> {
        let block = V::TABLE.blocks.partition_point(|entry| entry.first <= number) - 1;
        (usize::from(number) < V::TABLE.states.len()).then(|| Self::new(block as u16, number, false))
    }

    fn entry(self) -> &'static Entry {
        &V::TABLE.blocks[usize::from(self.block)]
    }

    /// The game's number for the state.
    pub fn number(self) -> u16 {
        self.number
    }

    /// The block's name in this version, without a namespace.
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
        &V::TABLE.shapes[usize::from(self.body.shape)]
    }

    /// The shape of scaffolding for a player inside it, or of powder snow for one who falls fast.
    pub fn second_shape(self) -> &'static Shape {
        &V::TABLE.shapes[usize::from(self.body.second_shape)]
    }

    /// The most that its shape is shifted sideways: see [`offset`].
    pub fn max_offset(self) -> f64 {
        self.entry().max_offset
    }

    /// In 26.2, the share of a fall's speed that it gives back.
    pub fn bounce(self) -> f32 {
        self.entry().bounce
    }

    /// In 26.2, 1 for a fence, and 2 for a wall or a gate.
    pub fn tall(self) -> u8 {
        self.entry().tall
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
