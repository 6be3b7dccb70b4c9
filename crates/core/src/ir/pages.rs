//! The memory behind tables' pages.
//!
//! It is taken in slabs of many pages, because allocators grow a thread's heap with a system call for each small request.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use super::memory::prefault;
use super::threads::lock;

pub(super) const PAGE_BITS: u32 = 8;
pub(super) const PAGE: usize = 1 << PAGE_BITS;

const MAX_PAGES_IN_SLAB: usize = 64;

/// How many bytes of a slab become resident at once, in a table of so many windows that an unused one does not show.
const WINDOW: usize = 128 << 10;
const MIN_WINDOWS: usize = 16;

/// It lives as long as a [`PageSource`] of the family that made it.
pub(super) type Page<T> = &'static mut [T; PAGE];

/// Makes the pages of one table. Its forks are its family: they share page numbers and may hold one another's pages.
pub(super) struct PageSource<T> {
    /// Never grows past its capacity, so its records never move.
    slab: Vec<T>,
    pages_made: usize,
    family: Arc<Family<T>>,
}

struct Family<T> {
    page_count: AtomicU32,
    full_slabs: Mutex<Vec<Vec<T>>>,
}

impl<T> PageSource<T> {
    pub fn new() -> Self {
        let family = Family { page_count: AtomicU32::new(0), full_slabs: Mutex::default() };
        Self { slab: Vec::new(), pages_made: 0, family: Arc::new(family) }
    }

    pub fn fork(&self) -> Self {
        Self { slab: Vec::new(), pages_made: 0, family: self.family.clone() }
    }

    pub fn is_related_to(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.family, &other.family)
    }

    /// The first of `count` consecutive page numbers that nobody in the family has.
    pub fn reserve_numbers(&self, count: usize) -> usize {
        self.family.page_count.fetch_add(count as u32, Ordering::Relaxed) as usize
    }

    /// A page of default records.
    ///
    /// # Safety
    /// The page must not be used once the whole family is dropped.
    pub unsafe fn make(&mut self) -> Page<T>
    where
        T: Default,
    {
        if self.slab.capacity() - self.slab.len() < PAGE {
            self.replace_slab(PAGE * self.pages_made.clamp(1, MAX_PAGES_IN_SLAB));
        }
        let (start, window) = (self.slab.len(), (WINDOW / size_of::<T>()).next_multiple_of(PAGE));
        let family_size = || self.family.page_count.load(Ordering::Relaxed) as usize * PAGE;
        if start.is_multiple_of(window) && family_size() >= MIN_WINDOWS * window {
            self.slab.spare_capacity_mut().chunks_mut(window).take(1).for_each(prefault);
        }
        self.slab.resize_with(start + PAGE, T::default);
        self.pages_made += 1;
        // SAFETY: these records were just made, and the slab never moves or looks at them before the family drops it.
        unsafe { &mut *self.slab.as_mut_ptr().add(start).cast() }
    }

    fn replace_slab(&mut self, capacity: usize) {
        let full = std::mem::replace(&mut self.slab, Vec::with_capacity(capacity));
        if !full.is_empty() {
            lock(&self.family.full_slabs).push(full);
        }
    }
}

impl<T> Drop for PageSource<T> {
    fn drop(&mut self) {
        self.replace_slab(0);
    }
}
