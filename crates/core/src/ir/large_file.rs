//! Reading a large file on several threads. On one thread, reading adds a tenth to the time of a parse.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Blob;

impl Blob {
    /// A copy of the bytes of a file.
    pub fn read_file(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = usize::try_from(file.metadata()?.len()).map_err(|_| io::ErrorKind::OutOfMemory)?;
        #[cfg(unix)]
        if size > super::memory::BYTES_BEFORE_THREADS {
            return read_in_steps(&file, size);
        }
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size)?;
        // `take` keeps the library from asking for the size again.
        file.take(u64::MAX).read_to_end(&mut bytes).map(|_| Self::new(bytes))
    }
}

#[cfg(unix)]
fn read_in_steps(file: &File, size: usize) -> io::Result<Blob> {
    use std::os::unix::fs::FileExt;

    use super::memory::{STEP, prefault, prefer_huge_pages};
    use super::threads;

    let mut bytes = memmap2::MmapMut::map_anon(size)?;
    prefer_huge_pages(&mut bytes);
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
