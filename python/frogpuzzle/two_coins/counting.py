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

    `two_coins.distribution` returns one. A placement is a pair of different floor cells. It
    shows as a bar chart in a notebook, and when printed. It also has `shares`, `mean`,
    `std`, `quantile`, `plot`, `to_pandas` and `to_polars`.

    Attributes
    ----------
    counts : list of int
        `counts[k]` placements need `k` presses.
    impossible : int
        The number of placements from which no presses drop exactly one coin.

    Examples
    --------
    >>> two_coins.distribution(["####", "..#.", "####"])
    Distribution(counts=[0, 3], impossible=0)
    """

    __module__ = "frogpuzzle.two_coins"

    counts: list[int]
    impossible: int

    @property
    def total(self) -> int:
        """The number of placements.

        Examples
        --------
        >>> two_coins.distribution(["...", "..."]).total
        15
        """
        return sum(self.counts) + self.impossible

    def _tally(self) -> Tally:
        name = several(self.total, "placement")
        words = (f"Two Coins: {name}", name, "presses", "placements")
        return Tally(*words, self.total, self.counts, "never", self.impossible)


def distribution(grid: Grid, *, progress: bool | None = None) -> Distribution:
    """Count how many placements of the coins need each number of presses.

    A placement is a pair of different floor cells. There is no cut-off.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each, with `.` for floor and `#`
        for a wall. Its two coins (`o`) count as floor, and may be left out.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    Distribution
        The exact counts, with their statistics and charts.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the floor cells times the most presses exceed 100,000,000. No 100 x 100 grid
        does.

    Examples
    --------
    >>> two_coins.distribution(["#####", "....#", "###.#", "#.###", "#####"])
    Distribution(counts=[0, 5, 4, 3, 2, 1], impossible=0)
    """
    with supervised("distribution", None, progress) as control:
        return Distribution(*_core.coins_census(plain_grid(grid), control))


def placements(grid: Grid, *, presses: SupportsIndex | None = None) -> Iterator[list[str]]:
    """Iterate lazily over a grid with its coins on each pair of floor cells.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each, with `.` for floor and `#`
        for a wall. Its two coins (`o`) count as floor, and may be left out.
    presses : int, optional
        List only the placements whose shortest solution has exactly this many presses. By
        default every placement is listed.

    Returns
    -------
    iterator of list of str
        The rows of each grid, in an order that is the same on every run.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the floor cells times `presses` exceed 100,000,000.

    Examples
    --------
    >>> list(two_coins.placements("..."))
    [['oo.'], ['o.o'], ['.oo']]
    """
    # A generator lets Ctrl-C and other threads run between the grids.
    return (placed for placed in _core.Placements(plain_grid(grid), presses))


def hardest(grid: Grid) -> list[list[str]]:
    """Return the placements of the coins that need the most presses.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each, with `.` for floor and `#`
        for a wall. Its two coins (`o`) count as floor, and may be left out.

    Returns
    -------
    list of list of str
        The rows of each such grid. It is empty if no placement can be solved.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the search would be too long, or if there are over 1,000,000 such grids.

    Examples
    --------
    >>> two_coins.hardest(["#####", "....#", "#.#.#", "#####"])
    [['#####', '...o#', '#.#o#', '#####']]
    """
    return _core.coins_hardest(plain_grid(grid))
