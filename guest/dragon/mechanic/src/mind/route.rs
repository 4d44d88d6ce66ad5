//! The game's A* search, down to how its queue breaks ties.

use super::nodes::is_usable;
use crate::angle::root;
use tickloom_dragon::Journey;

/// The nodes from the start to the goal, or to the closest node that can be reached. Empty if that
/// is the start, or if the journey names a node that there is not.
pub fn search(journey: &Journey) -> Vec<u8> {
    let nodes = &journey.nodes[..journey.nodes.len().min(64)];
    let (start, goal) = (usize::from(journey.start), usize::from(journey.goal));
    if start.max(goal) >= nodes.len() {
        return Vec::new();
    }
    let distance =
        |a: usize, b: usize| root((nodes[a].pos.corner() - nodes[b].pos.corner()).length_squared());

    // The cost of the best way to each node so far, and the node before it on that way.
    let mut ways = [None::<(f32, usize)>; 64];
    let mut closed = 0u64;
    let mut queue = Queue::default();
    let mut end = start;
    ways[start] = Some((0.0, start));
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
            let cost = ways[here].map_or(0.0, |way| way.0) + distance(here, next);
            if is_usable(&nodes[next], journey.crystals) && ways[next].is_none_or(|way| cost < way.0) {
                ways[next] = Some((cost, here));
                queue.set(next, cost + distance(next, goal));
            }
        }
    }
    if end == start && start != goal {
        return Vec::new();
    }
    let back = std::iter::successors(Some(end), |&node| Some(ways[node]?.1).filter(|_| node != start));
    let mut route: Vec<_> = back.map(|node| node as u8).collect();
    route.reverse();
    route
}

/// A binary min-heap of keys with their nodes.
#[derive(Default)]
struct Queue(Vec<(f32, usize)>);

impl Queue {
    /// Adds a node, or gives it another key.
    fn set(&mut self, node: usize, key: f32) {
        let Some(place) = self.0.iter().position(|entry| entry.1 == node) else {
            self.0.push((key, node));
            return self.rise(self.0.len() - 1);
        };
        if key < std::mem::replace(&mut self.0[place].0, key) { self.rise(place) } else { self.sink(place) }
    }

    fn pop(&mut self) -> Option<usize> {
        let first = self.0.first()?.1;
        self.0.swap_remove(0);
        self.sink(0);
        Some(first)
    }

    fn rise(&mut self, mut place: usize) {
        while place > 0 && self.0[place].0 < self.0[(place - 1) / 2].0 {
            self.0.swap(place, (place - 1) / 2);
            place = (place - 1) / 2;
        }
    }

    fn sink(&mut self, mut place: usize) {
        while let Some(left) = self.0.get(2 * place + 1) {
            let takes_left = self.0.get(2 * place + 2).is_none_or(|right| left.0 < right.0);
            let child = 2 * place + if takes_left { 1 } else { 2 };
            if self.0[child].0 >= self.0[place].0 {
                return;
            }
            self.0.swap(place, child);
            place = child;
        }
    }
}
