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

type List = OnceLock<Box<Node<dyn Send + Sync>>>;

/// Each is made as a `Node<Option<T>>`, where `kind` is the type of `T`.
struct Node<V: ?Sized> {
    kind: TypeId,
    rest: List,
    value: V,
}

impl Node<dyn Send + Sync> {
    fn new<T: Any + Send + Sync>(value: Option<T>) -> Box<Self> {
        Box::new(Node { kind: TypeId::of::<T>(), rest: List::new(), value })
    }

    /// Unlike a downcast, it reads nothing but the node, which is seldom in the cache.
    #[inline(always)]
    fn value<T: Any>(&self) -> Option<&Option<T>> {
        // SAFETY: `new` makes every node, and gives it this kind only with a value of this type.
        (self.kind == TypeId::of::<T>())
            .then(|| unsafe { &(*std::ptr::from_ref(self).cast::<Node<Option<T>>>()).value })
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
        nodes.filter_map(|node| node.value()).last()?.as_ref()
    }

    /// Attaches `value`, unless there is a `T` already, and returns the one that stays.
    pub fn attach<T: Any + Send + Sync>(&self, value: T) -> &T {
        let (mut value, mut list) = (Some(value), self.list_of::<T>());
        loop {
            let node = list.get_or_init(|| Node::new(value.take()));
            match node.value() {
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

    #[inline]
    pub fn get_or_attach<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        self.get().unwrap_or_else(|| self.attach(make()))
    }
}

impl fmt::Debug for Attachments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Attachments")
    }
}
