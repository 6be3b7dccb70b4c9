//! Uses and definitions of values.

use super::errors::text;
use super::scope::{Definition, Key, Mention};
use super::{Parser, Position, TrailingLocation};
use crate::ir::{Attr, Block, Error, HashMap, Id, Result, Str, Type, Value};

/// A value's name as written, such as `%x` or `%x#1`. It stands for a value once it is resolved with a type.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub position: Position,
    key: Key,
    pub(super) number: u32,
}

impl Operand {
    #[inline]
    fn mention(self) -> Mention {
        Mention { position: self.position, key: self.key }
    }
}

/// What one name stands for: `count` values with consecutive ids.
#[derive(Clone, Copy)]
pub(super) struct ValueRun {
    first: Value,
    count: u32,
}

impl ValueRun {
    #[inline]
    fn get(self, number: u32) -> Option<Value> {
        (number < self.count).then(|| Value::from_index(self.first.index() + number as usize))
    }
}

/// The placeholder and the first use of each name and result number that is not defined yet.
pub(super) type ForwardReferences<'a> = HashMap<(&'a [u8], u32), (Value, Position)>;

/// An argument of a region's entry block, which custom syntax declares before the region.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub name: Operand,
    pub ty: Type,
    /// A dictionary.
    pub attributes: Attr,
    pub location: TrailingLocation,
}

impl<'a> Parser<'a> {
    #[inline(always)]
    pub fn at_operand(&self) -> bool {
        self.peek() == b'%'
    }

    /// The `%name` that comes next.
    #[inline(always)]
    pub(super) fn value_name(&mut self) -> Result<Operand> {
        let Mention { position, key } = self.mention(|parser| &parser.values)?;
        Ok(Operand { position, key, number: 0 })
    }

    #[inline]
    pub fn operand(&mut self) -> Result<Operand> {
        if !self.at_operand() {
            return Err(self.wrong_token("expected SSA operand"));
        }
        let mut operand = self.value_name()?;
        if self.peek() == b'#' {
            operand.number = self.result_number()?;
        }
        Ok(operand)
    }

    pub(super) fn result_number(&mut self) -> Result<u32> {
        let name = self.peek_prefixed_name()?;
        let number = str::from_utf8(&name[1..]).ok().and_then(|digits| digits.parse().ok());
        let number = number.ok_or_else(|| self.error_here("invalid SSA value result number"))?;
        self.advance(name.len());
        Ok(number)
    }

    #[inline]
    pub fn optional_operand(&mut self) -> Result<Option<Operand>> {
        if self.at_operand() { self.operand().map(Some) } else { Ok(None) }
    }

    /// Zero or more operands with commas between them.
    #[inline]
    pub fn operands(&mut self, operands: &mut impl Extend<Operand>) -> Result<()> {
        if !self.at_operand() {
            return Ok(());
        }
        self.comma_separated(|parser| parser.operand().map(|operand| operands.extend([operand])))
    }

    /// `%name`. Its type is [`Type::NONE`] until the caller sets it.
    pub fn argument(&mut self) -> Result<Argument> {
        let mut argument = self.argument_name()?;
        self.argument_location(&mut argument)?;
        Ok(argument)
    }

    /// `%name: type {attributes} loc(...)`, of which the last two are optional.
    pub fn typed_argument(&mut self, allow_attributes: bool) -> Result<Argument> {
        let mut argument = self.argument_name()?;
        argument.ty = self.colon_type()?;
        if allow_attributes {
            argument.attributes = self.optional_dictionary()?;
        }
        self.argument_location(&mut argument)?;
        Ok(argument)
    }

    pub(super) fn argument_name(&mut self) -> Result<Argument> {
        if !self.at_operand() {
            return Err(self.wrong_token("expected SSA operand"));
        }
        let (location, name) = (TrailingLocation::Known(self.current_location()), self.value_name()?);
        if self.peek() == b'#' {
            return Err(self.error_here("result number not allowed in argument list"));
        }
        Ok(Argument { name, ty: Type::NONE, attributes: Attr::EMPTY_DICTIONARY, location })
    }

    pub(super) fn argument_location(&mut self, argument: &mut Argument) -> Result<()> {
        argument.location = self.optional_location()?.unwrap_or(argument.location);
        Ok(())
    }

    fn spelling_of(&self, operand: Operand) -> &'a [u8] {
        self.prefixed_name_at(operand.position)
    }

    pub fn name_same_value(&self, first: Operand, second: Operand) -> bool {
        (self.spelling_of(first), first.number) == (self.spelling_of(second), second.number)
    }

    #[inline(always)]
    fn definition_of(&self, name: Operand) -> Option<&Definition<ValueRun>> {
        self.values.find(self.source, name.mention())
    }

    /// Also says whether it surely dominates the op that is being read.
    #[inline(always)]
    pub(super) fn defined_value(&self, name: Mention, number: u32) -> Option<(Value, bool)> {
        let (run, height) = self.values.find_with_height(self.source, name)?;
        Some((run.get(number)?, height >= self.dominating_floor))
    }

    /// The value that `operand` names, which must have the type `ty`. It may be defined later.
    #[inline]
    pub fn resolve(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let Some(definition) = self.definition_of(operand) else { return self.forward_reference(operand, ty) };
        match definition.meaning.get(operand.number) {
            Some(value) if self.ir.type_of(value) == ty => Ok(value),
            Some(value) => Err(self.type_mismatch(operand, ty, value, definition.position)),
            None => Err(self.plain_error(operand.position, "reference to invalid result number")),
        }
    }

    /// Resolves each operand with its type. `position` is where to report that their numbers differ.
    #[inline]
    pub fn resolve_all(
        &mut self,
        operands: &[Operand],
        types: &[Type],
        position: Position,
        values: &mut Vec<Value>,
    ) -> Result<()> {
        if operands.len() != types.len() {
            let counts = format!("got {} operands and {} types", operands.len(), types.len());
            return Err(self.error(position, format_args!("number of operands and types do not match: {counts}")));
        }
        for (operand, ty) in operands.iter().zip(types) {
            values.push(self.resolve(*operand, *ty)?);
        }
        Ok(())
    }

    fn forward_reference(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let entry = self.forward_references.entry((self.spelling_of(operand), operand.number));
        let (value, first_use) = *entry.or_insert_with(|| (self.ir.create_placeholder(ty), operand.position));
        if self.ir.type_of(value) == ty { Ok(value) } else { Err(self.type_mismatch(operand, ty, value, first_use)) }
    }

    #[cold]
    fn type_mismatch(&self, operand: Operand, ty: Type, value: Value, prior: Position) -> Error {
        let (name, new, old) = (text(self.spelling_of(operand)), self.quoted(ty), self.quoted(self.ir.type_of(value)));
        let message = format!("use of value '{name}' expects different type than prior uses: {new} vs {old}");
        self.plain_error(operand.position, message).with_note(self.source_position(prior), "prior use here")
    }

    /// Gives `name` to `count` values with consecutive ids.
    #[inline(always)]
    pub(super) fn define(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        if let Err(earlier) = self.values.push_new(self.source, name.mention(), ValueRun { first, count }) {
            return Err(self.redefinition(name, earlier));
        }
        if self.keep_names {
            self.keep_name(name, ValueRun { first, count });
        }
        if self.forward_references.is_empty() { Ok(()) } else { self.resolve_forward_references(name, first, count) }
    }

    /// The name after the sigil at `position`. A number is none.
    pub(super) fn given_name_at(&self, position: Position) -> Option<Str> {
        let name = &self.prefixed_name_at(position)[1..];
        (!name.iter().all(u8::is_ascii_digit)).then(|| self.interner.intern_str(name))
    }

    #[inline(never)]
    fn keep_name(&mut self, name: Operand, run: ValueRun) {
        let name = self.given_name_at(name.position);
        (0..run.count).filter_map(|number| run.get(number)).for_each(|value| self.ir.give_name(value, name));
    }

    #[cold]
    fn redefinition(&self, name: Operand, earlier: Position) -> Error {
        self.plain_error(name.position, format_args!("redefinition of SSA value '{}'", text(self.spelling_of(name))))
            .with_note(self.source_position(earlier), "previously defined here")
    }

    fn resolve_forward_references(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        let spelling = self.spelling_of(name);
        for number in 0..count {
            let Some((placeholder, first_use)) = self.forward_references.remove(&(spelling, number)) else { continue };
            let value = Value::from_index(first.index() + number as usize);
            let (defined, used) = (self.ir.type_of(value), self.ir.type_of(placeholder));
            if defined != used {
                let (spelling, defined, used) = (text(spelling), self.quoted(defined), self.quoted(used));
                let message = format!("definition of SSA value '{spelling}#{number}' has type {defined}");
                let note = format!("previously used here with type {used}");
                return Err(self.plain_error(name.position, message).with_note(self.source_position(first_use), note));
            }
            self.ir.resolve_placeholder(placeholder, value);
        }
        Ok(())
    }

    pub(super) fn define_argument(&mut self, block: Block, argument: &Argument) -> Result<()> {
        let value = self.ir.add_argument(block, argument.ty, argument.location.or_unknown());
        self.locate_argument_later(value, argument.location);
        self.define(argument.name, value, 1)
    }

    /// An argument that custom syntax declares may not take a name that was mentioned before.
    pub(super) fn define_entry_argument(&mut self, block: Block, argument: &Argument) -> Result<()> {
        let spelling = self.spelling_of(argument.name);
        let defined = self.definition_of(argument.name).map(|definition| definition.position);
        if let Some(earlier) = defined.or_else(|| self.forward_references.get(&(spelling, 0)).map(|(_, at)| *at)) {
            let message = format!("region entry argument '{}' is already in use", text(spelling));
            let error = self.plain_error(argument.name.position, message);
            return Err(error.with_note(self.source_position(earlier), "previously referenced here"));
        }
        self.define_argument(block, argument)
    }

    /// Whether any value's name is defined or awaited here.
    pub(super) fn has_visible_values(&self) -> bool {
        !self.values.visible().is_empty() || !self.forward_references.is_empty()
    }

    pub(super) fn check_values_defined(&self) -> Result<()> {
        self.report_each(self.forward_references.values().map(|(_, at)| *at), "use of undeclared SSA value name")
    }
}
