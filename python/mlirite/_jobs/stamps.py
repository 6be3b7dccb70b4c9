"""What `resume` goes by: each output carries a digest of the job and of the input that it was made from.

The stamp is an extended attribute of the file. Where there are none, it is the fraction of a second in the file's
modification time. So the output folder holds only outputs, and an output that loses its stamp is merely made again.
"""

from __future__ import annotations

import contextlib
import os
import stat
import sys
import time
from hashlib import blake2b

from .._platform import IS_WINDOWS

_ATTRIBUTE = "user.mlirite.batch"
_SECOND = 10**9
# Windows keeps times in steps of 100 ns.
_STEP = 100 if IS_WINDOWS else 1
# File times are coarse, so a file that is younger than this can change again and keep them.
_SETTLED = 2 * _SECOND


def origin(job: bytes, source: str) -> bytes | None:
    """The digest of a job and its input, to be taken before the input is read. `None` unless that is a regular file."""
    try:
        status = os.stat(source)
        if not stat.S_ISREG(status.st_mode):
            return None
        # On Windows, `st_ctime` is when the file was made, and says nothing about changes.
        is_settled = not IS_WINDOWS and time.time_ns() - status.st_ctime_ns >= _SETTLED
        return _by_status(job, status) if is_settled else _by_contents(job, source, status)
    except (OSError, ValueError):
        return None


def stamp(target: str, origin: bytes | None) -> None:
    """Notes on an output what it was made from."""
    if origin is None:
        return
    with contextlib.suppress(OSError):
        status = os.stat(target)
        if stat.S_ISREG(status.st_mode) and not _set_attribute(target, _attribute(origin, status)):
            os.utime(target, ns=(status.st_atime_ns, _modification_time(origin, status)))


def is_up_to_date(job: bytes, source: str, target: str) -> bool:
    """Whether `job` made `target` from `source`, and neither file has changed since."""
    try:
        read, written = os.stat(source), os.stat(target)
        if not stat.S_ISREG(read.st_mode) or os.path.samestat(read, written):
            return False
        found = _get_attribute(target)

        def fits(origin: bytes) -> bool:
            if found is not None:
                return found == _attribute(origin, written)
            return written.st_mtime_ns == _modification_time(origin, written)

        return fits(_by_status(job, read)) or fits(_by_contents(job, source, read))
    except (OSError, ValueError):
        return False


def _digest(*parts: object) -> bytes:
    return blake2b(repr(parts).encode(), digest_size=16).digest()


def _by_status(job: bytes, status: os.stat_result) -> bytes:
    # Unlike the modification time, the time of the last change cannot be set back.
    return _digest(job, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _by_contents(job: bytes, path: str, status: os.stat_result) -> bytes:
    contents = blake2b()
    with open(path, "rb", buffering=0) as file:
        while part := file.read(min(status.st_size + 1, 1 << 20)):
            contents.update(part)
    return _digest(job, status.st_mtime_ns, contents.digest())


def _attribute(origin: bytes, output: os.stat_result) -> bytes:
    return _digest(origin, output.st_size, output.st_mtime_ns)


def _modification_time(origin: bytes, output: os.stat_result) -> int:
    seconds = output.st_mtime_ns // _SECOND
    fraction = int.from_bytes(_digest(origin, output.st_size, seconds)) % (_SECOND // _STEP) * _STEP
    return seconds * _SECOND + fraction


def _set_attribute(path: str, value: bytes) -> bool:
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.setxattr(path, _ATTRIBUTE, value)
            return True
    return False


def _get_attribute(path: str) -> bytes | None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            return os.getxattr(path, _ATTRIBUTE)
    return None
