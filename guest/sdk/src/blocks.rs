//! The world's blocks, copied a section at a time and sorted into the plugin's own classes.

use crate::{Block, BlockBox, BlockId, BlockPos, host};
use rustc_hash::FxHashMap;

/// Copies beyond this number are dropped, so that a long journey runs in flat memory.
const MAX_SECTIONS: usize = 8192;
/// One slot for each section of a cube of 4 × 4 × 4, so that neighbours never evict each other.
const RECENT: usize = 64;
/// No section has this key.
const NO_KEY: u64 = u64::MAX;

/// What a plugin needs to know about a block, worked out once for each block state.
pub trait Classify: Copy {
    /// Sorts a block. For one that the rules do not know, also call [`host::blocks::stand_in`].
    fn classify(id: BlockId, block: &Block) -> Self;
}

impl Classify for BlockId {
    fn classify(id: BlockId, _: &Block) -> Self {
        id
    }
}

/// A cache of the world's blocks as values of `T`.
pub struct Blocks<T> {
    revision: u32,
    most_sections: usize,
    classes: Vec<Option<T>>,
    sections: Vec<Section<T>>,
    places: FxHashMap<u64, u32>,
    recent: [(u64, u32); RECENT],
}

/// A copy of 16 × 16 × 16 blocks.
pub struct Section<T> {
    palette: Vec<T>,
    /// The indices into the palette, as bytes or as pairs of them. With neither, all are 0.
    /// An enum would cost every read a jump through a table.
    narrow: Option<Box<[u8; 4096]>>,
    wide: Vec<u8>,
}

impl<T: Classify> Section<T> {
    /// Every class that may occur in the section.
    #[inline]
    pub fn palette(&self) -> &[T] {
        &self.palette
    }

    /// The block at a cell of the world that lies in this section.
    #[inline(always)]
    pub fn get(&self, BlockPos { x, y, z }: BlockPos) -> T {
        let index = ((y & 15) << 8 | (z & 15) << 4 | (x & 15)) as usize;
        self.palette[match (&self.narrow, self.wide.as_chunks().0.get(index)) {
            (Some(cells), _) => usize::from(cells[index]),
            (None, Some(&pair)) => usize::from(u16::from_le_bytes(pair)),
            (None, None) => 0,
        }]
    }

    /// What `part` takes from each block at one height, at `z * 16 + x`.
    pub fn layer<U: Copy>(&self, y: i32, part: impl Fn(T) -> U) -> [U; 256] {
        match &self.narrow {
            Some(cells) => {
                cells.as_chunks().0[(y & 15) as usize].map(|entry| part(self.palette[usize::from(entry)]))
            }
            None if self.is_uniform() => [part(self.palette[0]); 256],
            None => std::array::from_fn(|at| part(self.get(BlockPos::new(at as i32, y, at as i32 >> 4)))),
        }
    }

    #[inline(always)]
    fn is_uniform(&self) -> bool {
        self.narrow.is_none() && self.wide.is_empty()
    }

    #[inline(always)]
    fn each_in(&self, part: BlockBox, is_wanted: impl Fn(T) -> bool, mut visit: impl FnMut(BlockPos, T)) {
        if self.is_uniform() && !is_wanted(self.palette[0]) {
            return;
        }
        // Not `each_cell`: 1.16.1 meets shapes with z outermost, so this order leaves little to sort.
        for z in part.min.z..part.max.z + 1 {
            for y in part.min.y..part.max.y + 1 {
                for x in part.min.x..part.max.x + 1 {
                    let pos = BlockPos::new(x, y, z);
                    let class = self.get(pos);
                    if is_wanted(class) {
                        visit(pos, class);
                    }
                }
            }
        }
    }

    /// On each of x, y and z, a bit for each layer of cells that may hold a wanted block. No such layer
    /// is left out, and the answer is exact if at most one entry of the palette is unwanted.
    pub fn layers_with(&self, is_wanted: impl Fn(T) -> bool) -> [u16; 3] {
        if !self.palette.iter().any(|&class| is_wanted(class)) {
            return [0; 3];
        }
        let unwanted = self.palette.iter().position(|&class| !is_wanted(class));
        let (Some(cells), Some(unwanted @ ..256)) = (&self.narrow, unwanted) else {
            return [u16::MAX; 3];
        };
        // A row along x is compared as two words.
        let blank = u64::from_le_bytes([unwanted as u8; 8]);
        let (mut by_z, mut ys) = ([[0u64; 2]; 16], 0);
        for (y, layer) in cells.as_chunks::<256>().0.iter().enumerate() {
            let mut any = 0;
            for (sum, word) in by_z.as_flattened_mut().iter_mut().zip(layer.as_chunks().0) {
                let differences = u64::from_le_bytes(*word) ^ blank;
                *sum |= differences;
                any |= differences;
            }
            ys |= u16::from(any != 0) << y;
        }
        let by_x =
            by_z.iter().fold(0, |sum, row| sum | u128::from(row[0]) | u128::from(row[1]) << 64).to_le_bytes();
        let bits =
            |holds: [bool; 16]| holds.iter().rev().fold(0, |bits, &holds| bits << 1 | u16::from(holds));
        [bits(by_x.map(|sum| sum != 0)), ys, bits(by_z.map(|sum| sum != [0; 2]))]
    }
}

impl<T: Classify> Default for Blocks<T> {
    fn default() -> Self {
        Self {
            revision: host::blocks::revision(),
            most_sections: MAX_SECTIONS,
            classes: Vec::new(),
            sections: Vec::new(),
            places: FxHashMap::default(),
            recent: [(NO_KEY, 0); RECENT],
        }
    }
}

impl<T: Classify> Blocks<T> {
    /// A cache that keeps fewer copies than the default 8192, for a plugin that looks only nearby.
    pub fn keeping(most_sections: usize) -> Self {
        Self { most_sections, ..Self::default() }
    }

    /// Drops the copies if the blocks have changed, and says whether they have. Call it with the
    /// revision of each step or hook, and with [`host::blocks::revision`] in `act`.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = revision != self.revision;
        if changed {
            self.revision = revision;
            self.forget();
        }
        changed
    }

    /// The revision that the copies belong to, which is what hooks are told.
    #[inline]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The block in a cell.
    #[inline]
    pub fn get(&mut self, pos: BlockPos) -> T {
        self.section(pos).get(pos)
    }

    /// Visits the wanted blocks of a box, a section at a time. Much quicker than [`Blocks::get`] for each cell.
    #[inline(always)]
    pub fn each_in(
        &mut self,
        BlockBox { min, max }: BlockBox,
        is_wanted: impl Fn(T) -> bool,
        mut visit: impl FnMut(BlockPos, T),
    ) {
        for z in by_section(min.z, max.z) {
            for x in by_section(min.x, max.x) {
                for y in by_section(min.y, max.y) {
                    let (min, max) = (BlockPos::new(x.0, y.0, z.0), BlockPos::new(x.1, y.1, z.1));
                    self.section(min).each_in(BlockBox { min, max }, &is_wanted, &mut visit);
                }
            }
        }
    }

    /// The section that holds a cell.
    #[inline(always)]
    pub fn section(&mut self, pos: BlockPos) -> &Section<T> {
        let (x, y, z) = (pos.x >> 4, pos.y >> 4, pos.z >> 4);
        let slot = slot(x, y, z);
        if self.recent[slot].0 != key(x, y, z) {
            self.recent[slot] = (key(x, y, z), self.find(x, y, z));
        }
        &self.sections[self.recent[slot].1 as usize]
    }

    /// Fills a box with one block. For mechanics, whose writes take effect at once.
    pub fn fill(&mut self, area: BlockBox, block: BlockId) {
        self.revision = host::blocks::fill(area, block);
        self.forget_in(area);
    }

    /// [`Blocks::fill`] for each box in turn: the quick way to build the same in every run.
    pub fn fill_all(&mut self, fills: &[(BlockBox, BlockId)]) {
        self.revision = host::blocks::fill_all(fills);
        fills.iter().for_each(|&(area, _)| self.forget_in(area));
    }

    fn forget_in(&mut self, area: BlockBox) {
        if self.places.is_empty() {
            return;
        }
        for x in area.min.x >> 4..=area.max.x >> 4 {
            for y in area.min.y >> 4..=area.max.y >> 4 {
                for z in area.min.z >> 4..=area.max.z >> 4 {
                    if let Some(place) = self.places.remove(&key(x, y, z)) {
                        self.sections[place as usize] =
                            Section { palette: Vec::new(), narrow: None, wide: Vec::new() };
                        self.recent[slot(x, y, z)].0 = NO_KEY;
                    }
                }
            }
        }
    }

    /// The class of a block id.
    pub fn class(&mut self, id: BlockId) -> T {
        let index = usize::from(id);
        if self.classes.len() <= index {
            self.classes.resize(index + 1, None);
        }
        *self.classes[index].get_or_insert_with(|| T::classify(id, &host::blocks::describe(id)))
    }

    #[inline(never)]
    fn find(&mut self, x: i32, y: i32, z: i32) -> u32 {
        if let Some(&place) = self.places.get(&key(x, y, z)) {
            return place;
        }
        if self.sections.len() >= self.most_sections {
            self.forget();
        }
        let copy = host::blocks::get_section(x, y, z);
        let (narrow, wide) = match copy.cells.try_into() {
            Ok(narrow) => (Some(narrow), Vec::new()),
            Err(wide) => (None, wide),
        };
        let palette = copy.palette.into_iter().map(|id| self.class(id)).collect();
        let place = self.sections.len() as u32;
        self.sections.push(Section { palette, narrow, wide });
        self.places.insert(key(x, y, z), place);
        place
    }

    fn forget(&mut self) {
        self.sections.clear();
        self.places.clear();
        self.recent = [(NO_KEY, 0); RECENT];
    }
}

/// Cuts the coordinates from `first` to `last` where sections meet, and gives the first and last of each piece.
#[inline(always)]
fn by_section(mut first: i32, last: i32) -> impl Iterator<Item = (i32, i32)> {
    std::iter::from_fn(move || {
        (first <= last).then(|| {
            let piece = (first, last.min(first | 15));
            first = piece.1 + 1;
            piece
        })
    })
}

/// A section's place among the recent ones.
#[inline(always)]
fn slot(x: i32, y: i32, z: i32) -> usize {
    ((x & 3) << 4 | (y & 3) << 2 | (z & 3)) as usize
}

/// Tells apart all sections within 33 million blocks of the origin sideways, and 4 million up or down.
#[inline]
fn key(x: i32, y: i32, z: i32) -> u64 {
    (x as u64 & 0x3F_FFFF) << 41 | (z as u64 & 0x3F_FFFF) << 19 | (y as u64 & 0x7_FFFF)
}
