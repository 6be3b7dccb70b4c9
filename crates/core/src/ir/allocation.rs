//! Running out of memory as an error, where Rust would end the process.
//!
//! A buffer whose size the input decides grows through [`reserve`]. All the small requests are covered by [`Allocator`]:
//! it holds some memory back, gives that up when a request fails, and has the work stop at its next [`check`].

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

use super::{Error, Result, unwind};

/// The pieces are never touched, so they take only address space.
const PIECE: Layout = Layout::new::<[u8; 16 << 20]>();
const PIECES: usize = 4;

static HELD_BACK: [AtomicPtr<u8>; PIECES] = [const { AtomicPtr::new(null_mut()) }; PIECES];
static IS_SHORT: AtomicBool = AtomicBool::new(false);

/// The system's allocator, with a second try.
pub struct Allocator;

// SAFETY: each method passes its arguments to the system's, whose failure leaves all as it was and so can be retried.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that the system asks for.
        with_retry(layout.size(), || unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        with_retry(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        with_retry(size.saturating_sub(layout.size()), || unsafe { System.realloc(old, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(old, layout) }
    }
}

#[inline(always)]
fn with_retry(size: usize, request: impl Fn() -> *mut u8) -> *mut u8 {
    let memory = request();
    if memory.is_null() && make_room(size) { request() } else { memory }
}

/// Frees what was held back, unless that is too little for `size` bytes.
#[cold]
fn make_room(size: usize) -> bool {
    if size > PIECES * PIECE.size() {
        return false;
    }
    IS_SHORT.store(true, Ordering::Relaxed);
    for piece in HELD_BACK.iter().map(|slot| slot.swap(null_mut(), Ordering::AcqRel)).filter(|it| !it.is_null()) {
        // SAFETY: it came from `hold_back` with this layout, and the swap made this thread its only owner.
        unsafe { System.dealloc(piece, PIECE) };
    }
    true
}

/// Takes the memory that [`Allocator`] falls back on, and says whether it has all of it.
pub fn hold_back() -> bool {
    for slot in HELD_BACK.iter().filter(|slot| slot.load(Ordering::Acquire).is_null()) {
        // SAFETY: the layout is not empty. A piece that another thread put there meanwhile is ours after the swap.
        unsafe {
            let other = slot.swap(System.alloc(PIECE), Ordering::AcqRel);
            if !other.is_null() {
                System.dealloc(other, PIECE);
            }
        }
    }
    HELD_BACK.iter().all(|slot| !slot.load(Ordering::Acquire).is_null())
}

/// Fails if a request has failed, and there is still no room to spare.
#[inline]
pub fn check() -> Result<()> {
    if IS_SHORT.load(Ordering::Relaxed) { recover() } else { Ok(()) }
}

#[cold]
fn recover() -> Result<()> {
    if hold_back() {
        IS_SHORT.store(false, Ordering::Relaxed);
        return Ok(());
    }
    // The caller needs some memory to handle the error.
    make_room(0);
    Err(Error::out_of_memory())
}

/// Makes room for `additional` items, or raises the error by [`unwind`].
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, additional: usize) {
    if items.capacity() - items.len() < additional {
        grow(items, additional).unwrap_or_else(|error| unwind::raise(error));
    }
}

fn grow<T>(items: &mut Vec<T>, additional: usize) -> Result<()> {
    // Doubling may be too much, where an eighth more is not.
    let modest = additional.max(items.len() / 8);
    items.try_reserve(additional).or_else(|_| items.try_reserve_exact(modest)).map_err(|_| Error::out_of_memory())?;
    check()
}

/// A vector with room for `count` items; see [`reserve`].
pub fn with_capacity<T>(count: usize) -> Vec<T> {
    let mut items = Vec::new();
    reserve(&mut items, count);
    items
}

/// A copy of `items`; see [`reserve`].
pub fn copy<T: Copy>(items: &[T]) -> Vec<T> {
    let mut copy = with_capacity(items.len());
    copy.extend_from_slice(items);
    copy
}
