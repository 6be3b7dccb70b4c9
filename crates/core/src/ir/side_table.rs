//! What an analysis knows about each entity, kept apart from the IR.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::id::Id;
use super::pages::PAGE;
use super::table::page_of;

/// A map from ids to values in which every id starts with the default value.
///
/// Pages appear as they are written, so a table costs in proportion to the part of a module that it is used on.
#[derive(Clone)]
pub struct SideTable<I, T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
    default: T,
    id: PhantomData<I>,
}

impl<I: Id, T: Default> SideTable<I, T> {
    pub fn new() -> Self {
        Self { pages: Vec::new(), default: T::default(), id: PhantomData }
    }

    #[cold]
    fn add_page(&mut self, page: usize) {
        if self.pages.len() <= page {
            self.pages.resize_with(page + 1, || None);
        }
        self.pages[page] = std::iter::repeat_with(T::default).take(PAGE).collect::<Box<[T]>>().try_into().ok();
    }
}

impl<I: Id, T: Default> Default for SideTable<I, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<I: Id, T> Index<I> for SideTable<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        match self.pages.get(page_of(id)) {
            Some(Some(page)) => &page[id.index() % PAGE],
            _ => &self.default,
        }
    }
}

impl<I: Id, T: Default> IndexMut<I> for SideTable<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        let page = page_of(id);
        if !matches!(self.pages.get(page), Some(Some(_))) {
            self.add_page(page);
        }
        &mut self.pages[page].as_mut().expect("the page was just added")[id.index() % PAGE]
    }
}
