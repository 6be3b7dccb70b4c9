//! What starts with `!` or `#`: aliases, and the types and attributes of dialects, known or not.

use std::ops::Range;
use std::sync::Arc;

use super::errors::text;
use super::file::AttrAlias;
use super::{Parser, Position};
use crate::ir::{Attr, AttrKind, Error, ErrorKind, HashMap, Result, Type, TypeKind};
use crate::schema::{DialectDefinition, ParametricDefinition, VerifySpelledParameters, mnemonic};
use crate::text::syntax;

/// `!dialect.body` or `!dialect<body>`, and likewise with `#`.
struct Symbol<'a> {
    start: Position,
    dialect: &'a [u8],
    body: Range<usize>,
    end: usize,
}

/// What the syntax of types that have a name, and may mention it in their own body, has read so far.
#[derive(Default)]
pub struct IdentifiedTypes {
    /// The names of those whose bodies are being read.
    pub open: Vec<Attr>,
    /// What each name stands for, in a form that its dialect chooses.
    pub defined: HashMap<Attr, Attr>,
}

const UNREGISTERED: &str = "created with unregistered dialect. If this is intended, please call \
    allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used";

/// Whether `word` is the name of `definition` in its `dialect`, or another word that it is printed with.
fn has_mnemonic(definition: &ParametricDefinition, dialect: &[u8], word: &[u8]) -> bool {
    definition.name.as_bytes().get(dialect.len() + 1..) == Some(word)
        || definition.attachments.get().is_some_and(|syntax::PrintedAs(other)| other.as_bytes() == word)
}

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let Some(symbol) = self.peek_symbol()? else {
            let (position, name) = (self.position(), self.prefixed_name()?);
            return self.alias(&self.aliases.types, position).ok_or_else(|| self.undefined_alias(name));
        };
        let spelling = &self.source[symbol.start.0..symbol.end];
        if let Some(ty) = self.memos.types.get(&spelling) {
            self.advance_over_lines(spelling.len());
            return Ok(ty);
        }
        let dialect = self.ir.context().dialect(&text(symbol.dialect).to_string())?;
        let known = match &dialect {
            Some(dialect) => self.defined_symbol(&symbol, dialect, &dialect.types, "type", Self::type_parameters)?,
            None => None,
        };
        let ty = known.map_or_else(|| self.opaque_type(&symbol, dialect.is_some()), Ok)?;
        // Inside an identified type, the text may mean something that it does not elsewhere.
        Ok(if self.identified_types.open.is_empty() { self.memos.types.insert(spelling, ty) } else { ty })
    }

    /// Reads `symbol` by its definition. `None` if it is to be kept as text, and then nothing was read.
    fn defined_symbol<T>(
        &mut self,
        symbol: &Symbol<'_>,
        dialect: &DialectDefinition,
        defined: &[Arc<ParametricDefinition>],
        kind: &str,
        parameters: fn(&mut Self, &Arc<ParametricDefinition>) -> Result<T>,
    ) -> Result<Option<T>> {
        let word = mnemonic(&self.source[symbol.body.clone()]);
        if dialect.allows_unknown_types && !defined.iter().any(|it| has_mnemonic(it, symbol.dialect, word)) {
            return Ok(None);
        }
        self.unless_spelled_otherwise(dialect.allows_unknown_types, |parser| {
            parser.known_symbol(symbol, defined, kind, parameters)
        })
    }

    /// `None` if `parse` fails on what may be another release's spelling, and then nothing was read.
    fn unless_spelled_otherwise<T>(
        &mut self,
        may_differ: bool,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        // Text inside an identified type may mention that type, so only the outermost one can stay text.
        let may_keep = may_differ && self.keep_other_spellings && self.identified_types.open.is_empty();
        let start = self.cursor;
        match parse(self) {
            Err(error) if may_keep && error.kind() == ErrorKind::Parse => {
                (self.cursor, self.identified_types.open) = (start, Vec::new());
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    fn opaque_type(&mut self, symbol: &Symbol<'_>, is_known_dialect: bool) -> Result<Type> {
        let body = &self.source[symbol.body.clone()];
        if !(is_known_dialect || self.allow_unregistered_dialects) {
            let message = format!("`!{}<\"{}\">` type {UNREGISTERED}", text(symbol.dialect), text(body));
            return Err(self.plain_error(Position(symbol.body.start), message));
        }
        self.advance_over_lines(symbol.end - symbol.start.0);
        let (dialect, body) =
            (self.interner.intern_str(symbol.dialect), self.opaque_body(symbol.body.clone(), is_known_dialect)?);
        self.checked_type(Position(symbol.body.start), body.as_type(self.interner, dialect))
    }

    pub(super) fn dialect_attribute(&mut self, implied: Option<Type>) -> Result<Attr> {
        let attr = match self.peek_symbol()? {
            Some(symbol) => self.dialect_symbol_attribute(&symbol, implied)?,
            None => {
                let (position, name) = (self.position(), self.prefixed_name()?);
                match self.alias(&self.aliases.attributes, position).ok_or_else(|| self.undefined_alias(name))? {
                    AttrAlias::Attr(attr) => attr,
                    AttrAlias::Location(location) => self.interner.location_attr(location),
                }
            }
        };
        match implied.zip(self.interner.type_of_attr(attr)) {
            Some((implied, found)) if implied != found => {
                let types = format!("expected {}, but got {}", self.quoted(implied), self.quoted(found));
                Err(self.error_here(format_args!("attribute type different than expected: {types}")))
            }
            _ => Ok(attr),
        }
    }

    fn dialect_symbol_attribute(&mut self, symbol: &Symbol<'_>, implied: Option<Type>) -> Result<Attr> {
        let spelling = &self.source[symbol.start.0..symbol.end];
        let mut attr = self.memos.attributes.get(&spelling);
        if attr.is_none()
            && let Some(dialect) = self.ir.context().dialect(&text(symbol.dialect).to_string())?
            && let Some(parsed) =
                self.defined_symbol(symbol, &dialect, &dialect.attributes, "attribute", Self::attribute_parameters)?
        {
            attr = Some(self.memos.attributes.insert(spelling, parsed));
        } else {
            self.advance_over_lines(spelling.len());
        }
        // As in MLIR, a type may follow any dialect's attribute, but only an unknown or a typed one keeps it.
        let ty = if self.eat(":") { self.nested(Self::ty)? } else { implied.unwrap_or(Type::NONE) };
        let Some(attr) = attr else { return self.opaque_attribute(symbol, ty) };
        match self.interner.attr(attr) {
            AttrKind::Dialect { name, parameters: [others @ .., None] }
                if ty != Type::NONE && self.interner.type_of_attr(attr).is_some() =>
            {
                let parameters = &[others, &[Some(self.interner.type_attr(ty))]].concat();
                self.checked_attr(symbol.start, AttrKind::Dialect { name, parameters })
            }
            _ => Ok(attr),
        }
    }

    fn opaque_attribute(&mut self, symbol: &Symbol<'_>, ty: Type) -> Result<Attr> {
        let key = (&self.source[symbol.start.0..symbol.end], ty);
        if let Some(attr) = self.memos.opaque_attributes.get(&key) {
            return Ok(attr);
        }
        let is_known_dialect = self.ir.context().dialect(&text(symbol.dialect).to_string())?.is_some();
        let (position, body) = (Position(symbol.body.start), &self.source[symbol.body.clone()]);
        if !(is_known_dialect || self.allow_unregistered_dialects) {
            let (dialect, ty) = (text(symbol.dialect), self.quoted(ty));
            let message = format!("#\"{dialect}\"<\"{}\"> : {ty} attribute {UNREGISTERED}", text(body));
            return Err(self.plain_error(position, message));
        }
        let (dialect, body) =
            (self.interner.intern_str(symbol.dialect), self.opaque_body(symbol.body.clone(), is_known_dialect)?);
        let attr = self.checked_attr(position, body.as_attr(self.interner, dialect, ty))?;
        Ok(self.memos.opaque_attributes.insert(key, attr))
    }

    #[cold]
    fn undefined_alias(&self, name: &[u8]) -> Error {
        self.wrong_token(format_args!("undefined symbol alias id '{}'", text(&name[1..])))
    }

    /// Reads `symbol` as the one of `definitions` that its body starts with.
    fn known_symbol<T>(
        &mut self,
        symbol: &Symbol<'_>,
        definitions: &[Arc<ParametricDefinition>],
        kind: &str,
        parameters: fn(&mut Self, &Arc<ParametricDefinition>) -> Result<T>,
    ) -> Result<T> {
        let start = self.cursor;
        self.advance_over_lines(symbol.end - start.offset);
        let end = std::mem::replace(&mut self.cursor, start);
        // The body is read as if the file ended with it, so that its syntax cannot reach past it.
        let source = self.source;
        self.source = &source[..symbol.body.end];
        self.advance(symbol.body.start - start.offset);
        let parsed = self.nested(|parser| {
            let (position, word) = (parser.position(), parser.keyword()?);
            let name = format!("{}.{}", text(symbol.dialect), text(word));
            let Some(definition) = definitions.iter().find(|it| has_mnemonic(it, symbol.dialect, word)) else {
                let message = format!("unknown {kind} `{}` in dialect `{}`", text(word), text(symbol.dialect));
                return Err(parser.plain_error(position, message));
            };
            let parsed = parameters(parser, definition)?;
            if parser.at_end() {
                Ok(parsed)
            } else {
                Err(parser.error_here(format_args!("unexpected text in {kind} '{name}'")))
            }
        });
        (self.source, self.cursor) = (source, end);
        parsed
    }

    /// A type of `definition`, in full or without its `!dialect.name`.
    pub fn stripped_type(&mut self, definition: &Arc<ParametricDefinition>) -> Result<Type> {
        if self.peek() == b'!' { self.ty() } else { self.nested(|parser| parser.type_parameters(definition)) }
    }

    /// [`Parser::stripped_type`] where the printer also strips a type that is kept as text.
    pub(in crate::text) fn stripped_type_or_text(&mut self, definition: &Arc<ParametricDefinition>) -> Result<Type> {
        let may_differ = self.may_be_stripped_text(definition)?;
        self.unless_spelled_otherwise(may_differ, |parser| parser.stripped_type(definition))?
            .map_or_else(|| self.stripped_undefined_type(&definition.name), Ok)
    }

    /// An attribute of `definition`, in full or without its `#dialect.name`.
    pub fn stripped_attribute(&mut self, definition: &Arc<ParametricDefinition>) -> Result<Attr> {
        if self.peek() == b'#' {
            return self.attribute();
        }
        // An op with a property that is kept as text is printed generically.
        let may_differ = self.is_in_parameters && self.may_be_stripped_text(definition)?;
        let parse = |parser: &mut Self| parser.nested(|parser| parser.attribute_parameters(definition));
        self.unless_spelled_otherwise(may_differ, parse)?
            .map_or_else(|| self.stripped_undefined_attribute(&definition.name), Ok)
    }

    #[inline]
    fn may_be_stripped_text(&self, definition: &ParametricDefinition) -> Result<bool> {
        Ok(self.keep_other_spellings
            && self.at("<")
            && self.ir.context().dialect_of(&definition.name)?.is_some_and(|it| it.allows_unknown_types))
    }

    fn type_parameters(&mut self, definition: &Arc<ParametricDefinition>) -> Result<Type> {
        let (start, parameters) = (self.position(), &self.checked_parameters(definition)?);
        self.checked_type(start, TypeKind::Dialect { name: self.interner.parametric_name(definition), parameters })
    }

    fn attribute_parameters(&mut self, definition: &Arc<ParametricDefinition>) -> Result<Attr> {
        let (start, parameters) = (self.position(), &self.checked_parameters(definition)?);
        self.checked_attr(start, AttrKind::Dialect { name: self.interner.parametric_name(definition), parameters })
    }

    fn checked_parameters(&mut self, definition: &ParametricDefinition) -> Result<Vec<Option<Attr>>> {
        let (start, outer) = (self.position(), std::mem::replace(&mut self.is_in_parameters, true));
        let parameters = syntax::parse_parameters(self, definition);
        self.is_in_parameters = outer;
        let parameters = parameters?;
        definition.check(self.ir, &parameters).map_err(|error| self.locate(start, error))?;
        if let Some(VerifySpelledParameters(verify)) = definition.attachments.get().filter(|_| self.will_verify) {
            verify(self.ir, &parameters).map_err(|error| error.at(self.source_position(start)))?;
        }
        Ok(parameters)
    }

    /// The extent of the dialect's type or attribute that comes next; `None` for an alias.
    fn peek_symbol(&self) -> Result<Option<Symbol<'a>>> {
        let (start, name) = (self.position(), self.peek_prefixed_name()?);
        let name_end = start.0 + name.len();
        let end = if self.byte_at(name_end) == b'<' { self.balanced_end(name_end)? } else { name_end };
        Ok(match name.iter().position(|byte| *byte == b'.') {
            Some(dot) => Some(Symbol { start, dialect: &name[1..dot], body: start.0 + dot + 1..end, end }),
            None if end > name_end => Some(Symbol { start, dialect: &name[1..], body: name_end + 1..end - 1, end }),
            None => None,
        })
    }

    /// The offset past the bracket that closes the one at `start`.
    pub(super) fn balanced_end(&self, start: usize) -> Result<usize> {
        let (mut open, mut offset) = (smallvec::SmallVec::<[u8; 16]>::new(), start);
        loop {
            let byte = self.byte_at(offset);
            offset += 1;
            match byte {
                b'<' | b'[' | b'(' | b'{' => open.push(byte),
                b'-' if self.byte_at(offset) == b'>' => offset += 1,
                b'"' => {
                    offset = self.string_end(offset - 1).map_err(|(at, fault)| self.plain_error(Position(at), fault))?.0
                }
                b'>' | b']' | b')' | b'}' | 0 => match (open.pop().unwrap_or_default(), byte) {
                    (b'<', b'>') | (b'[', b']') | (b'(', b')') | (b'{', b'}') if open.is_empty() => return Ok(offset),
                    (b'<', b'>') | (b'[', b']') | (b'(', b')') | (b'{', b'}') => {}
                    (bracket, _) => {
                        let message = format!("unbalanced '{}' character in pretty dialect name", char::from(bracket));
                        return Err(self.plain_error(Position(start), message));
                    }
                },
                _ => {}
            }
        }
    }
}
