//! White space, punctuation, keywords and prefixed names.

use super::scope::{Mention, Scope};
use super::{Parser, Position, scan};
use crate::ir::Result;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub offset: usize,
    pub line: u32,
    pub line_start: usize,
}

impl Cursor {
    /// Linear in the distance to `offset`, which lies ahead.
    pub fn moved_to(self, offset: usize, source: &[u8]) -> Self {
        let passed = &source[self.offset..offset];
        let line = self.line.wrapping_add(memchr::memchr_iter(b'\n', passed).count() as u32);
        let line_start = memchr::memrchr(b'\n', passed).map_or(self.line_start, |line_end| self.offset + line_end + 1);
        Self { offset, line, line_start }
    }
}

const STARTS_WORD: u8 = 1;
const IN_WORD: u8 = 2;
/// What may follow `%`, `^`, `#` or `!`.
const IN_NAME: u8 = 4;
const DIGIT: u8 = 8;
const MAY_BE_TRIVIA: u8 = 16;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => STARTS_WORD | IN_WORD | IN_NAME,
            b'0'..=b'9' => DIGIT | IN_WORD | IN_NAME,
            b'$' | b'.' => IN_WORD | IN_NAME,
            b'-' => IN_NAME,
            b' ' | b'\t' | b'\r' | b'\n' | b'/' | 0u8 => MAY_BE_TRIVIA,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn is(byte: u8, class: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

#[inline(always)]
pub(super) fn starts_word(byte: u8) -> bool {
    is(byte, STARTS_WORD)
}

#[inline(always)]
pub(in crate::text) fn continues_word(byte: u8) -> bool {
    is(byte, IN_WORD)
}

/// Names are too short to repay a search by words.
#[inline(always)]
#[expect(clippy::manual_contains)]
pub(super) fn has_dot(name: &[u8]) -> bool {
    name.iter().any(|byte| *byte == b'.')
}

/// Where the run of `class` that starts at `offset` ends.
#[inline(always)]
fn run_end(source: &[u8], mut offset: usize, class: u8) -> usize {
    while offset < source.len() && is(source[offset], class) {
        offset += 1;
    }
    offset
}

/// The name at `position`, with its sigil (`%`, `^`, `#` or `!`); only the sigil if no name follows it.
#[inline(always)]
pub(super) fn prefixed_name_in(source: &[u8], Position(start): Position) -> &[u8] {
    let is_number = source.get(start + 1).is_some_and(u8::is_ascii_digit);
    // Names vary in length, so a loop alone would often be mispredicted.
    let chunk = source.get(start + 1..).and_then(<[u8]>::first_chunk);
    let end = match chunk.map(|chunk| scan::name_length(chunk, is_number)) {
        Some(length @ ..scan::NAME_CHUNK) => start + 1 + length,
        _ => run_end(source, start + 1, if is_number { DIGIT } else { IN_NAME }),
    };
    &source[start..end]
}

impl<'a> Parser<'a> {
    /// The byte at `offset`; 0 past the end.
    #[inline(always)]
    pub(super) fn byte_at(&self, offset: usize) -> u8 {
        self.source.get(offset).copied().unwrap_or(0)
    }

    /// The first byte of the next token; 0 at the end.
    #[inline(always)]
    pub(super) fn peek(&self) -> u8 {
        self.byte_at(self.cursor.offset)
    }

    #[inline(always)]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.source[self.cursor.offset..]
    }

    pub(super) fn at_end(&self) -> bool {
        self.cursor.offset >= self.source.len()
    }

    #[inline(always)]
    pub fn position(&self) -> Position {
        Position(self.cursor.offset)
    }

    /// Moves past `length` bytes that hold no line break, and on to the next token.
    #[inline(always)]
    pub(super) fn advance(&mut self, length: usize) {
        let mut offset = self.cursor.offset + length;
        offset += usize::from(self.byte_at(offset) == b' ');
        self.cursor.offset = offset;
        if is(self.byte_at(offset), MAY_BE_TRIVIA) {
            self.skip_trivia();
        }
    }

    /// Like [`Parser::advance`], for bytes that may span lines.
    pub(super) fn advance_over_lines(&mut self, length: usize) {
        self.cursor = self.cursor.moved_to(self.cursor.offset + length, self.source);
        self.advance(0);
    }

    #[inline(always)]
    fn start_line(&mut self, offset: usize) {
        self.cursor.line = self.cursor.line.wrapping_add(1);
        self.cursor.line_start = offset;
    }

    fn skip_trivia(&mut self) {
        let mut offset = self.cursor.offset;
        while let Some(&byte) = self.source.get(offset) {
            match byte {
                b' ' | b'\t' | b'\r' | 0 => offset += 1,
                b'\n' => {
                    offset += 1;
                    self.start_line(offset);
                    // Indentation is skipped a word at a time.
                    if let Some(chunk) = self.source[offset..].first_chunk() {
                        let others = u64::from_le_bytes(*chunk) ^ u64::from_le_bytes([b' '; 8]);
                        offset += others.trailing_zeros() as usize / 8;
                    }
                }
                b'/' if self.byte_at(offset + 1) == b'/' => {
                    let comment = &self.source[offset..];
                    offset += memchr::memchr2(b'\n', b'\r', comment).unwrap_or(comment.len());
                }
                _ => break,
            }
        }
        self.cursor.offset = offset;
    }

    #[inline(always)]
    pub(super) fn digits_end(&self, offset: usize) -> usize {
        run_end(self.source, offset, DIGIT)
    }

    /// Whether the next token is this punctuation.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        match *token.as_bytes() {
            [b'-'] => self.peek() == b'-' && self.byte_at(self.cursor.offset + 1) != b'>',
            [b'{'] => self.peek() == b'{' && !self.rest().starts_with(b"{-#"),
            [only] => self.peek() == only,
            [first, second] => self.peek() == first && self.byte_at(self.cursor.offset + 1) == second,
            _ => self.rest().starts_with(token.as_bytes()),
        }
    }

    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.at(token);
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        self.expect_in(token, "")
    }

    /// Like [`Parser::expect`], with `context` at the end of the error.
    #[inline(always)]
    pub fn expect_in(&mut self, token: &str, context: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.missing(token, context)) }
    }

    /// The bare identifier that comes next.
    #[inline(always)]
    pub fn peek_keyword(&self) -> Option<&'a [u8]> {
        let start = self.cursor.offset;
        starts_word(self.peek()).then(|| &self.source[start..run_end(self.source, start + 1, IN_WORD)])
    }

    #[inline]
    pub fn optional_keyword(&mut self) -> Option<&'a [u8]> {
        let word = self.peek_keyword()?;
        self.advance(word.len());
        Some(word)
    }

    pub fn keyword(&mut self) -> Result<&'a [u8]> {
        self.optional_keyword().ok_or_else(|| self.error(self.position(), "expected valid keyword"))
    }

    #[inline(always)]
    pub fn at_keyword(&self, word: &str) -> bool {
        word.as_bytes().first() == Some(&self.peek())
            && self.rest().get(..word.len()).is_some_and(|next| next.iter().zip(word.as_bytes()).all(|(a, b)| a == b))
            && !continues_word(self.byte_at(self.cursor.offset + word.len()))
    }

    #[inline(always)]
    pub fn eat_keyword(&mut self, word: &str) -> bool {
        let is_next = self.at_keyword(word);
        if is_next {
            self.advance(word.len());
        }
        is_next
    }

    #[inline]
    pub fn expect_keyword(&mut self, word: &str) -> Result<()> {
        if self.eat_keyword(word) {
            Ok(())
        } else {
            Err(self.error(self.position(), format_args!("expected '{word}'")))
        }
    }

    #[inline(always)]
    pub(super) fn prefixed_name_at(&self, position: Position) -> &'a [u8] {
        prefixed_name_in(self.source, position)
    }

    /// The name whose sigil comes next, with that sigil.
    #[inline(always)]
    pub(super) fn peek_prefixed_name(&self) -> Result<&'a [u8]> {
        let name = self.prefixed_name_at(self.position());
        if name.len() > 1 { Ok(name) } else { Err(self.error_here("expected a name")) }
    }

    #[inline(always)]
    pub(super) fn prefixed_name(&mut self) -> Result<&'a [u8]> {
        let name = self.peek_prefixed_name()?;
        self.advance(name.len());
        Ok(name)
    }

    /// Reads the name whose sigil comes next, for the table that `scope` picks.
    #[inline(always)]
    pub(super) fn mention<T>(&mut self, scope: impl Fn(&Self) -> &Scope<T>) -> Result<Mention> {
        let length = self.peek_prefixed_name()?.len();
        let mention = scope(self).mention(self.source, self.position(), length);
        self.advance(length);
        Ok(mention)
    }

    /// One or more items with commas between them.
    #[inline]
    pub fn comma_separated(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            item(self)?;
            if !self.eat(",") {
                return Ok(());
            }
        }
    }

    /// Zero or more items between two brackets.
    #[inline]
    pub fn list(&mut self, open: &str, close: &str, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.list_in(open, close, "", item)
    }

    /// Like [`Parser::list`], with `context` at the end of an error about a bracket.
    #[inline]
    pub fn list_in(
        &mut self,
        open: &str,
        close: &str,
        context: &str,
        item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.expect_in(open, context)?;
        if !self.at(close) {
            self.comma_separated(item)?;
        }
        self.expect_in(close, context)
    }

    /// Zero or more items and then `close`, whose opening bracket is already read.
    #[inline]
    pub(super) fn list_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if !self.at(close) {
            self.comma_separated(item)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.wrong_token(format_args!("expected ',' or '{close}'"))) }
    }
}
