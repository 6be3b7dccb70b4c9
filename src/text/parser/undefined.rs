//! The types and attributes that a known dialect leaves undefined. They are kept as text.

use std::borrow::Cow;

use super::file::AttrAlias;
use super::{Parser, Position};
use crate::ir::{Attr, AttrKind, Result, Str, Type, TypeKind};

/// How much longer its aliases may make one text. Each level of aliases could double it.
const MAX_GROWTH: usize = 1 << 20;

fn name_length(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte)).count()
}

impl<'a> Parser<'a> {
    /// The text from `start` to `end` with its aliases spelled out, since their definitions are not kept.
    pub(super) fn without_aliases(&self, start: usize, end: usize) -> Result<Cow<'a, [u8]>> {
        let (mut expanded, mut copied, mut offset) = (Vec::new(), start, start);
        while offset < end {
            let next = match self.source[offset] {
                b'"' => self.string_end(offset).map_or(end, |(end, ..)| end),
                b'#' | b'!' => offset + 1 + name_length(&self.source[offset + 1..end]),
                _ => offset + 1,
            };
            if let Some(text) = self.alias_text(Position(offset)).filter(|_| self.byte_at(next) != b'<') {
                expanded.extend_from_slice(&self.source[copied..offset]);
                expanded.extend_from_slice(text.as_bytes());
                copied = next;
            }
            if expanded.len() > end - start + MAX_GROWTH {
                return Err(self.plain_error(Position(offset), "aliases make this type or attribute too long"));
            }
            offset = next;
        }
        let rest = &self.source[copied..end];
        Ok(if expanded.is_empty() { rest.into() } else { [&expanded, rest].concat().into() })
    }

    fn alias_text(&self, position: Position) -> Option<String> {
        match self.source[position.0] {
            b'!' => Some(self.ir.type_text(self.alias(&self.aliases.types, position)?)),
            b'#' => Some(self.ir.attr_text(match self.alias(&self.aliases.attributes, position)? {
                AttrAlias::Attr(attr) => attr,
                AttrAlias::Location(location) => self.interner.location_attr(location),
            })),
            _ => None,
        }
    }

    /// The undefined type called `name`, in full or as `<...>`.
    pub fn stripped_undefined_type(&mut self, name: &str) -> Result<Type> {
        let start = self.position();
        match self.stripped_text(name)? {
            Some((dialect, body)) => self.checked_type(start, TypeKind::Opaque { dialect, body }),
            None => self.ty(),
        }
    }

    /// The undefined attribute called `name`, in full or as `<...>`.
    pub fn stripped_undefined_attribute(&mut self, name: &str) -> Result<Attr> {
        let start = self.position();
        match self.stripped_text(name)? {
            Some((dialect, body)) => self.checked_attr(start, AttrKind::Opaque { dialect, body, ty: Type::NONE }),
            None => self.attribute(),
        }
    }

    /// The dialect and the whole text, if `<` comes next.
    fn stripped_text(&mut self, name: &str) -> Result<Option<(Str, Str)>> {
        let Some((dialect, mnemonic)) = name.split_once('.').filter(|_| self.at("<")) else { return Ok(None) };
        let start = self.position().0;
        let end = self.balanced_end(start)?;
        let body = [mnemonic.as_bytes(), &self.without_aliases(start, end)?].concat();
        self.advance_over_lines(end - start);
        Ok(Some((self.interner.intern_str(dialect), self.interner.intern_str(&body[..]))))
    }
}
