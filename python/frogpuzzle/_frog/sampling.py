"""Random boards."""

from __future__ import annotations

from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._progress import supervised
from frogpuzzle._seeds import Seed, key_of


def sample(
    length: SupportsIndex,
    n: SupportsIndex,
    *,
    moves: SupportsIndex | None = None,
    seed: Seed = None,
    uniform: bool = True,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> list[str]:
    """Return `n` different random boards of `length` cells that need exactly `moves` moves.

    `moves=None` allows any difficulty. Each such board is equally likely. The rarest hard boards
    cannot be sampled uniformly, and raise TooLargeError. `uniform=False` then finds boards by local
    search, which is biased but reaches every difficulty up to `most_moves(length)`. If `moves`
    exceeds that, or fewer than `n` boards are known to exist, InvalidInputError gives the maximum.

    A `seed` is an integer, a sequence of integers, or a `numpy.random.Generator`, which advances.
    A `BitGenerator` or `SeedSequence` acts as its `default_rng`. Within one release, the same
    arguments and seed give the same boards on every platform and with any number of threads. If any
    argument differs, `n` included, the boards are unrelated. Save a set that you must keep.

    >>> pack = sample(20, 3, moves=12, seed=1)
    >>> len(set(pack)), solve_many(pack).tolist()
    (3, [12, 12, 12])
    """
    with supervised("sample", threads, progress) as control:
        return _core.sample(length, n, moves, key_of(seed), uniform, control)
