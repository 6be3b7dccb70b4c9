//! Operations: their results, their names, and the generic form.

use std::mem::replace;

use smallvec::SmallVec;

use super::errors::text;
use super::lexer::{Cursor, starts_word};
use super::templates::{Attempt, Repeats};
use super::{OpState, Operand, Parser, Position};
use crate::ir::{Attr, Block, Error, HashMap, Name, NewOp, Op, Props, Result, Traits, Type, interrupt};
use crate::schema::OpDefinition;
use crate::text::syntax::{self, OpSyntax};

const OPS_BETWEEN_POLLS: usize = 4096;
const ONLY_GENERIC: &str = "mlirite reads this op only in generic form or in bytecode: have the tool that wrote it \
    print with --mlir-print-op-generic";

/// What the op that is being read means for the text inside it.
#[derive(Clone, Copy)]
pub(super) struct Enclosing<'a> {
    pub custom_op: Option<&'a str>,
    /// The dialect of op names that have no prefix.
    pub default_dialect: &'a str,
    /// Those of the op.
    pub traits: Traits,
}

impl Enclosing<'_> {
    pub const FILE: Self = Self { custom_op: None, default_dialect: "builtin", traits: Traits::SYMBOL_TABLE };

    #[inline]
    fn is_symbol_table(&self) -> bool {
        self.traits.contains(Traits::SYMBOL_TABLE)
    }
}

/// All that an op's name in custom form stands for.
#[derive(Clone, Copy)]
pub(super) struct CustomOp<'a> {
    pub name: Name,
    pub definition: &'a OpDefinition,
    pub syntax: OpSyntax<'a>,
    /// Those of an op that spells none out.
    pub default_props: Option<Props>,
    /// `None` if equal outlines may read differently.
    pub repeats: Option<Repeats>,
}

#[derive(Default)]
pub(super) struct Spellings<'a> {
    names: HashMap<&'a [u8], Name>,
    /// By the word as written. One without a prefix holds only under the default dialect that is kept with it.
    custom: HashMap<&'a [u8], (CustomOp<'a>, Option<&'a str>)>,
}

impl<'a> Parser<'a> {
    pub(super) fn at_op(&self) -> bool {
        matches!(self.peek(), b'%' | b'"') || starts_word(self.peek())
    }

    /// Reads one op into the end of `block`, or many with the help of other threads.
    #[inline]
    pub(super) fn next_ops(&mut self, block: Block) -> Result<()> {
        if self.enclosing.is_symbol_table() && self.ops_read >= self.next_parallel_attempt {
            let start = self.position();
            self.ops_in_parallel(block)?;
            if self.position() != start {
                return Ok(());
            }
        }
        self.operation(block)
    }

    /// Reads one op into the end of `block`.
    pub(super) fn operation(&mut self, block: Block) -> Result<()> {
        if self.enclosing.is_symbol_table() {
            self.ir.start_segment();
        }
        self.ops_read += 1;
        if self.ops_read.is_multiple_of(OPS_BETWEEN_POLLS) {
            interrupt::poll()?;
        }
        match self.copy_op(block)? {
            Attempt::Copied => Ok(()),
            Attempt::Missed(outline_end) => self.spelled_op(block, outline_end),
        }
    }

    /// Reads an op by its syntax. `outline_end` is where it ends if its outline is all of it.
    #[inline(never)]
    fn spelled_op(&mut self, block: Block, outline_end: Option<Cursor>) -> Result<()> {
        let start = self.position();
        let mut state = self.spare_states.pop().unwrap_or_default();
        state.clear();
        if self.at_operand() {
            self.result_names(|name, count| state.result_names.push((name, count)))?;
        }
        (state.position, state.location) = (self.position(), self.current_location());
        let (props, attributes) = self.parse_op(&mut state, outline_end)?;
        let trailing = self.optional_location()?;
        let new = NewOp {
            name: state.name,
            location: trailing.map_or(state.location, |location| location.or_unknown()),
            operands: &state.operands,
            result_types: &state.result_types,
            props,
            attributes,
            successors: &state.successors,
            regions: &state.regions,
        };
        let (op, _) = self.ir.append_op(block, new, false);
        if let Some(location) = trailing {
            self.locate_op_later(op, location);
        }
        self.name_results(op, &state.result_names, start)?;
        self.spare_states.push(state);
        Ok(())
    }

    /// Reads an op in generic syntax, with neither names for its results nor a location, into the end of `block`.
    pub fn wrapped_op(&mut self, block: Block) -> Result<Op> {
        let mut state = OpState { position: self.position(), location: self.current_location(), ..OpState::default() };
        let (props, attributes) = self.generic_op(&mut state)?;
        let OpState { operands, result_types, successors, regions, .. } = &state;
        let bare = NewOp::new(state.name, state.location);
        let new = NewOp { operands, result_types, props, attributes, successors, regions, ..bare };
        Ok(self.ir.append_op(block, new, false).0)
    }

    /// `%a, %b:2 =`.
    #[inline(always)]
    pub(super) fn result_names(&mut self, mut add: impl FnMut(Operand, u32)) -> Result<()> {
        loop {
            let name = self.value_name()?;
            let count = if self.eat(":") { self.result_count()? } else { 1 };
            add(name, count);
            if !self.eat(",") {
                return self.expect_in("=", " after SSA name");
            }
            if !self.at_operand() {
                return Err(self.wrong_token("expected valid ssa identifier"));
            }
        }
    }

    fn result_count(&mut self) -> Result<u32> {
        let position = self.position();
        match self.optional_unsigned() {
            Some(0) => Err(self.plain_error(position, "expected named operation to have at least 1 result")),
            Some(count) => Ok(count),
            None => Err(self.wrong_token("expected integer number of results")),
        }
    }

    #[inline(always)]
    pub(super) fn name_results(&mut self, op: Op, names: &[(Operand, u32)], start: Position) -> Result<()> {
        let results = self.ir.results(op);
        let named = names.iter().fold(0, |sum, (_, count)| sum + *count as usize);
        if named != results.len() && named != 0 {
            return Err(self.wrong_result_count(start, results.len(), named));
        }
        let mut first = 0;
        for &(name, count) in names {
            self.define(name, results.at(first), count)?;
            first += count as usize;
        }
        Ok(())
    }

    #[cold]
    fn wrong_result_count(&self, start: Position, defined: usize, named: usize) -> Error {
        if defined == 0 {
            return self.plain_error(start, "cannot name an operation with no results");
        }
        self.plain_error(start, format_args!("operation defines {defined} results but was provided {named} to bind"))
    }

    /// The op name spelled `spelling`, with its dialect's prefix.
    pub fn op_name(&mut self, spelling: &str) -> Result<Name> {
        match self.spellings.names.get(spelling.as_bytes()) {
            Some(name) => Ok(*name),
            None => self.ir.lookup_op_name(spelling).inspect(|name| self.remember_name(*name)),
        }
    }

    /// Whether a line starts here with an op's results or its name in quotes. An optional operand or string at the end
    /// of the op before must not take those.
    #[inline]
    pub(in crate::text) fn at_next_op(&self) -> bool {
        let (start, rest) = (self.position().0, self.rest());
        let indentation = || self.source[..start].iter().rev().take_while(|byte| byte.is_ascii_whitespace());
        let is_in_results = |byte: &&u8| byte.is_ascii_alphanumeric() || b"%_$.-:, ".contains(byte);
        matches!(self.peek(), b'%' | b'"')
            && indentation().any(|byte| *byte == b'\n')
            && match self.peek() {
                b'%' => rest.iter().find(|byte| !is_in_results(byte)) == Some(&b'='),
                _ => self.string_end(start).is_ok_and(|(end, _)| self.byte_at(end) == b'('),
            }
    }

    fn remember_name(&mut self, name: Name) {
        self.spellings.names.reserve(if self.spellings.names.is_empty() { 50 } else { 1 });
        self.spellings.names.insert(self.interner.name_text(name).as_bytes(), name);
    }

    /// Reads the name of an op in custom form.
    #[inline(always)]
    pub(super) fn custom_op_name(&mut self) -> Result<CustomOp<'a>> {
        let Some(word) = self.peek_keyword() else { return Err(self.wrong_token("expected operation name in quotes")) };
        let op = match self.spellings.custom.get(word) {
            Some((op, default)) if default.is_none_or(|default| default == self.enclosing.default_dialect) => *op,
            _ => self.look_up_custom_op(word)?,
        };
        self.advance(word.len());
        Ok(op)
    }

    #[cold]
    fn look_up_custom_op(&mut self, word: &'a [u8]) -> Result<CustomOp<'a>> {
        let default = (!word.contains(&b'.')).then_some(self.enclosing.default_dialect);
        let full_name = default.map_or_else(|| text(word).to_string(), |dialect| format!("{dialect}.{}", text(word)));
        let name = self.op_name(&full_name)?;
        let Some(definition) = self.interner.op_definition(name) else { return Err(self.unknown_op(word, name)?) };
        let Some(syntax) = syntax::op_syntax(definition)? else {
            let error = self.error_here(format_args!("custom op '{full_name}' has no custom assembly form"));
            return Err(error.with_note(self.source_position(self.position()), ONLY_GENERIC));
        };
        let default_props = self.slot_props(name, definition, &[])?;
        let needs_distinct_operands = definition.attachments.get::<syntax::Repeatable>().is_some();
        let repeats = syntax.is_repeatable().then_some(Repeats { needs_distinct_operands });
        let op = CustomOp { name, definition, syntax, default_props, repeats };
        self.spellings.custom.reserve(if self.spellings.custom.is_empty() { 50 } else { 1 });
        self.spellings.custom.insert(word, (op, default));
        Ok(op)
    }

    fn unknown_op(&self, word: &[u8], name: Name) -> Result<Error> {
        let (info, written) = (self.interner.name(name), text(word));
        let tried = if word.contains(&b'.') { String::new() } else { format!(" (tried '{}' as well)", info.text) };
        let dialect = self.ir.context().dialect(info.dialect())?;
        // Of some bundled dialects we have only attributes.
        if let Some(dialect) = dialect.filter(|it| !(it.defines_all_ops && it.ops.is_empty())) {
            let error = self.error_here(format_args!("custom op '{written}' is unknown{tried}"));
            let position = self.source_position(self.position());
            return Ok(if dialect.allows_unknown_ops { error.with_note(position, ONLY_GENERIC) } else { error });
        }
        let message = format!("Dialect `{}' not found for custom op '{written}'{tried}", info.dialect());
        let advice = format!(
            "mlirite lacks the ops of the dialect '{0}'. To bring them, run `llvm-tblgen --dump-json Ops.td | mlirite \
             import-ods - -o {0}.py`, and pass `--load {0}.py`, or `dialects=[{0}.dialect]` in Python. Or have the tool \
             that wrote this file print with --mlir-print-op-generic, which needs no dialect",
            info.dialect()
        );
        Ok(self.error_here(message).with_note(self.source_position(self.position()), advice))
    }

    fn generic_op_name(&mut self) -> Result<Name> {
        let (position, spelling) = (self.position(), self.string()?);
        if let Some(name) = self.spellings.names.get(&*spelling) {
            return Ok(*name);
        }
        let fault = match str::from_utf8(&spelling) {
            Ok("") => "empty operation name is invalid",
            Ok(spelling) if spelling.contains('\0') => "null character not allowed in operation name",
            Ok(spelling) => return self.check_op_is_known(spelling, position).and_then(|()| self.op_name(spelling)),
            Err(_) => "operation name is not valid UTF-8",
        };
        Err(self.plain_error(position, fault))
    }

    fn check_op_is_known(&self, name: &str, position: Position) -> Result<()> {
        if self.allow_unregistered_dialects {
            return Ok(());
        }
        match self.ir.context().dialect_of(name)? {
            None => Err(self.plain_error(
                position,
                "operation being parsed with an unregistered dialect. If this is intended, please use \
                 -allow-unregistered-dialect with the MLIR tool used",
            )),
            // The verifier refuses the unknown ops of a dialect that never allows any.
            Some(dialect) if dialect.allows_unknown_ops && dialect.defines_all_ops && dialect.op(name).is_none() => {
                Err(self.plain_error(position, dialect.unknown_op_message(name)))
            }
            Some(_) => Ok(()),
        }
    }

    /// Fills in `state`, and returns the op's properties and discardable attributes.
    pub(super) fn generic_op(&mut self, state: &mut OpState) -> Result<(Option<Props>, Attr)> {
        state.name = self.generic_op_name()?;
        let mut operands = SmallVec::<[Operand; 4]>::new();
        self.expect_in("(", " to start operand list")?;
        self.operands(&mut operands)?;
        self.expect_in(")", " to end operand list")?;
        if self.at("[") {
            self.generic_successors(state)?;
        }
        let mut props = None;
        if self.eat("<") {
            props = Some(self.attribute()?);
            self.expect_in(">", " to close properties")?;
        }
        if self.eat("(") {
            self.generic_regions(state)?;
        }
        let attributes = self.optional_dictionary()?;
        self.generic_signature(&operands, state)?;
        let sort = || self.ir.sort_attributes(state.name, props, attributes);
        let sorted = self.memos.sorted_attributes.get_or_try((state.name, props, attributes), sort);
        let (name, props, attributes) = sorted.map_err(|error| self.locate(state.position, error))?;
        state.name = name;
        Ok((props, attributes))
    }

    fn generic_successors(&mut self, state: &mut OpState) -> Result<()> {
        if !self.interner.name(state.name).might_have(Traits::TERMINATOR) {
            return Err(self.error_here("successors in non-terminator"));
        }
        self.expect("[")?;
        if self.at("]") {
            return Err(self.wrong_token("expected list element"));
        }
        self.list_until("]", |parser| parser.successor().map(|block| state.successors.push(block)))
    }

    fn generic_regions(&mut self, state: &mut OpState) -> Result<()> {
        let inner = Enclosing { custom_op: None, traits: self.interner.name(state.name).traits, ..self.enclosing };
        let outer = replace(&mut self.enclosing, inner);
        let outcome = self.comma_separated(|parser| parser.region(&[]).map(|region| state.regions.push(region)));
        self.enclosing = outer;
        outcome?;
        self.expect_in(")", " to end region list")
    }

    /// `: (inputs) -> results`, which is not interned.
    fn generic_signature(&mut self, operands: &[Operand], state: &mut OpState) -> Result<()> {
        self.expect_in(":", " followed by operation type")?;
        let (position, mut inputs) = (self.position(), SmallVec::<[Type; 8]>::new());
        if self.at("(") {
            self.function_type_parts(&mut inputs, &mut state.result_types)?;
        } else {
            let parts = self.interner.as_function(self.ty()?);
            let parts = parts.ok_or_else(|| self.plain_error(position, "expected function type"))?;
            inputs.extend_from_slice(parts.0);
            state.result_types.extend_from_slice(parts.1);
        }
        if inputs.len() != operands.len() {
            let (expected, plural) = (operands.len(), if operands.len() == 1 { "" } else { "s" });
            let message = format!("expected {expected} operand type{plural} but had {}", inputs.len());
            return Err(self.plain_error(position, message));
        }
        self.resolve_all(operands, &inputs, position, &mut state.operands)
    }
}
