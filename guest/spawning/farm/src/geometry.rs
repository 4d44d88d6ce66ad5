//! Chunks, columns and boxes of cells.

use tickloom_sdk::{BlockBox, BlockPos, Vec3};

pub type ChunkPos = (i32, i32);

#[inline]
pub fn chunk_of(pos: Vec3) -> ChunkPos {
    let cell = pos.cell();
    (cell.x >> 4, cell.z >> 4)
}

/// The greater of two chunks' differences in x and in z.
#[inline]
pub fn chunk_distance(a: ChunkPos, b: ChunkPos) -> u32 {
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
}

/// The index of a column within its chunk.
#[inline]
pub fn column_index(x: i32, z: i32) -> usize {
    ((z & 15) << 4 | (x & 15)) as usize
}

/// Where the feet of a mob in this cell are.
#[inline]
pub fn middle_of(cell: BlockPos) -> Vec3 {
    Vec3::new(f64::from(cell.x) + 0.5, cell.y.into(), f64::from(cell.z) + 0.5)
}

/// The squared distance to the nearest of some points; infinite if there is none.
#[inline]
pub fn nearest_squared(points: impl IntoIterator<Item = Vec3>, pos: Vec3) -> f64 {
    let distances = points.into_iter().map(|point| (point - pos).length_squared());
    distances.fold(f64::INFINITY, |nearest, distance| if distance < nearest { distance } else { nearest })
}

/// The cells of a chunk between two heights.
pub fn chunk_box(chunk_x: i32, chunk_z: i32, bottom: i32, top: i32) -> BlockBox {
    let min = BlockPos::new(chunk_x * 16, bottom, chunk_z * 16);
    BlockBox { min, max: min.offset(15, top - bottom, 15) }
}

/// A box with no cells if the two are apart.
pub fn intersection(a: BlockBox, b: BlockBox) -> BlockBox {
    BlockBox {
        min: BlockPos::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y), a.min.z.max(b.min.z)),
        max: BlockPos::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y), a.max.z.min(b.max.z)),
    }
}

pub fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    (min.y..=max.y).flat_map(move |y| {
        (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z)))
    })
}

/// The least box that holds both.
pub fn union(a: BlockBox, b: BlockBox) -> BlockBox {
    BlockBox {
        min: BlockPos::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y), a.min.z.min(b.min.z)),
        max: BlockPos::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y), a.max.z.max(b.max.z)),
    }
}

pub fn overlap(a: BlockBox, b: BlockBox) -> bool {
    let both = intersection(a, b);
    both.contains(both.min)
}

pub fn grown(BlockBox { min, max }: BlockBox, sideways: i32, upwards: i32) -> BlockBox {
    BlockBox { min: min.offset(-sideways, -upwards, -sideways), max: max.offset(sideways, upwards, sideways) }
}

pub fn centre(BlockBox { min, max }: BlockBox) -> BlockPos {
    BlockPos::new(min.x.midpoint(max.x), min.y.midpoint(max.y), min.z.midpoint(max.z))
}

/// The chunks that a box reaches into.
pub fn chunks(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = ChunkPos> {
    (min.x >> 4..=max.x >> 4).flat_map(move |x| (min.z >> 4..=max.z >> 4).map(move |z| (x, z)))
}

/// At most so many of some items, evenly spread.
pub fn sample<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    // The golden ratio does not fall in with rows or storeys, as a fixed step can.
    let spread =
        |index: usize| items[((index as f64 * 0.618_033_988_75).fract() * items.len() as f64) as usize];
    if items.len() <= most { items.to_vec() } else { (0..most).map(spread).collect() }
}
