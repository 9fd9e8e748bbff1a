"""The progress bar of long calls."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

Report = Callable[[int, int], None]

_PATIENCE_SECONDS = 1.0
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| [{elapsed}<{remaining}]"


def check_progress(progress: bool | None) -> None:
    if progress not in (None, True, False):
        raise TypeError(f"progress must be None, True or False, not {progress!r}")


@contextmanager
def progress_bar(progress: bool | None, label: str) -> Iterator[Report | None]:
    """Give a function to call with the work done and expected, or None if no bar is wanted."""
    check_progress(progress)
    if not (_someone_is_watching() if progress is None else progress):
        yield None
        return

    bar: tqdm[NoReturn] | None = None
    appears_at = time.monotonic() + (0 if progress else _PATIENCE_SECONDS)

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() < appears_at:
                return
            from tqdm import tqdm

            stream: Any = _Forgiving(sys.stderr)
            looks: Any = {"bar_format": _FORMAT, "dynamic_ncols": True, "leave": bool(progress)}
            bar = tqdm(desc=label, total=total, initial=done, file=stream, **looks)
        bar.total = max(total, 1)
        bar.update(done - bar.n)

    try:
        if progress:
            report(0, 1)
        yield report
        if bar is not None:
            report(1, 1)
    finally:
        if bar is not None:
            bar.close()


def _someone_is_watching() -> bool:
    with suppress(Exception):
        return type(sys.stderr).__module__.startswith("ipykernel.") or sys.stderr.isatty()
    return False


class _Forgiving:
    """Standard error may be absent, closed or anything at all. A bar must never fail the work."""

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
