"""The `frogpuzzle` command's entry point, which turns failures into messages and exit codes."""

import errno
import io
import os
import signal
import sys
from contextlib import suppress

from frogpuzzle._errors import PuzzleError

from .parser import parsed_arguments

_BAD_INPUT = 2
# These are the exit codes that a shell reports for a process killed by SIGINT or SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> int:
    # Python leaves a closed stream as None, and `print` would then choose standard output.
    sys.stderr = sys.stderr or io.StringIO()
    if not sys.stdout:
        _print_error("standard output is closed")
        return _BAD_INPUT
    arguments = parsed_arguments()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An unbuffered stream, as under PYTHONUNBUFFERED, silently ignores a partial write.
        if isinstance(sys.stdout.buffer, io.RawIOBase):
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(sys.stdout.buffer), sys.stdout.encoding)
        sys.stdout.reconfigure(newline="\n")
        # --keep copies cells as they were read: as UTF-8, with any other bytes unchanged.
        if getattr(arguments, "keep", False):
            sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        try:
            arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except PuzzleError as error:
        _print_error(error.cause)
        return _BAD_INPUT
    except MemoryError:
        _print_error("out of memory")
        return _BAD_INPUT
    except KeyboardInterrupt:
        # A shell breaks out of a loop only if its child was killed by the signal, so raise it
        # again.
        if os.name == "posix":
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on the way out, and would complain if that failed again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        _print_error(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return _BAD_INPUT
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    # Windows reports a closed pipe as EINVAL. An invalid file name does too, but sets `filename`.
    is_windows_einval = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_einval


def _print_error(message: str) -> None:
    with suppress(OSError):
        print(f"frogpuzzle: {message}", file=sys.stderr)
