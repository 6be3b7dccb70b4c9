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
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
    widely(
        #[inline(always)]
        || {
            for (run, pairs) in bytes.chunks(RUN).zip(out.as_chunks_mut().0.chunks_mut(RUN)) {
                pairs.iter_mut().zip(run).for_each(|(pair, byte)| *pair = [digit(byte >> 4), digit(byte & 15)]);
            }
        },
    );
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
