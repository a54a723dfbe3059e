//! Hints that start to fetch from memory what will soon be needed.

/// Starts to fetch something from memory, which takes longer than stepping several actors.
#[inline(always)]
pub fn prefetch<T: ?Sized>(soon_read: &T) {
    fetch_lines::<T, false>(soon_read);
}

/// The same, for something that will be changed. That must also be taken from the other cores.
#[inline(always)]
pub fn prefetch_to_write<T: ?Sized>(soon_written: &T) {
    fetch_lines::<T, true>(soon_written);
}

/// The same, for only the line of the cache that one of its bytes is in.
#[inline(always)]
pub fn prefetch_byte_to_write<T>(soon_written: &T, byte: usize) {
    fetch_line::<T, true>(soon_written, byte);
}

#[inline(always)]
fn fetch_lines<T: ?Sized, const TO_WRITE: bool>(value: &T) {
    let size = size_of_val(value);
    (0..size.div_ceil(64)).for_each(|line| fetch_line::<T, TO_WRITE>(value, 64 * line));
    if size > 16 && align_of_val(value) < 64 {
        fetch_line::<T, TO_WRITE>(value, size - 1);
    }
}

#[inline(always)]
fn fetch_line<T: ?Sized, const TO_WRITE: bool>(_value: &T, _byte: usize) {
    // SAFETY: Every x86-64 processor takes these instructions, and they are only hints.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::{
            asm,
            x86_64::{_MM_HINT_T0, _mm_prefetch},
        };
        let line = std::ptr::from_ref(_value).cast::<i8>().wrapping_add(_byte);
        if TO_WRITE {
            asm!("prefetchw [{}]", in(reg) line.addr(), options(nomem, nostack, preserves_flags));
        } else {
            _mm_prefetch::<_MM_HINT_T0>(line);
        }
    }
}
