//! Replacing a file so that a reader sees the old contents or the new, and never a part.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows. The system reports a longer chain when the file is opened.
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
    let Some(target) = regular_target(path) else { return write(&mut File::create(path)?) };
    // Opening it refuses a read-only file, which renaming would not.
    let old = match File::options().write(true).open(&target) {
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut file = tempfile::Builder::new().prefix(".mlirite").make_in(target.parent().unwrap_or(path), create)?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(file.as_file(), &old);
        file.as_file().set_permissions(old.permissions())?;
    }
    write(file.as_file_mut())?;
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// As far as the system allows: only root gives a file away, and others only to a group of their own.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    _ = fchown(file, None, Some(old.gid()));
    _ = fchown(file, Some(old.uid()), None);
}

/// Where the links from `path` end, which need not exist. `None` if that is not a regular file, or if they pass
/// through an open descriptor as `/dev/stdout` does.
fn regular_target(path: &Path) -> Option<PathBuf> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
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
