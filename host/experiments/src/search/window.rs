//! How far each setting may stray from the best, with the others held.

use super::evolution::Point;
use super::judge::{Judge, Score, Tried};
use super::{Goal, Search};
use crate::results::Values;
use anyhow::Result;
use tickloom_run::internal::Comparison;

/// The values of one axis, around the best one, that still succeed.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// The axis.
    pub key: String,
    /// The least and the greatest value that succeeded.
    pub ends: [String; 2],
    /// How many of the axis's values it holds.
    pub count: u64,
    /// Whether each is also the end of the range that was searched, so that the window may go on.
    pub is_cut: [bool; 2],
}

/// What settings must achieve to lie in a window.
pub(super) struct Success {
    pub words: String,
    /// What is asked of the measure, besides the search's own conditions.
    condition: Option<Comparison>,
}

impl Success {
    /// Without conditions, it is the first of these that tells settings apart: to be on the good side of 0,
    /// to have the measure at all, and to equal the best, if that is a whole number. None if nothing succeeds.
    pub fn new(search: &Search, best: &Score, tried: &Tried) -> Result<Option<Self>> {
        let gain = |score: &Score| -score.cost(search.goal)[2];
        let (name, sign) = (&search.measure, if search.goal == Goal::Minimize { '<' } else { '>' });
        let plain = |words| Ok((best.hits > 0).then_some(Self { words, condition: None }));
        let condition = if !search.conditions.is_empty() {
            return plain(Vec::from_iter(search.conditions.iter().map(ToString::to_string)).join(" and "));
        } else if gain(best) > 0.0 && tried.values().any(|it| it.hits > 0 && gain(it) < 0.0) {
            format!("{name}{sign}0")
        } else if tried.values().any(|it| it.hits == 0 && it.failed < it.runs) {
            return plain(format!("there is a {name}"));
        } else if gain(best).fract() == 0.0 {
            format!("{name}={}", best.values.mean())
        } else {
            return Ok(None);
        };
        let condition: Comparison = condition.parse().map_err(anyhow::Error::msg)?;
        Ok(Some(Self { words: condition.to_string(), condition: Some(condition) }))
    }

    pub fn holds(&self, score: &Score) -> bool {
        score.hits > 0 && self.condition.iter().all(|it| it.holds(Some(score.values.mean())))
    }
}

/// Each range is walked in this many strides, and then the edge is found within the last of them.
/// So a gap is missed only if it is narrower than a stride.
const STRIDES: u64 = 200;

/// The window of each axis that is a range.
pub(super) fn windows(judge: &mut Judge, best: &Point, seed: u64, success: &Success) -> Result<Vec<Window>> {
    let mut windows = Vec::new();
    for (axis_index, axis) in judge.axes.clone().into_iter().enumerate() {
        let Values::Steps { count, .. } = axis.values else { continue };
        let mut works = |index| {
            let mut point = best.clone();
            point[axis_index] = index;
            Ok(success.holds(&judge.score(&[point], seed..seed + 1)?[0]))
        };
        let stride = count.div_ceil(STRIDES);
        let edges = [
            edge(best[axis_index], 0, stride, &mut works)?,
            edge(best[axis_index], count - 1, stride, &mut works)?,
        ];
        let is_cut = [edges[0] == 0, edges[1] == count - 1];
        windows.push(Window {
            ends: edges.map(|index| axis.values.get(index)),
            key: axis.key,
            count: edges[1] - edges[0] + 1,
            is_cut,
        });
    }
    Ok(windows)
}

/// The last index that works on the way from `good` to `limit`.
fn edge(mut good: u64, limit: u64, stride: u64, works: &mut impl FnMut(u64) -> Result<bool>) -> Result<u64> {
    while good != limit {
        let mut next = limit.clamp(good.saturating_sub(stride), good.saturating_add(stride));
        if !works(next)? {
            while good.abs_diff(next) > 1 {
                let middle = good.midpoint(next);
                *if works(middle)? { &mut good } else { &mut next } = middle;
            }
            break;
        }
        good = next;
    }
    Ok(good)
}
