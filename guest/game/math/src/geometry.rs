//! Points and boxes, with the game's order of operations.
//!
//! The SDK passes these as the records of `wit/world/types.wit`, hence their fixed layout.

use crate::floor;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// A point or a direction: x grows to the east, y upwards and z to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(C)]
#[allow(missing_docs)]
pub struct BlockPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// A box of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[repr(C)]
#[allow(missing_docs)]
pub struct BlockBox {
    pub min: BlockPos,
    pub max: BlockPos,
}

impl Vec3 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// The vector with these components.
    #[inline]
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// The dot product, summed over x, y and z in that order.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The squared length.
    #[inline]
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    /// The length, rounded to f32 as the game rounds it before 1.17.
    #[inline]
    pub fn length(self) -> f64 {
        f64::from(self.length_squared().sqrt() as f32)
    }

    /// This divided by its [`Vec3::length`], or zero if that is below 10⁻⁴.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-4 { Self::ZERO } else { Self::new(self.x / length, self.y / length, self.z / length) }
    }

    /// The cell that holds this point.
    #[inline]
    pub fn cell(self) -> BlockPos {
        BlockPos::new(floor(self.x), floor(self.y), floor(self.z))
    }
}

impl Add for Vec3 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl BlockPos {
    /// The cell with these coordinates.
    #[inline]
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// The cell this many steps away.
    #[inline]
    pub const fn offset(self, x: i32, y: i32, z: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.z + z)
    }

    /// The cell's least corner.
    #[inline]
    pub fn corner(self) -> Vec3 {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }
}

impl BlockBox {
    /// The box of one cell.
    #[inline]
    pub const fn at(cell: BlockPos) -> Self {
        Self { min: cell, max: cell }
    }

    /// Whether the cell lies in the box.
    #[inline]
    pub fn contains(&self, BlockPos { x, y, z }: BlockPos) -> bool {
        let Self { min, max } = self;
        (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y) && (min.z..=max.z).contains(&z)
    }

    /// Visits the cells with x outermost, then y, then z.
    #[inline(always)]
    pub fn each_cell(self, mut visit: impl FnMut(BlockPos)) {
        let Self { min, max } = self;
        for x in min.x..max.x + 1 {
            for y in min.y..max.y + 1 {
                for z in min.z..max.z + 1 {
                    visit(BlockPos::new(x, y, z));
                }
            }
        }
    }
}

/// A box whose faces lie along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Aabb {
    /// The least x, y and z.
    pub min: Vec3,
    /// The greatest x, y and z.
    pub max: Vec3,
}

impl Aabb {
    /// The box of an entity whose feet are at `feet`. The width is halved in f32, as the game does.
    #[inline]
    pub fn standing(feet: Vec3, width: f32, height: f32) -> Self {
        let half = f64::from(width / 2.0);
        let max = Vec3::new(feet.x + half, feet.y + f64::from(height), feet.z + half);
        Self { min: Vec3::new(feet.x - half, feet.y, feet.z - half), max }
    }

    /// The middle of the bottom face.
    #[inline]
    pub fn feet(&self) -> Vec3 {
        Vec3::new((self.min.x + self.max.x) / 2.0, self.min.y, (self.min.z + self.max.z) / 2.0)
    }

    /// The box with `offset` added to both corners.
    #[inline]
    pub fn shifted(&self, offset: Vec3) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The box with each face moved outwards.
    #[inline]
    pub fn grown(&self, x: f64, y: f64, z: f64) -> Self {
        Self { min: self.min - Vec3::new(x, y, z), max: self.max + Vec3::new(x, y, z) }
    }

    /// The box with each negative component added to its minimum and each positive one to its maximum.
    #[inline]
    pub fn stretched(&self, by: Vec3) -> Self {
        let axis = |min: f64, max: f64, by: f64| if by < 0.0 { (min + by, max) } else { (min, max + by) };
        let x = axis(self.min.x, self.max.x, by.x);
        let y = axis(self.min.y, self.max.y, by.y);
        let z = axis(self.min.z, self.max.z, by.z);
        Self { min: Vec3::new(x.0, y.0, z.0), max: Vec3::new(x.1, y.1, z.1) }
    }

    /// Whether the two share some volume. Touching is not enough.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        // Most that are asked about are the floor under a foot, so that test comes first.
        self.max.y > other.min.y
            && self.min.y < other.max.y
            && self.min.x < other.max.x
            && self.max.x > other.min.x
            && self.min.z < other.max.z
            && self.max.z > other.min.z
    }

    /// Whether a point lies in the box, its lower faces included.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        let Self { min, max } = self;
        (min.x..max.x).contains(&point.x)
            && (min.y..max.y).contains(&point.y)
            && (min.z..max.z).contains(&point.z)
    }

    /// The cells from that of the least corner to that of the greatest.
    #[inline]
    pub fn cells(&self) -> BlockBox {
        BlockBox { min: self.min.cell(), max: self.max.cell() }
    }
}
