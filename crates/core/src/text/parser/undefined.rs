//! The types and attributes of unknown dialects, and those that a known one leaves undefined. They are kept as text.

use std::ops::Range;

use super::file::AttrAlias;
use super::{Parser, Position, continues_word};
use crate::ir::{AliasText, Attr, Result, Spelling, Str, Type};
use crate::text::PrintOptions;
use crate::text::balance::balanced;
use crate::text::mentions::{self, Mention, OpaqueBody};
use crate::text::printer::AttrPrinter;

/// How much longer its aliases may make one text. Each level of aliases could double it.
const MAX_GROWTH: usize = 1 << 20;
/// Growth up to this is ordinary, and does not count against the limit of the whole file.
const FREE_GROWTH: usize = 4 << 10;

pub(in crate::text) fn name_length(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte)).count()
}

fn ends_in_word(text: &[u8], word: &[u8]) -> bool {
    text.trim_ascii_end().strip_suffix(word).is_some_and(|rest| !rest.last().is_some_and(|it| continues_word(*it)))
}

impl<'a> Parser<'a> {
    /// The body that a stretch of the source spells. That of an unknown dialect is printed as it was spelled, unless
    /// the printer may have to choose a number or a key in it.
    pub(super) fn opaque_body(&mut self, text: Range<usize>, is_known_dialect: bool) -> Result<OpaqueBody> {
        let mut body = OpaqueBody::default();
        let aliases = self.push_opaque_text(&mut body, text.clone())?;
        if !body.has_mentions() && !is_known_dialect && !aliases.is_empty() {
            let spelling = Spelling { body: self.source[text].into(), aliases };
            self.opaque_spellings.entry(body.text[..].into()).or_insert(spelling.into());
        }
        Ok(body)
    }

    /// Appends a stretch of the source with its aliases written out, and returns those.
    fn push_opaque_text(
        &mut self,
        body: &mut OpaqueBody,
        Range { start, end }: Range<usize>,
    ) -> Result<Vec<AliasText>> {
        let (source, mut copied, mut offset, mut aliases) = (self.source, start, start, Vec::new());
        // The parentheses that are open from that of `loc(` on.
        let mut location_depth = 0usize;
        while offset < end {
            let mut next = offset + 1;
            match source[offset] {
                b'"' => next = self.string_end(offset).map_or(end, |(end, ..)| end),
                b'(' if location_depth > 0 || ends_in_word(&source[start..offset], b"loc") => location_depth += 1,
                b')' => location_depth = location_depth.saturating_sub(1),
                b'#' | b'!' => {
                    next += name_length(&source[next..end]);
                    let alias = (self.byte_at(next) != b'<').then(|| self.print_alias(Position(offset))).flatten();
                    if let Some((printer, is_location)) = alias {
                        body.push(&source[copied..offset], |mention| self.mentioned(mention));
                        let (text, known) =
                            printer.finish_with_mentions().map_err(|it| self.locate(Position(offset), it))?;
                        aliases.push((source[offset..next].into(), text[..].into()));
                        let text =
                            if is_location && location_depth > 0 { &text["loc(".len()..text.len() - 1] } else { &text };
                        let resolve =
                            |it: &Mention| known.get(it).copied().unwrap_or_else(|| it.to_new_attr(self.interner));
                        body.push(&balanced(text), resolve);
                        copied = next;
                    }
                    if body.text.len() > end - start + MAX_GROWTH {
                        return Err(self.plain_error(Position(offset), "aliases make this type or attribute too long"));
                    }
                }
                _ => {}
            }
            offset = next;
        }
        body.push(&source[copied..end], |mention| self.mentioned(mention));
        self.allow_expansion(Position(start), body.text.len().saturating_sub(end - start + FREE_GROWTH) as u64)?;
        Ok(aliases)
    }

    fn mentioned(&mut self, mention: &Mention) -> Attr {
        match mention {
            Mention::Distinct(number) => mentions::of_identity(self.interner, self.identity(*number)),
            Mention::Resource(key) => mentions::of_resource(self.interner, &self.resource(key)),
        }
    }

    /// A printer that holds what the alias at `position` stands for, and whether that is a location.
    fn print_alias(&self, position: Position) -> Option<(AttrPrinter<'a>, bool)> {
        let mut printer = AttrPrinter::new(self.interner, &PrintOptions::default());
        if self.source[position.0] == b'!' {
            printer.ty(self.alias(&self.aliases.types, position)?);
            return Some((printer, false));
        }
        let attr = match self.alias(&self.aliases.attributes, position)? {
            AttrAlias::Attr(attr) => attr,
            AttrAlias::Location(location) => self.interner.location_attr(location),
        };
        printer.attribute(attr);
        Some((printer, self.interner.as_location(attr).is_some()))
    }

    /// The undefined type called `name`, in full or as `<...>`.
    pub fn stripped_undefined_type(&mut self, name: &str) -> Result<Type> {
        let start = self.position();
        match self.stripped_text(name)? {
            Some((dialect, body)) => self.checked_type(start, body.as_type(self.interner, dialect)),
            None => self.ty(),
        }
    }

    /// The undefined attribute called `name`, in full or as `<...>`.
    pub fn stripped_undefined_attribute(&mut self, name: &str) -> Result<Attr> {
        let start = self.position();
        match self.stripped_text(name)? {
            Some((dialect, body)) => self.checked_attr(start, body.as_attr(self.interner, dialect, Type::NONE)),
            None => self.attribute(),
        }
    }

    /// The dialect and the whole text, if `<` comes next.
    fn stripped_text(&mut self, name: &str) -> Result<Option<(Str, OpaqueBody)>> {
        let Some((dialect, mnemonic)) = name.split_once('.').filter(|_| self.at("<")) else { return Ok(None) };
        let start = self.position().0;
        let end = self.balanced_end(start)?;
        let mut body = OpaqueBody::on_its_own(self.interner, mnemonic.as_bytes());
        self.push_opaque_text(&mut body, start..end)?;
        self.advance_over_lines(end - start);
        Ok(Some((self.interner.intern_str(dialect), body)))
    }
}
