//! Builtin attributes, but for constants with many elements and affine ones.

use smallvec::SmallVec;

use super::errors::text;
use super::literal::Number;
use super::{Parser, Position};
use crate::ir::{Attr, AttrKind, DYNAMIC, HashSet, NamedAttr, Result, Signedness, Type, new_identity, validity};

/// A dictionary up to this size is searched for a repeated key; a larger one gets a set.
const FEW_KEYS: usize = 16;

impl Parser<'_> {
    pub fn at_attribute(&self) -> bool {
        match self.peek_keyword() {
            Some(
                b"affine_map" | b"affine_set" | b"array" | b"dense" | b"dense_resource" | b"distinct" | b"false"
                | b"loc" | b"sparse" | b"strided" | b"true" | b"unit",
            ) => true,
            None if matches!(self.peek(), b'@' | b'#' | b'"' | b'[' | b'0'..=b'9') => true,
            _ => self.at("-") || self.at("{") || self.at_type(),
        }
    }

    #[inline]
    pub fn attribute(&mut self) -> Result<Attr> {
        self.typed_attribute(None)
    }

    pub fn optional_attribute(&mut self, implied: Option<Type>) -> Result<Option<Attr>> {
        if self.at_attribute() { self.typed_attribute(implied).map(Some) } else { Ok(None) }
    }

    /// An attribute. If its type is `implied`, none follows it.
    pub fn typed_attribute(&mut self, implied: Option<Type>) -> Result<Attr> {
        match self.peek() {
            b'0'..=b'9' => self.number_attribute(implied),
            b'-' if self.at("-") => self.number_attribute(implied),
            b'{' if self.at("{") => self.dictionary(),
            b'[' => self.array(),
            b'"' => self.string_attribute(implied),
            b'@' => self.symbol_reference(),
            b'#' => self.dialect_attribute(implied),
            _ => self.keyword_attribute(implied),
        }
    }

    fn keyword_attribute(&mut self, implied: Option<Type>) -> Result<Attr> {
        let start = self.position();
        if self.at_type() {
            let ty = self.ty()?;
            return self.checked_attr(start, AttrKind::Type(ty));
        }
        if !self.at_attribute() {
            return Err(self.wrong_token("expected attribute value"));
        }
        let word = self.keyword()?;
        self.nested(|parser| match word {
            b"true" => Ok(Attr::TRUE),
            b"false" => Ok(Attr::FALSE),
            b"unit" => Ok(Attr::UNIT),
            b"affine_map" => parser.affine_map(),
            b"affine_set" => parser.integer_set(),
            b"array" => parser.dense_array(),
            b"dense" => parser.dense_elements(start, implied),
            b"dense_resource" => parser.dense_resource(implied),
            b"sparse" => parser.sparse_elements(start, implied),
            b"strided" => parser.strided_layout(start),
            b"distinct" => parser.distinct(start, implied),
            _ => parser.inline_location().map(|location| parser.interner.location_attr(location)),
        })
    }

    /// Interns `kind`, which is in normal form, unless it is malformed.
    pub fn checked_attr(&self, position: Position, kind: AttrKind<'_>) -> Result<Attr> {
        validity::check_attr(self.interner, kind).map_err(|error| self.locate(position, error))?;
        Ok(self.interner.intern_attr(kind))
    }

    /// The implied type, or else the one after a colon, or else `default`.
    #[inline]
    fn literal_type(&mut self, implied: Option<Type>, default: Type) -> Result<Type> {
        match implied {
            Some(ty) => Ok(ty),
            None if self.eat(":") => self.ty(),
            None => Ok(default),
        }
    }

    fn number_attribute(&mut self, implied: Option<Type>) -> Result<Attr> {
        let Some(number) = self.optional_number() else {
            return Err(self.wrong_token("expected constant integer or floating point value"));
        };
        let ty = self.literal_type(implied, if number.is_float { Type::F64 } else { Type::I64 })?;
        let key = (number.digits, number.is_negative, ty);
        if let Some(attr) = self.memos.numbers.get(&key) {
            return Ok(attr);
        }
        let attr = self.number_of_type(number, ty)?;
        Ok(self.memos.numbers.insert(key, attr))
    }

    fn number_of_type(&self, number: Number<'_>, ty: Type) -> Result<Attr> {
        if let Some(format) = ty.as_float() {
            return self.float_value(number, format).map(|value| self.interner.float_attr(value));
        }
        if number.is_float {
            return Err(self.error_here("floating point value not valid for specified type"));
        }
        let fault = match (ty.as_integer(), self.integer_value(number, ty)?) {
            (None, _) if ty != Type::INDEX => "integer literal not valid for specified type",
            (Some((_, Signedness::Unsigned)), _) if number.is_negative => {
                "negative integer literal not valid for unsigned integer type"
            }
            (_, None) => "integer constant out of range for attribute",
            (_, Some(value)) => return Ok(self.interner.integer_attr(ty, &value)),
        };
        Err(self.plain_error(number.position, fault))
    }

    fn string_attribute(&mut self, implied: Option<Type>) -> Result<Attr> {
        let (start, value) = (self.position(), self.interner.intern_str(self.string()?));
        let ty = self.literal_type(implied, Type::NONE)?;
        self.checked_attr(start, AttrKind::String { value, ty })
    }

    fn array(&mut self) -> Result<Attr> {
        let (start, mut items) = (self.position(), SmallVec::<[Attr; 8]>::new());
        self.expect("[")?;
        self.nested(|parser| parser.list_until("]", |parser| parser.attribute().map(|item| items.push(item))))?;
        self.checked_attr(start, AttrKind::Array(&items))
    }

    /// `{name = value, ...}`; the empty dictionary if none comes next.
    #[inline]
    pub fn optional_dictionary(&mut self) -> Result<Attr> {
        if self.at("{") { self.dictionary() } else { Ok(Attr::EMPTY_DICTIONARY) }
    }

    pub fn dictionary(&mut self) -> Result<Attr> {
        self.memoized(b'}', |memos| &mut memos.attributes, |parser| parser.nested(Self::dictionary_entries))
    }

    fn dictionary_entries(&mut self) -> Result<Attr> {
        let (start, mut entries, mut later_keys) = (self.position(), SmallVec::<[NamedAttr; 8]>::new(), HashSet::new());
        self.list_in("{", "}", " in attribute dictionary", |parser| {
            let position = parser.position();
            let key =
                parser.optional_keyword_or_string()?.ok_or_else(|| parser.wrong_token("expected attribute name"))?;
            if key.is_empty() {
                return Err(parser.plain_error(position, "expected valid attribute name"));
            }
            let name = parser.interner.intern_str(&key);
            if entries.iter().take(FEW_KEYS).any(|entry| entry.name == name)
                || (entries.len() >= FEW_KEYS && !later_keys.insert(name))
            {
                let message = format!("duplicate key '{}' in dictionary attribute", text(&key));
                return Err(parser.plain_error(position, message));
            }
            let value = if parser.eat("=") { parser.attribute()? } else { Attr::UNIT };
            entries.push(NamedAttr { name, value });
            Ok(())
        })?;
        entries.sort_unstable_by_key(|entry| self.interner.bytes(entry.name));
        self.checked_attr(start, AttrKind::Dictionary(&entries))
    }

    /// `@root::@nested`.
    fn symbol_reference(&mut self) -> Result<Attr> {
        let mut names = SmallVec::<[_; 4]>::new();
        loop {
            let name = self.optional_symbol()?;
            names.push(name.ok_or_else(|| self.error_here("expected nested symbol reference identifier"))?);
            let end = self.cursor;
            if !(self.eat(":") && self.eat(":")) {
                self.cursor = end;
                return Ok(self.interner.intern_attr(AttrKind::SymbolRef { root: names[0], nested: &names[1..] }));
            }
        }
    }

    fn strided_layout(&mut self, start: Position) -> Result<Attr> {
        self.expect_in("<", " after 'strided'")?;
        let (mut strides, mut offset) = (Vec::new(), 0);
        self.list("[", "]", |parser| parser.stride().map(|stride| strides.push(stride)))?;
        if !self.at(">") {
            self.expect(",")?;
            if !self.eat_keyword("offset") {
                return Err(self.missing("offset", " after comma"));
            }
            self.expect_in(":", " after 'offset'")?;
            offset = self.stride()?;
        }
        self.expect(">")?;
        self.checked_attr(start, AttrKind::Strided { offset, strides: &strides })
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let (position, sign) = (self.position(), if self.eat("-") { -1 } else { 1 });
        let size = self.optional_unsigned::<i64>();
        size.map(|size| sign * size)
            .ok_or_else(|| self.plain_error(position, "expected a 64-bit signed integer or '?'"))
    }

    /// `[id]<attribute>`.
    fn distinct(&mut self, start: Position, implied: Option<Type>) -> Result<Attr> {
        self.expect_in("[", " after 'distinct'")?;
        let id = self.optional_unsigned().ok_or_else(|| self.wrong_token("expected distinct ID"))?;
        self.expect_in("]", " to close distinct ID")?;
        self.expect_in("<", " after distinct ID")?;
        let referenced = if self.at(">") { Attr::UNIT } else { self.typed_attribute(implied)? };
        self.expect_in(">", " to close distinct attribute")?;
        let identity = self.identity(id);
        let earlier = *self.referenced.entry(identity).or_insert(referenced);
        if earlier != referenced {
            let earlier = self.interner.attr_text(earlier);
            let message = format!("referenced attribute does not match previous definition: {earlier}");
            return Err(self.plain_error(start, message));
        }
        self.checked_attr(start, AttrKind::Distinct { identity, referenced })
    }

    /// What `distinct[number]` stands for.
    pub(super) fn identity(&mut self, number: u64) -> u64 {
        *self.identities.entry(number).or_insert_with(|| self.identity_of.map_or_else(new_identity, |it| it(number)))
    }
}
