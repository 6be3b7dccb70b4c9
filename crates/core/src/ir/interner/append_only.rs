//! A list that any thread reads without a lock while another adds to it.

use std::marker::PhantomData;
use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

use crate::ir::threads::lock;

const PAGE: usize = 128;

/// Items never move, and a lookup is three loads. `S` is whatever else the lock of the adding thread guards.
pub struct AppendOnly<T, S> {
    len: AtomicUsize,
    /// The start of the last of [`Storage::directories`].
    directory: AtomicPtr<AtomicPtr<T>>,
    storage: Mutex<(Storage<T>, S)>,
    /// Threads share the items.
    items: PhantomData<T>,
}

/// No inner vector grows past its capacity, so what they hold stays in place.
struct Storage<T> {
    pages: Vec<Vec<T>>,
    /// Each lists where the pages start. One that is full stays, since a reader may still be looking at it.
    directories: Vec<Vec<AtomicPtr<T>>>,
}

impl<T, S: Default> Default for AppendOnly<T, S> {
    fn default() -> Self {
        let storage = Storage { pages: Vec::new(), directories: Vec::new() };
        let storage = Mutex::new((storage, S::default()));
        Self { len: AtomicUsize::new(0), directory: AtomicPtr::default(), storage, items: PhantomData }
    }
}

impl<T, S> AppendOnly<T, S> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.len.load(Ordering::Acquire)
    }

    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<&T> {
        // SAFETY: `Appender::push` stores the length after the item, its page and a directory that lists that page. So
        // these are seen here, or a later directory is. None of them changes or is freed before the list is dropped.
        (position < self.count()).then(|| unsafe {
            let page = (*self.directory.load(Ordering::Acquire).add(position / PAGE)).load(Ordering::Relaxed);
            &*page.add(position % PAGE)
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..).map_while(|position| self.get(position))
    }

    /// Runs `work` while no other thread can add items.
    #[inline(always)]
    pub fn locked<R>(&self, work: impl FnOnce(Appender<'_, T, S>, &mut S) -> R) -> R {
        let mut guard = lock(&self.storage);
        let (storage, state) = &mut *guard;
        work(Appender { list: self, storage }, state)
    }
}

pub struct Appender<'a, T, S> {
    list: &'a AppendOnly<T, S>,
    storage: &'a mut Storage<T>,
}

impl<T, S> Appender<'_, T, S> {
    /// Adds the item that `make` gives for its position, and returns that position.
    #[inline(always)]
    pub fn push(mut self, make: impl FnOnce(usize) -> T) -> usize {
        let position = self.list.len.load(Ordering::Relaxed);
        let item = make(position);
        if position / PAGE == self.storage.pages.len() {
            self.add_page();
        }
        self.storage.pages[position / PAGE].push(item);
        self.list.len.store(position + 1, Ordering::Release);
        position
    }

    #[cold]
    fn add_page(&mut self) {
        let Storage { pages, directories } = &mut *self.storage;
        if directories.last().is_none_or(|last| last.len() == last.capacity()) {
            let mut larger = Vec::with_capacity((2 * pages.len()).max(32));
            larger.extend(pages.iter_mut().map(|page| AtomicPtr::new(page.as_mut_ptr())));
            directories.push(larger);
        }
        let (mut page, directory) = (Vec::with_capacity(PAGE), directories.last_mut().expect("a directory has room"));
        directory.push(AtomicPtr::new(page.as_mut_ptr()));
        pages.push(page);
        self.list.directory.store(directory.as_mut_ptr(), Ordering::Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_sees_each_item_whole_while_others_are_added() {
        let (list, count) = (AppendOnly::<Box<usize>, ()>::default(), 100 * PAGE);
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..count / 2).for_each(|_| _ = list.locked(|end, ()| end.push(Box::new))));
            }
            while let Some(seen) = Some(list.count()).filter(|seen| *seen < count) {
                assert!(seen == 0 || list.get(seen - 1).is_some_and(|item| **item == seen - 1));
            }
        });
        assert!(list.iter().map(|item| **item).eq(0..count));
    }
}
