"""Random boards."""

import operator
import os
from typing import SupportsIndex

from . import _core
from ._progress import progress_bar

_SEED_BYTES = 32


def sample(
    length: SupportsIndex,
    n: SupportsIndex,
    *,
    moves: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    uniform: bool = True,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> list[str]:
    """Return `n` different random boards of `length` cells that need exactly `moves` moves.

    `moves=None` allows any difficulty. The same `seed` gives the same boards on every platform.
    Each such board is equally likely; where that is out of reach, this raises TooLargeError.
    `uniform=False` then finds boards by local search, which favours some. If fewer than `n` boards
    exist, InvalidInputError says how many do.

    >>> pack = sample(20, 3, moves=12, seed=1)
    >>> len(set(pack)), solve_many(pack, limit=None).tolist()
    (3, [12, 12, 12])
    """
    if seed is None:
        key = os.urandom(_SEED_BYTES)
    else:
        key = (operator.index(seed) % 256**_SEED_BYTES).to_bytes(_SEED_BYTES, "little")
    with progress_bar(progress, "sample") as report:
        return _core.sample(length, n, moves, key, uniform, threads, report)
