//! Where printed text goes. The printer keeps only a small buffer, which stays in the processor's cache.

use super::AttrPrinter;
use crate::ir::memory::prefault;
use crate::ir::{Blob, Error, Result, allocation};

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

impl TextSink for Vec<u8> {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        if self.len() > LARGE_TEXT {
            self.try_reserve(text.len()).map_err(|_| Error::out_of_memory())?;
            prefault(&mut self.spare_capacity_mut()[..text.len()]);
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
        // Without one the buffer grows, and here that can fail as an error.
        let Some(sink) = &mut self.sink else { return allocation::reserve(&mut self.out, 2 * BUFFER_SIZE) };
        let outcome = if self.failure.is_none() { sink.append(&self.out) } else { Ok(()) };
        self.flushed += self.out.len();
        self.out.clear();
        outcome.unwrap_or_else(|error| self.fail(error));
    }
}
