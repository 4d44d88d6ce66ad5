//! Which part of the world to draw: where things happen.

use super::history::History;
use serde::Serialize;
use tickloom_run::Answer;
use tickloom_stage::Figure;
use tickloom_world::{BlockBox, MAX_COORDINATE, MAX_Y, MIN_Y};

const MAX_WIDTH: i32 = 320;
const MAX_HEIGHT: i32 = 160;
const MAX_CELLS: u64 = 8_000_000;
/// This share of a crowd of points at each end of an axis counts as strays, such as a missed shot.
const STRAYS: f64 = 0.005;

/// More entities than this have no one path to follow.
const FEW_ENTITIES: usize = 16;

/// Where things happen, and the blocks to draw around that.
#[derive(Debug, Serialize)]
pub struct Area {
    /// The corners of what the camera shows at first.
    pub focus: [[f64; 3]; 2],
    /// The cells to draw.
    pub cells: BlockBox,
    /// Whether things happen outside the cells.
    #[serde(skip)]
    pub is_cropped: bool,
}

impl Area {
    pub fn of(runs: &[(&History, &Answer)]) -> Self {
        let lives = || runs.iter().flat_map(|(history, _)| &history.lives).filter(|life| life.takes_part);
        let paths: Vec<_> = lives().flat_map(|life| life.body.positions()).collect();
        let ends = lives().flat_map(|life| life.body.positions().next()).collect();
        let shapes = runs.iter().flat_map(|(_, answer)| &answer.overlays).flat_map(|it| &it.shapes);
        let named = shapes
            .clone()
            .filter(|it| it.figure == Figure::Box && it.weight.is_none() && !it.label.is_empty());
        let named =
            Vec::from_iter(named.flat_map(|it| [it.a, it.b]).filter(|_| lives().count() > FEW_ENTITIES));
        let corners: Vec<_> = shapes.flat_map(|shape| [shape.a, shape.b]).collect();
        // A plugin's `x`, `y` and `z` need not be a place, so they count only for want of anything else.
        let is_still = corners.is_empty() && paths.len() <= lives().count();
        let occurrences = runs.iter().flat_map(|(history, _)| &history.occurrences).filter(|_| is_still);
        let occurrences = occurrences.flat_map(|it| it.table.positions()).collect();
        let all = Self::around(&mut [named.clone(), paths, ends, corners, occurrences]);
        // A crowd's page opens on the boxes that plugins have named, such as a farm.
        if named.is_empty() { all } else { Self { focus: Self::around(&mut [named]).focus, ..all } }
    }

    fn around(crowds: &mut [Vec<[f64; 3]>]) -> Self {
        let mut focus = [[0.0; 3]; 2];
        let (mut min, mut max, mut is_cropped) = ([0; 3], [0; 3], false);
        let spans = [0, 1, 2].map(|axis| span(crowds, axis));
        let extent = spans.iter().map(|[low, _, high]| high - low).fold(0.0, f64::max);
        let margin = (extent / 6.0).clamp(5.0, 24.0);
        for (axis, [low, middle, high]) in spans.into_iter().enumerate() {
            let (most, below, above) = match axis {
                1 => (MAX_HEIGHT, margin.min(16.0), margin + 3.0),
                _ => (MAX_WIDTH, margin, margin),
            };
            let (first, last) = ((low - below).floor() as i32, (high + above).floor() as i32);
            min[axis] = (middle as i32 - most / 2).min(last - most + 1).max(first);
            max[axis] = last.min(min[axis] + most - 1);
        }
        while (BlockBox { min, max }).volume() > MAX_CELLS {
            let wider = if max[0] - min[0] > max[2] - min[2] { 0 } else { 2 };
            (min[wider], max[wider]) = (min[wider] + 1, max[wider] - 1);
        }
        for (axis, [low, _, high]) in spans.into_iter().enumerate() {
            let inside = |number: f64| number.clamp(min[axis].into(), f64::from(max[axis]) + 1.0);
            (focus[0][axis], focus[1][axis]) = (inside(low), inside(high));
            is_cropped |= inside(low) != low || inside(high) != high;
        }
        Self { focus, cells: BlockBox { min, max }, is_cropped }
    }
}

/// The least, the middle and the greatest coordinate on an axis. The middle is the first crowd's.
fn span(crowds: &mut [Vec<[f64; 3]>], axis: usize) -> [f64; 3] {
    let (least, most) = if axis == 1 { (MIN_Y, MAX_Y) } else { (-MAX_COORDINATE, MAX_COORDINATE) };
    let spans = crowds.iter_mut().filter(|points| !points.is_empty()).map(|points| {
        [STRAYS, 0.5, 1.0 - STRAYS].map(|share| {
            let rank = (points.len() as f64 * share) as usize;
            let point = points.select_nth_unstable_by(rank, |a, b| a[axis].total_cmp(&b[axis])).1;
            point[axis].max(least.into()).min(most.into())
        })
    });
    spans
        .reduce(|[low, middle, high], other| [low.min(other[0]), middle, high.max(other[2])])
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_does_not_widen_the_area() {
        let mut points = vec![[0.5, 64.0, 0.5]; 999];
        points.push([9000.0, 64.0, 0.5]);
        let area = Area::around(&mut [points]);
        assert_eq!(area.cells, BlockBox { min: [-5, 59, -5], max: [5, 72, 5] });
        assert!(!area.is_cropped);
    }

    #[test]
    fn any_points_give_a_bounded_area() {
        for far in [400.0, 3e7, 1e300, f64::NAN] {
            let area = Area::around(&mut [vec![[-far; 3], [0.0; 3], [far; 3]]]);
            assert!(area.cells.volume() <= MAX_CELLS, "{area:?}");
            assert!(area.focus.as_flattened().iter().all(|number| number.is_finite()));
        }
    }
}
