//! glibc keeps what a level has freed, in pieces that the next level often cannot use.

/// Returns freed memory to the system, and has large blocks returned at once from now on.
pub fn give_back_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const M_MMAP_THRESHOLD: i32 = -3;
        unsafe extern "C" {
            safe fn mallopt(option: i32, value: i32) -> i32;
            safe fn malloc_trim(pad: usize) -> i32;
        }
        mallopt(M_MMAP_THRESHOLD, 2 << 20);
        malloc_trim(0);
    }
}
