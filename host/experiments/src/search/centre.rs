//! Finds the middle of the settings that succeed. The very best ones often lie in a corner of those,
//! where the least slip fails.
//!
//! Walkers roam the region by Goodman and Weare's stretch move, which suits any slant and any scale.

use super::evolution::Point;
use anyhow::Result;
use tickloom_math::Random;

const WALKERS: usize = 32;

/// The mean place of walkers that set out from `known` successes, the best first, after about `budget`
/// steps in all.
/// `judge` says which points succeed. In a bent or split region the mean itself may not.
pub fn centre(
    known: &[Point],
    sizes: &[u64],
    budget: u64,
    mut judge: impl FnMut(&[Point]) -> Result<Vec<bool>>,
) -> Result<Point> {
    // One from which the way to the best leads through failure may be in another region.
    let starts = far_apart(known, sizes);
    let halfway = |start: &&Point| start.iter().zip(&known[0]).map(|(a, b)| a.midpoint(*b)).collect();
    let are_joined = judge(&Vec::from_iter(starts.iter().map(halfway)))?;
    let joined = starts.into_iter().zip(are_joined).filter(|(_, is_joined)| *is_joined).take(WALKERS);
    let mut walkers: Vec<Vec<f64>> =
        joined.map(|(start, _)| start.iter().map(|&at| at as f64).collect()).collect();
    let count = walkers.len();
    if count < 2 {
        return Ok(known[0].clone());
    }
    let rounded = |position: &Vec<f64>| Point::from_iter(position.iter().map(|at| at.round() as u64));
    let (mut random, mut mean) = (Random::new(0xCE27E4), vec![0.0; sizes.len()]);
    let rounds = (2 * budget / count as u64).max(2);
    for round in 0..rounds {
        // Half of the walkers step, each away from or towards one of the other half.
        let half = round as usize % 2;
        let mut step = |walker: usize| {
            let other = &walkers[2 * random.int(count as i32 / 2) as usize + 1 - half];
            let stretch = (1.0 + random.double()).powi(2) / 2.0;
            let position =
                walkers[walker].iter().zip(other).map(|(own, other)| other + stretch * (own - other));
            let position: Vec<_> = position.collect();
            let is_inside =
                position.iter().zip(sizes).all(|(at, &size)| (0.0..=(size - 1) as f64).contains(at));
            (is_inside && random.double() < stretch.powi(sizes.len() as i32 - 1))
                .then_some((walker, position))
        };
        let steps: Vec<_> = (half..count).step_by(2).filter_map(&mut step).collect();
        let verdicts = judge(&Vec::from_iter(steps.iter().map(|(_, position)| rounded(position))))?;
        for ((walker, position), _) in steps.into_iter().zip(verdicts).filter(|(_, succeeds)| *succeeds) {
            walkers[walker] = position;
        }
        // In the first half of the rounds they still remember where they began.
        for position in walkers.iter().filter(|_| round >= rounds / 2) {
            let weight = 1.0 / (count as f64 * rounds.div_ceil(2) as f64);
            mean.iter_mut().zip(position).for_each(|(mean, at)| *mean += at * weight);
        }
    }
    Ok(rounded(&mean))
}

/// The first point, then each time the one farthest from those taken. Most known successes crowd around
/// the best, and walkers that all set out from there would take long to spread.
fn far_apart<'a>(points: &'a [Point], sizes: &[u64]) -> Vec<&'a Point> {
    let gap = |a: &Point, b: &Point| {
        a.iter().zip(b).zip(sizes).map(|((a, b), &size)| a.abs_diff(*b) as f64 / size as f64).sum::<f64>()
    };
    let mut gaps = vec![f64::MAX; points.len()];
    let next = |last: &&Point| {
        gaps.iter_mut().zip(points).for_each(|(least, point)| *least = least.min(gap(point, last)));
        gaps.iter().zip(points).max_by(|a, b| a.0.total_cmp(b.0)).map(|(_, point)| point)
    };
    std::iter::successors(points.first(), next).take(points.len().min(4 * WALKERS)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaves_the_tip_of_a_thin_slanted_wedge_for_its_centroid() {
        let succeeds = |point: &Point| point[0].abs_diff(point[1]) * 100 <= point[0] && point[0] <= 900_000;
        let known: Vec<_> =
            (0..40).map(|step| vec![9000 + 300 * step, 8950 + 300 * step + step % 3 * 50]).collect();
        assert!(known.iter().all(succeeds));
        let found = centre(&known, &[1_000_000; 2], 4000, |points| Ok(points.iter().map(succeeds).collect()));
        let found = found.unwrap();
        assert!(found[0].abs_diff(600_000) < 80_000 && found[0].abs_diff(found[1]) < 1500, "{found:?}");
    }
}
