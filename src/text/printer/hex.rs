//! Hexadecimal digits, which are nearly all the text of a model with weights.

use std::io::{self, Write};

use super::sink::BUFFER_SIZE;
use super::{AttrPrinter, TextSink};
use crate::ir::{Blob, Result};

/// How many bytes fill the buffer with their digits.
const CHUNK_SIZE: usize = BUFFER_SIZE / 2;

/// Arithmetic instead of a table lets the compiler use vector instructions.
#[inline(always)]
fn encode_portably(bytes: &[u8], out: &mut [u8]) {
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
    for (pair, byte) in out.as_chunks_mut().0.iter_mut().zip(bytes) {
        *pair = [digit(byte >> 4), digit(byte & 15)];
    }
}

/// Fills `out` with two capital digits for each byte.
fn encode(bytes: &[u8], out: &mut [u8]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn encode_widely(bytes: &[u8], out: &mut [u8]) {
            encode_portably(bytes, out);
        }
        // SAFETY: the processor has these instructions.
        return unsafe { encode_widely(bytes, out) };
    }
    encode_portably(bytes, out);
}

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

    pub fn write_to(&self, file: &mut impl Write) -> io::Result<()> {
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
