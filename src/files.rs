//! Replacing a file so that a reader sees the old contents or the new, and never a part, even after a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf, Prefix};

use tempfile::TempPath;

/// The most symbolic links that Linux follows. The system reports a longer chain when the file is opened.
const MAX_LINKS: usize = 40;

/// Whether the suffix asks for bytecode or for text, if it tells.
pub fn names_bytecode(path: &Path) -> Option<bool> {
    let suffix = path.extension()?;
    let formats = [("mlir", false), ("mlirbc", true), ("bc", true)];
    formats.into_iter().find(|(name, _)| suffix.eq_ignore_ascii_case(name)).map(|(_, is_bytecode)| is_bytecode)
}

/// Lets `write` fill the file at `path`. An existing file keeps its permissions and owner, and a symbolic link stays one.
/// A pipe or a device is written in place.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    stage(path, write)?.map_or(Ok(()), |staged| staged.sync().and_then(|()| staged.commit()))
}

/// A new file that waits beside the one that it will replace. Dropping it removes it.
pub struct Staged {
    path: TempPath,
    target: PathBuf,
}

impl Staged {
    /// Without this, a crash could leave the name with neither the old contents nor the new.
    fn sync(&self) -> io::Result<()> {
        match File::options().write(true).open(&self.path)?.sync_all() {
            Err(error) if matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput) => Ok(()),
            // A network volume cannot flush the server's disk.
            #[cfg(target_os = "macos")]
            Err(error) if error.raw_os_error() == Some(libc::ENOTSUP) => Ok(()),
            outcome => outcome,
        }
    }

    /// On Windows, `TempPath::persist` would refuse a long path, and a target that someone is reading.
    fn commit(mut self) -> io::Result<()> {
        fs::rename(&self.path, &self.target).map(|()| self.path.disable_cleanup(true))
    }
}

/// Finishes what [`stage`] began, up to the first failure, and says how many that is. Syncing files together takes a
/// third of the time.
pub fn commit_all(files: Vec<Option<Staged>>) -> usize {
    let synced = files.iter().take_while(|file| file.as_ref().is_none_or(|file| file.sync().is_ok())).count();
    files.into_iter().take(synced).map_while(|file| file.map_or(Ok(()), Staged::commit).ok()).count()
}

/// The first half of [`replace`]. `None` if there was no file to replace, so that all is done.
pub fn stage(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<Option<Staged>> {
    let Some(target) = regular_target(path) else { return write(&mut File::create(path)?).map(|()| None) };
    // Opening it refuses a read-only file, which renaming would not.
    let old = match File::options().write(true).open(&target) {
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut file = tempfile::Builder::new().prefix(".mlirite").make_in(target.parent().unwrap_or(path), create)?;
    if let Some(old) = &old {
        #[cfg(unix)]
        keep_owner(file.as_file(), old);
        file.as_file().set_permissions(old.permissions())?;
    }
    write(file.as_file_mut())?;
    #[cfg(target_os = "linux")]
    if old.is_some() {
        start_writeback(file.as_file());
    }
    let staged = Staged { path: file.into_temp_path(), target };
    if old.is_some() { Ok(Some(staged)) } else { staged.commit().map(|()| None) }
}

/// Lets the disk work while further files are made. A failure shows when the file is synced.
#[cfg(target_os = "linux")]
fn start_writeback(file: &File) {
    // SAFETY: the descriptor is open, and the call takes no pointer.
    unsafe { libc::sync_file_range(std::os::fd::AsRawFd::as_raw_fd(file), 0, 0, libc::SYNC_FILE_RANGE_WRITE) };
}

/// As far as the system allows: only root gives a file away, and others only to a group of their own.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    _ = fchown(file, None, Some(old.gid()));
    _ = fchown(file, Some(old.uid()), None);
}

/// Whether `path` is like `NUL` or `\\.\pipe\name`. Asking for the metadata of one fails, or connects to it.
pub fn is_windows_device(path: &Path) -> bool {
    let is_device = |first: Component<'_>| match first {
        Component::Prefix(prefix) => {
            matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
        }
        _ => false,
    };
    cfg!(windows) && std::path::absolute(path).is_ok_and(|path| path.components().next().is_some_and(is_device))
}

/// Where the links from `path` end, which need not exist. `None` if that is not a regular file, or if they pass
/// through an open descriptor as `/dev/stdout` does.
fn regular_target(path: &Path) -> Option<PathBuf> {
    if is_windows_device(path) || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return None;
    }
    let mut target = std::path::absolute(path).ok()?;
    for _ in 0..MAX_LINKS {
        if target.starts_with("/proc") || target.starts_with("/dev/fd") {
            return None;
        }
        let Ok(link) = fs::read_link(&target) else { break };
        target = target.parent()?.join(link);
    }
    Some(target)
}
