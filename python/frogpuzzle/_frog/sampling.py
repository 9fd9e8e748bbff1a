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
    """Return different random boards, of any difficulty or of a chosen one.

    A later release may give other boards for the same seed, so save a set that you must
    keep.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    n : int
        How many boards to draw.
    moves : int, optional
        The fewest moves that each board must need, from 0 to `most_moves(length)`. By
        default any difficulty will do.
    seed : int, sequence of int or numpy.random.Generator, optional
        Makes the result repeatable. Within one release, the same arguments and seed give
        the same result on every platform. If any other argument differs, the results are
        unrelated. A generator advances, and a `BitGenerator` or `SeedSequence` acts as its
        `default_rng`. By default every call gives a new result.
    uniform : bool, default True
        Whether every such board must be equally likely. False allows a local search, which
        is biased, but reaches even the rarest difficulties.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    list of str
        `n` different boards. A board and its mirror image count as two.

    Raises
    ------
    InvalidInputError
        If fewer than `n` such boards exist.
    TooLargeError
        If such boards are too rare to draw uniformly, so that you need `uniform=False`.
        Also past 10,000,000 boards, or past length 10,000 with `moves`.

    Examples
    --------
    >>> pack = sample(20, 3, moves=12, seed=1)
    >>> len(set(pack)), solve_many(pack).tolist()
    (3, [12, 12, 12])
    """
    with supervised("sample", threads, progress) as control:
        return _core.sample(length, n, moves, key_of(seed), uniform, control)
