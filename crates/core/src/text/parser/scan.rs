//! Looking at 32 bytes of text at once. Most tokens are so short that a call of `memchr` costs more than its search.

use wide::{CmpEq, i8x32};

pub(super) const CHUNK: usize = 32;

/// A bit for each of `bytes` that is one of `wanted`.
#[inline(always)]
pub(super) fn positions_of<const N: usize>(wanted: [u8; N], bytes: &[u8; CHUNK]) -> u32 {
    let (bytes, mut found): (i8x32, _) = (bytemuck::cast(*bytes), i8x32::splat(0));
    for byte in wanted {
        found |= bytes.cmp_eq(i8x32::splat(byte as i8));
    }
    found.move_mask() as u32
}

/// Where the first of `wanted` stands in `text`, which is probably near its start.
#[inline(always)]
pub(super) fn find(wanted: [u8; 3], text: &[u8]) -> Option<usize> {
    let mut offset = 0;
    while let Some(chunk) = text[offset..].first_chunk().filter(|_| offset < 4 * CHUNK) {
        match positions_of(wanted, chunk) {
            0 => offset += CHUNK,
            found => return Some(offset + found.trailing_zeros() as usize),
        }
    }
    memchr::memchr3(wanted[0], wanted[1], wanted[2], &text[offset..]).map(|found| offset + found)
}
