//! Most lines of a program differ from an earlier one only in the names of their values. Such a line is not parsed:
//! its op is a copy of the earlier one, with other operands.
//!
//! The *outline* of an op is its text from its name to the end of the line or to its location, without the names of
//! values, and with the kind of token that follows. Syntax looks no further ahead, so equal outlines read alike.

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::lexer::{Cursor, EACH_BYTE, prefixed_name_in};
use super::outline::Outline;
use super::scope::Mention;
use super::{OpState, Operand, Parser, Position};
use crate::ir::{Attr, Block, Id, Location, Name, NewOp, Op, Props, Result, Type, Value};
use crate::text::syntax::Repeatable;

/// The most operands and results in a template.
const MAX_VALUES: usize = 8;
/// Few enough to fit the processor's cache.
const MAX_TEMPLATES: usize = 2048;

/// A miss costs one credit and a hit earns some. Without credit, the next ops are just parsed.
const FULL_CREDIT: u32 = 1024;
const CREDIT_OF_HIT: u32 = 3;
const OPS_WITHOUT_CREDIT: usize = 16384;
/// A small file gains less than its misses cost. A fuzzer has only small ones.
const OPS_BEFORE_TEMPLATES: usize = if cfg!(fuzzing) { 2 } else { 128 };

pub(super) enum Attempt {
    Copied,
    /// With the end of the op's outline, if it has one.
    Missed(Option<Cursor>),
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

struct Template<'a> {
    outline: Box<[u64]>,
    hash: u64,
    name: Name,
    /// For a name that is written without its dialect.
    default_dialect: Option<&'a str>,
    /// Hand-written syntax may merge equal operands, as `%i + %i` does in an affine map.
    needs_distinct_operands: bool,
    operands: SmallVec<[Slot; 3]>,
    result_types: SmallVec<[Type; 2]>,
    props: Option<Props>,
    attributes: Attr,
}

pub(super) struct Templates<'a> {
    by_outline: HashTable<Template<'a>>,
    /// Of the op that is being read.
    outline: Outline,
    mentions: Vec<Mention>,
    credit: u32,
    /// How many ops must be read before templates are tried.
    next_attempt: usize,
}

impl Default for Templates<'_> {
    fn default() -> Self {
        let (outline, mentions) = Default::default();
        Self {
            by_outline: HashTable::new(),
            outline,
            mentions,
            credit: FULL_CREDIT,
            next_attempt: OPS_BEFORE_TEMPLATES,
        }
    }
}

impl Templates<'_> {
    fn count_miss(&mut self, ops_read: usize) {
        self.credit -= 1;
        if self.credit == 0 {
            (self.credit, self.next_attempt) = (FULL_CREDIT, ops_read + OPS_WITHOUT_CREDIT);
        }
    }
}

/// The high bit is set in the lowest byte of `word` that equals `byte`, and in none below it.
#[inline(always)]
fn first_equal(word: u64, byte: u8) -> u64 {
    let difference = word ^ (EACH_BYTE * u64::from(byte));
    difference.wrapping_sub(EACH_BYTE) & !difference & (EACH_BYTE << 7)
}

impl Parser<'_> {
    /// Copies the next op from a template into the end of `block`, or else leaves the cursor where it is.
    #[inline(always)]
    pub(super) fn copy_op(&mut self, block: Block) -> Result<Attempt> {
        if self.ops_read < self.templates.next_attempt {
            return Ok(Attempt::Missed(None));
        }
        let (start, mut names) = (self.cursor, SmallVec::<[(Operand, u32); 2]>::new());
        if self.at_operand() {
            self.result_names(|name, count| names.push((name, count)))?;
        }
        let location = self.current_location();
        let outline_end = self.read_outline().map(|()| self.cursor);
        let Some(op) = outline_end.and_then(|_| self.copy_template(block, location)) else {
            self.cursor = start;
            return Ok(Attempt::Missed(outline_end));
        };
        if let Some(location) = self.optional_location()? {
            self.ir.set_op_location(op, location.or_unknown());
            self.locate_op_later(op, location);
        }
        self.name_results(op, &names, Position(start.offset)).map(|()| Attempt::Copied)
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
            let word = u64::from_le_bytes(*source.get(offset..)?.first_chunk()?);
            let marks = first_equal(word, b'%') | first_equal(word, b'\n') | first_equal(word, b'(');
            // The word is cut after its first mark.
            outline.push(word & (marks ^ marks.wrapping_sub(1)))?;
            if marks == 0 {
                offset += 8;
                continue;
            }
            let mark = offset + marks.trailing_zeros() as usize / 8;
            offset = mark + 1;
            match source[mark] {
                b'%' => {
                    let length = prefixed_name_in(source, Position(mark)).len();
                    (length > 1).then(|| mentions.push(self.values.mention(source, Position(mark), length)))?;
                    offset = mark + length;
                }
                b'(' if source[..mark].last_chunk() == Some(b" loc") => {
                    self.cursor.offset = mark - "loc".len();
                    return Some(());
                }
                b'(' => {}
                _ if source[..mark].trim_ascii_end().last() == Some(&b'{') => return None,
                _ => {
                    self.cursor.offset = mark;
                    self.advance(0);
                    return self.next_token_kind().and_then(|kind| self.templates.outline.push(kind));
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
            op_name if op_name.contains(&b'.') => Some(b'.'.into()),
            word => (word.len() <= 8).then(|| word.iter().fold(0, |kind, byte| kind << 8 | u64::from(*byte))),
        }
    }

    #[inline(always)]
    fn copy_template(&mut self, block: Block, location: Location) -> Option<Op> {
        let Templates { by_outline, outline, mentions, .. } = &self.templates;
        let template = by_outline.find(outline.hash, |template| outline.is(&template.outline))?;
        if template.default_dialect.is_some_and(|dialect| dialect != self.enclosing.default_dialect) {
            return None;
        }
        let (mut operands, mut all_dominate) = ([Value::from_index(1); MAX_VALUES], true);
        for (position, slot) in template.operands.iter().enumerate() {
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
        let Template { name, props, attributes, ref result_types, .. } = *template;
        let operands = &operands[..template.operands.len()];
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
            default_dialect = (!self.peek_keyword()?.contains(&b'.')).then_some(self.enclosing.default_dialect);
            let op = self.custom_op_name().ok().filter(|op| op.syntax.is_repeatable())?;
            needs_distinct_operands = op.definition.attachments.get::<Repeatable>().is_some();
        }
        let mut operands = SmallVec::<[Option<Slot>; MAX_VALUES]>::from_elem(None, count);
        for mention in 0..count {
            self.cursor.offset = self.templates.mentions[mention].position.0;
            let Operand { number, .. } = self.operand().ok()?;
            let (value, _) = self.defined_value(self.templates.mentions[mention], number)?;
            let position = state.operands.iter().position(|operand| *operand == value)?;
            operands[position] = Some(Slot { mention: mention as u32, number, ty: self.ir.type_of(value) });
        }
        let (operands, result_types) = (operands.into_iter().collect::<Option<_>>()?, state.result_types[..].into());
        let Templates { by_outline, outline, .. } = &mut self.templates;
        if by_outline.len() >= MAX_TEMPLATES {
            by_outline.clear();
        }
        let name = state.name;
        let template = Template {
            outline: outline.words().into(),
            hash: outline.hash,
            name,
            default_dialect,
            needs_distinct_operands,
            operands,
            result_types,
            props,
            attributes,
        };
        let entry = by_outline.entry(outline.hash, |other| outline.is(&other.outline), |other| other.hash);
        entry.insert(template);
        Some(())
    }
}
