//! Positions in the source, and errors at them.

use std::fmt::Display;

use super::Parser;
use super::lexer::starts_word;
use crate::ir::{Diagnostic, Error, ErrorKind, Location, Result, Severity, SourcePosition, Type};

/// Each report scans the source for its line.
const MAX_REPORTS: usize = 100;

/// A place in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub(super) usize);

pub(super) fn text(bytes: &[u8]) -> impl Display {
    String::from_utf8_lossy(bytes)
}

const UNEXPECTED: &str = "unexpected character";

/// Says what the character at the start of `text` is, if the excerpt would hide that.
fn name_of(text: &[u8]) -> String {
    let first = text[..text.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let Some(first) = first else { return ": a byte that is not UTF-8".to_owned() };
    let name = match first {
        '!'..='~' => return String::new(),
        '\u{1b}' => ", which starts a terminal's colour code",
        '\u{a0}' | '\u{202f}' => ", a no-break space",
        '\u{feff}' => ", a byte-order mark",
        '\u{2018}'..='\u{201f}' => ", a curly quote",
        _ => "",
    };
    format!(" U+{:04X}{name}", u32::from(first))
}

impl Parser<'_> {
    /// The location of the next token.
    #[inline]
    pub fn current_location(&self) -> Location {
        let column = (self.cursor.offset - self.cursor.line_start + 1) as u32;
        Location::Position { file: self.file, line: self.cursor.line, column }
    }

    /// Linear in the distance from the cursor.
    pub(super) fn source_position(&self, Position(offset): Position) -> Option<SourcePosition> {
        let offset = offset.min(self.source.len());
        let breaks = |from: usize, to: usize| memchr::memchr_iter(b'\n', &self.source[from.min(to)..to]).count() as u32;
        let line = self.cursor.line.wrapping_add(breaks(self.cursor.offset, offset));
        let line = line.wrapping_sub(breaks(offset, self.cursor.offset));
        let line_start = memchr::memrchr(b'\n', &self.source[..offset]).map_or(0, |line_end| line_end + 1);
        let file = self.interner.lossy(self.file).into_owned();
        Some(SourcePosition { file, line, column: (offset - line_start + 1) as u32 })
    }

    /// An error of custom syntax, which names the op that is being read.
    #[cold]
    pub fn error(&self, position: Position, message: impl Display) -> Error {
        match self.enclosing.custom_op {
            Some(op) if self.nesting == 0 => self.plain_error(position, format_args!("custom op '{op}' {message}")),
            _ => self.plain_error(position, message),
        }
    }

    /// If the next token is malformed, that is reported instead: it is the cause.
    #[cold]
    pub(super) fn plain_error(&self, position: Position, message: impl Display) -> Error {
        let (position, message) = match self.malformed_token() {
            Some((offset, UNEXPECTED)) => (Position(offset), UNEXPECTED.to_owned() + &name_of(&self.source[offset..])),
            Some((offset, fault)) => (Position(offset), fault.to_owned()),
            None => (position, message.to_string()),
        };
        Error::new(ErrorKind::Parse, message).at(self.source_position(position))
    }

    #[cold]
    pub(super) fn error_here(&self, message: impl Display) -> Error {
        self.plain_error(Position(self.cursor.offset.min(self.source.len().saturating_sub(1))), message)
    }

    /// An error about what should have come next. It points just past the previous token.
    #[cold]
    pub fn wrong_token(&self, message: impl Display) -> Error {
        let here = self.cursor.offset.min(self.source.len().saturating_sub(usize::from(self.source.ends_with(b"\n"))));
        let mut before = &self.source[..here];
        loop {
            before = &before[..before.iter().rposition(|byte| !matches!(byte, b' ' | b'\t')).map_or(0, |at| at + 1)];
            match before {
                [] => return self.plain_error(Position(here), message),
                [earlier @ .., b'\n' | b'\r'] => {
                    let line_start = memchr::memrchr2(b'\n', b'\r', earlier).unwrap_or(0);
                    let comment = memchr::memmem::find(&earlier[line_start..], b"//");
                    before = comment.map_or(earlier, |comment| &earlier[..line_start + comment]);
                }
                _ => return self.plain_error(Position(before.len()), message),
            }
        }
    }

    #[cold]
    pub(super) fn missing(&self, token: &str, context: &str) -> Error {
        self.wrong_token(format_args!("expected '{token}'{context}"))
    }

    /// Fails with `message` at each of `positions`, in the order of the source, if there are any.
    pub(super) fn report_each(&self, positions: impl Iterator<Item = Position>, message: &str) -> Result<()> {
        let mut positions: Vec<Position> = positions.collect();
        if positions.is_empty() {
            return Ok(());
        }
        positions.sort_unstable();
        let report = |position: &Position| Diagnostic::new(Severity::Error, self.source_position(*position), message);
        Err(Error::from_diagnostics(ErrorKind::Parse, positions.iter().take(MAX_REPORTS).map(report).collect()))
    }

    /// Makes the failure of a check a parse error at `position`.
    #[cold]
    pub fn locate(&self, position: Position, error: Error) -> Error {
        let error = if error.kind() == ErrorKind::Definition { error } else { error.with_kind(ErrorKind::Parse) };
        error.at(self.source_position(position))
    }

    /// A type as a message shows it.
    #[cold]
    pub fn quoted(&self, ty: Type) -> String {
        format!("'{}'", self.interner.type_text(ty))
    }

    /// `error`, unless the file is no UTF-8 text at all.
    pub(super) fn blame_encoding(&self, error: Error) -> Error {
        let message = match self.source {
            [0x1f, 0x8b, ..] => "the input is compressed with gzip; decompress it first",
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => {
                "the input is UTF-16 text; save it as UTF-8"
            }
            _ => return error,
        };
        Error::new(ErrorKind::Parse, message).at(self.source_position(Position(0)))
    }

    /// Where and why the bytes at the cursor are no token.
    fn malformed_token(&self) -> Option<(usize, &'static str)> {
        let start = self.cursor.offset;
        let lacks_name = || self.prefixed_name_at(self.position()).len() == 1;
        let fault = match *self.rest() {
            [b'"', ..] => return self.string_end(start).err(),
            [b'@', b'"', ..] => return self.string_end(start + 1).err(),
            [b'@', next, ..] if starts_word(next) => return None,
            [b'@', ..] => return Some((start + 1, "@ identifier expected to start with letter or '_'")),
            [b'#', b'-', b'}', ..] | [b'.', b'.', b'.', ..] => return None,
            [b'#', ..] if lacks_name() => "invalid attribute name",
            [b'%', ..] if lacks_name() => "invalid SSA name",
            [b'^', ..] if lacks_name() => "invalid block name",
            [b'!', ..] if lacks_name() => "invalid type identifier",
            [b'.', ..] => return Some((start + 1, "expected three consecutive dots for an ellipsis")),
            [first, ..] if !first.is_ascii_graphic() || b"$&';\\`~".contains(&first) => UNEXPECTED,
            _ => return None,
        };
        Some((start, fault))
    }
}
