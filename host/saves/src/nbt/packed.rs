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
        let Self { longs, width, straddles } = self;
        let (mut longs, mut pending, mut bits) = (longs.iter(), 0u128, 0);
        for cell in cells {
            if bits < width {
                let long = u128::from(longs.next().map_or(0, |&long| u64::from_be_bytes(long)));
                (pending, bits) = if straddles { (pending | long << bits, bits + 64) } else { (long, 64) };
            }
            *cell = narrow(pending as u64 & ((1 << width) - 1));
            (pending, bits) = (pending >> (width & 63), bits - width);
        }
    }

    /// The same for numbers of 4 to 8 bits, eight at a time. `cells` must hold all, in whole eights.
    pub(crate) fn unpack_bytes(self, cells: &mut [u8]) {
        let Self { longs, width, straddles } = self;
        if straddles {
            let long =
                |index: usize| u128::from(longs.get(index).map_or(0, |&long| u64::from_be_bytes(long)));
            for (index, eight) in cells.as_chunks_mut().0.iter_mut().enumerate() {
                let (first, bit) = (index * width / 8, index * width % 8 * 8);
                *eight = spread(((long(first) | long(first + 1) << 64) >> bit) as u64, width);
            }
            return;
        }
        let sixteen = |long| {
            let long = u64::from_be_bytes(long);
            [long, long.unbounded_shr(8 * width as u32)].map(|eight| spread(eight, width))
        };
        // A long may hold fewer than sixteen, and the next then overwrites the rest.
        for (start, &long) in (0..).step_by(64 / width).zip(longs) {
            match cells[start..].first_chunk_mut::<16>() {
                Some(room) => room.copy_from_slice(sixteen(long).as_flattened()),
                None => cells[start..].iter_mut().zip(sixteen(long).concat()).for_each(|(cell, n)| *cell = n),
            }
        }
    }
}

/// Gives each of the lowest eight numbers a byte, by moving apart fours, then twos, then ones.
#[inline]
fn spread(mut numbers: u64, width: usize) -> [u8; 8] {
    for (group, starts) in [(4, 1), (2, 0x1_0000_0001), (1, 0x1_0001_0001_0001)] {
        let mask = ((1 << (group * width)) - 1) * starts;
        numbers = numbers & mask | (numbers >> (group * width) & mask) << (group * 8);
    }
    numbers.to_le_bytes()
}
