//! Symbol references in the text of a type or an attribute that we do not define.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use super::mentions::token_end;
use super::parser::unescape;
use crate::ir::{Interner, Str};

/// One `@name` of a reference: where it stands, and the name.
type Part<'a> = (Range<usize>, Cow<'a, [u8]>);

/// Whatever in `text` reads as `@a` or `@a::@b`. That may be inside a string, since a dialect can parse those too.
pub fn references_in_text(text: &[u8]) -> Vec<SmallVec<[Part<'_>; 2]>> {
    let mut references: Vec<SmallVec<[Part<'_>; 2]>> = Vec::new();
    for start in memchr::memchr_iter(b'@', text) {
        let previous_end = references.last().and_then(|parts| parts.last()).map_or(0, |(place, _)| place.end);
        let Some(part) = part_at(text, start) else { continue };
        let is_nested = text.get(previous_end..start).is_some_and(|between| between.trim_ascii() == b"::");
        match references.last_mut().filter(|_| is_nested) {
            Some(parts) => parts.push(part),
            None => references.push([part].into_iter().collect()),
        }
    }
    references
}

fn part_at(text: &[u8], start: usize) -> Option<Part<'_>> {
    let end = token_end(text, start + 1);
    match &text[start + 1..end] {
        [] => None,
        [b'"', inside @ .., b'"'] => Some((start..end, unescape(inside).into())),
        // The `@` ended a string.
        [b'"', ..] => None,
        word => Some((start..end, word.into())),
    }
}

/// `@name`, in quotes if it has to be.
pub fn symbol_text(interner: &Interner, name: Str) -> Vec<u8> {
    interner.attr_text(interner.symbol_ref_attr(name)).into_bytes()
}
