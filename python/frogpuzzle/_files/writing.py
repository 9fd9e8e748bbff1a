"""Writing a file atomically where possible, so that a failure leaves the old file intact."""

import errno
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path
from typing import Protocol, runtime_checkable


@runtime_checkable
class _Writable(Protocol):
    def write(self, text: str, /) -> object: ...


Destination = str | os.PathLike[str] | _Writable

# These paths refer to open file descriptors, whose owners would not see a replacement file.
_DESCRIPTORS = ("/dev/fd/", "/dev/std", "/proc/")
# After these errors the file may still be writable in place: it may belong to another user, be a
# mount point, or be in a read-only folder. In a user namespace, `chown` gives EINVAL for an owner
# that is not mapped.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EROFS, errno.EINVAL)


def write_text(destination: Destination, text: str) -> None:
    if not isinstance(destination, str | os.PathLike):
        if not hasattr(destination, "write"):
            raise TypeError(f"expected a path or an open file, not {type(destination).__name__}")
        destination.write(text)
        return
    # `Path` would drop the trailing slash, and so create a file with the folder's name.
    if os.fspath(destination).replace(os.sep, "/").endswith(("/", "/.")):
        cause = "this names a folder; add the name of a file"
        raise IsADirectoryError(errno.EISDIR, cause, os.fspath(destination))
    path, data = Path(destination), text.encode()
    try:
        if not _try_atomic_write(path, data):
            path.write_bytes(data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(destination)) from None


def _try_atomic_write(path: Path, data: bytes) -> bool:
    """Writes a temporary file and renames it to `path`. False means: write in place instead."""
    if str(path.absolute()).startswith(_DESCRIPTORS):
        return False
    old = path.stat() if path.exists() else None
    if old and not (stat.S_ISREG(old.st_mode) and os.access(path, os.W_OK)):
        return False
    real = Path(os.path.realpath(path))
    temporary = real.with_name(f".frogpuzzle-{os.urandom(6).hex()}")
    try:
        with temporary.open("xb") as file:
            if old:
                shutil.copystat(real, temporary)
                # `copystat` also copied the old timestamps, and writing empty data would not update
                # them.
                os.utime(temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # A rename would break hard links. The temporary file has at least shown that the data fit.
        if old and old.st_nlink > 1:
            return False
        if old and hasattr(os, "chown"):
            os.chown(temporary, old.st_uid, old.st_gid)
        temporary.replace(real)
    except OSError as error:
        if error.errno in _CANNOT_REPLACE:
            return False
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()
    return True
