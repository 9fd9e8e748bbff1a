"""The progress bar of long calls."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

Report = Callable[[int, int], None]

_PATIENCE_SECONDS = 1.0
_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| [{elapsed}<{remaining}]"


@contextmanager
def progress_bar(progress: bool | None, label: str) -> Iterator[Report | None]:
    """Give a function to call with the work done and expected, or None if no bar is wanted."""
    if progress not in (None, True, False):
        raise TypeError(f"progress must be None, True or False, not {progress!r}")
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

            bar = tqdm(desc=label, total=total, initial=done, leave=progress, bar_format=_FORMAT)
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
    in_notebook = type(sys.stderr).__module__.startswith("ipykernel.")
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())
