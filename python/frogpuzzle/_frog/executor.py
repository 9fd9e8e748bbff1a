"""Counting every board of one length (a census) on a `concurrent.futures` executor.

The core divides the boards into shards, and each task counts a range of shards.
"""

from __future__ import annotations

import math
import os
import time
from collections import deque
from itertools import islice, zip_longest

from frogpuzzle import _core
from frogpuzzle._libraries import futures
from frogpuzzle._progress import Report

# Use at least this many tasks, if there are enough shards, for smooth progress and load balancing.
_MIN_TASKS = 64
# This is about 0.2 seconds of work. Tasks are short because a running one cannot be cancelled.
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
    call = os.urandom(16).hex()
    try:
        for done in range(len(starts)):
            for start in islice(unsent, window - len(in_flight)):
                future = executor.submit(_count_shards, length, start, start + size, call)
                in_flight.append((future, time.monotonic()))
            more = _result(in_flight[0][0])
            waited = time.monotonic() - in_flight.popleft()[1]
            # A cluster takes milliseconds to cancel each task, so keep few in flight. Allow more
            # only while results come back quickly: a long wait means that tasks are queueing.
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
    # On Windows, Ctrl-C cannot interrupt a wait, so use many short ones.
    while isinstance(future, futures.Future) and not future.done():
        futures.wait([future], timeout=0.05)
    return future.result()


def _count_shards(length: int, start: int, stop: int, call: str) -> list[int]:
    """Wraps the core's function in a Python one, which any executor can pickle and name.

    `call` is unique to one census. Dask merges tasks with equal arguments, so without it cancelling
    one census would cancel another of the same length.
    """
    return _core.census_of_shards(length, start, stop)
