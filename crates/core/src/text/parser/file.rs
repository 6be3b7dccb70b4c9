//! The top level of a file: ops, alias definitions and metadata.

use std::sync::Arc;

use super::errors::text;
use super::scope::{Mention, Scope};
use super::{Parser, Position, region};
use crate::ir::{Attr, Block, Location, NewOp, Op, Result, Type};

/// Locations stay as they are, since interning one for each op of a file would be wasted.
#[derive(Clone, Copy)]
pub(super) enum AttrAlias {
    Attr(Attr),
    Location(Location),
}

#[derive(Clone, Default)]
pub(super) struct Aliases {
    pub attributes: Scope<AttrAlias>,
    pub types: Scope<Type>,
}

impl Parser<'_> {
    pub(super) fn file(&mut self) -> Result<Op> {
        let block = self.ir.create_block();
        while !self.at_end() {
            match self.peek() {
                b'#' => self.attribute_alias_definition()?,
                b'!' => self.type_alias_definition()?,
                b'{' if self.at("{-#") => self.metadata()?,
                _ => self.next_ops(block)?,
            }
        }
        self.check_values_defined()?;
        self.resolve_late_locations()?;
        self.check_blocks_defined()?;
        if !self.opaque_spellings.is_empty() {
            self.ir.spellings = Some(Arc::new(std::mem::take(&mut self.opaque_spellings)));
        }
        self.top_module(block).inspect(|module| self.ir.note_used_resources(*module, false))
    }

    /// The only op of `block` if that is a module, or else a new module around the block.
    fn top_module(&mut self, block: Block) -> Result<Op> {
        let name = self.op_name("builtin.module")?;
        if let Some(op) = self.ir.first_op(block).filter(|op| self.ir.next_op(*op).is_none())
            && self.ir.op_name(op) == name
        {
            self.ir.detach_op(op);
            return self.ir.erase_blocks(&[block]).map(|()| op);
        }
        if let Some(position) = self.deepest_region {
            return Err(self.plain_error(position, region::too_deep()));
        }
        let region = self.ir.create_region();
        self.ir.move_block(block, region, None);
        let location = Location::Position { file: self.file, line: 0, column: 0 };
        Ok(self.ir.create_op(NewOp { regions: &[region], ..NewOp::new(name, location) }))
    }

    fn attribute_alias_definition(&mut self) -> Result<()> {
        let name = self.alias_name("attribute", |parser| &parser.aliases.attributes)?;
        self.expect_in("=", " in attribute alias definition")?;
        let value = if self.eat_keyword("loc") {
            AttrAlias::Location(self.inline_location()?)
        } else {
            AttrAlias::Attr(self.attribute()?)
        };
        Arc::make_mut(&mut self.aliases).attributes.push(name, value);
        Ok(())
    }

    fn type_alias_definition(&mut self) -> Result<()> {
        let name = self.alias_name("type", |parser| &parser.aliases.types)?;
        self.expect_in("=", " in type alias definition")?;
        let ty = self.ty()?;
        Arc::make_mut(&mut self.aliases).types.push(name, ty);
        Ok(())
    }

    #[inline(always)]
    fn alias_name<T>(&mut self, kind: &str, scope: impl Fn(&Self) -> &Scope<T>) -> Result<Mention> {
        let (position, name) = (self.position(), self.prefixed_name()?);
        let mention = scope(self).mention(self.source, position, name.len());
        if scope(self).find(self.source, mention).is_some() {
            return Err(
                self.plain_error(position, format_args!("redefinition of {kind} alias id '{}'", text(&name[1..])))
            );
        }
        if mention.has_dot(self.source) {
            let message = format!("{kind} names with a '.' are reserved for dialect-defined names");
            return Err(self.plain_error(position, message));
        }
        Ok(mention)
    }

    /// What the alias at `position` stands for in `scope`.
    pub(super) fn alias<T: Copy>(&self, scope: &Scope<T>, position: Position) -> Option<T> {
        let length = Some(self.prefixed_name_at(position).len()).filter(|length| *length > 1)?;
        scope.find(self.source, scope.mention(self.source, position, length)).map(|alias| alias.meaning)
    }

    /// The location that `alias` stands for; `None` if it is not defined yet.
    #[inline(always)]
    pub(super) fn location_alias(&self, alias: Mention) -> Result<Option<Location>> {
        match self.aliases.attributes.find(self.source, alias).map(|definition| definition.meaning) {
            None => Ok(None),
            Some(AttrAlias::Location(location)) => Ok(Some(location)),
            Some(AttrAlias::Attr(attr)) => self.attr_as_location(attr, alias.position).map(Some),
        }
    }

    #[cold]
    fn attr_as_location(&self, attr: Attr, position: Position) -> Result<Location> {
        self.interner.as_location(attr).ok_or_else(|| {
            self.plain_error(position, format_args!("expected location, but found '{}'", self.interner.attr_text(attr)))
        })
    }
}
