//! Looking at 32 bytes of text at once. Most tokens are so short that a call of `memchr` costs more than its search.

use wide::{CmpEq, CmpGt, i8x16, i8x32};

pub(super) const CHUNK: usize = 32;
pub(super) const NAME_CHUNK: usize = 16;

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

/// How many of `bytes`, from the first on, are digits; or, unless `is_number`, may stand in the name of a value.
#[inline(always)]
pub(super) fn name_length(bytes: &[u8; NAME_CHUNK], is_number: bool) -> usize {
    let (bytes, each): (i8x16, _) = (bytemuck::cast(*bytes), |byte: u8| i8x16::splat(byte as i8));
    let within = |bytes: i8x16, first: u8, last: u8| bytes.cmp_gt(each(first - 1)) & each(last + 1).cmp_gt(bytes);
    let marks = bytes.cmp_eq(each(b'_')) | bytes.cmp_eq(each(b'$')) | within(bytes, b'-', b'.');
    let (digits, others) =
        (within(bytes, b'0', b'9').move_mask(), (marks | within(bytes | each(0x20), b'a', b'z')).move_mask());
    (digits | std::hint::select_unpredictable(is_number, 0, others)).trailing_ones() as usize
}

#[inline(always)]
pub(super) fn are_equal(left: &[[u8; CHUNK]], right: &[[u8; CHUNK]]) -> bool {
    let lanes = |chunk: &[u8; CHUNK]| -> i8x32 { bytemuck::cast(*chunk) };
    left.len() == right.len()
        && left.iter().zip(right).fold(i8x32::splat(-1), |same, (a, b)| same & lanes(a).cmp_eq(lanes(b))).move_mask()
            == -1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_ends_at_the_first_byte_that_cannot_be_in_it() {
        for (byte, at) in (0..=u8::MAX).flat_map(|byte| (0..NAME_CHUNK).map(move |at| (byte, at))) {
            let mut text = [b'7'; NAME_CHUNK];
            text[at] = byte;
            let length = |continues: bool| if continues { NAME_CHUNK } else { at };
            assert_eq!(name_length(&text, true), length(byte.is_ascii_digit()));
            assert_eq!(name_length(&text, false), length(byte.is_ascii_alphanumeric() || b"_$.-".contains(&byte)));
        }
    }

    #[test]
    fn a_byte_is_found_at_any_distance() {
        for (length, at) in (1..200).flat_map(|length| (0..length).map(move |at| (length, at))) {
            let mut text = vec![0xE9; length];
            assert_eq!(find(*b"abc", &text), None);
            text[at..].fill(b"abc"[at % 3]);
            assert_eq!(find(*b"abc", &text), Some(at));
        }
    }
}
