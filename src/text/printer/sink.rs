//! Where printed text goes. The printer keeps only a small buffer, which stays in the processor's cache.

use std::fs::File;
use std::io::{Seek, Write};

use super::AttrPrinter;
use crate::ir::Result;

pub(super) const BUFFER_SIZE: usize = 64 << 10;

/// Takes text piece by piece, in order, but not always from the same thread.
pub trait TextSink: Send + 'static {
    fn append(&mut self, text: &[u8]) -> Result<()>;

    /// Forgets all text so far, because the printer starts again.
    fn restart(&mut self) -> Result<()>;
}

impl TextSink for Vec<u8> {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        self.extend_from_slice(text);
        Ok(())
    }

    fn restart(&mut self) -> Result<()> {
        self.clear();
        Ok(())
    }
}

/// A regular file that was empty.
impl TextSink for File {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        Ok(self.write_all(text)?)
    }

    fn restart(&mut self) -> Result<()> {
        Ok(self.set_len(0).and_then(|()| self.rewind())?)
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
