//! Constants with many elements: dense, sparse, in a resource, and dense arrays.
//!
//! The type follows the elements, so they are read twice: once for their shape, and once for their values.

use std::borrow::Cow;

use super::lexer::Cursor;
use super::literal::Number;
use super::{Parser, Position};
use crate::ir::{Attr, AttrKind, Blob, DenseElements, Result, Signedness, Type, TypeKind, interrupt};
use crate::text::hex;

const ELEMENTS_BETWEEN_POLLS: u64 = 1 << 16;

/// In bytes.
const LONG_ROW: usize = 128;

enum Element<'a> {
    Number(Number<'a>),
    Bool(bool),
    String(Cow<'a, [u8]>),
}

/// What the first reading of a literal found.
struct Literal<'a> {
    start: Cursor,
    /// Empty for a splat.
    shape: Vec<i64>,
    /// The two parts of a complex number count as two.
    scalar_count: u64,
    /// Set if the literal is one string, which may be hexadecimal data.
    string: Option<Cow<'a, [u8]>>,
    /// What that string stands for, if the first reading could tell.
    data: Option<Vec<u8>>,
}

fn list_text(shape: &[i64]) -> String {
    shape.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

impl<'a> Parser<'a> {
    /// What follows `dense`.
    pub(super) fn dense_elements(&mut self, start: Position, implied: Option<Type>) -> Result<Attr> {
        self.expect_in("<", " after 'dense'")?;
        let literal = if self.at(">") { self.empty_literal() } else { self.scan_literal()? };
        self.expect(">")?;
        let ty = self.elements_type(start, implied)?;
        self.literal_attr(literal, ty, start)
    }

    /// What follows `sparse`.
    pub(super) fn sparse_elements(&mut self, start: Position, implied: Option<Type>) -> Result<Attr> {
        self.expect_in("<", " after 'sparse'")?;
        let is_empty = self.at(">");
        let (mut indices, mut values) = (self.empty_literal(), self.empty_literal());
        if !is_empty {
            indices = Literal { string: None, ..self.scan_literal()? };
            self.expect(",")?;
            values = self.scan_literal()?;
        }
        self.expect(">")?;
        let ty = self.elements_type(start, implied)?;
        let rank = self.interner.ty(ty).shape().map_or(0, <[i64]>::len) as i64;
        let index_shape = if indices.shape.is_empty() { vec![(!is_empty).into(), rank] } else { indices.shape.clone() };
        let value_shape = if values.shape.is_empty() { &index_shape[..1] } else { &values.shape };
        let tensor = |shape, element| self.interner.intern_type(TypeKind::Tensor { shape, element, encoding: None });
        let types = (tensor(&index_shape, Type::I64), tensor(value_shape, self.interner.element_or_self(ty)));
        let (indices, values) =
            (self.literal_attr(indices, types.0, start)?, self.literal_attr(values, types.1, start)?);
        self.checked_attr(start, AttrKind::Sparse { ty, indices, values })
    }

    /// What follows `dense_resource`.
    pub(super) fn dense_resource(&mut self, implied: Option<Type>) -> Result<Attr> {
        self.expect_in("<", " after 'dense_resource'")?;
        let key = self.optional_keyword_or_string()?;
        let key = key.ok_or_else(|| self.error_here("expected identifier key for 'resource' entry"))?;
        self.expect(">")?;
        let (position, ty) = (self.position(), implied.map_or_else(|| self.colon_type(), Ok)?);
        let resource = &self.resource(&key);
        self.checked_attr(position, AttrKind::DenseResource { ty, resource })
    }

    /// What follows `array`.
    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.expect_in("<", " after 'array'")?;
        let (position, element) = (self.position(), self.ty()?);
        if element.as_integer().is_none() && element.as_float().is_none() {
            let message = format!("expected integer or float type, got: {}", self.quoted(element));
            return Err(self.plain_error(position, message));
        }
        let empty = self.checked_attr(position, AttrKind::DenseArray { element, data: &[] })?;
        if self.eat(">") {
            return Ok(empty);
        }
        self.expect_in(":", " after dense array type")?;
        let mut data = Vec::new();
        self.comma_separated(|parser| {
            let position = parser.position();
            crate::ir::allocation::reserve(&mut data, 16);
            match (parser.optional_bool(), element.as_float()) {
                (Some(truth), _) => parser.write_scalar(&Element::Bool(truth), position, element, &mut data),
                (None, format) => match parser.optional_number() {
                    Some(number) if format.is_some() || !number.is_float => {
                        parser.write_array_number(number, element, &mut data)
                    }
                    _ if format.is_some() => Err(parser.plain_error(position, "expected floating point literal")),
                    _ => Err(parser.plain_error(position, "expected integer literal")),
                },
            }
        })?;
        self.expect_in(">", " to close an array attribute")?;
        Ok(self.interner.intern_attr(AttrKind::DenseArray { element, data: &data }))
    }

    /// Unlike a dense constant, an array of an unsigned type takes negative numbers, which is how it is printed.
    fn write_array_number(&self, number: Number<'_>, ty: Type, data: &mut Vec<u8>) -> Result<()> {
        if let Some(format) = ty.as_float() {
            return self.float_value(number, format).map(|value| value.write_le_bytes(data));
        }
        let value = self.integer_value(number, ty)?;
        value.ok_or_else(|| self.error_here("integer constant out of range"))?.write_le_bytes(data);
        Ok(())
    }

    fn elements_type(&mut self, start: Position, implied: Option<Type>) -> Result<Type> {
        let ty = implied.map_or_else(|| self.colon_type(), Ok)?;
        crate::ir::validity::check_elements_type(self.interner, ty).map_err(|error| self.locate(start, error))?;
        Ok(ty)
    }

    fn empty_literal(&self) -> Literal<'a> {
        Literal { start: self.cursor, shape: Vec::new(), scalar_count: 0, string: None, data: None }
    }

    fn scan_literal(&mut self) -> Result<Literal<'a>> {
        let mut literal = self.empty_literal();
        (literal.string, literal.data) = match self.optional_hex_string() {
            Some((string, data)) => (Some(string.into()), Some(data)),
            None => (self.optional_string()?, None),
        };
        if literal.string.is_some() {
            literal.scalar_count = 1;
        } else {
            literal.shape = self.scan_item(&mut literal.scalar_count)?;
        }
        Ok(literal)
    }

    /// The shape of a list, or none for an element.
    fn scan_item(&mut self, scalar_count: &mut u64) -> Result<Vec<i64>> {
        if self.at("[") {
            return self.nested(|parser| parser.scan_list(scalar_count));
        }
        if self.eat("(") {
            self.element()?;
            self.expect_in(",", " between complex elements")?;
            self.element()?;
            self.expect_in(")", " after complex elements")?;
            *scalar_count += 2;
        } else {
            self.element()?;
            *scalar_count += 1;
        }
        if scalar_count.is_multiple_of(ELEMENTS_BETWEEN_POLLS) {
            interrupt::poll()?;
        }
        Ok(Vec::new())
    }

    /// Skips a long list that holds only numbers, and counts them by their commas. The second reading checks them.
    fn skip_long_row(&mut self) -> Option<u64> {
        let inside = &self.rest()[1..];
        let row = &inside[..memchr::memchr2(b'[', b']', inside).filter(|end| inside[*end] == b']')?];
        // Anything else might hide a comma or a bracket.
        if row.len() < LONG_ROW || memchr::memchr2(b'"', b'/', row).or(memchr::memchr2(b'(', b')', row)).is_some() {
            return None;
        }
        let commas = Some(memchr::memchr_iter(b',', row).count() as u64).filter(|commas| *commas > 0)?;
        self.advance_over_lines(row.len() + 2);
        Some(commas + 1)
    }

    fn scan_list(&mut self, scalar_count: &mut u64) -> Result<Vec<i64>> {
        if let Some(length) = self.skip_long_row() {
            *scalar_count += length;
            return interrupt::poll().map(|()| vec![length as i64]);
        }
        let (mut length, mut inner) = (0, Vec::new());
        self.list("[", "]", |parser| {
            let shape = parser.scan_item(scalar_count)?;
            if length > 0 && !shape.iter().eq(&inner) {
                return Err(parser.error_here("tensor literal is invalid; ranks are not consistent between elements"));
            }
            (length, inner) = (length + 1, shape);
            Ok(())
        })?;
        inner.insert(0, length);
        Ok(inner)
    }

    #[inline]
    fn element(&mut self) -> Result<Element<'a>> {
        if self.at("-") || self.peek().is_ascii_digit() {
            let number = self.optional_number().map(Element::Number);
            return number.ok_or_else(|| self.error_here("expected integer or floating point literal"));
        }
        if let Some(truth) = self.optional_bool() {
            return Ok(Element::Bool(truth));
        }
        let string = self.optional_string()?.map(Element::String);
        string.ok_or_else(|| self.error_here("expected element literal of primitive type"))
    }

    /// Reads a literal again, and shows each scalar to `visit`.
    fn for_each_scalar(
        &mut self,
        literal: &Literal<'_>,
        mut visit: impl FnMut(&Self, Element<'a>, Position) -> Result<()>,
    ) -> Result<()> {
        let end = std::mem::replace(&mut self.cursor, literal.start);
        for read in 1..=literal.scalar_count {
            while matches!(self.peek(), b'[' | b'(') {
                self.advance(1);
            }
            let (position, element) = (self.position(), self.element()?);
            visit(self, element, position)?;
            while matches!(self.peek(), b']' | b')') {
                self.advance(1);
            }
            if !self.eat(",") && (read < literal.scalar_count || !self.at(">")) {
                return Err(self.missing("]", ""));
            }
            if read.is_multiple_of(ELEMENTS_BETWEEN_POLLS) {
                interrupt::poll()?;
            }
        }
        self.cursor = end;
        Ok(())
    }

    /// The constant that `literal` spells, for a type with a static shape.
    fn literal_attr(&mut self, mut literal: Literal<'_>, ty: Type, start: Position) -> Result<Attr> {
        let element = self.interner.element_or_self(ty);
        let (scalar, parts) = match self.interner.ty(element) {
            TypeKind::Complex(part) => (part, 2),
            _ => (element, 1),
        };
        let is_numeric = scalar.bit_width().is_some();
        if let Some(string) = literal.string.as_ref().filter(|_| is_numeric) {
            let data = literal.data.take().or_else(|| string.strip_prefix(b"0x").and_then(hex::decode));
            let fault = "expected string containing hex digits starting with `0x`";
            let data = data.ok_or_else(|| self.plain_error(Position(literal.start.offset), fault))?;
            return self.hex_attr(data, ty, start);
        }
        let literal = &literal;
        self.check_literal_shape(literal, ty, parts, start)?;
        let attr = if is_numeric {
            let mut data = Vec::new();
            self.for_each_scalar(literal, |parser, it, position| {
                parser.write_scalar(&it, position, scalar, &mut data)
            })?;
            self.interner.dense_attr(ty, Blob::new(data))
        } else {
            let mut values = Vec::new();
            self.for_each_scalar(literal, |parser, element, position| match element {
                Element::String(value) => {
                    values.push(parser.interner.intern_str(value));
                    Ok(())
                }
                _ => Err(parser.plain_error(position, "expected string token")),
            })?;
            self.interner.dense_strings_attr(ty, &values)
        };
        attr.ok_or_else(|| self.plain_error(start, format_args!("elements do not fit the type {}", self.quoted(ty))))
    }

    fn check_literal_shape(&self, literal: &Literal<'_>, ty: Type, parts: u64, start: Position) -> Result<()> {
        let (shape, count) = (self.interner.ty(ty).shape().unwrap_or_default(), literal.scalar_count);
        let elements = self.interner.element_count(ty).unwrap_or_default();
        let expected = parts * if literal.shape.is_empty() && count > 0 { 1 } else { elements };
        let message = if !literal.shape.is_empty() && literal.shape != shape {
            let (found, shape) = (list_text(&literal.shape), list_text(shape));
            format!("inferred shape of elements literal ([{found}]) does not match type ([{shape}])")
        } else if count == expected {
            return Ok(());
        } else if count == 0 {
            format!("parsed zero elements, but type ({}) expected at least 1", self.quoted(ty))
        } else {
            format!("parsed {count} elements, but type ({}) expected {expected} elements", self.quoted(ty))
        };
        Err(self.plain_error(start, message))
    }

    #[inline]
    fn write_scalar(&self, element: &Element<'_>, position: Position, ty: Type, data: &mut Vec<u8>) -> Result<()> {
        crate::ir::allocation::reserve(data, 16);
        let (position, fault) = match (element, ty.as_float()) {
            (Element::Number(number), Some(format)) => {
                return self.float_value(*number, format).map(|value| value.write_le_bytes(data));
            }
            (_, Some(_)) => (position, "expected floating point literal"),
            (Element::Bool(truth), None) if ty.integer_width() == Some(1) => {
                data.push((*truth).into());
                return Ok(());
            }
            (Element::Bool(_), None) => (position, "expected i1 type for 'true' or 'false' values"),
            (Element::String(_), None) => (position, "expected integer elements, but parsed a string"),
            (Element::Number(number), None) => (
                number.position,
                if number.is_negative && matches!(ty.as_integer(), Some((_, Signedness::Unsigned))) {
                    "expected unsigned integer elements, but parsed negative value"
                } else if number.is_float {
                    "expected integer elements, but parsed floating-point"
                } else if let Some(value) = self.integer_value(*number, ty)? {
                    value.write_le_bytes(data);
                    return Ok(());
                } else {
                    "integer constant out of range for type"
                },
            ),
        };
        Err(self.plain_error(position, fault))
    }

    fn hex_attr(&self, data: Vec<u8>, ty: Type, start: Position) -> Result<Attr> {
        let element = self.interner.element_or_self(ty);
        let data = if element.bit_width() == Some(1) {
            DenseElements::unpack_booleans(&data, self.interner.element_count(ty).unwrap_or_default()).map(Blob::new)
        } else {
            Some(self.interner.canonical_elements(element, Blob::new(data)))
        };
        data.and_then(|data| self.interner.dense_attr(ty, data)).ok_or_else(|| {
            let ty = self.quoted(ty);
            self.plain_error(start, format_args!("elements hex data size is invalid for provided type: {ty}"))
        })
    }
}
