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
    """Return `n` different grids, coins included, that need exactly `presses` presses.

    The second coin matters in them: the quickest way out would drop both coins together. With
    one press it cannot matter. `maze=True` drops that condition, and reaches more presses: one coin
    must then find a long way out, and the other is seldom in its way.

    The grids suit a puzzle pack, but not statistics. None is a rotation or mirror image of another,
    and each has its own walls unless the size allows too few. Two grids share a solution only if a
    short further search finds no other. A request that cannot be met is a TooLargeError that says
    how many grids were found.

    A `seed`, as in `sample`, gives the same grids on every platform and number of threads.

    >>> pack = two_coins.generate(8, 8, 3, presses=12, seed=1)
    >>> two_coins.solve_many(pack).tolist()
    [12, 12, 12]
    """
    with supervised("generate", threads, progress) as control:
        return _core.coins_generate((rows, columns), n, presses, bool(maze), key_of(seed), control)
