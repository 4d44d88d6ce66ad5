//! A fixed number of slots, each free or holding a larva that is in the world.

use crate::larva::Larva;
use crate::phase::Phase;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Pool {
    pub name: String,
    pub size: usize,
    /// Those that have ever been used. A free one holds a Pooled larva.
    pub slots: Vec<Larva>,
    freed: BinaryHeap<Reverse<usize>>,
}

impl Pool {
    pub fn new(name: String, size: usize, slots: Vec<Larva>) -> Self {
        let freed =
            (0..slots.len()).filter(|&slot| slots[slot].phase == Phase::Pooled).map(Reverse).collect();
        Self { name, size, slots, freed }
    }

    /// How many larvae wait in the pool.
    pub fn free(&self) -> usize {
        self.size - self.slots.len() + self.freed.len()
    }

    /// Puts a new larva in the lowest free slot, of which there must be one.
    pub fn release(&mut self, larva: Larva) {
        match self.freed.pop() {
            Some(Reverse(slot)) => self.slots[slot] = larva,
            None => self.slots.push(larva),
        }
    }

    /// Takes back a slot whose larva has become Pooled.
    pub fn take_back(&mut self, slot: usize) {
        self.freed.push(Reverse(slot));
    }
}
