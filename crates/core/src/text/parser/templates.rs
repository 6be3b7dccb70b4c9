//! Most lines of a program differ from an earlier one only in the names of their values. Such a line is not parsed:
//! its op is a copy of the earlier one, with other operands.
//!
//! The *outline* of an op is its text from its name to the end of the line or to its location, without the names of
//! values, and with the kind of token that follows. Syntax looks no further ahead, so equal outlines read alike.

use std::ops::Range;

use hashbrown::HashTable;

use super::lexer::{Cursor, has_dot, prefixed_name_in};
use super::outline::{Chunk, Outline};
use super::scan::{CHUNK, positions_of};
use super::scope::Mention;
use super::{OpState, Parser, Position};
use crate::ir::{Attr, Block, Id, Location, Name, NewOp, Op, Props, Result, Type, Value};

/// The most operands and results in a template.
const MAX_VALUES: usize = 8;
/// Few enough to fit the processor's cache.
const MAX_TEMPLATES: usize = 2048;

const FIRST_CAPACITY: usize = 200;
/// A miss costs one credit and a hit earns some. Without credit, the next ops are just parsed.
const FULL_CREDIT: u32 = 1024;
const CREDIT_OF_HIT: u32 = 3;
const OPS_WITHOUT_CREDIT: usize = 16384;
/// A small file gains less than its misses cost. A fuzzer has only small ones.
const OPS_BEFORE_TEMPLATES: usize = if cfg!(fuzzing) { 2 } else { 16 };

pub(super) enum Attempt {
    Copied,
    /// With the end of the op's outline, if it has one.
    Missed(Option<Cursor>),
}

/// How the ops of a custom syntax may be copied.
#[derive(Clone, Copy)]
pub(super) struct Repeats {
    /// See [`Template::needs_distinct_operands`].
    pub needs_distinct_operands: bool,
}

/// One operand of a template.
#[derive(Clone, Copy)]
struct Slot {
    /// Which of the line's names it is.
    mention: u32,
    /// What follows the name as `#1`.
    number: u32,
    ty: Type,
}

/// Its lists lie in those of [`Templates`].
struct Template<'a> {
    outline: Range<usize>,
    hash: u64,
    name: Name,
    /// For a name that is written without its dialect.
    default_dialect: Option<&'a str>,
    /// Hand-written syntax may merge equal operands, as `%i + %i` does in an affine map.
    needs_distinct_operands: bool,
    operands: Range<usize>,
    result_types: Range<usize>,
    props: Option<Props>,
    attributes: Attr,
}

pub(super) struct Templates<'a> {
    all: Vec<Template<'a>>,
    /// Positions in `all`.
    by_outline: HashTable<u32>,
    chunks: Vec<Chunk>,
    slots: Vec<Slot>,
    types: Vec<Type>,
    /// Of the op that is being read.
    outline: Outline,
    mentions: Vec<Mention>,
    credit: u32,
    /// How many ops must be read before templates are tried.
    next_attempt: usize,
}

impl Default for Templates<'_> {
    fn default() -> Self {
        let (all, by_outline, chunks, slots, types, outline, mentions) = Default::default();
        Self {
            all,
            by_outline,
            chunks,
            slots,
            types,
            outline,
            mentions,
            credit: FULL_CREDIT,
            next_attempt: OPS_BEFORE_TEMPLATES,
        }
    }
}

impl<'a> Templates<'a> {
    /// Keeps `template` in place of any other with its hash.
    fn insert(&mut self, template: Template<'a>) {
        let (all, hash) = (&mut self.all, template.hash);
        let hash_of = |position: &u32| all[*position as usize].hash;
        self.by_outline.entry(hash, |other| hash_of(other) == hash, hash_of).insert(all.len() as u32);
        all.push(template);
    }

    /// Makes room for one more template.
    fn make_room(&mut self) {
        if self.all.is_empty() {
            self.by_outline = HashTable::with_capacity(FIRST_CAPACITY);
            self.all.reserve(FIRST_CAPACITY);
            self.chunks.reserve(4 * FIRST_CAPACITY);
            self.slots.reserve(2 * FIRST_CAPACITY);
            self.types.reserve(FIRST_CAPACITY);
        } else if self.all.len() == MAX_TEMPLATES {
            self.by_outline.clear();
            self.all.clear();
            self.chunks.clear();
            self.slots.clear();
            self.types.clear();
        }
    }

    fn count_miss(&mut self, ops_read: usize) {
        self.credit -= 1;
        if self.credit == 0 {
            (self.credit, self.next_attempt) = (FULL_CREDIT, ops_read + OPS_WITHOUT_CREDIT);
        }
    }
}

/// Adds `items` to `list`, and says where they are.
fn append<T: Copy>(list: &mut Vec<T>, items: &[T]) -> Range<usize> {
    list.extend_from_slice(items);
    list.len() - items.len()..list.len()
}

impl Parser<'_> {
    /// Copies the next op from a template into the end of `block`, or else leaves the cursor where it is.
    #[inline(always)]
    pub(super) fn copy_op(&mut self, block: Block) -> Result<Attempt> {
        if self.ops_read < self.templates.next_attempt {
            return Ok(Attempt::Missed(None));
        }
        let (start, mut name, mut name_count) = (self.cursor, None, 0);
        if self.at_operand() {
            self.result_names(|operand, count| (name, name_count) = (Some((operand, count)), name_count + 1))?;
        }
        let location = self.current_location();
        let outline_end = (name_count <= 1).then(|| self.read_outline()).flatten().map(|()| self.cursor);
        let Some(op) = outline_end.and_then(|_| self.copy_template(block, location)) else {
            self.cursor = start;
            return Ok(Attempt::Missed(outline_end));
        };
        if let Some(location) = self.optional_location()? {
            self.ir.set_op_location(op, location.or_unknown());
            self.locate_op_later(op, location);
        }
        self.name_results(op, name.as_slice(), Position(start.offset)).map(|()| Attempt::Copied)
    }

    /// Fills in `state` from the op's name on, and returns its properties and discardable attributes.
    #[inline(always)]
    pub(super) fn parse_op(
        &mut self,
        state: &mut OpState,
        outline_end: Option<Cursor>,
    ) -> Result<(Option<Props>, Attr)> {
        let is_generic = self.peek() == b'"';
        let (props, attributes) = if is_generic { self.generic_op(state)? } else { self.custom_op(state)? };
        if let Some(end) = outline_end {
            self.templates.count_miss(self.ops_read);
            if end.offset == self.cursor.offset && state.regions.is_empty() && state.successors.is_empty() {
                self.add_template(state, is_generic, props, attributes);
                self.cursor = end;
            }
        }
        Ok((props, attributes))
    }

    /// Moves the cursor past the outline. `None` if the op has none that could make a template.
    #[inline(always)]
    fn read_outline(&mut self) -> Option<()> {
        let (source, mut offset) = (self.source, self.cursor.offset);
        let Templates { outline, mentions, .. } = &mut self.templates;
        outline.clear();
        mentions.clear();
        loop {
            // With the byte before it, so that few parentheses but that of `loc(` are marked.
            let window: &[u8; CHUNK + 1] = source.get(offset.wrapping_sub(1)..)?.first_chunk()?;
            let (chunk, before) = (window.last_chunk()?, window.first_chunk()?);
            let marks = positions_of(*b"%\n", chunk) | positions_of(*b"(", chunk) & positions_of(*b"c", before);
            let count = (marks.trailing_zeros() as usize + 1).min(CHUNK);
            outline.push(chunk, count)?;
            offset += count;
            if marks == 0 {
                continue;
            }
            let mark = offset - 1;
            match source[mark] {
                b'%' => {
                    let length = prefixed_name_in(source, Position(mark)).len();
                    (length > 1).then(|| mentions.push(self.values.mention(source, Position(mark), length)))?;
                    offset = mark + length;
                }
                b'(' if source[..mark].last_chunk() == Some(b" loc") => {
                    self.cursor.offset = mark - "loc".len();
                    return outline.finish(0);
                }
                b'(' => {}
                _ if source[..mark].trim_ascii_end().last() == Some(&b'{') => return None,
                _ => {
                    self.cursor.offset = mark;
                    self.advance(0);
                    return self.next_token_kind().and_then(|kind| self.templates.outline.finish(kind));
                }
            }
        }
    }

    /// Equal for two tokens only if no syntax tells them apart without reading them.
    #[inline(always)]
    fn next_token_kind(&self) -> Option<u64> {
        if let first @ (b'%' | b'}' | b'^' | b'"') = self.peek() {
            return Some(first.into());
        }
        match self.peek_keyword()? {
            op_name if has_dot(op_name) => Some(b'.'.into()),
            word => (word.len() <= 8).then(|| word.iter().fold(0, |kind, byte| kind << 8 | u64::from(*byte))),
        }
    }

    #[inline(always)]
    fn copy_template(&mut self, block: Block, location: Location) -> Option<Op> {
        let Templates { all, by_outline, chunks, slots, types, outline, mentions, .. } = &self.templates;
        let template =
            &all[*by_outline.find(outline.hash, |other| all[*other as usize].hash == outline.hash)? as usize];
        outline.is(&chunks[template.outline.clone()]).then_some(())?;
        if template.default_dialect.is_some_and(|dialect| dialect != self.enclosing.default_dialect) {
            return None;
        }
        let (mut operands, mut all_dominate) = ([Value::from_index(1); MAX_VALUES], true);
        for (position, slot) in slots[template.operands.clone()].iter().enumerate() {
            // Forward references and errors are left to the op's own syntax.
            let (value, dominates) = self.defined_value(mentions[slot.mention as usize], slot.number)?;
            if self.ir.type_of(value) != slot.ty
                || template.needs_distinct_operands && operands[..position].contains(&value)
            {
                return None;
            }
            operands[position] = value;
            all_dominate &= dominates;
        }
        let Template { name, props, attributes, .. } = *template;
        let (operands, result_types) = (&operands[..template.operands.len()], &types[template.result_types.clone()]);
        let new = NewOp { operands, result_types, props, attributes, ..NewOp::new(name, location) };
        let (op, _) = self.ir.append_op(block, new, all_dominate);
        self.templates.credit = FULL_CREDIT.min(self.templates.credit + CREDIT_OF_HIT);
        Some(op)
    }

    /// Makes a template of the op in `state`, if its names tell which operand is which. Moves the cursor.
    fn add_template(
        &mut self,
        state: &OpState,
        is_generic: bool,
        props: Option<Props>,
        attributes: Attr,
    ) -> Option<()> {
        let count = state.operands.len();
        (count == self.templates.mentions.len() && count.max(state.result_types.len()) <= MAX_VALUES).then_some(())?;
        let (mut default_dialect, mut needs_distinct_operands) = (None, false);
        if !is_generic {
            self.cursor.offset = state.position.0;
            default_dialect = (!has_dot(self.peek_keyword()?)).then_some(self.enclosing.default_dialect);
            needs_distinct_operands = state.repeats?.needs_distinct_operands;
        }
        let mut operands = [Slot { mention: u32::MAX, number: 0, ty: Type::NONE }; MAX_VALUES];
        for mention in 0..count {
            let position = self.templates.mentions[mention].position;
            self.cursor.offset = position.0;
            self.advance(self.prefixed_name_at(position).len());
            let number = if self.peek() == b'#' { self.result_number().ok()? } else { 0 };
            let (value, _) = self.defined_value(self.templates.mentions[mention], number)?;
            let position = state.operands.iter().position(|operand| *operand == value)?;
            operands[position] = Slot { mention: mention as u32, number, ty: self.ir.type_of(value) };
        }
        operands[..count].iter().all(|slot| slot.mention != u32::MAX).then_some(())?;
        let templates = &mut self.templates;
        templates.make_room();
        let template = Template {
            outline: append(&mut templates.chunks, templates.outline.chunks()),
            hash: templates.outline.hash,
            name: state.name,
            default_dialect,
            needs_distinct_operands,
            operands: append(&mut templates.slots, &operands[..count]),
            result_types: append(&mut templates.types, &state.result_types),
            props,
            attributes,
        };
        templates.insert(template);
        Some(())
    }
}
