//! Appending a few bytes. A copy of fixed size needs no call and no branch on the length.

/// Appends the first `length` bytes of `chunk`, or all of it if that is less.
#[inline(always)]
pub(super) fn push_prefix<const N: usize>(out: &mut Vec<u8>, chunk: &[u8; N], length: usize) {
    out.reserve(N);
    // SAFETY: there is room for `N` more bytes, and all that become part of the vector are written.
    unsafe {
        out.as_mut_ptr().add(out.len()).cast::<[u8; N]>().write(*chunk);
        out.set_len(out.len() + length.min(N));
    }
}

/// Appends the first `length` bytes of `text`, which is quickest if more follow them.
#[inline(always)]
pub(super) fn push_start(out: &mut Vec<u8>, text: &[u8], length: usize) {
    match text.first_chunk::<32>() {
        Some(chunk) if length <= chunk.len() => push_prefix(out, chunk, length),
        _ => out.extend_from_slice(&text[..length]),
    }
}
