//! Between bytes and hexadecimal digits, which are nearly all the text of a model with weights.
//!
//! The loops use arithmetic and no tables or branches, so that the compiler gives them vector instructions.

use crate::ir::memory::{STEP, prefault, prefer_huge_pages};

/// How many bytes are converted at once.
const RUN: usize = 256;

/// A constant that reaches this size gets room for all that the rest of the text could hold.
const LARGE: usize = 64 * STEP;

/// Runs `work`, which is inlined, with the widest vector instructions that are worth asking for.
#[inline(always)]
fn widely<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has these instructions.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Fills `out` with two capital digits for each byte.
pub(super) fn encode(bytes: &[u8], out: &mut [u8]) {
    let ((groups, rest), (places, last)) = (bytes.as_chunks(), out[..2 * bytes.len()].as_chunks_mut());
    widely(
        #[inline(always)]
        || places.iter_mut().zip(groups).for_each(|(place, group)| *place = digits_of(*group)),
    );
    let padded = std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0));
    last.copy_from_slice(&digits_of(padded)[..2 * rest.len()]);
}

/// Works on all eight digits in one word, since a build that a profile guides gave a loop over bytes no vectors.
#[inline(always)]
fn digits_of(bytes: [u8; 4]) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 0xFF;
    let word = u64::from(u32::from_le_bytes(bytes));
    let word = (word | word << 16) & 0x0000_FFFF_0000_FFFF;
    let word = (word | word << 8) & 0x00FF_00FF_00FF_00FF;
    let nibbles = (word >> 4 | word << 8) & (15 * ONES);
    let letters = ((nibbles + 6 * ONES) >> 4) & ONES;
    (nibbles + u64::from(b'0') * ONES + u64::from(b'A' - b'9' - 1) * letters).to_le_bytes()
}

/// The bytes that an even number of digits stand for.
pub(super) fn decode(digits: &[u8]) -> Option<Vec<u8>> {
    Some(decode_leading(digits)).filter(|bytes| 2 * bytes.len() == digits.len())
}

/// The bytes for as many pairs of digits as `text` starts with.
pub(super) fn decode_leading(text: &[u8]) -> Vec<u8> {
    let (pairs, mut bytes) = (text.as_chunks::<2>().0, Vec::new());
    widely(
        #[inline(always)]
        || {
            for run in pairs.as_chunks::<RUN>().0 {
                if !run.as_flattened().iter().fold(true, |all, digit| all & is_digit(*digit)) {
                    break;
                }
                let mut decoded = [0; RUN];
                decoded.iter_mut().zip(run).for_each(|(byte, pair)| *byte = byte_of(*pair));
                bytes.extend_from_slice(&decoded);
                if bytes.len().is_multiple_of(STEP) {
                    prepare_step(&mut bytes, pairs.len());
                }
            }
        },
    );
    let rest = pairs[bytes.len()..].iter().take_while(|pair| pair.iter().all(|digit| is_digit(*digit)));
    bytes.extend(rest.map(|pair| byte_of(*pair)));
    bytes.shrink_to_fit();
    bytes
}

/// Provides memory for the next bytes of a constant, which has `most` at most.
fn prepare_step(bytes: &mut Vec<u8>, most: usize) {
    if bytes.len() == LARGE && bytes.try_reserve_exact(most + STEP - LARGE).is_ok() {
        prefer_huge_pages(bytes.spare_capacity_mut());
    }
    crate::ir::allocation::reserve(bytes, STEP);
    prefault(&mut bytes.spare_capacity_mut()[..STEP]);
}

#[inline(always)]
fn is_digit(digit: u8) -> bool {
    (digit.wrapping_sub(b'0') < 10) | ((digit | 0x20).wrapping_sub(b'a') < 6)
}

/// Both must be digits.
#[inline(always)]
pub(super) fn byte_of(pair: [u8; 2]) -> u8 {
    let pair = u16::from_le_bytes(pair);
    let values = (pair & 0x0f0f) + (pair >> 6 & 0x0101) * 9;
    (values << 4 | values >> 8) as u8
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_byte_is_encoded_at_every_length() {
        let all: Vec<u8> = (0..=255).rev().collect();
        for bytes in (0..=all.len()).map(|start| &all[start..]) {
            let mut digits = vec![0; 2 * bytes.len()];
            super::encode(bytes, &mut digits);
            assert_eq!(digits, bytes.iter().flat_map(|byte| format!("{byte:02X}").into_bytes()).collect::<Vec<_>>());
        }
    }
}
