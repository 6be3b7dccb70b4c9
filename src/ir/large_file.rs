//! Reading a large file on several threads. On one thread, reading adds a tenth to the time of a parse.

use std::io;
use std::path::Path;

use super::Blob;

impl Blob {
    /// A copy of the bytes of a file.
    pub fn read_file(path: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        if path.metadata()?.len() > super::memory::BYTES_BEFORE_THREADS as u64 {
            return read_in_steps(&std::fs::File::open(path)?);
        }
        std::fs::read(path).map(Self::new)
    }
}

#[cfg(unix)]
fn read_in_steps(file: &std::fs::File) -> io::Result<Blob> {
    use std::os::unix::fs::FileExt;

    use super::memory::{STEP, prefault};
    use super::threads;

    let mut bytes = memmap2::MmapMut::map_anon(file.metadata()?.len() as usize)?;
    let read = |(): &mut (), (index, room): (usize, &mut [u8])| {
        prefault(room);
        Ok(file.read_exact_at(room, (index * STEP) as u64).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => io::Error::other("the file shrank while it was read"),
            _ => error,
        }))
    };
    let outcomes = threads::map(bytes.chunks_mut(STEP).enumerate(), threads::available(), || (), read);
    outcomes.map_err(io::Error::other)?.into_iter().collect::<io::Result<()>>()?;
    Ok(Blob::new(bytes))
}
