"""A full census on an executor, in tasks of a few shards."""

from __future__ import annotations

import math
import time
from collections import deque
from itertools import islice, zip_longest

from . import _core
from ._libraries import futures
from ._progress import Report

# A census has at least this many tasks, for progress and balance, unless it has fewer shards.
_MIN_TASKS = 64
# A fifth of a second of work. A task that has started cannot be cancelled.
_MAX_SHARDS_PER_TASK = 512
_MIN_IN_FLIGHT, _MAX_IN_FLIGHT = 32, 1024


def census_on(
    executor: futures.Executor, length: int, shards: int, report: Report | None
) -> list[int]:
    size = min(_MAX_SHARDS_PER_TASK, max(1, shards // _MIN_TASKS))
    starts = range(0, shards, size)
    unsent = iter(starts)
    in_flight: deque[tuple[futures.Future[list[int]], float]] = deque()
    window, quickest = _MIN_IN_FLIGHT, math.inf
    counts: list[int] = []
    try:
        for done in range(len(starts)):
            for start in islice(unsent, window - len(in_flight)):
                future = executor.submit(_count_shards, length, start, start + size)
                in_flight.append((future, time.monotonic()))
            more = _result(in_flight[0][0])
            waited = time.monotonic() - in_flight.popleft()[1]
            # A cluster takes milliseconds to cancel each task. So send more only until they queue.
            quickest = min(quickest, waited)
            window += 1 if waited <= 4 * quickest else -1
            window = min(max(window, _MIN_IN_FLIGHT), _MAX_IN_FLIGHT)
            counts = [a + b for a, b in zip_longest(counts, more, fillvalue=0)]
            if report:
                report((done + 1) / len(starts))
    finally:
        for future, _ in in_flight:
            future.cancel()
    return counts


def _result(future: futures.Future[list[int]]) -> list[int]:
    # On Windows, Ctrl-C gets in only between waits.
    while isinstance(future, futures.Future) and not future.done():
        futures.wait([future], timeout=0.05)
    return future.result()


def _count_shards(length: int, start: int, stop: int) -> list[int]:
    """A Python function, which any executor can pickle and name."""
    return _core.census_of_shards(length, start, stop)
