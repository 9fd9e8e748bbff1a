"""Counting and listing the placements of the coins on one grid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._counts.counted import Counted
from frogpuzzle._counts.tally import Tally
from frogpuzzle._frames.columns import Grid
from frogpuzzle._frames.items import plain_grid
from frogpuzzle._frozen import copying
from frogpuzzle._progress import supervised
from frogpuzzle._words import several


@copying("counts")
@dataclass(frozen=True)
class Distribution(Counted):
    """How many placements of the coins need each number of presses.

    A placement is a pair of different floor cells. It shows as a bar chart in a notebook, and when
    printed.

    Attributes:
        counts: `counts[k]` placements need `k` presses.
        impossible: The placements from which no presses drop exactly one coin.

    >>> two_coins.distribution(["####", "..#.", "####"])
    Distribution(counts=[0, 3], impossible=0)
    """

    __module__ = "frogpuzzle.two_coins"

    counts: list[int]
    impossible: int

    @property
    def total(self) -> int:
        """The number of placements.

        >>> two_coins.distribution(["...", "..."]).total
        15
        """
        return sum(self.counts) + self.impossible

    def _tally(self) -> Tally:
        name = several(self.total, "placement")
        words = (f"Two Coins: {name}", name, "presses", "placements")
        return Tally(*words, self.total, self.counts, "never", self.impossible)


def distribution(grid: Grid, *, progress: bool | None = None) -> Distribution:
    """Count the presses needed over every placement of the coins, with no limit on presses.

    The grid's own two coins count as floor, and may be left out.

    >>> two_coins.distribution(["#####", "....#", "###.#", "#.###", "#####"])
    Distribution(counts=[0, 5, 4, 3, 2, 1], impossible=0)
    """
    with supervised("distribution", None, progress) as control:
        return Distribution(*_core.coins_census(plain_grid(grid), control))


def placements(grid: Grid, *, presses: SupportsIndex | None = None) -> Iterator[list[str]]:
    """Iterate lazily over the grid with its coins on each pair of floor cells, in a fixed order.

    With `presses`, it yields only the placements that need exactly that many. The grid's own coins
    count as floor, and may be left out.

    >>> list(two_coins.placements("..."))
    [['oo.'], ['o.o'], ['.oo']]
    """
    # A generator lets Ctrl-C and other threads run between the grids.
    return (placed for placed in _core.Placements(plain_grid(grid), presses))


def hardest(grid: Grid) -> list[list[str]]:
    """Return the `placements` that need the most presses; none if no placement can be solved.

    >>> two_coins.hardest(["#####", "....#", "#.#.#", "#####"])
    [['#####', '...o#', '#.#o#', '#####']]
    """
    return _core.coins_hardest(plain_grid(grid))
