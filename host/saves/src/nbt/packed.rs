//! Small numbers packed into a long array, lowest bits first.

/// The bits that an index into a palette of this length needs.
pub fn width_for(palette_length: usize) -> usize {
    (usize::BITS - palette_length.saturating_sub(1).leading_zeros()) as usize
}

/// Numbers of 1 to 32 bits each.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    longs: &'a [[u8; 8]],
    width: usize,
    /// Whether a number may begin in one long and end in the next. If not, each long is padded.
    straddles: bool,
}

impl<'a> Packed<'a> {
    /// `count` numbers in either packing, or `None` if neither takes exactly this many longs.
    /// For the counts that chunks use, the two take equally many only where they agree.
    pub fn exact(longs: &'a [[u8; 8]], width: usize, count: usize) -> Option<Self> {
        let straddles = longs.len() != count.div_ceil(64 / width);
        (!straddles || longs.len() == (count * width).div_ceil(64)).then_some(Self {
            longs,
            width,
            straddles,
        })
    }

    /// `count` numbers that run on from one long into the next, or `None` if the longs are too few.
    pub fn straddling(longs: &'a [[u8; 8]], width: usize, count: usize) -> Option<Self> {
        (longs.len() >= (count * width).div_ceil(64)).then_some(Self { longs, width, straddles: true })
    }

    /// Unpacks the numbers in order, as many as `cells` holds.
    pub fn unpack<T>(self, cells: &mut [T], narrow: impl Fn(u64) -> T) {
        match (self.straddles, self.width) {
            // With the width a constant, the commonest loops unroll.
            (false, 4) => self.unpack_padded(4, cells, narrow),
            (false, 5) => self.unpack_padded(5, cells, narrow),
            (false, width) => self.unpack_padded(width, cells, narrow),
            (true, width) => {
                let mut longs = self.longs.iter();
                let (mut pending, mut bits) = (0u128, 0);
                for cell in cells {
                    if bits < width {
                        pending |=
                            u128::from(longs.next().map_or(0, |&long| u64::from_be_bytes(long))) << bits;
                        bits += 64;
                    }
                    *cell = narrow(pending as u64 & ((1 << width) - 1));
                    (pending, bits) = (pending >> (width & 63), bits - width);
                }
            }
        }
    }

    #[inline(always)]
    fn unpack_padded<T>(self, width: usize, cells: &mut [T], narrow: impl Fn(u64) -> T) {
        let fill = |cells: &mut [T], long: [u8; 8]| {
            let long = u64::from_be_bytes(long);
            for (index, cell) in cells.iter_mut().enumerate() {
                *cell = narrow(long >> (index * width) & ((1 << width) - 1));
            }
        };
        let mut groups = cells.chunks_exact_mut(64 / width);
        let whole = groups.len();
        groups.by_ref().zip(self.longs).for_each(|(group, &long)| fill(group, long));
        if let Some(&last) = self.longs.get(whole) {
            fill(groups.into_remainder(), last);
        }
    }
}
