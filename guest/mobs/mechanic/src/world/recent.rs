//! What was last worked out for boxes of cells. A mob asks about the same few for many ticks.

use tickloom_sdk::{BlockBox, BlockPos};

const SLOT_BITS: u32 = 11;

/// Each box has one slot, which it shares with others.
pub struct Recent<T>(Vec<(Option<BlockBox>, T)>);

impl<T: Default> Default for Recent<T> {
    fn default() -> Self {
        Self((0..1 << SLOT_BITS).map(|_| (None, T::default())).collect())
    }
}

impl<T> Recent<T> {
    /// `work_out` gets the value of whichever box had the slot before.
    #[inline(always)]
    pub fn get(&mut self, cells: BlockBox, work_out: impl FnOnce(&mut T)) -> &T {
        let mix = |BlockPos { x, y, z }| {
            x.wrapping_add(y.wrapping_mul(0x1_0DCD)).wrapping_add(z.wrapping_mul(0x2C1B_3C6D)) as u32
        };
        let hash = mix(cells.min).wrapping_mul(31).wrapping_add(mix(cells.max)).wrapping_mul(0x9E37_79B9);
        let (known, value) = &mut self.0[(hash >> (u32::BITS - SLOT_BITS)) as usize];
        if known.replace(cells) != Some(cells) {
            work_out(value);
        }
        value
    }
}
