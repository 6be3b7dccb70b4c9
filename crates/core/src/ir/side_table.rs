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
    fn add_page(&mut self, page: usize) -> &mut [T; PAGE] {
        let blank = std::iter::repeat_with(T::default).take(PAGE).collect::<Box<[T]>>().try_into();
        self.put_page(page, blank.unwrap_or_else(|_| unreachable!("it has the size of a page")))
    }
}

impl<I, T> SideTable<I, T> {
    /// Whether it was never written.
    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        self.pages.is_empty()
    }

    pub(super) fn entries_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.pages.iter_mut().flatten().flat_map(|page| page.iter_mut())
    }

    fn put_page(&mut self, number: usize, page: Box<[T; PAGE]>) -> &mut [T; PAGE] {
        self.pages.resize_with(self.pages.len().max(number + 1), || None);
        self.pages[number].insert(page)
    }

    /// Moves each page to the one of `parts` that `owners` names for it.
    pub(super) fn lend<'a>(&mut self, owners: &[Option<u32>], parts: impl Iterator<Item = &'a mut Self>)
    where
        Self: 'a,
    {
        let mut parts: Vec<&mut Self> = parts.collect();
        for (number, (page, owner)) in self.pages.iter_mut().zip(owners).enumerate().rev() {
            if let Some(owner) = owner
                && let Some(page) = page.take()
            {
                parts[*owner as usize].put_page(number, page);
            }
        }
    }

    /// Takes over the pages of `part`.
    pub(super) fn join(&mut self, part: Self) {
        let pages = part.pages.into_iter().enumerate().filter_map(|(number, page)| Some((number, page?)));
        pages.for_each(|(number, page)| _ = self.put_page(number, page));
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
            return &mut self.add_page(page)[id.index() % PAGE];
        }
        &mut self.pages[page].as_mut().expect("the page is there")[id.index() % PAGE]
    }
}
