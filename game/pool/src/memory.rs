//! The memory of a large batch's rows. It comes in the system's huge pages, whose addresses are quicker
//! to look up: that is about a tenth of a large crowd's tick.

use std::{
    alloc::{AllocError, Allocator, Global, Layout},
    ptr::NonNull,
    sync::Arc,
};

const HUGE_PAGE: Layout = match Layout::from_size_align(2 << 20, 2 << 20) {
    Ok(layout) => layout,
    Err(_) => panic!("that is a power of two"),
};

/// It is freed with the last list that lies in it.
#[derive(Debug)]
struct Block(NonNull<u8>);

// SAFETY: It owns its memory, and only ever hands out parts that do not overlap.
unsafe impl Send for Block {}
unsafe impl Sync for Block {}

impl Block {
    fn new() -> Option<Self> {
        let start = Global.allocate(HUGE_PAGE).ok()?.cast::<u8>();
        #[cfg(target_os = "linux")]
        // SAFETY: This is only advice, about memory that the block owns.
        unsafe {
            libc::madvise(start.as_ptr().cast(), HUGE_PAGE.size(), libc::MADV_HUGEPAGE);
        }
        Some(Self(start))
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: It was allocated so.
        unsafe { Global.deallocate(self.0, HUGE_PAGE) }
    }
}

/// What is left of the block that a batch is filling.
#[derive(Debug, Default)]
pub(super) struct Blocks(Option<(Arc<Block>, usize)>);

/// Where one list of rows lies: in a part of a block, or else wherever the allocator puts it.
#[derive(Debug, Default)]
pub struct RowMemory(Option<(Arc<Block>, usize)>);

impl Blocks {
    /// An empty list with room for exactly so many.
    pub fn list_for<T>(&mut self, count: usize) -> Vec<T, RowMemory> {
        let part = Layout::array::<T>(count).ok().and_then(|layout| self.part(layout));
        let Some((block, offset)) = part else { return Vec::new_in(RowMemory::default()) };
        // SAFETY: The part lies in the block, fits so many, and is given to no other list.
        unsafe {
            let start = block.0.add(offset).cast().as_ptr();
            Vec::from_raw_parts_in(start, 0, count, RowMemory(Some((block, offset))))
        }
    }

    fn part(&mut self, layout: Layout) -> Option<(Arc<Block>, usize)> {
        let room = layout.align_to(64).ok()?.pad_to_align();
        (1..=HUGE_PAGE.size()).contains(&room.size()).then_some(())?;
        let (block, used) = match self.0.take() {
            Some((block, used)) if used + room.size() <= HUGE_PAGE.size() => (block, used),
            _ => (Arc::new(Block::new()?), 0),
        };
        self.0 = Some((block.clone(), used + room.size()));
        used.is_multiple_of(room.align()).then_some((block, used))
    }
}

// SAFETY: A list's part stays valid while this holds its block, and all else is the global allocator's.
unsafe impl Allocator for RowMemory {
    fn allocate(&self, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
        Global.allocate(layout)
    }

    unsafe fn deallocate(&self, list: NonNull<u8>, layout: Layout) {
        let is_part = |(block, offset): &(Arc<Block>, usize)| {
            block.0.addr().get() + offset == list.addr().get()
        };
        if !self.0.as_ref().is_some_and(is_part) {
            // SAFETY: It came from `allocate`.
            unsafe { Global.deallocate(list, layout) }
        }
    }
}
