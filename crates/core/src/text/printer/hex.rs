//! Printing constants as hexadecimal digits.

use std::io::{self, Write};

use super::sink::BUFFER_SIZE;
use super::{AttrPrinter, TextSink};
use crate::ir::{Blob, Result};
use crate::text::hex::encode;

/// How many bytes fill the buffer with their digits.
const CHUNK_SIZE: usize = BUFFER_SIZE / 2;

impl AttrPrinter<'_> {
    pub(super) fn hex(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(CHUNK_SIZE) {
            let start = self.out.len();
            self.out.resize(start + 2 * chunk.len(), 0);
            encode(chunk, &mut self.out[start..]);
            self.flush_if_full();
        }
    }

    /// Like [`AttrPrinter::hex`], but the sink may keep a large blob instead of its digits.
    pub(super) fn hex_blob(&mut self, data: &Blob) {
        if data.len() >= CHUNK_SIZE {
            self.flush();
            if self.sink.as_mut().is_some_and(|sink| sink.keep_for_hex(data)) {
                return self.flushed += 2 * data.len();
            }
        }
        self.hex(data);
    }
}

/// Text on its way to a file. Large constants stay as they are until then, so their digits never fill the memory.
#[derive(Default)]
pub struct FileText {
    text: Vec<u8>,
    /// Each with the place in `text` where its digits belong.
    blobs: Vec<(usize, Blob)>,
}

impl FileText {
    /// Adds a newline, unless the text ends in one.
    pub fn end_line(&mut self) {
        if !self.text.ends_with(b"\n") {
            self.text.push(b'\n');
        }
    }

    pub fn write_to(&self, file: &mut dyn Write) -> io::Result<()> {
        let (mut written, mut digits) = (0, Vec::new());
        for (place, blob) in &self.blobs {
            file.write_all(&self.text[written..*place])?;
            blob.check_source().map_err(|error| io::Error::other(error.to_string()))?;
            for chunk in blob.chunks(4 * CHUNK_SIZE) {
                digits.resize(2 * chunk.len(), 0);
                encode(chunk, &mut digits);
                file.write_all(&digits)?;
            }
            written = *place;
        }
        file.write_all(&self.text[written..])
    }
}

impl TextSink for FileText {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        TextSink::append(&mut self.text, text)
    }

    fn keep_for_hex(&mut self, data: &Blob) -> bool {
        self.blobs.push((self.text.len(), data.clone()));
        true
    }

    fn restart(&mut self) {
        self.text.clear();
        self.blobs.clear();
    }
}
