//! Memory for short runs.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, UnsafeCell};

/// An allocator for a plugin whose runs take about a millisecond. The standard one begins by growing the
/// instance's memory, which costs the host system calls in every run of a sweep, and stalls its other threads.
///
/// It hands out its bytes in order, and takes back only the latest. What does not fit comes from [`System`].
pub struct Arena<const BYTES: usize> {
    bytes: UnsafeCell<[u8; BYTES]>,
    used: Cell<usize>,
}

// SAFETY: a plugin has one thread.
unsafe impl<const BYTES: usize> Sync for Arena<BYTES> {}

impl<const BYTES: usize> Arena<BYTES> {
    /// For a static that is the `#[global_allocator]`.
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self { bytes: UnsafeCell::new([0; BYTES]), used: Cell::new(0) }
    }

    /// Where in the arena a block begins, if it is one of its own.
    fn offset_of(&self, block: *mut u8) -> Option<usize> {
        Some(block.addr().wrapping_sub(self.bytes.get().addr())).filter(|&offset| offset < BYTES)
    }
}

// SAFETY: every live block of the arena lies below `used`, and each new one is aligned and begins at or
// above it. All other blocks are made, changed and freed by `System`.
unsafe impl<const BYTES: usize> GlobalAlloc for Arena<BYTES> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let base = self.bytes.get().cast::<u8>();
        let start = (base.addr() + self.used.get()).next_multiple_of(layout.align()) - base.addr();
        if start.saturating_add(layout.size()) > BYTES {
            return unsafe { System.alloc(layout) };
        }
        self.used.set(start + layout.size());
        base.wrapping_add(start)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match self.offset_of(block) {
            Some(start) if start + layout.size() == self.used.get() => self.used.set(start),
            Some(_) => {}
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if self.offset_of(block).is_none() {
            return unsafe { System.realloc(block, layout, size) };
        }
        let moved = unsafe { self.alloc(Layout::from_size_align_unchecked(size, layout.align())) };
        if !moved.is_null() {
            unsafe { moved.copy_from_nonoverlapping(block, layout.size().min(size)) };
        }
        moved
    }
}
