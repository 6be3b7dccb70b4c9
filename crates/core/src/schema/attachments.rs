//! Behaviour that later layers hang on a definition: custom syntax, verifiers, folders, patterns.

use std::any::{Any, TypeId};
use std::fmt;
use std::hash::BuildHasher;
use std::sync::OnceLock;

const BUCKETS: usize = 16;

/// At most one current value of each type, in a hash table of lists. Nothing is freed before the table is, so reading
/// takes no lock.
#[derive(Default)]
pub struct Attachments([List; BUCKETS]);

type List = OnceLock<Box<Node>>;

struct Node {
    /// That of `T`, which spares a lookup the call through `value`.
    kind: TypeId,
    /// An `Option<T>`.
    value: Box<dyn Any + Send + Sync>,
    rest: List,
}

impl Node {
    fn new<T: Any + Send + Sync>(value: Option<T>) -> Box<Self> {
        Box::new(Self { kind: TypeId::of::<T>(), value: Box::new(value), rest: List::new() })
    }
}

impl Attachments {
    #[inline(always)]
    fn list_of<T: Any>(&self) -> &List {
        &self.0[foldhash::fast::FixedState::default().hash_one(TypeId::of::<T>()) as usize % BUCKETS]
    }

    #[inline]
    pub fn get<T: Any>(&self) -> Option<&T> {
        let nodes = std::iter::successors(self.list_of::<T>().get(), |node| node.rest.get());
        nodes.filter(|node| node.kind == TypeId::of::<T>()).last()?.value.downcast_ref::<Option<T>>()?.as_ref()
    }

    /// Attaches `value`, unless there is a `T` already, and returns the one that stays.
    pub fn attach<T: Any + Send + Sync>(&self, value: T) -> &T {
        let (mut value, mut list) = (Some(value), self.list_of::<T>());
        loop {
            let node = list.get_or_init(|| Node::new(value.take()));
            match node.value.downcast_ref() {
                Some(Some(attached)) => return attached,
                _ => list = &node.rest,
            }
        }
    }

    /// Replaces or removes the `T`. The list grows each time, so call it only for a change.
    pub fn set<T: Any + Send + Sync>(&self, value: Option<T>) {
        let (mut value, mut list) = (Some(value), self.list_of::<T>());
        while value.is_some() {
            list = &list.get_or_init(|| Node::new(value.take().flatten())).rest;
        }
    }

    pub fn get_or_attach<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        self.get().unwrap_or_else(|| self.attach(make()))
    }
}

impl fmt::Debug for Attachments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Attachments")
    }
}
