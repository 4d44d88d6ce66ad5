//! The boxes of everything that a new mob may not overlap, on a grid that wraps around.

use tickloom_sdk::{Aabb, math};

/// A square of the grid is 2^this blocks wide.
const SQUARE_BITS: i32 = 3;
/// The squares along each side.
const SIDE: i32 = 32;

/// Each box is listed, under a key of the caller's, in every square that it touches.
pub struct Obstacles(Vec<Vec<(u64, Aabb)>>);

impl Default for Obstacles {
    fn default() -> Self {
        Self(vec![Vec::new(); (SIDE * SIDE) as usize])
    }
}

impl Obstacles {
    #[inline]
    pub fn insert(&mut self, key: u64, bounds: Aabb) {
        for_squares(&bounds, |square| self.0[square].push((key, bounds)));
    }

    /// `bounds` must be those that were inserted.
    pub fn remove(&mut self, key: u64, bounds: &Aabb) {
        for_squares(bounds, |square| {
            let listed = &mut self.0[square];
            if let Some(index) = listed.iter().position(|obstacle| obstacle.0 == key) {
                listed.swap_remove(index);
            }
        });
    }

    /// Moves a box that was inserted as `before`.
    #[inline]
    pub fn shift(&mut self, key: u64, before: &Aabb, bounds: Aabb) {
        if squares(before) != squares(&bounds) {
            self.remove(key, before);
            return self.insert(key, bounds);
        }
        for_squares(before, |square| {
            if let Some(obstacle) = self.0[square].iter_mut().find(|obstacle| obstacle.0 == key) {
                obstacle.1 = bounds;
            }
        });
    }

    /// Whether any box but that of `except` overlaps `bounds`.
    pub fn meets(&self, bounds: &Aabb, except: Option<u64>) -> bool {
        let mut meets = false;
        for_squares(bounds, |square| {
            meets |= self.0[square].iter().any(|(key, other)| other.overlaps(bounds) && Some(*key) != except);
        });
        meets
    }
}

/// The first and last square along x, and along z.
#[inline]
fn squares(Aabb { min, max }: &Aabb) -> [i32; 4] {
    [min.x, max.x, min.z, max.z].map(|end| math::floor(end) >> SQUARE_BITS)
}

#[inline]
fn for_squares(bounds: &Aabb, mut each: impl FnMut(usize)) {
    let [west, east, north, south] = squares(bounds);
    for x in west..(east + 1).min(west + SIDE) {
        for z in north..(south + 1).min(north + SIDE) {
            each(((x & (SIDE - 1)) * SIDE + (z & (SIDE - 1))) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tickloom_sdk::{Random, Vec3};

    #[test]
    fn the_grid_finds_what_a_search_of_all_boxes_finds() {
        let mut random = Random::new(1);
        let mut any_box = || {
            let [x, z, width] = [600.0, 600.0, 1.0].map(|range| random.double() * range);
            Aabb::standing(Vec3::new(x - 300.0, 0.0, z - 300.0), (width.powi(200) * 400.0 + 4.0) as f32, 2.0)
        };
        let mut grid = Obstacles::default();
        let boxes = Vec::from_iter((0..600).map(|key| (key, any_box())));
        boxes.iter().for_each(|&(key, bounds)| grid.insert(key, bounds));
        boxes[300..].iter().for_each(|(key, bounds)| grid.remove(*key, bounds));
        let mut met = 0;
        for probe in (0..2000).map(|_| any_box()) {
            let wanted = boxes[..300].iter().any(|(_, bounds)| bounds.overlaps(&probe));
            assert_eq!(grid.meets(&probe, None), wanted);
            met += u32::from(wanted);
        }
        assert!((100..1900).contains(&met), "{met}");
    }
}
