//! Integer sets in the body of a dialect's type or attribute.
//!
//! A parser finds the end of such a body by matching brackets, and takes the `>` of `>=` for one. It does not pass over
//! comments there, so a `<` in a comment restores the balance, and the set stays exactly what it was.

use std::borrow::Cow;

use super::mentions::token_end;

const OPENING: &[u8] = b"// <\n";

/// `text`, with an opening bracket for each `>=` of an integer set that has none yet.
pub(super) fn balanced(text: &[u8]) -> Cow<'_, [u8]> {
    if !memchr::memchr_iter(b'>', text).any(|at| text.get(at + 1) == Some(&b'=')) {
        return text.into();
    }
    let (mut out, mut open, mut offset) = (Vec::new(), Vec::new(), 0);
    while offset < text.len() {
        let mut end = offset + 1;
        match text[offset..] {
            [b'"', ..] => end = token_end(text, offset),
            [b'-', b'>', ..] => end += 1,
            [b'>', b'=', ..] if open.last() == Some(&b'(') => out.extend_from_slice(OPENING),
            [bracket @ (b'<' | b'[' | b'(' | b'{'), ..] => open.push(bracket),
            [b'>' | b']' | b')' | b'}', ..] => _ = open.pop(),
            _ => {}
        }
        out.extend_from_slice(&text[offset..end]);
        offset = end;
    }
    out.into()
}
