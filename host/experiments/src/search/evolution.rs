//! Differential evolution over a grid. It needs no gradient, and copes with cliffs and plateaus.
//!
//! A generation is drawn whole before any of it is judged, so the outcome does not depend on threads.

use anyhow::Result;
use std::cmp::Ordering;
use tickloom_math::Random;

/// For each axis, the index of a value.
pub type Point = Vec<u64>;

/// A population that has not improved for this many generations makes way for a fresh one.
const PATIENCE: u32 = 30;
/// After each heat of this many generations, the best third of the populations goes on.
const HEAT: u64 = 25;
const CROSSOVER: f64 = 0.9;

/// Proposes about `budget` points within `sizes`. `judge` gives their costs, of which less is better.
pub fn evolve<Cost: PartialOrd + Copy>(
    sizes: &[u64],
    budget: u64,
    mut judge: impl FnMut(&[Point]) -> Result<Vec<Cost>>,
) -> Result<()> {
    let count = (budget.isqrt() as usize).min(10 + 2 * sizes.len()).max(4);
    let mut random = Random::new(0x5EA2C4);
    let index = |(share, &size): (&f64, &u64)| ((share * size as f64) as u64).min(size - 1);
    // A small population soon settles in one valley, which need not be the deepest. So half of the budget
    // goes to a first heat among many.
    let mut generations = (budget / count as u64).max(1);
    let fresh = |_| Population { ranked: Vec::new(), idle: PATIENCE };
    let mut rivals: Vec<_> = (0..(generations / 2 / HEAT).max(1)).map(fresh).collect();
    let mut age = 0;
    while let Some(left) = generations.checked_sub(rivals.len() as u64) {
        (generations, age) = (left, age + 1);
        let positions: Vec<_> =
            rivals.iter().flat_map(|it| it.propose(sizes.len(), count, &mut random)).collect();
        let points: Vec<Point> =
            positions.iter().map(|position| position.iter().zip(sizes).map(index).collect()).collect();
        let mut judged = judge(&points)?.into_iter().zip(positions);
        rivals.iter_mut().for_each(|rival| rival.select(judged.by_ref().take(count).collect()));
        if age % HEAT == 0 {
            rivals.sort_by(|a, b| by_cost(&a.ranked[0].0, &b.ranked[0].0));
            rivals.truncate(rivals.len().div_ceil(3));
        }
    }
    Ok(())
}

/// Puts the lesser cost first.
pub fn by_cost<Cost: PartialOrd>(a: &Cost, b: &Cost) -> Ordering {
    a.partial_cmp(b).unwrap_or(Ordering::Equal)
}

struct Population<Cost> {
    /// A place has a share from 0 to 1 for each axis.
    ranked: Vec<(Cost, Vec<f64>)>,
    /// The generations since its best one improved.
    idle: u32,
}

impl<Cost: PartialOrd> Population<Cost> {
    fn propose(&self, axes: usize, count: usize, random: &mut Random) -> Vec<Vec<f64>> {
        if self.idle >= PATIENCE {
            scatter(axes, count, random)
        } else {
            (0..count).map(|parent| offspring(&self.ranked, parent, random)).collect()
        }
    }

    /// Keeps the best of old and new together. If each child met only its parent, the population would
    /// stay spread over several valleys, and take steps too long for any of them.
    fn select(&mut self, mut trials: Vec<(Cost, Vec<f64>)>) {
        let count = trials.len();
        if self.idle >= PATIENCE {
            self.idle = 0;
        } else {
            self.idle = if trials.iter().any(|trial| trial.0 < self.ranked[0].0) { 0 } else { self.idle + 1 };
            // A tie goes to the newcomer, so that the population drifts across plateaus.
            trials.append(&mut self.ranked);
        }
        trials.sort_by(|a, b| by_cost(&a.0, &b.0));
        trials.truncate(count);
        self.ranked = trials;
    }
}

/// A Latin hypercube: along each axis, one place in each of `count` equal slices.
fn scatter(axes: usize, count: usize, random: &mut Random) -> Vec<Vec<f64>> {
    let mut positions = vec![Vec::new(); count];
    for _ in 0..axes {
        let mut slices: Vec<_> = (0..count).collect();
        for position in &mut positions {
            let slice = slices.swap_remove(random.int(slices.len() as i32) as usize);
            position.push((slice as f64 + random.double()) / count as f64);
        }
    }
    positions
}

/// Steps from the parent towards one of the best quarter, and along the difference of two others.
fn offspring<Cost>(ranked: &[(Cost, Vec<f64>)], parent: usize, random: &mut Random) -> Vec<f64> {
    let mut among = |count: usize| random.int(count as i32) as usize;
    let (leader, first) = (among(ranked.len().div_ceil(4)), among(ranked.len()));
    let second = (first + 1 + among(ranked.len() - 1)) % ranked.len();
    let [parent, leader, first, second] = [parent, leader, first, second].map(|index| &ranked[index].1);
    let (surely_changed, reach) = (among(parent.len()), 0.6 + 0.6 * random.double());
    let coordinate = |axis: usize| {
        let own = parent[axis];
        match own + reach * (leader[axis] - own + first[axis] - second[axis]) {
            _ if axis != surely_changed && random.double() >= CROSSOVER => own,
            ..0.0 => own / 2.0,
            1.0.. => (own + 1.0) / 2.0,
            moved => moved,
        }
    };
    (0..parent.len()).map(coordinate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_floor_of_a_bent_valley_behind_a_cliff() {
        let mut best = f64::MAX;
        let cost = |point: &Point| {
            let [x, y] = [0, 1].map(|axis| point[axis] as f64 / 250_000.0 - 2.0);
            if x > 1.0 { 1e3 } else { (1.0 - x).powi(2) + 100.0 * (y - x * x).powi(2) }
        };
        let judge =
            |points: &[Point]| Ok(points.iter().map(cost).inspect(|it| best = best.min(*it)).collect());
        evolve(&[1_000_000; 2], 4000, judge).unwrap();
        assert!(best < 1e-6, "{best}");
    }
}
