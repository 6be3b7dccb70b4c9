//! The first pass: ops become words that refer to tables of their own.
//!
//! An index in the file depends on all that came before it. A draft does not, so threads can make one each.

use std::hash::{Hash, Hasher};

use super::Base;
use super::orders::Orders;
use crate::bytecode::codes::has;
use crate::ir::memory::prefault;
use crate::ir::{
    Attr, Block, BodyId, Error, ErrorKind, HashMap, Id, Ir, Location, MAX_NESTING, Name, Op, OpFields, Props, Region,
    Result, SideTable, Str, Type, Value, interrupt, stack,
};

const WORDS_BETWEEN_POLLS: usize = 1 << 16;

/// Room that is never filled costs only address space, while growing touches new memory twice.
const MAX_RESERVED_VALUES: usize = 1 << 17;

/// How many recent positions are looked at for a repeat. Most positions are unique, so a map would not pay.
const RECENT_POSITIONS: usize = 256;

/// The kinds of word. Each says what its payload is.
pub mod tag {
    pub const NUMBER: u32 = 0;
    /// A slot on the stack of values.
    pub const VALUE: u32 = 1;
    /// An index into `types`.
    pub const TYPE: u32 = 2;
    /// An index into `headers`. A location follows.
    pub const OP: u32 = 3;
    pub const OP_WITH_ORDERS: u32 = 4;
    /// An index into `types`. A location follows.
    pub const ARGUMENT: u32 = 5;
    /// Whether use-list orders follow.
    pub const ARGUMENTS_END: u32 = 6;
    /// An index into `positions`.
    pub const POSITION: u32 = 7;
    /// An index into `locations`.
    pub const LOCATION: u32 = 8;
    /// The slot of value number 0 in the isolated regions that begin.
    pub const ENTER: u32 = 9;
    pub const LEAVE: u32 = 10;
    /// An index into `bodies`.
    pub const BODY: u32 = 11;
    pub const NOTHING: u32 = 12;
}

#[derive(Clone, Copy)]
pub struct Word(u32);

impl Word {
    const TAG_BITS: u32 = 4;

    #[inline(always)]
    pub fn new(tag: u32, payload: usize) -> Self {
        assert!(payload >> (u32::BITS - Self::TAG_BITS) == 0, "a function holds at most 2^28 entities of a kind");
        Self((payload as u32) << Self::TAG_BITS | tag)
    }

    #[inline(always)]
    pub fn tag(self) -> u32 {
        self.0 & ((1 << Self::TAG_BITS) - 1)
    }

    #[inline(always)]
    pub fn payload(self) -> usize {
        (self.0 >> Self::TAG_BITS) as usize
    }
}

/// Distinct keys in the order in which they first came, each with an op that has it, for errors to point at.
pub struct Numbered<K> {
    pub keys: Vec<(K, Op)>,
    numbers: HashMap<K, u32>,
}

impl<K> Default for Numbered<K> {
    fn default() -> Self {
        Self { keys: Vec::new(), numbers: HashMap::default() }
    }
}

impl<K: Copy + Eq + Hash> Numbered<K> {
    #[inline(always)]
    fn number(&mut self, key: K, op: Op) -> usize {
        match self.numbers.get(&key) {
            Some(number) => *number as usize,
            None => self.add(key, op),
        }
    }

    #[inline(never)]
    fn add(&mut self, key: K, op: Op) -> usize {
        self.numbers.insert(key, self.keys.len() as u32);
        self.keys.push((key, op));
        self.keys.len() - 1
    }
}

/// What many ops have in common.
#[derive(Clone, Copy)]
pub struct Header {
    pub name: Name,
    pub props: Option<Props>,
    pub attributes: Attr,
    /// Which of results, operands, successors and regions the op has.
    pub mask: u8,
    /// The type of its only result, and then how many operands it has. With several results, words give both.
    pub result: Option<Type>,
    pub operand_count: u32,
}

/// A [`Header`] as three numbers, which stay in registers while they are hashed and compared.
#[derive(Clone, Copy, Eq)]
pub struct PackedHeader(u64, u64, u64);

impl Header {
    #[inline(always)]
    fn packed(self) -> PackedHeader {
        let pair = |high: usize, low: usize| (high as u64) << 32 | low as u64;
        PackedHeader(
            pair(self.name.index(), self.props.map_or(0, Id::index)),
            pair(self.attributes.index(), self.result.map_or(0, Id::index)),
            pair(self.mask.into(), self.operand_count as usize),
        )
    }
}

impl PackedHeader {
    pub fn unpacked(self) -> Header {
        fn id<I: Id>(word: u64) -> Option<I> {
            (word as u32 != 0).then(|| I::from_index(word as u32 as usize))
        }
        let (name, attributes) = (Name::from_index((self.0 >> 32) as usize), Attr::from_index((self.1 >> 32) as usize));
        Header {
            name,
            props: id(self.0),
            attributes,
            mask: (self.2 >> 32) as u8,
            result: id(self.1),
            operand_count: self.2 as u32,
        }
    }
}

impl Hash for PackedHeader {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0, self.1 ^ self.2 << 20).hash(state);
    }
}

impl PartialEq for PackedHeader {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (self.0 ^ other.0) | (self.1 ^ other.1) | (self.2 ^ other.2) == 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// An index into `files`.
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

#[derive(Default)]
pub struct Draft {
    pub words: Vec<Word>,
    pub headers: Numbered<PackedHeader>,
    pub types: Numbered<Type>,
    /// Those that are interned, and the positions that the base file has.
    pub locations: Numbered<Location>,
    pub files: Numbered<Str>,
    pub positions: Vec<Position>,
    pub bodies: Vec<BodyId>,
    /// Encoded use-list orders, each with the index of the word that it goes before.
    pub orders: Vec<(usize, Vec<u8>)>,
}

pub struct Drafter<'a> {
    ir: &'a Ir,
    base: Option<&'a Base>,
    draft: Draft,
    /// A block whose ops other drafts hold.
    left_out: Option<Block>,
    /// The values of each open region.
    values: Orders,
    slots: SideTable<Value, u32>,
    block_numbers: SideTable<Block, u32>,
    /// The index of each interned location in the draft. One that gives another location is left from an earlier draft.
    location_numbers: SideTable<Attr, u32>,
    /// The lowest slot that was used since the innermost op began.
    lowest_used: usize,
    recent_positions: [usize; RECENT_POSITIONS],
    /// Positions before this one are not used again, so that the file does not depend on where a draft begins.
    first_recent: usize,
    next_poll: usize,
    /// How many words and positions the last draft had.
    last_sizes: (usize, usize),
}

impl<'a> Drafter<'a> {
    pub fn new(ir: &'a Ir, base: Option<&'a Base>) -> Self {
        Self {
            ir,
            base,
            draft: Draft::default(),
            left_out: None,
            values: Orders::with_capacity(ir.value_capacity().min(MAX_RESERVED_VALUES)),
            slots: SideTable::new(),
            block_numbers: SideTable::new(),
            location_numbers: SideTable::new(),
            lowest_used: usize::MAX,
            recent_positions: [0; RECENT_POSITIONS],
            first_recent: 0,
            next_poll: 0,
            last_sizes: (0, 0),
        }
    }

    /// The IR section, but for the ops of `left_out`, which is the last block in `root`.
    pub fn root(&mut self, root: Op, left_out: Option<Block>) -> Result<Draft> {
        self.left_out = left_out;
        self.push(tag::NUMBER, 1 << 1);
        self.op(root, self.ir.op_fields(root), None, 0)?;
        Ok(self.finish())
    }

    /// Ops of the block that was left out. They have no results.
    pub fn part(&mut self, ops: &[Op]) -> Result<Draft> {
        // Parts are mostly alike, so this one is unlikely to outgrow its vectors.
        self.draft.headers.numbers.reserve(200);
        self.draft.headers.keys.reserve(200);
        self.draft.words.reserve(self.last_sizes.0.max(4000) * 9 / 8);
        self.draft.positions.reserve(self.last_sizes.1.max(1000) * 9 / 8);
        prefault(&mut self.draft.words.spare_capacity_mut()[..self.last_sizes.0]);
        prefault(&mut self.draft.positions.spare_capacity_mut()[..self.last_sizes.1]);
        for &op in ops {
            self.first_recent = self.draft.positions.len();
            self.op(op, self.ir.op_fields(op), None, 1)?;
        }
        Ok(self.finish())
    }

    fn finish(&mut self) -> Draft {
        (self.next_poll, self.last_sizes) = (0, (self.draft.words.len(), self.draft.positions.len()));
        self.recent_positions.fill(0);
        self.draft.orders.sort_unstable_by_key(|(word, _)| *word);
        std::mem::take(&mut self.draft)
    }

    #[inline(always)]
    fn push(&mut self, tag: u32, payload: usize) {
        self.draft.words.push(Word::new(tag, payload));
    }

    /// `first_slot` is that of the op's first result, if its results have numbers.
    #[inline(always)]
    fn op(&mut self, op: Op, fields: OpFields, first_slot: Option<usize>, depth: u32) -> Result<()> {
        let (ir, OpFields { name, location, props, attributes, operands, results, .. }) = (self.ir, fields);
        let part = |count: usize, bit: u8| if count > 0 { bit } else { 0 };
        let mut mask = part(results.len(), has::RESULTS) | part(operands.len(), has::OPERANDS);
        if fields.has_structure {
            mask |= part(ir.successors(op).len(), has::SUCCESSORS) | part(ir.region_count(op), has::REGIONS);
        }
        let (result, operand_count) = match results.len() {
            0 | 1 => (results.get(0).map(|result| ir.type_of(result)), operands.len() as u32),
            _ => (None, 0),
        };
        let header =
            self.draft.headers.number(Header { name, props, attributes, mask, result, operand_count }.packed(), op);
        let head = self.draft.words.len();
        self.push(tag::OP, header);
        self.location(location, op);
        if results.len() > 1 {
            self.several_results(op);
        }
        for operand in operands {
            let (value, next) = (ir.used_value(operand), ir.next_use(operand));
            let slot = self.slots[value] as usize;
            if !self.values.note_use(slot, value, operand, next) {
                return Err(self.refusal(op, "uses a value that is not defined in the IR that is written"));
            }
            self.lowest_used = self.lowest_used.min(slot);
            self.push(tag::VALUE, slot);
        }
        if mask & has::SUCCESSORS != 0 {
            self.successors(op, depth)?;
        }
        if let Some(first) = first_slot {
            self.values.place(first..first + results.len(), head..self.draft.words.len());
        }
        if mask & has::REGIONS != 0 { self.regions(op, depth) } else { Ok(()) }
    }

    #[inline(always)]
    fn location(&mut self, location: Location, op: Op) {
        match location {
            Location::Position { file, line, column } if !self.base.is_some_and(|base| base.has_position(location)) => {
                let file = match self.draft.positions.last() {
                    Some(last) if self.draft.files.keys[last.file as usize].0 == file => last.file,
                    _ => self.draft.files.number(file, op) as u32,
                };
                let (position, positions) = (Position { file, line, column }, &mut self.draft.positions);
                let recent = &mut self.recent_positions[(line ^ column << 3) as usize % RECENT_POSITIONS];
                if *recent <= self.first_recent || positions[*recent - 1] != position {
                    positions.push(position);
                    *recent = positions.len();
                }
                let index = *recent - 1;
                self.push(tag::POSITION, index);
            }
            Location::Position { .. } => {
                let index = self.draft.locations.number(location, op);
                self.push(tag::LOCATION, index);
            }
            Location::Interned(attr) => {
                let (number, keys) = (&mut self.location_numbers[attr], &mut self.draft.locations.keys);
                if keys.get(*number as usize).is_none_or(|(key, _)| *key != location) {
                    *number = keys.len() as u32;
                    keys.push((location, op));
                }
                let index = *number as usize;
                self.push(tag::LOCATION, index);
            }
        }
    }

    fn several_results(&mut self, op: Op) {
        self.push(tag::NUMBER, self.ir.results(op).len());
        for ty in self.ir.result_types(op) {
            let ty = self.draft.types.number(ty, op);
            self.push(tag::TYPE, ty);
        }
        if let count @ 1.. = self.ir.operand_uses(op).len() {
            self.push(tag::NUMBER, count);
        }
    }

    fn successors(&mut self, op: Op, depth: u32) -> Result<()> {
        self.push(tag::NUMBER, self.ir.successors(op).len());
        for block in self.ir.successors(op) {
            if depth == 0 || self.ir.block_region(block) != self.ir.op_region(op) {
                return Err(self.refusal(op, "branches to a block outside its region"));
            }
            self.push(tag::NUMBER, self.block_numbers[block] as usize);
        }
        Ok(())
    }

    #[inline(never)]
    fn regions(&mut self, op: Op, depth: u32) -> Result<()> {
        let (count, start) = (self.ir.region_count(op), self.draft.words.len());
        self.push(tag::NUMBER, count << 1 | 1);
        if let Some(body) = self.ir.unloaded_body(op) {
            self.push(tag::BODY, self.draft.bodies.len());
            self.draft.bodies.push(body);
            return Ok(());
        }
        if depth > MAX_NESTING {
            return Err(self.refusal(op, &format!("lies in regions that nest more than {MAX_NESTING} levels deep")));
        }
        let (first_slot, lowest_outside) = (self.values.len(), std::mem::replace(&mut self.lowest_used, usize::MAX));
        self.push(tag::ENTER, first_slot);
        stack::at_level(depth, || {
            self.ir.regions(op).iter().try_for_each(|region| self.region(*region, op, depth + 1))
        })?;
        if self.lowest_used >= first_slot {
            self.push(tag::LEAVE, 0);
        } else {
            self.draft.words[start] = Word::new(tag::NUMBER, count << 1);
            self.draft.words[start + 1] = Word::new(tag::NOTHING, 0);
        }
        self.lowest_used = self.lowest_used.min(lowest_outside);
        Ok(())
    }

    fn region(&mut self, region: Region, owner: Op, depth: u32) -> Result<()> {
        let (ir, scope) = (self.ir, self.values.open());
        let mut block_count = 0;
        for block in ir.blocks(region) {
            if block_count > 0 {
                self.block_numbers[block] = block_count;
            }
            block_count += 1;
            ir.arguments(block).iter().for_each(|argument| self.declare(*argument));
            for op in ir.block_ops(block) {
                ir.results(op).for_each(|result| self.declare(result));
            }
        }
        // Most values have an op with a location of its own and two operands.
        let value_count = self.values.len() - scope.first_slot;
        self.draft.words.reserve(5 * value_count);
        self.draft.locations.keys.reserve(value_count);
        self.push(tag::NUMBER, block_count as usize);
        if block_count > 0 {
            self.push(tag::NUMBER, value_count);
        }
        let mut slot = scope.first_slot;
        for block in ir.blocks(region) {
            slot = self.block(block, slot, owner, depth)?;
        }
        self.values.close(scope, ir, &mut self.draft);
        Ok(())
    }

    #[inline(always)]
    fn declare(&mut self, value: Value) {
        self.slots[value] = self.values.len() as u32;
        self.values.declare(value);
    }

    /// Takes and returns the slot of the next value.
    fn block(&mut self, block: Block, mut slot: usize, owner: Op, depth: u32) -> Result<usize> {
        let (ir, arguments, start) = (self.ir, self.ir.arguments(block), self.draft.words.len());
        self.push(tag::NOTHING, 0);
        if !arguments.is_empty() {
            self.push(tag::NUMBER, arguments.len());
            for &argument in arguments {
                let ty = self.draft.types.number(ir.type_of(argument), owner);
                self.push(tag::ARGUMENT, ty);
                self.location(ir.value_location(argument), owner);
            }
            let head = self.draft.words.len();
            self.push(tag::ARGUMENTS_END, 0);
            self.values.place(slot..slot + arguments.len(), head..head + 1);
            slot += arguments.len();
        }
        let (mut op_count, mut next, is_left_out) = (0, ir.first_op(block), self.left_out == Some(block));
        while let Some(op) = next {
            let fields = ir.op_fields(op);
            (op_count, next) = (op_count + 1, fields.next);
            if self.draft.words.len() >= self.next_poll {
                self.next_poll += WORDS_BETWEEN_POLLS;
                interrupt::poll()?;
            }
            if !is_left_out {
                self.op(op, fields, Some(slot), depth)?;
                slot += fields.results.len();
            }
        }
        self.draft.words[start] = Word::new(tag::NUMBER, op_count << 1 | usize::from(!arguments.is_empty()));
        Ok(slot)
    }

    #[cold]
    fn refusal(&self, op: Op, reason: &str) -> Error {
        self.ir.op_error(op, reason).with_kind(ErrorKind::Argument)
    }
}
