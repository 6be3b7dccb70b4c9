//! Blobs that are mapped files, and the check that such a file is still what it was.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use memmap2::Mmap;

use crate::ir::{Blob, Error, ErrorKind, Result, SourcePosition};

/// A smaller file is read: that is as quick, and nothing can change it afterwards.
const SMALLEST_MAPPED: u64 = 16 << 10;

/// A constant can move to another module or outlive its own, so its file is found by its address.
static MAPPINGS: Mutex<Vec<Weak<Mapping>>> = Mutex::new(Vec::new());

struct Mapping {
    bytes: Mmap,
    /// Stays the mapped file even if another is renamed to its path, as a save does.
    file: File,
    path: PathBuf,
    when_mapped: Metadata,
}

struct SharedMapping(Arc<Mapping>);

impl AsRef<[u8]> for SharedMapping {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl Blob {
    /// The bytes of a file, which are fetched as they are touched. A small file or a pipe is read at once.
    pub fn map_file(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let when_mapped = file.metadata()?;
        if !when_mapped.is_file() || when_mapped.len() < SMALLEST_MAPPED {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            return Ok(Self::new(bytes));
        }
        // SAFETY: sound while nobody writes to the file. No program can enforce that, so each call that reads the
        // mapping starts with `check_source`, which leaves only a write during that call.
        let bytes = unsafe { Mmap::map(&file) }?;
        let mapping = Arc::new(Mapping { bytes, file, path: path.to_owned(), when_mapped });
        let mut mappings = MAPPINGS.lock().unwrap_or_else(PoisonError::into_inner);
        mappings.retain(|mapping| mapping.strong_count() > 0);
        mappings.push(Arc::downgrade(&mapping));
        Ok(Self::new(SharedMapping(mapping)))
    }

    fn mapping(&self) -> Option<Arc<Mapping>> {
        let holds_this = |mapping: &Arc<Mapping>| mapping.bytes.as_ptr_range().contains(&self.as_ptr());
        MAPPINGS.lock().unwrap_or_else(PoisonError::into_inner).iter().filter_map(Weak::upgrade).find(holds_this)
    }

    /// Whether any blob of the process lies in a mapped file.
    pub fn is_any_mapped() -> bool {
        MAPPINGS.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|mapping| mapping.strong_count() > 0)
    }

    pub fn is_mapped(&self) -> bool {
        self.mapping().is_some()
    }

    /// Fails if these bytes lie in a mapped file that has been overwritten, when reading them could end the process.
    pub fn check_source(&self) -> Result<()> {
        self.mapping().map_or(Ok(()), |mapping| mapping.check())
    }
}

/// The mapped files that some blobs lie in, each once.
#[derive(Default)]
pub(in crate::ir) struct MappedFiles(Mutex<Vec<Arc<Mapping>>>);

impl MappedFiles {
    pub fn note(&self, blob: &Blob) {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let new = blob.mapping().filter(|mapping| files.iter().all(|known| !Arc::ptr_eq(known, mapping)));
        files.extend(new);
    }

    /// For a new list: takes on the files of `other`.
    pub fn note_all(&self, other: &Self) {
        let files = other.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(files);
    }

    pub fn check(&self) -> Result<()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().try_for_each(|mapping| mapping.check())
    }
}

impl Mapping {
    fn check(&self) -> Result<()> {
        let (then, now) = (&self.when_mapped, self.file.metadata()?);
        if then.len() == now.len() && then.modified().ok() == now.modified().ok() {
            return Ok(());
        }
        let message = "the file was overwritten or changed while it was open; \
                       open it again, or use mmap=False to read it whole";
        let position = SourcePosition { file: self.path.display().to_string(), line: 0, column: 0 };
        Err(Error::new(ErrorKind::Bytecode, message).at(Some(position)))
    }
}
