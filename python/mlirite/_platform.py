"""Where the rules of macOS and Windows differ from those of Linux, for the commands and for batches."""

import errno
import sys

IS_WINDOWS = sys.platform == "win32"
END_OF_INPUT = "Ctrl-Z and Enter" if IS_WINDOWS else "Ctrl-D"
# That is how their volumes are formatted by default.
_IGNORES_CASE = sys.platform in ("darwin", "win32")


def is_broken_pipe(error: BaseException) -> bool:
    """Whether a write failed because its reader is gone. Windows calls that an invalid argument."""
    is_invalid_write = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (IS_WINDOWS and is_invalid_write)


def path_key(path: str) -> str:
    """It is the same for all spellings that the file system may take for one name."""
    if not _IGNORES_CASE:
        return path
    from unicodedata import normalize

    return normalize("NFD", path).casefold()
