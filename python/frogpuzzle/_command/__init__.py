"""The `frogpuzzle` command: how it starts, and how each kind of failure ends it."""

import errno
import io
import os
import signal
import sys
import warnings
from contextlib import suppress

from .._errors import PuzzleError
from .actions import worded
from .parser import parser

_BAD_INPUT = 2
# As a shell reports death by SIGINT and SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> int:
    # Python leaves a closed stream as None, and `print` would then choose standard output.
    sys.stderr = sys.stderr or io.StringIO()
    if not sys.stdout:
        _say("standard output is closed")
        return _BAD_INPUT
    arguments = parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Unbuffered, as under PYTHONUNBUFFERED, a write that is cut short would pass for whole.
        if isinstance(sys.stdout.buffer, io.RawIOBase):
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(sys.stdout.buffer), sys.stdout.encoding)
        sys.stdout.reconfigure(newline="\n")
        # Kept cells may hold any letter, and files are read as UTF-8.
        if getattr(arguments, "keep", False):
            sys.stdout.reconfigure(encoding="utf-8")
    warnings.simplefilter("default", UserWarning)
    warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
    try:
        try:
            arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except PuzzleError as error:
        _say(worded(error))
        return _BAD_INPUT
    except MemoryError:
        _say("out of memory")
        return _BAD_INPUT
    except KeyboardInterrupt:
        # A shell stops a loop only if its child died of the signal.
        if os.name == "posix":
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on the way out, and would complain if that failed again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        _say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return _BAD_INPUT
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls it an invalid argument, as it does a file name that it does not allow.
    is_windows_word = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_word


def _say(message: str) -> None:
    with suppress(OSError):
        print(f"frogpuzzle: {message}", file=sys.stderr)
