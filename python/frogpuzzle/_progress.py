"""The progress bar of long calls."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, SupportsIndex

#: A callback that receives the fraction of the work that is done.
Report = Callable[[float], None]
#: What the core takes with a long call: the most threads, and a callback if a bar is wanted.
Control = tuple[SupportsIndex | None, Report | None]

_PATIENCE_SECONDS = 1.0
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| [{elapsed}<{remaining}]"
_WIDEST = 79


@contextmanager
def supervised(
    label: str, threads: SupportsIndex | None, progress: bool | None
) -> Iterator[Control]:
    """Provides the `Control` for one long call. Only a bar that was asked for stays afterwards."""
    if progress not in (None, True, False):
        raise TypeError(f"progress must be None, True or False, not {progress!r}")
    if not (_is_interactive() if progress is None else progress):
        yield threads, None
        return
    line, start = _Line(), time.monotonic()

    def report(share: float) -> None:
        elapsed = time.monotonic() - start
        if progress or elapsed >= _PATIENCE_SECONDS:
            line.show(_bar(label, share, elapsed))

    try:
        report(0)
        yield threads, report
        report(1)
    finally:
        line.close(stays=bool(progress))


def _bar(label: str, share: float, elapsed: float) -> str:
    """Only tqdm's formatting is used. Its bar objects bring a thread and a multiprocessing lock."""
    from shutil import get_terminal_size

    from tqdm import tqdm

    width = min(_WIDEST, get_terminal_size().columns - 1)
    is_ascii = "utf" not in str(getattr(sys.stderr, "encoding", "")).lower()
    return tqdm.format_meter(share, 1, elapsed, width, label, is_ascii, bar_format=_FORMAT)


class _Line:
    """One line of output that can be redrawn. A broken stream never fails the real work.

    A notebook gets an output of its own, since it colours standard error and cannot erase it.
    """

    def __init__(self) -> None:
        self._text = ""
        self._output: Any = None

    def show(self, text: str) -> None:
        with suppress(Exception):
            if not _is_in_a_notebook():
                sys.stderr.write("\r" + (text or " " * len(self._text) + "\r"))
                sys.stderr.flush()
            elif self._output is None:
                display = import_module("IPython.display").display
                self._output = display({"text/plain": text}, raw=True, display_id=True)
            else:
                self._output.update({"text/plain": text}, raw=True)
        self._text = text

    def close(self, *, stays: bool) -> None:
        if self._text and not stays:
            self.show("")
        elif self._text and not _is_in_a_notebook():
            with suppress(Exception):
                sys.stderr.write("\n")


def _is_in_a_notebook() -> bool:
    return type(sys.stderr).__module__.startswith(("ipykernel.", "pyodide_kernel."))


def _is_interactive() -> bool:
    with suppress(Exception):
        return _is_in_a_notebook() or sys.stderr.isatty()
    return False
