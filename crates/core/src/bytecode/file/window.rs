//! Reading a few numbers with no check for each, on the paths that nearly every op takes.

/// How far a window is read at most. Sixteen bytes can be loaded at any offset below it.
const REACH: usize = 64;

/// Each keeps as many low bytes as its position says. A load is cheaper than shifts by a variable.
static LOW_BYTES: [u128; 16] = {
    let (mut masks, mut count) = ([0; 16], 0);
    while count < masks.len() {
        masks[count] = (1 << (8 * count)) - 1;
        count += 1;
    }
    masks
};

/// The value and the length of the varint that `word` starts with. `None` for one of nine bytes.
#[inline(always)]
pub fn leading_varint(word: u64) -> Option<(u64, usize)> {
    let length = word.trailing_zeros() as usize + 1;
    (length <= 8).then(|| ((word & LOW_BYTES[length] as u64) >> length, length))
}

#[inline(always)]
fn varint_length(first_byte: u8) -> usize {
    (u32::from(first_byte) | 1 << 8).trailing_zeros() as usize + 1
}

/// Bytes of a file, which may reach past their run. Whoever reads them checks [`Window::offset`] in the end, and leaves
/// all that is unusual or damaged to a [`super::Cursor`].
#[derive(Clone, Copy)]
pub struct Window<'a> {
    bytes: &'a [u8; REACH + 16],
    pub offset: usize,
}

impl<'a> Window<'a> {
    /// `None` near the end of the file.
    #[inline(always)]
    pub fn at(file: &'a [u8], position: usize) -> Option<Self> {
        Some(Self { bytes: file.get(position..)?.first_chunk()?, offset: 0 })
    }

    #[inline(always)]
    fn peek<const N: usize>(&self) -> [u8; N] {
        debug_assert!(self.offset < REACH, "a window is read past its end");
        *self.bytes[self.offset % REACH..].first_chunk().expect("a window has spare bytes")
    }

    #[inline(always)]
    pub fn peek_byte(&self) -> u8 {
        self.peek::<1>()[0]
    }

    /// The next `count` bytes, which are fewer than 16, as one number.
    #[inline(always)]
    pub fn peek_bytes(&self, count: usize) -> u128 {
        u128::from_le_bytes(self.peek()) & LOW_BYTES[count]
    }

    /// Passes over a varint if `is_present`. It takes no branch.
    #[inline(always)]
    pub fn skip_varint(&mut self, is_present: bool) {
        self.offset += std::hint::select_unpredictable(is_present, varint_length(self.peek_byte()), 0);
    }

    /// [`Window::skip_varint`] for an index into a table that is short in most files. The processor guesses that it is
    /// one byte, and need not wait for that byte to go on.
    #[inline(always)]
    pub fn skip_likely_byte(&mut self, is_present: bool) {
        #[cold]
        #[inline(never)]
        fn length(first_byte: u8) -> usize {
            varint_length(first_byte)
        }
        let (byte, count) = (self.peek_byte(), u8::from(is_present));
        self.offset += if !byte & count == 0 { count.into() } else { length(byte) };
    }

    /// `None` for one of nine bytes.
    #[inline(always)]
    pub fn varint(&mut self) -> Option<u64> {
        let (value, length) = leading_varint(u64::from_le_bytes(self.peek()))?;
        self.offset += length;
        Some(value)
    }
}

/// The `N` numbers that take the first `length` bytes of `word`. `None` if they do not, or if one takes more than four.
#[inline(always)]
pub fn short_varints<const N: usize>(mut word: u64, length: usize) -> Option<[u32; N]> {
    let (mut numbers, mut used) = ([0; N], 0);
    for number in &mut numbers {
        let size = Some(word.trailing_zeros() as usize + 1).filter(|size| *size <= 4)?;
        *number = ((word & LOW_BYTES[size] as u64) >> size) as u32;
        (word, used) = (word >> (8 * size), used + size);
    }
    (used == length && length <= 8).then_some(numbers)
}
