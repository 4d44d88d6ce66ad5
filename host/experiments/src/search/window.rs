//! How far each setting may stray from the best, with the others held.

use super::evolution::Point;
use super::judge::{Judge, Score};
use crate::results::Values;
use anyhow::Result;

/// The values of one axis, around the best one, that still succeed.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// The axis.
    pub key: String,
    /// The least and the greatest value that succeeded.
    pub ends: [String; 2],
    /// Whether each is also the end of the range that was searched, so that the window may go on.
    pub is_cut: [bool; 2],
}

/// Each range is walked in this many strides, and then the edge is found within the last of them.
/// So a gap is missed only if it is narrower than a stride.
const STRIDES: u64 = 200;

/// The window of each axis that is a range.
pub(super) fn windows(
    judge: &mut Judge,
    best: &Point,
    seed: u64,
    succeeds: impl Fn(&Score) -> bool,
) -> Result<Vec<Window>> {
    let mut windows = Vec::new();
    for (place, axis) in judge.axes.clone().into_iter().enumerate() {
        let Values::Steps { count, .. } = axis.values else { continue };
        let mut works = |index| {
            let mut point = best.clone();
            point[place] = index;
            Ok(succeeds(&judge.score(&[point], seed..seed + 1)?[0]))
        };
        let stride = count.div_ceil(STRIDES);
        let edges =
            [edge(best[place], 0, stride, &mut works)?, edge(best[place], count - 1, stride, &mut works)?];
        let is_cut = [edges[0] == 0, edges[1] == count - 1];
        windows.push(Window { ends: edges.map(|index| axis.values.get(index)), key: axis.key, is_cut });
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
