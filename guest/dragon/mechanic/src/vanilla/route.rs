//! The game's A* search, down to how its queue breaks ties.

use super::nodes::is_usable;
use crate::angle::sqrt_f32;
use tickloom_dragon::Journey;

/// The nodes from the start to the goal, or to the closest node that can be reached. Empty if that
/// is the start, or if the journey names a node that does not exist.
pub fn search(journey: &Journey) -> Vec<u8> {
    let nodes = &journey.nodes[..journey.nodes.len().min(64)];
    let (start, goal) = (usize::from(journey.start), usize::from(journey.goal));
    if start.max(goal) >= nodes.len() {
        return Vec::new();
    }
    let distance =
        |a: usize, b: usize| sqrt_f32((nodes[a].pos.corner() - nodes[b].pos.corner()).length_squared());

    // The cost of the best way to each node so far, and the node before it on that way.
    let mut best = [None::<(f32, usize)>; 64];
    let mut closed = 0u64;
    let mut queue = Heap::default();
    let mut end = start;
    best[start] = Some((0.0, start));
    queue.set(start, distance(start, goal));

    while let Some(here) = queue.pop() {
        if here == goal {
            end = goal;
            break;
        }
        if distance(here, goal) < distance(end, goal) {
            end = here;
        }
        closed |= 1 << here;
        let open = nodes[here].links & !closed;
        for next in (0..nodes.len()).filter(|&next| open >> next & 1 != 0) {
            let cost = best[here].map_or(0.0, |way| way.0) + distance(here, next);
            if is_usable(&nodes[next], journey.crystals) && best[next].is_none_or(|way| cost < way.0) {
                best[next] = Some((cost, here));
                queue.set(next, cost + distance(next, goal));
            }
        }
    }
    if end == start && start != goal {
        return Vec::new();
    }
    let back = std::iter::successors(Some(end), |&node| Some(best[node]?.1).filter(|_| node != start));
    let mut route: Vec<_> = back.map(|node| node as u8).collect();
    route.reverse();
    route
}

/// A binary min-heap of keys with their nodes.
#[derive(Default)]
struct Heap(Vec<(f32, usize)>);

impl Heap {
    /// Adds a node, or gives it another key.
    fn set(&mut self, node: usize, key: f32) {
        let Some(index) = self.0.iter().position(|entry| entry.1 == node) else {
            self.0.push((key, node));
            return self.sift_up(self.0.len() - 1);
        };
        let old_key = std::mem::replace(&mut self.0[index].0, key);
        if key < old_key { self.sift_up(index) } else { self.sift_down(index) }
    }

    fn pop(&mut self) -> Option<usize> {
        let first = self.0.first()?.1;
        self.0.swap_remove(0);
        self.sift_down(0);
        Some(first)
    }

    fn sift_up(&mut self, mut index: usize) {
        while index > 0 && self.0[index].0 < self.0[(index - 1) / 2].0 {
            self.0.swap(index, (index - 1) / 2);
            index = (index - 1) / 2;
        }
    }

    fn sift_down(&mut self, mut index: usize) {
        while let Some(left) = self.0.get(2 * index + 1) {
            let takes_left = self.0.get(2 * index + 2).is_none_or(|right| left.0 < right.0);
            let child = 2 * index + if takes_left { 1 } else { 2 };
            if self.0[child].0 >= self.0[index].0 {
                return;
            }
            self.0.swap(index, child);
            index = child;
        }
    }
}
