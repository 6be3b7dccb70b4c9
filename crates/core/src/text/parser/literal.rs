//! Numbers, strings, symbol names and hexadecimal data.

use std::borrow::Cow;

use mlirite_numeric::{ApFloat, ApInt, FloatFormat};

use super::lexer::starts_word;
use super::{Parser, Position, scan};
use crate::ir::{Attr, AttrKind, Result, Signedness, Str, Type};
use crate::text::hex;

/// The text of a number, which has no value until its type is known.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub digits: &'a [u8],
    pub is_negative: bool,
    pub is_float: bool,
    /// Where the digits start.
    pub position: Position,
}

impl Number<'_> {
    /// `None` if it is out of range. `ty` is an integer or index type.
    #[inline]
    fn to_integer(self, ty: Type) -> Option<ApInt> {
        let is_signed = !matches!(ty.as_integer(), Some((_, Signedness::Signless | Signedness::Unsigned)));
        ApInt::parse_literal(ty.integer_width()?, self.digits, self.is_negative, is_signed)
    }

    /// The value without its sign, if it is an integer that fits.
    #[inline]
    pub fn magnitude(self) -> Option<u64> {
        if self.is_float || self.digits.starts_with(b"0x") {
            return ApInt::parse_literal(64, self.digits, false, false)?.to_u64();
        }
        decimal(self.digits)
    }
}

/// `None` if the number does not fit.
#[inline]
pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
}

/// The bytes that the inside of a string literal stands for.
pub(in crate::text) fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = crate::ir::allocation::with_capacity(text.len());
    while let Some(escape) = memchr::memchr(b'\\', text) {
        bytes.extend_from_slice(&text[..escape]);
        let (byte, length) = match text[escape + 1..] {
            [b'n', ..] => (b'\n', 2),
            [b't', ..] => (b'\t', 2),
            [quoted @ (b'"' | b'\\'), ..] => (quoted, 2),
            [high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => (hex::byte_of([high, low]), 3),
            _ => (b'\\', 1),
        };
        bytes.push(byte);
        text = &text[escape + length..];
    }
    bytes.extend_from_slice(text);
    bytes
}

impl<'a> Parser<'a> {
    /// The unsigned number that comes next.
    #[inline]
    pub(super) fn peek_number(&self) -> Option<Number<'a>> {
        let start = self.cursor.offset;
        let mut end = self.digits_end(start);
        if end == start {
            return None;
        }
        let is_float = self.byte_at(end) == b'.';
        if is_float {
            end = self.digits_end(end + 1);
            let exponent = end + 1 + usize::from(matches!(self.byte_at(end + 1), b'+' | b'-'));
            if matches!(self.byte_at(end), b'e' | b'E') && self.byte_at(exponent).is_ascii_digit() {
                end = self.digits_end(exponent);
            }
        } else if let [b'0', b'x', digits @ ..] = self.rest()
            && let count @ 1.. = digits.iter().take_while(|digit| digit.is_ascii_hexdigit()).count()
        {
            end = start + 2 + count;
        }
        Some(Number { digits: &self.source[start..end], is_negative: false, is_float, position: Position(start) })
    }

    /// A number with its sign. A minus is consumed even if no number follows it.
    #[inline]
    pub(super) fn optional_number(&mut self) -> Option<Number<'a>> {
        let is_negative = self.eat("-");
        let number = self.peek_number()?;
        self.advance(number.digits.len());
        Some(Number { is_negative, ..number })
    }

    /// An unsigned integer that fits in `T`.
    pub(super) fn optional_unsigned<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let number = self.peek_number()?;
        let value = number.magnitude()?.try_into().ok()?;
        self.advance(number.digits.len());
        Some(value)
    }

    /// As in MLIR, `true` and `false` count as 1 and 0.
    pub fn optional_integer(&mut self) -> Result<Option<i64>> {
        let (start, is_negative) = (self.position(), self.eat("-"));
        let Some(number) = self.peek_number().filter(|number| !number.is_float) else {
            return if is_negative {
                Err(self.wrong_token("expected integer value"))
            } else {
                Ok(self.optional_bool().map(i64::from))
            };
        };
        self.advance(number.digits.len());
        let value = number.magnitude().map(|it| if is_negative { -i128::from(it) } else { i128::from(it) });
        let value = value.and_then(|value| i64::try_from(value).ok());
        value.map(Some).ok_or_else(|| self.error(start, "integer value too large"))
    }

    pub fn integer(&mut self) -> Result<i64> {
        self.optional_integer()?.ok_or_else(|| self.error(self.position(), "expected integer value"))
    }

    /// A signed integer of any size. As in MLIR, it has four bits for each digit, and one more if the sign needs it.
    pub fn unbounded_integer(&mut self) -> Result<ApInt> {
        let position = self.position();
        let number = self.optional_number().filter(|number| !number.is_float);
        let number = number.ok_or_else(|| self.error(position, "expected integer value"))?;
        let digits = number.digits.strip_prefix(b"0x").unwrap_or(number.digits).iter().skip_while(|it| **it == b'0');
        let too_large = || self.error(position, "integer value too large");
        let width = u32::try_from(4 * digits.count()).ok().filter(|it| *it < Type::MAX_INTEGER_WIDTH);
        let ty = Type::signless(width.map(|it| if it == 0 { 64 } else { it }).ok_or_else(too_large)?);
        let value = self.integer_value(Number { is_negative: false, ..number }, ty)?.ok_or_else(too_large)?;
        let value = value.resize(value.width() + u32::from(value.is_negative()), false);
        Ok(if number.is_negative { value.neg() } else { value })
    }

    /// An integer that fits in `width` bits, read as signed or as unsigned.
    pub fn integer_of_width(&mut self, width: u32) -> Result<ApInt> {
        let position = self.position();
        let value = match self.optional_bool() {
            Some(truth) => Some(ApInt::from_u64(width, truth.into())),
            None => {
                let number = self.optional_number().filter(|number| !number.is_float);
                let number = number.ok_or_else(|| self.error(position, "expected integer value"))?;
                self.integer_value(number, Type::signless(width))?
            }
        };
        value.ok_or_else(|| self.error(position, "integer value too large"))
    }

    #[inline]
    pub fn optional_bool(&mut self) -> Option<bool> {
        if self.eat_keyword("true") { Some(true) } else { self.eat_keyword("false").then_some(false) }
    }

    /// `None` if `number` is out of the range of `ty`, or if that is no integer or index type.
    #[inline]
    pub(super) fn integer_value(&self, number: Number<'_>, ty: Type) -> Result<Option<ApInt>> {
        self.allow_expansion(number.position, u64::from(ty.integer_width().unwrap_or(0) / 8))?;
        Ok(number.to_integer(ty))
    }

    /// A decimal with a point, or the bits in hexadecimal.
    pub(super) fn float_value(&self, number: Number<'_>, format: FloatFormat) -> Result<ApFloat> {
        let fail = |message| self.plain_error(number.position, message);
        if number.is_float {
            let is_zero =
                || ApFloat::parse_decimal(FloatFormat::F128, number.digits, false).is_some_and(ApFloat::is_zero);
            if number.is_negative && !format.has_sign() && !is_zero() {
                return Err(fail("negative floating point value for a type that has no sign"));
            }
            return ApFloat::parse_decimal(format, number.digits, number.is_negative)
                .ok_or_else(|| fail("floating point value too large for attribute"));
        }
        if !number.digits.starts_with(b"0x") {
            return Err(fail("unexpected decimal integer literal for a floating point value")
                .with_note(self.source_position(number.position), "add a trailing dot to make the literal a float"));
        }
        if number.is_negative {
            return Err(fail("hexadecimal float literal should not have a leading minus"));
        }
        let bits = ApInt::parse_literal(format.width(), number.digits, false, false).and_then(|bits| bits.to_u128());
        let bits = bits.ok_or_else(|| fail("hexadecimal float constant out of range for type"))?;
        Ok(ApFloat::from_bits(format, bits))
    }

    /// The offset past the string that opens at `quote` and whether it has escapes, or where and why it is malformed.
    #[inline]
    pub(super) fn string_end(&self, quote: usize) -> Result<(usize, bool), (usize, &'static str)> {
        let (mut offset, mut has_escapes) = (quote + 1, false);
        loop {
            offset += scan::find(*b"\"\\\n", &self.source[offset..]).unwrap_or(self.source.len() - offset);
            offset += match self.source[offset..] {
                [b'"', ..] => return Ok((offset + 1, has_escapes)),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
                [b'\\', ..] => return Err((offset, "unknown escape in string literal")),
                _ => return Err((offset, "expected '\"' in string literal")),
            };
            has_escapes = true;
        }
    }

    #[inline]
    pub fn optional_string(&mut self) -> Result<Option<Cow<'a, [u8]>>> {
        if self.peek() != b'"' {
            return Ok(None);
        }
        let start = self.cursor.offset;
        let (end, has_escapes) = self.string_end(start).map_err(|(at, fault)| self.plain_error(Position(at), fault))?;
        self.advance(end - start);
        let inside = &self.source[start + 1..end - 1];
        Ok(Some(if has_escapes { unescape(inside).into() } else { inside.into() }))
    }

    /// A string of `0x` and pairs of hexadecimal digits, and the bytes that they stand for. It is read only once.
    pub(super) fn optional_hex_string(&mut self) -> Option<(&'a [u8], Vec<u8>)> {
        let bytes = hex::decode_leading(self.rest().strip_prefix(b"\"0x")?);
        let (inside, after) = self.rest()[1..].split_at("0x".len() + 2 * bytes.len());
        after.starts_with(b"\"").then(|| self.advance(inside.len() + 2))?;
        Some((inside, bytes))
    }

    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        self.optional_string()?.ok_or_else(|| self.error(self.position(), "expected string"))
    }

    pub fn optional_keyword_or_string(&mut self) -> Result<Option<Cow<'a, [u8]>>> {
        self.optional_keyword().map_or_else(|| self.optional_string(), |word| Ok(Some(word.into())))
    }

    /// `@name` or `@"name"`.
    pub(super) fn optional_symbol(&mut self) -> Result<Option<Str>> {
        match *self.rest() {
            [b'@', next, ..] if next == b'"' || starts_word(next) => self.cursor.offset += 1,
            [b'@', ..] => return Err(self.error_here("expected a name")),
            _ => return Ok(None),
        }
        Ok(self.optional_keyword_or_string()?.map(|name| self.interner.intern_str(name)))
    }

    /// `@name`, as a string attribute.
    pub fn optional_symbol_name(&mut self) -> Result<Option<Attr>> {
        Ok(self.optional_symbol()?.map(|value| self.interner.intern_attr(AttrKind::String { value, ty: Type::NONE })))
    }

    pub fn symbol_name(&mut self) -> Result<Attr> {
        self.optional_symbol_name()?
            .ok_or_else(|| self.error(self.position(), "expected valid '@'-identifier for symbol name"))
    }
}
