//! The arena of one module: its records, and handles that notice when a record is gone.

use std::any::Any;
use std::ops::Deref;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex};

use smallvec::SmallVec;

use super::garbage::Garbage;
use super::given_names::GivenNames;
use super::id::define_id;
use super::lazy::{BodyId, LazyState};
use super::table::Table;
use super::undo::Log;
use super::{Attr, Block, Id, Interner, Location, Name, Op, Props, Region, ResourceGroup, Span, Str, Type, Use, Value};

/// One cache line.
#[repr(align(64))]
pub(super) struct OpData {
    pub name: Name,
    pub parent: Option<Block>,
    pub previous: Option<Op>,
    pub next: Option<Op>,
    /// Rises along the block while the block has `order_credit`. Atomic so that readers can renumber.
    pub order: AtomicU32,
    pub operands: Span<Use>,
    pub results: Span<Value>,
    pub location: Location,
    pub props: Option<Props>,
    pub attributes: Attr,
    pub structure: Option<Structure>,
    pub is_erased: bool,
    /// See [`Ir::append_op`].
    pub is_repeat: bool,
}

define_id!(pub(super) Structure);

/// What only ops with regions or successors have.
#[derive(Clone)]
pub(super) struct StructureData {
    pub regions: SmallVec<[Region; 4]>,
    /// Uses of the successors' labels.
    pub successors: Span<Use>,
    /// Set while the regions are not loaded.
    pub body: Option<BodyId>,
}

#[derive(Clone, Default)]
pub(super) struct RegionData {
    pub parent: Option<Op>,
    pub index: u32,
    pub first: Option<Block>,
    pub last: Option<Block>,
    /// See [`Ir::blocks_revision`].
    pub revision: u64,
    pub is_erased: bool,
}

#[derive(Default)]
pub(super) struct BlockData {
    pub parent: Option<Region>,
    pub previous: Option<Block>,
    pub next: Option<Block>,
    pub first: Option<Op>,
    pub last: Option<Op>,
    /// A hidden value that branches use, so that predecessors are just its use-list. Made on first use.
    pub label: Option<Value>,
    pub arguments: SmallVec<[Value; 4]>,
    pub argument_locations: SmallVec<[Location; 2]>,
    /// How many ops insertions may yet renumber to keep the block in order; 0 if it is out of order.
    pub order_credit: AtomicU32,
    /// See [`Ir::ops_revision`].
    pub revision: u64,
    pub is_erased: bool,
}

/// 16 bytes.
#[derive(Clone)]
pub(super) struct ValueData {
    pub ty: Type,
    pub first_use: Option<Use>,
    owner: u32,
    /// The position among the owner's results or arguments, above two bits for the kind of owner.
    position_and_kind: u32,
}

/// What defines a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueOwner {
    Result(Op, usize),
    Argument(Block, usize),
    /// Stands for a value that a parser has not reached yet.
    Placeholder,
    /// An argument that was erased, or a placeholder that was resolved.
    Erased,
}

impl ValueData {
    #[inline]
    pub fn new(ty: Type, owner: ValueOwner) -> Self {
        let mut value = Self { ty, first_use: None, owner: 0, position_and_kind: 0 };
        value.set_owner(owner);
        value
    }

    #[inline]
    pub fn set_owner(&mut self, owner: ValueOwner) {
        (self.owner, self.position_and_kind) = match owner {
            ValueOwner::Result(op, position) => (op.index() as u32, (position as u32) << 2),
            ValueOwner::Argument(block, position) => (block.index() as u32, (position as u32) << 2 | 1),
            ValueOwner::Placeholder => (0, 2),
            ValueOwner::Erased => (0, 3),
        };
    }

    #[inline]
    pub fn owner(&self) -> ValueOwner {
        let position = (self.position_and_kind >> 2) as usize;
        match self.position_and_kind & 3 {
            0 => ValueOwner::Result(Op::from_raw(self.owner), position),
            1 => ValueOwner::Argument(Block::from_raw(self.owner), position),
            2 => ValueOwner::Placeholder,
            _ => ValueOwner::Erased,
        }
    }
}

/// 16 bytes: a node of its value's doubly linked use-list.
#[derive(Clone)]
pub(super) struct UseData {
    pub value: Value,
    pub user: Op,
    pub previous: Option<Use>,
    pub next: Option<Use>,
}

const _: () = assert!(size_of::<OpData>() == 64 && size_of::<ValueData>() == 16 && size_of::<UseData>() == 16);

// What a slot holds before its first use.

impl Default for OpData {
    #[inline]
    fn default() -> Self {
        Self {
            name: Name::from_raw(1),
            parent: None,
            previous: None,
            next: None,
            order: AtomicU32::new(0),
            operands: Span::EMPTY,
            results: Span::EMPTY,
            // Unlike `UNKNOWN` it leaves no byte undefined, so a page is filled from registers.
            location: Location::Position { file: Str::from_raw(1), line: 0, column: 0 },
            props: None,
            attributes: Attr::EMPTY_DICTIONARY,
            structure: None,
            is_erased: true,
            is_repeat: false,
        }
    }
}

impl Default for StructureData {
    fn default() -> Self {
        Self { regions: SmallVec::new(), successors: Span::EMPTY, body: None }
    }
}

impl Default for ValueData {
    #[inline]
    fn default() -> Self {
        Self::new(Type::NONE, ValueOwner::Erased)
    }
}

impl Default for UseData {
    #[inline]
    fn default() -> Self {
        Self { value: Value::from_raw(1), user: Op::from_raw(1), previous: None, next: None }
    }
}

/// All the operations of a module, attached or not. It dereferences to its [`Interner`].
///
/// Methods take ids of this `Ir` that are not erased, and panic on others: code that keeps an id across edits that
/// it does not control keeps a [`Handle`].
pub struct Ir {
    pub(super) ops: Table<Op, OpData>,
    pub(super) structures: Table<Structure, StructureData>,
    pub(super) regions: Table<Region, RegionData>,
    pub(super) blocks: Table<Block, BlockData>,
    pub(super) values: Table<Value, ValueData>,
    pub(super) uses: Table<Use, UseData>,
    pub(super) given_names: GivenNames,
    pub(super) log: Log,
    pub(super) ops_in_segment: usize,
    pub(super) lazy: LazyState,
    pub(super) garbage: Garbage,
    /// Where the printer keeps the names of values from one call to the next.
    pub(crate) printer_cache: Mutex<Option<Box<dyn Any + Send>>>,
    pub(super) interner: Arc<Interner>,
    definitions: Arc<dyn Any + Send + Sync>,
    pub spellings: Option<Arc<super::Spellings>>,
    /// Resources that came with the file and that no known attribute refers to.
    pub foreign_resources: Vec<ResourceGroup>,
    pub(super) resource_index: super::resource_keys::ResourceIndex,
    /// The producer and the bytecode version of each file that the module's original was read from, if it is a copy.
    pub inherited_producers: Vec<(Box<[u8]>, u64)>,
}

impl Deref for Ir {
    type Target = Interner;

    #[inline]
    fn deref(&self) -> &Interner {
        &self.interner
    }
}

impl Ir {
    /// An empty arena. `definitions` is kept for the `schema` layer, which offers `Ir::new`.
    pub fn with_definitions(definitions: Arc<dyn Any + Send + Sync>, interner: Arc<Interner>) -> Self {
        Self {
            ops: Table::new(),
            structures: Table::new(),
            regions: Table::new(),
            blocks: Table::new(),
            values: Table::new(),
            uses: Table::new(),
            given_names: GivenNames::default(),
            log: Log::default(),
            ops_in_segment: 0,
            lazy: LazyState::default(),
            garbage: Garbage::default(),
            printer_cache: Mutex::default(),
            interner,
            definitions,
            spellings: None,
            foreign_resources: Vec::new(),
            resource_index: Default::default(),
            inherited_producers: Vec::new(),
        }
    }

    pub fn interner(&self) -> &Arc<Interner> {
        &self.interner
    }

    pub fn definitions(&self) -> &Arc<dyn Any + Send + Sync> {
        &self.definitions
    }

    /// Whether `entity` was erased. Sound only while its slot cannot have been reused, which is for as long as
    /// the savepoint that was open at the time stays open.
    #[inline]
    pub fn is_erased(&self, entity: impl Entity) -> bool {
        entity.is_erased_in(self)
    }

    #[inline]
    pub fn handle<I: Entity>(&self, id: I) -> Handle<I> {
        Handle { id, generation: id.generation_in(self) }
    }

    /// The id behind `handle`, unless it was erased. `handle` must come from this `Ir`.
    #[inline(always)]
    pub fn resolve<I: Entity>(&self, handle: Handle<I>) -> Option<I> {
        (handle.id.generation_in(self) == handle.generation && !self.is_erased(handle.id)).then_some(handle.id)
    }
}

/// An id that can be kept across any edit: [`Ir::resolve`] tells whether it still means the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle<I> {
    id: I,
    generation: u32,
}

/// An id that a [`Handle`] can hold.
pub trait Entity: Id {
    fn generation_in(self, ir: &Ir) -> u32;
    fn is_erased_in(self, ir: &Ir) -> bool;
}

impl Entity for Op {
    #[inline]
    fn generation_in(self, ir: &Ir) -> u32 {
        ir.ops.generation(self)
    }

    #[inline]
    fn is_erased_in(self, ir: &Ir) -> bool {
        ir.ops[self].is_erased
    }
}

impl Entity for Region {
    fn generation_in(self, ir: &Ir) -> u32 {
        ir.regions.generation(self)
    }

    fn is_erased_in(self, ir: &Ir) -> bool {
        ir.regions[self].is_erased
    }
}

impl Entity for Block {
    fn generation_in(self, ir: &Ir) -> u32 {
        ir.blocks.generation(self)
    }

    fn is_erased_in(self, ir: &Ir) -> bool {
        ir.blocks[self].is_erased
    }
}

impl Entity for Value {
    #[inline]
    fn generation_in(self, ir: &Ir) -> u32 {
        ir.values.generation(self)
    }

    #[inline]
    fn is_erased_in(self, ir: &Ir) -> bool {
        match ir.values[self].owner() {
            ValueOwner::Result(op, _) => ir.is_erased(op),
            ValueOwner::Argument(block, _) => ir.is_erased(block),
            ValueOwner::Placeholder => false,
            ValueOwner::Erased => true,
        }
    }
}
