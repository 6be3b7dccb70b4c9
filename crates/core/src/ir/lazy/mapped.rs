//! Blobs that are mapped files, and the check that such a file is still what it was.
//!
//! A mapping holds no file descriptor, so a program may have any number of them. The check goes by the file's path.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use memmap2::Mmap;

use crate::ir::threads::lock;
use crate::ir::{Blob, Error, ErrorKind, HashMap, Result, SourcePosition};

/// A smaller file is read: that is as quick, and nothing can change it afterwards.
const SMALLEST_MAPPED: u64 = 16 << 10;

/// A constant can move to another module or outlive its own, so its file is found by its address.
static MAPPINGS: Mutex<BTreeMap<usize, Weak<Mapping>>> = Mutex::new(BTreeMap::new());

struct Mapping {
    bytes: Mmap,
    /// As it was given, for errors.
    name: PathBuf,
    /// Without links, and independent of the working folder.
    path: PathBuf,
    when_mapped: Metadata,
}

impl Drop for Mapping {
    fn drop(&mut self) {
        lock(&MAPPINGS).remove(&self.address());
    }
}

struct SharedMapping(Arc<Mapping>);

impl AsRef<[u8]> for SharedMapping {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl Blob {
    /// The bytes of a file, which are fetched as they are touched. A small file or a pipe is read at once, and so is a
    /// file that the system does not map.
    pub fn map_file(name: &Path) -> io::Result<Self> {
        // Windows refuses to replace or delete a mapped file, so a module could not be saved over its source.
        if cfg!(not(unix)) {
            return Self::read_file(name);
        }
        let mut file = File::open(name)?;
        let when_mapped = file.metadata()?;
        let is_worth_mapping = when_mapped.is_file() && when_mapped.len() >= SMALLEST_MAPPED;
        let path = is_worth_mapping.then(|| fs::canonicalize(name).ok()).flatten();
        // SAFETY: sound while nobody writes to the file. No program can enforce that, so each call that reads the
        // mapping starts with `check_source`, which leaves only a write during that call.
        let Some((bytes, path)) = path.and_then(|path| Some((unsafe { Mmap::map(&file) }.ok()?, path))) else {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            return Ok(Self::new(bytes));
        };
        let mapping = Arc::new(Mapping { bytes, name: name.to_owned(), path, when_mapped });
        lock(&MAPPINGS).insert(mapping.address(), Arc::downgrade(&mapping));
        let mut blob = Self::new(SharedMapping(mapping));
        blob.is_mapped = true;
        Ok(blob)
    }

    fn mapping(&self) -> Option<Arc<Mapping>> {
        let address = (self.is_mapped && !self.is_empty()).then(|| self.as_ptr().addr())?;
        lock(&MAPPINGS).range(..=address).next_back()?.1.upgrade()
    }

    /// Whether any blob of the process lies in a mapped file.
    pub fn is_any_mapped() -> bool {
        !lock(&MAPPINGS).is_empty()
    }

    pub fn is_mapped(&self) -> bool {
        self.is_mapped
    }

    /// Fails if these bytes lie in a mapped file that has been overwritten, when reading them could end the process.
    pub fn check_source(&self) -> Result<()> {
        self.mapping().map_or(Ok(()), |mapping| mapping.check())
    }
}

/// The mapped files that some blobs lie in, by their addresses.
#[derive(Default)]
pub(in crate::ir) struct MappedFiles(Mutex<HashMap<usize, Arc<Mapping>>>);

impl MappedFiles {
    pub fn note(&self, blob: &Blob) {
        if let Some(mapping) = blob.mapping() {
            lock(&self.0).insert(mapping.address(), mapping);
        }
    }

    /// For a new list: takes on the files of `other`.
    pub fn note_all(&self, other: &Self) {
        let files = lock(&other.0).clone();
        lock(&self.0).extend(files);
    }

    pub fn check(&self) -> Result<()> {
        lock(&self.0).values().try_for_each(|mapping| mapping.check())
    }
}

impl Mapping {
    fn address(&self) -> usize {
        self.bytes.as_ptr().addr()
    }

    fn check(&self) -> Result<()> {
        let then = &self.when_mapped;
        let is_intact = match self.metadata_at(&self.path).or_else(|| self.metadata_at(&self.current_path()?)) {
            Some(now) => then.len() == now.len() && then.modified().ok() == now.modified().ok(),
            // Mostly another file was renamed over it, as a save does. Only a link or an open descriptor still reaches it.
            None => self.is_end_readable(),
        };
        if is_intact {
            return Ok(());
        }
        let message = "the file was overwritten or changed while it was open; \
                       open it again, or use mmap=False to read it whole";
        let position = SourcePosition { file: self.name.display().to_string(), line: 0, column: 0 };
        Err(Error::new(ErrorKind::Bytecode, message).at(Some(position)))
    }

    /// `None` unless `path` names the mapped file.
    fn metadata_at(&self, path: &Path) -> Option<Metadata> {
        fs::metadata(path).ok().filter(|now| is_same_file(now, &self.when_mapped))
    }

    /// Where the file is after it was renamed, if the system tells.
    #[cfg(target_os = "linux")]
    fn current_path(&self) -> Option<PathBuf> {
        // SAFETY: the call only reads a constant of the system.
        let page_size = usize::try_from(unsafe { libc::sysconf(libc::_SC_PAGESIZE) }).ok()?;
        let (start, length) = (self.address(), self.bytes.len().next_multiple_of(page_size));
        fs::read_link(format!("/proc/self/map_files/{start:x}-{:x}", start + length)).ok()
    }

    #[cfg(target_os = "macos")]
    fn current_path(&self) -> Option<PathBuf> {
        let mut path = [0u8; libc::PATH_MAX as usize];
        let (address, room) = (self.address() as u64, path.len() as u32);
        // SAFETY: the call writes at most `room` bytes to `path`.
        let length = unsafe { libc::proc_regionfilename(libc::getpid(), address, path.as_mut_ptr().cast(), room) };
        Some(str::from_utf8(path.get(..usize::try_from(length).ok()?)?).ok()?.into())
    }

    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    fn current_path(&self) -> Option<PathBuf> {
        None
    }

    /// Has the system read the last byte. Where we would get a signal, it reports an error.
    fn is_end_readable(&self) -> bool {
        let last = &self.bytes[self.bytes.len().saturating_sub(1)..];
        io::pipe().map_or(true, |(_reader, mut writer)| io::Write::write_all(&mut writer, last).is_ok())
    }
}

#[cfg(unix)]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

/// Nothing is mapped there.
#[cfg(not(unix))]
fn is_same_file(_: &Metadata, _: &Metadata) -> bool {
    false
}
