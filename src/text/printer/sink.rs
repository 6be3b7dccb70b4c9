//! Where printed text goes. The printer keeps only a small buffer, which stays in the processor's cache.

use super::AttrPrinter;
use crate::ir::{Blob, Error, ErrorKind, Result};

pub(super) const BUFFER_SIZE: usize = 64 << 10;

/// From here on it matters how a sink gets its memory.
pub const LARGE_TEXT: usize = 1 << 20;

/// Takes text piece by piece, in order, but not always from the same thread.
pub trait TextSink: Send + 'static {
    fn append(&mut self, text: &[u8]) -> Result<()>;

    /// Whether the sink takes `data` in place of its hexadecimal digits.
    fn keep_for_hex(&mut self, _data: &Blob) -> bool {
        false
    }

    /// Forgets all text so far, because the printer starts again.
    fn restart(&mut self);
}

/// Filling small pages costs as much as printing does. It is only a hint, so a failure does not matter.
#[cfg(target_os = "linux")]
pub fn prefer_huge_pages(data: *const u8, length: usize) {
    const PAGE: usize = 4096;
    const MADV_HUGEPAGE: std::ffi::c_int = 14;
    unsafe extern "C" {
        fn madvise(address: *mut u8, length: usize, advice: std::ffi::c_int) -> std::ffi::c_int;
    }
    // Covering all of the allocator's mapping keeps that in one piece, so that it can still grow without a copy.
    let offset = data.addr() % PAGE;
    // SAFETY: this advice changes neither the content of any memory nor the right to use it.
    unsafe { madvise(data.wrapping_sub(offset).cast_mut(), offset + length + 32, MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_huge_pages(_: *const u8, _: usize) {}

impl TextSink for Vec<u8> {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        if self.len() > LARGE_TEXT && self.capacity() - self.len() < text.len() {
            self.try_reserve(text.len())
                .map_err(|_| Error::new(ErrorKind::Argument, "the text does not fit in memory"))?;
            prefer_huge_pages(self.as_ptr(), self.capacity());
        }
        self.extend_from_slice(text);
        Ok(())
    }

    fn restart(&mut self) {
        self.clear();
    }
}

impl AttrPrinter<'_> {
    #[inline]
    pub(super) fn flush_if_full(&mut self) {
        if self.out.len() >= BUFFER_SIZE {
            self.flush();
        }
    }

    /// Hands the buffer to the sink, if there is one.
    pub(super) fn flush(&mut self) {
        let Some(sink) = &mut self.sink else { return };
        let outcome = if self.failure.is_none() { sink.append(&self.out) } else { Ok(()) };
        self.flushed += self.out.len();
        self.out.clear();
        outcome.unwrap_or_else(|error| self.fail(error));
    }
}
