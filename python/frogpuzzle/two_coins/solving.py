"""The fewest presses, and the shortest solutions."""

from __future__ import annotations

from typing import Literal, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._frames.columns import Grid, Grids
from frogpuzzle._frames.items import plain_grid, plain_grids
from frogpuzzle._libraries import np, npt
from frogpuzzle._progress import supervised

Press = Literal["up", "down", "left", "right"]
PRESSES: tuple[Press, ...] = tuple(_core.PRESSES)


def solve(grid: Grid, max_presses: SupportsIndex | None = 10) -> int:
    """Return the fewest presses that drop exactly one coin, or -1 if over `max_presses`.

    `grid` is a sequence of rows, or one multi-line string, of `.` (floor), `#` (wall) and two `o`
    (coins). A row is a string or a sequence of characters. A press moves both coins one cell up,
    down, left or right. A coin that faces a wall stays, and one that leaves the grid falls.

    The default is the judge's rule: ten presses are allowed. With `max_presses=None`, -1 means
    impossible.

    >>> two_coins.solve(["#####", "..o.#", "#.#o#", "#####"])
    3
    """
    # A small grid takes a microsecond, so try the usual list of strings before looking at its rows.
    try:
        return _core.coins_solve(grid, max_presses)
    except TypeError:
        pass
    return _core.coins_solve(plain_grid(grid), max_presses)


def solve_path(grid: Grid, max_presses: SupportsIndex | None = 10) -> list[Press] | None:
    """Return the presses of one shortest solution, or None where `solve` gives -1.

    >>> two_coins.solve_path(["#####", "..o.#", "#.#o#", "#####"])
    ['left', 'left', 'left']
    """
    return _core.coins_solve_path(plain_grid(grid), max_presses)


def solve_many(
    grids: Grids,
    max_presses: SupportsIndex | None = None,
    *,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> npt.NDArray[np.int32]:
    """Return the exact fewest presses of each grid, as a numpy array.

    A grid that is impossible, or needs over `max_presses`, gives -1. `grids` is any iterable, or a
    numpy, pandas, polars or pyarrow column of strings or of lists. An error's `grid` is the index
    of the invalid grid, and its `row` is a row of that grid.

    >>> two_coins.solve_many(["oo", ["###", "#o#", "#o#", "###"]])
    array([ 1, -1], dtype=int32)
    """
    column = plain_grids(grids)
    with supervised("solve_many", threads, progress) as control:
        return _core.coins_solve_many(column, max_presses, control)


def count_solutions(grid: Grid) -> int:
    """Return the number of different shortest sequences of presses, exactly; 0 if impossible.

    >>> two_coins.count_solutions("oo")
    2
    """
    return _core.coins_count_solutions(plain_grid(grid))
