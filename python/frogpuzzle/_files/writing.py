"""Writing a file so that a failure leaves the old one whole."""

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

# Names for a file that is already open, whose holder would not see one put in its place.
_DESCRIPTORS = ("/dev/fd/", "/dev/std", "/proc/")
# The file may be writable all the same: it is another user's, or mounted, or in a closed folder.
# In a user namespace, `chown` gives EINVAL for an owner that is not mapped.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EROFS, errno.EINVAL)


def write_text(destination: Destination, text: str) -> None:
    if not isinstance(destination, str | os.PathLike):
        if not hasattr(destination, "write"):
            raise TypeError(f"expected a path or an open file, not {type(destination).__name__}")
        destination.write(text)
        return
    # `Path` would drop this ending, and so make a file with the folder's name.
    if os.fspath(destination).replace(os.sep, "/").endswith(("/", "/.")):
        cause = "this names a folder; add the name of a file"
        raise IsADirectoryError(errno.EISDIR, cause, os.fspath(destination))
    path, data = Path(destination), text.encode()
    try:
        if not _replaced(path, data):
            path.write_bytes(data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(destination)) from None


def _replaced(path: Path, data: bytes) -> bool:
    """Writes a draft and renames it. False if the file must be written in place instead."""
    if str(path.absolute()).startswith(_DESCRIPTORS):
        return False
    old = path.stat() if path.exists() else None
    if old and not (stat.S_ISREG(old.st_mode) and os.access(path, os.W_OK)):
        return False
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".frogpuzzle-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            if old:
                shutil.copystat(real, draft)
                # That copied the old times too, which writing no data would not renew.
                os.utime(draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # A rename would part hard links. The draft has at least shown that the data fit.
        if old and old.st_nlink > 1:
            return False
        if old and hasattr(os, "chown"):
            os.chown(draft, old.st_uid, old.st_gid)
        draft.replace(real)
    except OSError as error:
        if error.errno in _CANNOT_REPLACE:
            return False
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
    return True
