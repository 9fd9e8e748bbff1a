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

    A press moves both coins one cell up, down, left or right. A coin that faces a wall
    stays, and one that leaves the grid falls.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    max_presses : int or None, default 10
        The cut-off: a grid that needs more presses than this gets no answer. The default is
        the contest's rule. None gives the exact answer for any grid.

    Returns
    -------
    int
        The fewest presses. It is -1 past the cut-off, and if the grid is impossible.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the grid has over 1,000,000 cells.

    Examples
    --------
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

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    max_presses : int or None, default 10
        The cut-off: a grid that needs more presses than this gets no answer. The default is
        the contest's rule. None gives the exact answer for any grid.

    Returns
    -------
    list of str or None
        Names from `PRESSES`. It is None past the cut-off, and if the grid is impossible.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the grid has over 1,000,000 cells.

    Examples
    --------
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
    """Return the exact fewest presses of each grid.

    Parameters
    ----------
    grids : iterable
        Grids, in any iterable or in a numpy, pandas, polars or pyarrow column. Each is a
        list of rows such as `["o.", "#o"]`, or one string with a line for each row.
    max_presses : int, optional
        A cut-off: a grid that needs more presses than this gives -1. Pass 10 for the
        contest's rule. By default there is none.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    numpy.ndarray of int32
        The fewest presses of each grid, in order. It has -1 past the cut-off, and for an
        impossible grid.

    Raises
    ------
    InvalidInputError
        If a grid is missing or not valid. The error's `grid` is its position.

    Examples
    --------
    >>> two_coins.solve_many(["oo", ["###", "#o#", "#o#", "###"]])
    array([ 1, -1], dtype=int32)
    """
    column = plain_grids(grids)
    with supervised("solve_many", threads, progress) as control:
        return _core.coins_solve_many(column, max_presses, control)


def count_solutions(grid: Grid) -> int:
    """Return the number of different shortest sequences of presses.

    There is no cut-off.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.

    Returns
    -------
    int
        The exact count, however large. It is 0 for an impossible grid.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.
    TooLargeError
        If the floor cells times the most presses exceed 100,000,000. No 100 x 100 grid
        does.

    Examples
    --------
    >>> two_coins.count_solutions("oo")
    2
    """
    return _core.coins_count_solutions(plain_grid(grid))
