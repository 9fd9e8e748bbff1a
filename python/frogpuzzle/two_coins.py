"""Two Coins: each press moves both coins, and exactly one must fall off the grid.

A grid is a sequence of rows, or one multi-line string, of `.` (floor), `#` (wall) and two `o`.

>>> two_coins.solve("oo")
1
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex

import frogpuzzle

from . import _core
from ._columns import Arrow, readable
from ._core import coins_solve as solve
from ._counts.counted import Counted
from ._counts.tally import Tally
from ._libraries import np, npt
from ._progress import progress_bar
from ._words import several

__all__ = ["Distribution", "Press", "distribution", "show", "solve", "solve_many", "solve_path"]

Press = Literal["up", "down", "left", "right"]
_Grid = str | Iterable[str]
_Presses = str | bytes | Iterable[str]


def solve_path(grid: _Grid, max_presses: SupportsIndex | None = 10) -> list[Press] | None:
    """Return the presses of one shortest solution, or None where `solve` gives -1.

    >>> two_coins.solve_path(["#####", "..o.#", "#.#o#", "#####"])
    ['left', 'left', 'left']
    """
    return _core.coins_solve_path(grid, max_presses)


def solve_many(
    grids: Arrow | Iterable[_Grid | bytes | None], max_presses: SupportsIndex | None = 10
) -> npt.NDArray[np.int32]:
    """Return `solve` of each grid, as a numpy array.

    `grids` is any iterable, or a numpy, pandas, polars or pyarrow column of strings or of lists.
    An error's `grid` says which is at fault, and its `row` is a row of that grid.

    >>> two_coins.solve_many(["oo", ["###", "#o#", "#o#", "###"]])
    array([ 1, -1], dtype=int32)
    """
    return _core.coins_solve_many(readable(grids, "grids", of_lists=True), max_presses)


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


def distribution(grid: _Grid, *, progress: bool | None = None) -> Distribution:
    """Count the presses needed over every placement of the coins, with no cut-off.

    The grid's own two coins count as floor, and may be left out.

    >>> two_coins.distribution(["#####", "....#", "###.#", "#.###", "#####"])
    Distribution(counts=[0, 5, 4, 3, 2, 1], impossible=0)
    """
    with progress_bar(progress, "distribution") as report:
        return Distribution(*_core.coins_census(grid, report))


def show(grid: _Grid, presses: _Presses | None = ()) -> frogpuzzle.Picture:
    """Draw the grid with its coins, and the route that each takes under `presses`.

    Given the None of `solve_path`, the picture says why there is no route.

    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.show(grid, two_coins.solve_path(grid))
    <Picture: Two Coins, 3 presses: one coin falls>
    >>> two_coins.show(grid, two_coins.solve_path(grid, max_presses=2))
    <Picture: Two Coins. It needs 3 presses; pass max_presses=None to solve_path.>
    """
    from ._pictures import coins

    rows, routes, names = _core.coins_routes(grid, () if presses is None else presses)
    return coins.draw(rows, routes, names, _why_no_route(rows, routes) if presses is None else "")


def _why_no_route(rows: list[str], routes: list[list[tuple[int, int]]]) -> str:
    # The caller's grid may have been an iterator, so the coins go back into the core's rows.
    cells = list(map(list, rows))
    for ((row, column),) in routes:
        cells[row][column] = "o"
    needed = solve(map("".join, cells), None)
    if needed < 0:
        return "It is impossible: no presses drop exactly one coin."
    return f"It needs {several(needed, 'press')}; pass max_presses=None to solve_path."
