//! Locations, and the aliases of locations that are defined after their use.

use std::mem::take;

use super::Parser;
use super::scope::Mention;
use crate::ir::{Location, LocationKind, MAX_NESTING, Op, Result, Str, Value, validity};

/// The `loc(...)` after an op or an argument.
#[derive(Clone, Copy, Debug)]
pub enum TrailingLocation {
    Known(Location),
    /// An alias that is defined further down.
    Later(Mention),
}

impl TrailingLocation {
    #[inline]
    pub fn or_unknown(self) -> Location {
        match self {
            Self::Known(location) => location,
            Self::Later(_) => Location::UNKNOWN,
        }
    }
}

/// What waits for an alias.
pub(super) enum LateLocation {
    Op(Op, Mention),
    Argument(Value, Mention),
}

impl Parser<'_> {
    #[inline(always)]
    pub fn optional_location(&mut self) -> Result<Option<TrailingLocation>> {
        if self.eat_keyword("loc") { self.trailing_location().map(Some) } else { Ok(None) }
    }

    /// Runs `read`, and then goes back to where it began. It must not define or use any name.
    pub fn peek_with<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let (cursor, outcome) = (self.cursor, read(self));
        self.cursor = cursor;
        outcome
    }

    fn trailing_location(&mut self) -> Result<TrailingLocation> {
        self.expect_in("(", " in location")?;
        let location = match self.peek_attribute_alias() {
            Some((alias, length)) => {
                self.advance(length);
                self.location_alias(alias)?.map_or(TrailingLocation::Later(alias), TrailingLocation::Known)
            }
            None => TrailingLocation::Known(self.location()?),
        };
        self.expect_in(")", " in location")?;
        Ok(location)
    }

    /// The alias that comes next, and its length.
    #[inline(always)]
    fn peek_attribute_alias(&self) -> Option<(Mention, usize)> {
        let length =
            (self.peek() == b'#').then(|| self.prefixed_name_at(self.position()).len()).filter(|it| *it > 1)?;
        let alias = self.aliases.attributes.mention(self.source, self.position(), length);
        (!alias.has_dot(self.source)).then_some((alias, length))
    }

    #[inline]
    pub fn locate_op_later(&mut self, op: Op, location: TrailingLocation) {
        if let TrailingLocation::Later(alias) = location {
            self.late_locations.reserve(if self.late_locations.is_empty() { 1000 } else { 1 });
            self.late_locations.push(LateLocation::Op(op, alias));
        }
    }

    pub fn locate_argument_later(&mut self, argument: Value, location: TrailingLocation) {
        if let TrailingLocation::Later(alias) = location {
            self.late_locations.push(LateLocation::Argument(argument, alias));
        }
    }

    pub(super) fn resolve_late_locations(&mut self) -> Result<()> {
        for late in take(&mut self.late_locations) {
            let (LateLocation::Op(_, alias) | LateLocation::Argument(_, alias)) = late;
            let Some(location) = self.location_alias(alias)? else {
                return Err(self.plain_error(alias.position, "operation location alias was never defined"));
            };
            match late {
                LateLocation::Op(op, _) => self.ir.set_op_location(op, location),
                LateLocation::Argument(argument, _) => self.ir.set_argument_location(argument, location),
            }
        }
        Ok(())
    }

    /// What follows `loc` in an attribute.
    #[inline]
    pub(super) fn inline_location(&mut self) -> Result<Location> {
        self.expect_in("(", " in inline location")?;
        let location = self.location()?;
        self.expect_in(")", " in inline location")?;
        Ok(location)
    }

    #[inline(always)]
    fn location(&mut self) -> Result<Location> {
        if self.peek() == b'#' { self.aliased_location() } else { self.spelled_location() }
    }

    fn spelled_location(&mut self) -> Result<Location> {
        let start = self.position();
        let location = self.nested(|parser| {
            if let Some(name) = parser.optional_string()? {
                let name = parser.interner.intern_str(name);
                if parser.eat(":") { parser.file_location(name) } else { parser.name_location(name) }
            } else if parser.eat_keyword("callsite") {
                parser.call_site_location()
            } else if parser.eat_keyword("fused") {
                parser.fused_location()
            } else if parser.eat_keyword("unknown") {
                Ok(Location::UNKNOWN)
            } else {
                Err(parser.wrong_token("expected location instance"))
            }
        })?;
        if matches!(location, Location::Interned(attr) if self.interner.attr_extent(attr).depth > MAX_NESTING) {
            return Err(self.plain_error(start, validity::too_deep()));
        }
        Ok(location)
    }

    fn aliased_location(&mut self) -> Result<Location> {
        if let Some((alias, length)) = self.peek_attribute_alias()
            && let Ok(Some(location)) = self.location_alias(alias)
        {
            self.advance(length);
            return Ok(location);
        }
        self.location_from_attribute()
    }

    #[cold]
    fn location_from_attribute(&mut self) -> Result<Location> {
        let attr = self.attribute()?;
        self.interner.as_location(attr).ok_or_else(|| {
            self.error_here(format_args!("expected location attribute, but got{}", self.interner.attr_text(attr)))
        })
    }

    /// `line`, `line:column`, `line:column to :column` or `line:column to line:column`.
    #[inline(never)]
    fn file_location(&mut self, file: Str) -> Result<Location> {
        let line = self.location_number("line number")?;
        if !self.eat(":") {
            return Ok(Location::Position { file, line, column: 0 });
        }
        let column = self.location_number("column number")?;
        if !self.eat_keyword("to") {
            return Ok(Location::Position { file, line, column });
        }
        let end_line = if self.peek().is_ascii_digit() { self.location_number("line number")? } else { line };
        if !self.eat(":") {
            return Err(self.wrong_token("expected either integer or `:` post `to` in FileLineColRange"));
        }
        let end_column = self.location_number("column number")?;
        Ok(self.interner.intern_location(LocationKind::Range { file, line, column, end_line, end_column }))
    }

    fn location_number(&mut self, what: &str) -> Result<u32> {
        self.optional_unsigned()
            .ok_or_else(|| self.wrong_token(format_args!("expected integer {what} in FileLineColRange")))
    }

    fn name_location(&mut self, name: Str) -> Result<Location> {
        let mut child = Location::UNKNOWN;
        if self.eat("(") {
            child = self.location()?;
            self.expect_in(")", " after child location of NameLoc")?;
        }
        Ok(self.interner.intern_location(LocationKind::Name { name, child }))
    }

    #[inline(never)]
    fn call_site_location(&mut self) -> Result<Location> {
        self.expect_in("(", " in callsite location")?;
        let callee = self.location()?;
        if !self.eat_keyword("at") {
            return Err(self.missing("at", " in callsite location"));
        }
        let caller = self.location()?;
        self.expect_in(")", " in callsite location")?;
        Ok(self.interner.intern_location(LocationKind::CallSite { callee, caller }))
    }

    #[inline(never)]
    fn fused_location(&mut self) -> Result<Location> {
        let mut metadata = None;
        if self.eat("<") {
            metadata = Some(self.attribute()?);
            self.expect_in(">", " after fused location metadata")?;
        }
        let mut parts = Vec::new();
        self.list_in("[", "]", " in fused location", |parser| parser.location().map(|part| parts.push(part)))?;
        Ok(self.interner.fuse_locations(&parts, metadata))
    }
}
