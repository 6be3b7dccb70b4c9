//! The name of one value. Nearly all are short enough to be kept as the very text that is printed.

use super::short::{push_prefix, push_start};

/// Up to seven bytes of text, with their number in the top byte; or a position in [`Texts`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Label(u64);

impl Label {
    pub const UNKNOWN: Self = Self(0);
    const CAPACITY: usize = 7;
    const ELSEWHERE: u64 = 0xFF << 56;

    /// `%number`, if it fits.
    #[inline]
    fn of_number(number: u32) -> Option<Self> {
        if number >= 1_000_000 {
            return None;
        }
        // Three pairs of digits, one in each 16 bits, are divided by ten at once.
        let pairs = u64::from(number / 10_000) | u64::from(number / 100 % 100) << 16 | u64::from(number % 100) << 32;
        let tens = (pairs * 103) >> 10 & 0x000F_000F_000F;
        let digits = tens | (pairs - 10 * tens) << 8;
        let leading_zeros = (digits | 1 << 40).trailing_zeros() / 8;
        let text = (digits | 0x3030_3030_3030) >> (8 * leading_zeros);
        Some(Self(u64::from(b'%') | text << 8 | u64::from(7 - leading_zeros) << 56))
    }
}

/// Names that need more room than a label has, back to back. The bytes after the last one are the name being built.
#[derive(Clone, Default)]
pub(super) struct Texts {
    pub bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Texts {
    fn range(&self, position: usize) -> std::ops::Range<usize> {
        position.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[position]
    }

    fn finished_length(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn unfinished(&self) -> &[u8] {
        &self.bytes[self.finished_length()..]
    }

    pub fn push_number(&mut self, prefix: &str, number: impl itoa::Integer) {
        self.bytes.extend_from_slice(prefix.as_bytes());
        self.bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    /// The label of the name that was being built.
    pub fn finish(&mut self) -> Label {
        let text = self.unfinished();
        if text.len() > Label::CAPACITY {
            self.ends.push(self.bytes.len());
            return Label(Label::ELSEWHERE | (self.ends.len() as u64 - 1));
        }
        let label = text.iter().rev().fold(0, |word, byte| word << 8 | u64::from(*byte)) | (text.len() as u64) << 56;
        self.bytes.truncate(self.finished_length());
        Label(label)
    }

    #[inline]
    pub fn number(&mut self, number: u32) -> Label {
        Label::of_number(number).unwrap_or_else(|| {
            self.push_number("%", number);
            self.finish()
        })
    }

    /// Calls `read` with the text of `label`.
    pub fn read<T>(&self, Label(label): Label, read: impl FnOnce(&[u8]) -> T) -> T {
        match label.checked_sub(Label::ELSEWHERE) {
            Some(position) => read(&self.bytes[self.range(position as usize)]),
            None => read(&label.to_le_bytes()[..(label >> 56) as usize]),
        }
    }

    #[inline(always)]
    pub fn write(&self, label: Label, out: &mut Vec<u8>) {
        match (label.0 >> 56) as usize {
            length @ 1..=Label::CAPACITY => push_prefix(out, &label.0.to_le_bytes(), length),
            _ => self.write_long(label, out),
        }
    }

    fn write_long(&self, Label(label): Label, out: &mut Vec<u8>) {
        match label.checked_sub(Label::ELSEWHERE).map(|position| self.range(position as usize)) {
            Some(range) => push_start(out, &self.bytes[range.start..], range.len()),
            None => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
    }
}
