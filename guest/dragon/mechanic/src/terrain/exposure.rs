//! How much of an entity an explosion sees.
//!
//! The game traces a ray from each of up to 18,000 points. Here they go in bundles, which are halved until
//! they clearly pass all blocks, clearly meet one, or are single rays.

use super::cache::{Terrain, union};
use super::material::Shape;
use super::ray;
use tickloom_sdk::{Aabb, Vec3};

/// What "clearly" means, in blocks: far more than a ray's rounding.
const MARGIN: f64 = 0.001;

/// The fraction of rays from points of a box that reach `centre`.
pub fn exposure(terrain: &mut Terrain, bounds @ Aabb { min, max }: &Aabb, centre: Vec3) -> f32 {
    // The rays start up to a quarter of a block outside the box.
    let area = union(*bounds, Aabb { min: centre, max: centre }).grown(0.3, 0.01, 0.3).cells();
    if terrain.is_clear(area) {
        return 1.0;
    }
    let mut obstacles = Vec::new();
    terrain.each_shape_in(area, |cell, shape| {
        let Vec3 { x, y, z } = cell.corner() - centre;
        obstacles.push(Obstacle { corner: [x, y, z], is_cube: shape == Shape::Cube });
    });
    let starts = [samples(min.x, max.x, true), samples(min.y, max.y, false), samples(min.z, max.z, true)];
    let bundle = starts.each_ref().map(Vec::as_slice);
    clear_rays(terrain, bundle, centre, &mut obstacles) as f32 / count(bundle) as f32
}

/// Where the rays start on one axis of a box.
fn samples(min: f64, max: f64, is_centred: bool) -> Vec<f64> {
    let extent = max - min;
    let step = 1.0 / (extent * 2.0 + 1.0);
    let shift = if is_centred { (1.0 - (1.0 / step).floor() * step) / 2.0 } else { 0.0 };
    let fractions =
        std::iter::successors(Some(0.0f32), |&fraction| Some((f64::from(fraction) + step) as f32));
    fractions
        .take_while(|&fraction| fraction <= 1.0)
        .map(|fraction| min + f64::from(fraction) * extent + shift)
        .collect()
}

/// The rays from each combination of these x, y and z, which ascend.
type Bundle<'a> = [&'a [f64]; 3];

fn count(bundle: Bundle) -> usize {
    bundle.iter().map(|starts| starts.len()).product()
}

fn clear_rays(terrain: &mut Terrain, bundle: Bundle, centre: Vec3, obstacles: &mut [Obstacle]) -> usize {
    let from = [centre.x, centre.y, centre.z];
    let ends =
        [0, 1, 2].map(|axis| [0, bundle[axis].len() - 1].map(|index| bundle[axis][index] - from[axis]));
    let mut near = 0;
    for index in 0..obstacles.len() {
        if obstacles[index].meets(ends, MARGIN) {
            obstacles.swap(near, index);
            near += 1;
        }
    }
    let obstacles = &mut obstacles[..near];
    if obstacles.is_empty() {
        return count(bundle);
    }
    if obstacles.iter().any(|obstacle| obstacle.hides(ends)) {
        return 0;
    }
    if let [[x], [y], [z]] = bundle {
        return ray::trace(terrain, Vec3::new(*x, *y, *z), centre).is_none().into();
    }
    let axis = (0..3).max_by_key(|&axis| bundle[axis].len()).unwrap_or(0);
    let halves: [_; 2] = bundle[axis].split_at(bundle[axis].len() / 2).into();
    let of_half = |half| {
        let mut bundle = bundle;
        bundle[axis] = half;
        clear_rays(terrain, bundle, centre, obstacles)
    };
    halves.into_iter().map(of_half).sum()
}

/// A cell that is not empty, seen from the explosion's centre.
struct Obstacle {
    corner: [f64; 3],
    is_cube: bool,
}

impl Obstacle {
    /// Whether any ray to a box, given by its ends on each axis, passes through the cell grown by `margin`.
    #[inline(always)]
    fn meets(&self, ends: [[f64; 2]; 3], margin: f64) -> bool {
        let (mut first, mut last) = (0.0, 1.0);
        for axis in [0, 1, 2] {
            let ([low, high], corner) = (ends[axis], self.corner[axis]);
            // At a share t of the way, the rays span t * low to t * high.
            for (slope, limit) in [(low, corner + 1.0 + margin), (-high, margin - corner)] {
                let share = limit / slope;
                if slope > 0.0 && share < last {
                    last = share;
                } else if slope < 0.0 && share > first {
                    first = share;
                } else if slope == 0.0 && limit < 0.0 {
                    return false;
                }
            }
        }
        first <= last
    }

    /// A cube's shadow is convex, so it holds a box if it holds the corners.
    fn hides(&self, ends: [[f64; 2]; 3]) -> bool {
        let corner = |number: usize| [0, 1, 2].map(|axis| [ends[axis][number >> axis & 1]; 2]);
        self.is_cube
            && !self.meets([[0.0; 2]; 3], MARGIN)
            && (0..8).all(|number| self.meets(corner(number), -MARGIN))
    }
}
