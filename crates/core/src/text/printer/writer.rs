//! The text so far, and the tokens that everything else is made of.

use std::ops::Range;

use super::aliases::Aliases;
use super::resources::UsedResources;
use super::short::push_prefix;
use super::types::TypeTexts;
use super::{DistinctNumbers, LARGE_TEXT, PrintOptions, TextSink};
use crate::ir::{Encoded, Error, ErrorKind, Interner, Result, allocation};

/// How many types and attributes one op may spell out. A few bytes of bytecode can share parts so deeply that their
/// text would fill any memory. A fuzzer's build is a hundred times as slow.
const MAX_PARTS: u32 = if cfg!(fuzzing) { 1 << 16 } else { 1 << 25 };

/// Likewise for bytes, since a shared part may be long. An op may always take [`TEXT_PER_BYTE`] times what its module holds.
const MAX_TEXT: usize = 256 << 20;
const TEXT_PER_BYTE: usize = 16;

/// Prints types, attributes and locations.
///
/// Its methods do not fail. It keeps the first error for [`AttrPrinter::finish`] instead.
pub struct AttrPrinter<'a> {
    pub interner: &'a Interner,
    /// The text that has not gone to the sink.
    pub(super) out: Vec<u8>,
    pub(super) sink: Option<&'a mut dyn TextSink>,
    /// How many bytes have.
    pub(super) flushed: usize,
    pub(super) is_worker: bool,
    /// This is a worker that met something which only the calling thread can print.
    pub(super) is_out_of_order: bool,
    pub options: PrintOptions,
    pub(super) aliases: Aliases,
    /// See [`AttrPrinter::uncollected_attribute`].
    pub(super) is_in_uncollected: bool,
    pub(super) resources: UsedResources,
    pub distinct_numbers: DistinctNumbers,
    pub indentation: usize,
    pub(super) type_texts: TypeTexts,
    /// Where the long types and attributes of dialects lie in `out`, but for those inside another.
    pub(super) long_symbols: Vec<Range<usize>>,
    pub(super) parts: u32,
    /// The position from which `parts` counts.
    pub(super) counted_from: usize,
    pub(super) failure: Option<Error>,
    /// Types and attributes that start after this many bytes are left out, for a caller that cuts the text short.
    pub stop_at: usize,
}

impl<'a> AttrPrinter<'a> {
    pub fn new(interner: &'a Interner, options: &PrintOptions) -> Self {
        Self {
            interner,
            out: Vec::new(),
            sink: None,
            flushed: 0,
            is_worker: false,
            is_out_of_order: false,
            options: *options,
            aliases: Aliases::Off,
            is_in_uncollected: false,
            resources: UsedResources::default(),
            distinct_numbers: DistinctNumbers::default(),
            indentation: 0,
            type_texts: TypeTexts::default(),
            long_symbols: Vec::new(),
            parts: 0,
            counted_from: 0,
            failure: None,
            stop_at: usize::MAX,
        }
    }

    /// The text, unless it went to a sink.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        if self.sink.is_some() {
            self.flush();
        }
        self.failure.map_or(Ok(self.out), Err)
    }

    pub(super) fn to_lossy(&self) -> String {
        String::from_utf8_lossy(&self.out).into_owned()
    }

    /// Makes the printing fail in the end, unless it has failed before.
    #[cold]
    pub fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    /// Whether further text would be thrown away.
    #[inline]
    pub(super) fn has_stopped(&self) -> bool {
        self.aliases.were_missed() || self.failure.is_some() || self.is_out_of_order
    }

    #[inline]
    pub(super) fn restart_count(&mut self) {
        (self.parts, self.counted_from) = (0, self.position());
    }

    /// Counts parts that were copied, and not spelled out.
    pub(super) fn count_parts(&mut self, count: u32) {
        self.parts = self.parts.saturating_add(count);
    }

    /// Counts one more type or attribute. False once there were too many.
    pub(super) fn count_part(&mut self) -> bool {
        self.count_parts(1);
        self.is_within_limits()
    }

    /// Fails if the text of this op has grown too long.
    pub(super) fn is_within_limits(&mut self) -> bool {
        let length = self.position().saturating_sub(self.counted_from);
        if self.out.len() >= LARGE_TEXT {
            allocation::reserve(&mut self.out, LARGE_TEXT);
        }
        if self.parts <= MAX_PARTS && (length <= MAX_TEXT || length / TEXT_PER_BYTE <= self.interner.size()) {
            return length <= self.stop_at;
        }
        if self.failure.is_none() {
            let limit = format!("more than {MAX_PARTS} parts or {} MiB", MAX_TEXT >> 20);
            self.fail(Error::new(
                ErrorKind::Argument,
                format!("a type or an attribute is too large to print: {limit}"),
            ));
        }
        false
    }

    /// How many bytes are printed. Only differences have a meaning.
    pub fn position(&self) -> usize {
        self.flushed + self.out.len()
    }

    #[inline(always)]
    pub fn text(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    #[inline]
    pub fn integer(&mut self, value: i64) {
        self.number(value);
    }

    #[inline]
    pub(super) fn number(&mut self, value: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(value));
    }

    /// In quotes, with escapes.
    pub fn string(&mut self, text: impl AsRef<[u8]>) {
        self.text("\"");
        let mut rest = text.as_ref();
        allocation::reserve(&mut self.out, rest.len() + 1);
        while let Some(at) = rest.iter().position(|byte| !matches!(byte, b' '..=b'~') || matches!(byte, b'"' | b'\\')) {
            self.text(&rest[..at]);
            self.text("\\");
            if rest[at] == b'\\' {
                self.text("\\")
            } else {
                self.hex(&rest[at..=at])
            }
            rest = &rest[at + 1..];
        }
        self.text(rest);
        self.text("\"");
    }

    /// In quotes only if it has to be.
    pub fn keyword_or_string(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        if is_keyword(text) { self.text(text) } else { self.string(text) }
    }

    /// `@name`.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.text("@");
        self.keyword_or_string(name);
    }

    pub fn comma_separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.text(", ");
            }
            print(self, item);
        }
    }

    /// Starts a line at the current indentation.
    pub fn newline(&mut self) {
        self.text("\n");
        self.start_line();
    }

    #[inline]
    pub(super) fn start_line(&mut self) {
        const SPACES: [u8; 32] = [b' '; 32];
        match self.indentation {
            width @ ..=32 => push_prefix(&mut self.out, &SPACES, width),
            width => self.out.resize(self.out.len() + width, b' '),
        }
    }

    /// Like [`AttrPrinter::text`], and quicker.
    #[inline(always)]
    pub(super) fn mark<const N: usize>(&mut self, text: &[u8; N]) {
        push_prefix(&mut self.out, text, N);
    }

    pub fn indent(&mut self) {
        self.indentation += 2;
    }

    pub fn dedent(&mut self) {
        self.indentation = self.indentation.saturating_sub(2);
    }

    /// The placeholder for bytecode that we cannot decode. No parser takes it, so it cannot pass for the real thing.
    pub(super) fn encoded(&mut self, what: &str, entry: Encoded<'_>) {
        let dialect = self.interner.lossy(entry.dialect);
        if self.options.refuse_encoded {
            let message = format!(
                "cannot write text: the bytecode has {what} in the private encoding of dialect '{dialect}'; \
                 save it as bytecode instead"
            );
            self.fail(Error::new(ErrorKind::Argument, message));
        }
        self.text(format!("<<opaque {dialect} bytecode #{}, {} bytes>>", entry.index, entry.bytes.len()));
    }
}

/// Whether `text` can stand without quotes.
#[inline]
pub fn is_keyword(text: &[u8]) -> bool {
    text.first().is_some_and(|first| first.is_ascii_alphabetic() || *first == b'_')
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'))
}
