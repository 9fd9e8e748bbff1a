"""New random grids."""

from __future__ import annotations

from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._progress import supervised
from frogpuzzle._seeds import Seed, key_of


def generate(
    rows: SupportsIndex,
    columns: SupportsIndex,
    n: SupportsIndex,
    *,
    presses: SupportsIndex,
    maze: bool = False,
    seed: Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> list[list[str]]:
    """Return different random grids that all need the same number of presses.

    The grids suit a puzzle pack, but not statistics. None is a rotation or mirror image of
    another, and each has its own walls unless the size allows too few. Two grids share a
    solution only if a short further search finds no other.

    Parameters
    ----------
    rows, columns : int
        The size of each grid, of up to 2,500 cells.
    n : int
        How many grids to make.
    presses : int
        The fewest presses that each grid must need. Up to 18 are tested on 8 x 8 cells, and
        up to 130 on 20 x 20.
    maze : bool, default False
        By default the second coin matters: the quickest way out would drop both coins
        together. True drops that condition and reaches more presses, as does `presses=1`.
        One coin must then find a long way out.
    seed : int, sequence of int or numpy.random.Generator, optional
        Makes the result repeatable. Within one release, the same arguments and seed give
        the same result on every platform. If any other argument differs, the results are
        unrelated. A generator advances, and a `BitGenerator` or `SeedSequence` acts as its
        `default_rng`. By default every call gives a new result.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    list of list of str
        The rows of each grid, coins included.

    Raises
    ------
    InvalidInputError
        If `presses` is 0, or is not less than the number of cells.
    TooLargeError
        If the search finds fewer than `n` grids, perhaps because no more exist. The message
        says how many it found.

    Examples
    --------
    >>> pack = two_coins.generate(8, 8, 3, presses=12, seed=1)
    >>> two_coins.solve_many(pack).tolist()
    [12, 12, 12]
    """
    with supervised("generate", threads, progress) as control:
        return _core.coins_generate((rows, columns), n, presses, bool(maze), key_of(seed), control)
