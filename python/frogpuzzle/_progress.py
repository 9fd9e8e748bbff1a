"""The progress bar of long calls."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

#: A callback that receives the fraction of the work that is done.
Report = Callable[[float], None]

_PATIENCE_SECONDS = 1.0
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| [{elapsed}<{remaining}]"


def check_progress(progress: bool | None) -> None:
    if progress not in (None, True, False):
        raise TypeError(f"progress must be None, True or False, not {progress!r}")


@contextmanager
def progress_bar(progress: bool | None, label: str) -> Iterator[Report | None]:
    """Yields a progress callback, or None if no bar is wanted."""
    check_progress(progress)
    if not (_is_interactive() if progress is None else progress):
        yield None
        return

    bar: tqdm[NoReturn] | None = None
    appears_at = time.monotonic() + (0 if progress else _PATIENCE_SECONDS)

    def report(share: float) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() < appears_at:
                return
            bar = _new_bar(label, share, stays=bool(progress))
        bar.n = share
        bar.update(0)

    try:
        if progress:
            report(0)
        yield report
        if bar is not None:
            report(1)
    finally:
        if bar is not None:
            bar.close()


@cache
def _bar_class() -> type[tqdm[NoReturn]]:
    from tqdm import std

    # Use only tqdm's thread lock. Its default lock includes a multiprocessing lock, and creating
    # that would stop the user from choosing a multiprocessing start method later.
    lock = std.TqdmDefaultWriteLock.th_lock  # type: ignore[attr-defined]
    # The core reports at regular intervals, so tqdm's monitor thread has nothing to do.
    return type("Bar", (std.tqdm,), {"_lock": lock, "monitor_interval": 0})


def _new_bar(label: str, share: float, stays: bool) -> tqdm[NoReturn]:
    in_notebook = _is_in_a_notebook()
    options: dict[str, Any] = {
        "file": _ErrorIgnoringStream(_NotebookLine() if in_notebook else sys.stderr),
        **({"ncols": 80, "ascii": False} if in_notebook else {"dynamic_ncols": True}),
    }
    return _bar_class()(
        desc=label, total=1, initial=share, bar_format=_FORMAT, leave=stays, miniters=0, **options
    )


class _NotebookLine:
    """A stream that shows only its latest line, as an output that can be replaced or removed.

    Standard error is unsuitable in a notebook, which colours it as an error and cannot erase it.
    """

    def __init__(self) -> None:
        self._output: Any = None

    def write(self, text: str) -> None:
        # tqdm starts each drawing of the bar with a carriage return, and erases it with spaces.
        if not text.startswith("\r") or text == "\r":
            return
        content = {"text/plain": text.strip()} if text.strip() else {}
        if self._output is None:
            display = import_module("IPython.display").display
            self._output = display(content, raw=True, display_id=True)
        else:
            self._output.update(content, raw=True)


def _is_in_a_notebook() -> bool:
    return type(sys.stderr).__module__.startswith("ipykernel.")


def _is_interactive() -> bool:
    with suppress(Exception):
        return _is_in_a_notebook() or sys.stderr.isatty()
    return False


class _ErrorIgnoringStream:
    """Wraps a stream and ignores its errors, so that a broken stderr never fails the real work."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(Exception):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(Exception):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
