//! What goes around the body of a dialect's type or attribute, so that a parser finds its end.

use std::borrow::Cow;
use std::ops::Range;

use super::AttrPrinter;
use crate::text::balance::balanced;

/// The symbols around one of this many bytes pass over it, or each level of nesting would scan it again.
const LONG: usize = 128;

impl AttrPrinter<'_> {
    /// `!dialect.body` if that reads back, else `!dialect<body>`.
    pub(super) fn qualified(&mut self, sigil: u8, dialect: &[u8], print_body: impl FnOnce(&mut Self)) {
        let (start, sink, first_inner) = (self.out.len(), self.sink.take(), self.long_symbols.len());
        self.out.push(sigil);
        self.text(dialect);
        self.text(".");
        let body = self.out.len();
        print_body(self);
        self.sink = sink;
        let outline = without(&self.out, body, &self.long_symbols[first_inner..]);
        let is_pretty = match balanced(&outline) {
            Cow::Borrowed(outline) => is_pretty(outline),
            Cow::Owned(outline) => {
                let whole = balanced(&self.out[body..]).into_owned();
                self.out.splice(body.., whole);
                is_pretty(&outline)
            }
        };
        if !is_pretty {
            self.out[body - 1] = b'<';
            self.text(">");
        } else if self.out.ends_with(b"-") {
            // The bracket of a type around this one may follow.
            self.text(" ");
        }
        self.long_symbols.truncate(first_inner);
        if self.out.len() - start >= LONG {
            self.long_symbols.push(start..self.out.len());
        }
    }
}

/// `text` from `start` on, with only the sigil of each of `symbols`.
fn without<'a>(text: &'a [u8], mut start: usize, symbols: &[Range<usize>]) -> Cow<'a, [u8]> {
    if symbols.is_empty() {
        return text[start..].into();
    }
    let mut rest = Vec::new();
    for symbol in symbols {
        // A syntax may have moved what it printed.
        if symbol.start >= start && matches!(text.get(symbol.clone()), Some([b'!' | b'#', .., b'>'])) {
            rest.extend_from_slice(&text[std::mem::replace(&mut start, symbol.end)..=symbol.start]);
        }
    }
    rest.extend_from_slice(&text[start..]);
    rest.into()
}

/// Whether `body` can follow the dialect's name after a dot.
fn is_pretty(body: &[u8]) -> bool {
    let name_length = body.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte)).count();
    let is_simple = body.first().is_some_and(u8::is_ascii_alphabetic)
        && (name_length == body.len() || is_one_bracket(&body[name_length..]));
    // A closing bracket would turn a final dash into an arrow.
    is_simple || body.ends_with(b"-")
}

/// Whether `text` is `<...>`, and not something like `<a>:<b>`, of which a parser would take only the start.
fn is_one_bracket(text: &[u8]) -> bool {
    let [b'<', inside @ .., b'>'] = text else { return false };
    let (mut rest, mut open, mut is_in_string) = (inside, 0, false);
    while let [first, after @ ..] = rest {
        rest = after;
        match (first, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => rest = rest.get(1..).unwrap_or_default(),
            (b'-', false) => rest = rest.strip_prefix(b">").unwrap_or(rest),
            (b'<', false) => open += 1,
            (b'>', false) if open == 0 => return false,
            (b'>', false) => open -= 1,
            _ => {}
        }
    }
    true
}
