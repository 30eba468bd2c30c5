//! Memory whose size the input decides.

/// Makes room for `total` items in all.
pub fn reserve<T>(items: &mut Vec<T>, total: usize) {
    items.reserve_exact(total.saturating_sub(items.len()));
    #[cfg(target_os = "linux")]
    prefer_huge_pages(items.spare_capacity_mut());
}

/// Makes room for `more` items on the way to the `promised` number, which may be a lie.
///
/// Room grows eightfold through sizes that end exactly on the promise, so a false promise takes
/// little memory and a true one copies little.
pub fn grow_toward<T>(items: &mut Vec<T>, more: usize, promised: usize) {
    const SMALLEST: usize = 1 << 16;
    let needed = items.len() + more;
    if needed <= items.capacity() {
        return;
    }
    let mut room = promised;
    while room / 8 >= needed.max(SMALLEST) {
        room /= 8;
    }
    reserve(items, room);
}

/// First touching a large grid in 4 KiB pages costs more than scanning its text.
#[cfg(target_os = "linux")]
fn prefer_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies inside `memory`, and this advice changes no contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
