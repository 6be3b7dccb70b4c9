//! Telling the system which memory comes next. No result depends on these hints.

use std::mem::MaybeUninit;

/// Less than this does not repay a system call.
const MIN_PREFAULT: usize = 32 << 10;

/// The most bytes to prefault at once. More would leave the cache, and keep other threads from mapping memory too long.
pub const STEP: usize = 256 << 10;

/// Less than this does not repay starting a thread.
pub const BYTES_BEFORE_THREADS: usize = 4 << 20;

/// Less than this often comes sooner in small pages, which a virtual machine's host has not taken back.
const MIN_FOR_HUGE_PAGES: usize = 128 << 20;

/// Has the system provide all of `room`, which is about to be filled. A fault for each page takes half as long again.
#[inline]
pub fn prefault<T>(room: &mut [T]) {
    if size_of_val(room) >= MIN_PREFAULT {
        room.chunks_mut(STEP / size_of::<T>()).for_each(|step| advise(step, Advice::Populate));
    }
}

/// For `room` that is about to be filled from its start. Huge pages take a third of the time to provide and to free.
pub fn prefer_huge_pages<T>(room: &mut [T]) {
    if size_of_val(room) >= MIN_FOR_HUGE_PAGES {
        advise(room, Advice::HugePages);
    }
}

/// Copies `parts` into `room`, which is as long as all of them and probably untouched.
pub fn fill(mut room: &mut [MaybeUninit<u8>], parts: &[&[u8]]) {
    prefault(room);
    for part in parts {
        let place = room.split_off_mut(..part.len()).expect("there is room for each part");
        // SAFETY: the lengths are equal, and a mutable borrow overlaps no other.
        unsafe { place.as_mut_ptr().copy_from_nonoverlapping(part.as_ptr().cast(), part.len()) };
    }
    assert!(room.is_empty());
}

enum Advice {
    Populate,
    HugePages,
}

#[cfg(target_os = "linux")]
fn advise<T>(room: &mut [T], advice: Advice) {
    let (start, length) = (room.as_mut_ptr().cast::<u8>(), size_of_val(room));
    let advice = match advice {
        Advice::Populate => libc::MADV_POPULATE_WRITE,
        Advice::HugePages => libc::MADV_HUGEPAGE,
    };
    // SAFETY: it only reads a setting.
    let offset = start.addr() % unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    // SAFETY: neither advice changes the content of any memory or the right to use it.
    unsafe { libc::madvise(start.wrapping_sub(offset).cast(), offset + length, advice) };
}

#[cfg(not(target_os = "linux"))]
fn advise<T>(_: &mut [T], _: Advice) {}
