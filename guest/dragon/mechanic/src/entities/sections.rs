//! The game lists each entity in the chunk section that holds its position, in order of arrival.

use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Vec3};

/// Where an entity is listed. Entries sort in the order in which a search finds them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SectionEntry {
    /// Its x, z and y.
    section: [i32; 3],
    arrival: u64,
}

impl SectionEntry {
    /// The chunk's x and z.
    pub fn chunk(self) -> (i32, i32) {
        (self.section[0], self.section[1])
    }

    /// Whether it is at most `chunks` from a chunk on both axes.
    #[inline]
    pub fn is_within(self, (x, z): (i32, i32), chunks: u32) -> bool {
        self.section[0].abs_diff(x) <= chunks && self.section[1].abs_diff(z) <= chunks
    }
}

/// Counts arrivals in sections.
#[derive(Default, Serialize, Deserialize)]
pub struct Arrivals(u64);

impl Arrivals {
    pub fn enter(&mut self, pos: Vec3) -> SectionEntry {
        self.0 += 1;
        SectionEntry { section: section(pos), arrival: self.0 }
    }

    /// Lists an entity anew if it has left its section.
    #[inline]
    pub fn update(&mut self, entry: &mut SectionEntry, pos: Vec3) {
        let is_in = |section: i32, at: f64| (0.0..16.0).contains(&(at - f64::from(section) * 16.0));
        let [x, z, y] = entry.section;
        if !(is_in(x, pos.x) && is_in(y, pos.y) && is_in(z, pos.z)) && entry.section != section(pos) {
            *entry = self.enter(pos);
        }
    }
}

/// The sections that the game searches for the entities in a box.
pub struct SectionRange {
    min: [i32; 3],
    max: [i32; 3],
}

impl SectionRange {
    pub fn around(query: &Aabb) -> Self {
        let margin = query.grown(2.0, 2.0, 2.0);
        Self { min: section(margin.min), max: section(margin.max) }
    }

    pub fn contains(&self, entry: SectionEntry) -> bool {
        (0..3).all(|axis| (self.min[axis]..=self.max[axis]).contains(&entry.section[axis]))
    }
}

fn section(pos: Vec3) -> [i32; 3] {
    let cell = pos.cell();
    [cell.x >> 4, cell.z >> 4, cell.y >> 4]
}
