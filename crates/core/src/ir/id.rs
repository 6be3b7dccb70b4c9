//! Typed 32-bit ids, and runs of them.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// A position in one of a module's tables. Never zero, so an `Option` of one is 4 bytes too.
///
/// Ids depend on how a module was built and on thread timing: output must not depend on their values.
pub trait Id: Copy + Eq + Hash + Debug {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! define_id {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(in crate::ir) const fn from_raw(raw: u32) -> Self {
                Self(std::num::NonZeroU32::new(raw).expect("ids start at 1"))
            }
        }

        impl $crate::ir::Id for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self::from_raw(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize
            }
        }
    };
}
pub(super) use define_id;

define_id!(
    /// An operation.
    pub Op
);
define_id!(
    /// A list of blocks, held by an operation.
    pub Region
);
define_id!(
    /// A list of operations, with arguments.
    pub Block
);
define_id!(
    /// An operation's result or a block's argument.
    pub Value
);
define_id!(
    /// One operand slot of one operation.
    pub Use
);

/// Consecutive ids, such as an op's results. It borrows nothing, so the IR can be edited while iterating over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<I> {
    pub(super) start: u32,
    pub(super) end: u32,
    id: PhantomData<I>,
}

impl<I: Id> Span<I> {
    pub const EMPTY: Self = Self::new(0, 0);

    #[inline]
    pub(super) const fn new(start: u32, end: u32) -> Self {
        Self { start, end, id: PhantomData }
    }

    pub(super) fn single(id: I) -> Self {
        Self::new(id.index() as u32, id.index() as u32 + 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<I> {
        (index < self.len()).then(|| I::from_index(self.start as usize + index))
    }

    /// The id at `index`. Panics if there is none.
    #[inline]
    pub fn at(&self, index: usize) -> I {
        self.get(index).expect("no operand or result at this position")
    }

    /// The part at the positions `range`. Panics if it reaches past the end.
    pub fn slice(&self, range: std::ops::Range<usize>) -> Self {
        assert!(range.start <= range.end && range.end <= self.len(), "no operands or results at these positions");
        Self::new(self.start + range.start as u32, self.start + range.end as u32)
    }

    /// Where `part`, which is a [`Span::slice`] of this, starts in it.
    pub fn offset_of(&self, part: Self) -> usize {
        (part.start - self.start) as usize
    }
}

impl<I: Id> Iterator for Span<I> {
    type Item = I;

    #[inline]
    fn next(&mut self) -> Option<I> {
        let first = self.get(0)?;
        self.start += 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.end - self.start) as usize;
        (len, Some(len))
    }
}

impl<I: Id> DoubleEndedIterator for Span<I> {
    #[inline]
    fn next_back(&mut self) -> Option<I> {
        let last = self.get(self.len().checked_sub(1)?);
        self.end -= 1;
        last
    }
}

impl<I: Id> ExactSizeIterator for Span<I> {}
