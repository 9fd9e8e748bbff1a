"""Measures of how hard each of many boards is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._frames.columns import Boards, readable
from frogpuzzle._frames.tables import (
    Errors,
    Series,
    column_names,
    returns_table,
    table_like,
)
from frogpuzzle._libraries import np, npt
from frogpuzzle._progress import supervised


@returns_table
def analyze(
    boards: Series[Any] | Boards,
    *,
    columns: Iterable[str] | None = None,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table that measures how hard each board is.

    There is no cut-off.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    columns : list of str, optional
        The columns to return, in this order. Only these are computed. They are listed under
        Notes, with the defaults.
    errors : {"raise", "report"}, default "raise"
        What a bad row does. With "raise", it raises an error for the whole call. Otherwise it
        affects only its own row, and the call goes on. That mode is named "report" for an
        analysis, and "stop" for grading, where it stops only the faulty attempt.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    DataFrame, Table or dict
        A row for each board, in order. A pandas Series of boards gives a DataFrame with the
        same index, a polars Series a polars DataFrame, a pyarrow column a Table, and
        anything else a dict of lists.

    Raises
    ------
    InvalidInputError
        With `errors="raise"`, if a board is missing or not valid. The error's `row` is its
        position.
    TooLargeError
        With `errors="raise"`, if `solutions` is 2**63 or more. Ask for `log10_solutions` in
        its place.

    Notes
    -----
    These are the default columns:

    - `board`, `length`: The board in capitals, and its number of cells.
    - `moves`: The fewest moves that solve it.
    - `solutions`: The number of different shortest solutions.
    - `best_first_moves`: How many different moves start one. It is 0 for a solved board.
    - `detours`: The fewest moves, in any shortest solution, that increase `inner_whites`.
    - `min_flips`: The fewest tiles to recolour, which is a lower bound on `moves`.
    - `black_runs`: The number of groups of neighbouring black tiles.
    - `inner_whites`: The number of white tiles between the outermost black ones.
    - `naive_moves`: The moves of the obvious plan, which `naive_path` gives. The larger
      `naive_moves - moves` is, the trickier the board.
    - `error`: Why other cells of the row are null. It is a default only with
      `errors="report"`.

    These columns come only if `columns` names them:

    - `frog`, `blacks`: The index of the `F`, and the number of black tiles.
    - `log10_solutions`: The base-10 logarithm of `solutions`, at any size.
    - `canonical`: The board or its mirror image, whichever sorts first.
    - `solution`: The moves of one shortest solution, separated by spaces.

    With `errors="report"`, a bad row has nulls and its `error`. Otherwise no cell is null,
    and a pandas table has plain numpy types.

    Examples
    --------
    >>> analyze(["BWFBBW", "bwwbfbwwb"], columns=["board", "moves", "min_flips"])
    {'board': ['BWFBBW', 'BWWBFBWWB'], 'moves': [1, 7], 'min_flips': [1, 2]}
    """
    with supervised("analyze", threads, progress) as control:
        cells = _core.analyze(readable(boards), column_names(columns), errors, control)
    return table_like(boards, cells)


def success_chance(
    boards: Boards,
    *,
    lookahead: SupportsIndex = 2,
    spare: SupportsIndex = 4,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> npt.NDArray[np.float64]:
    """Return the exact chance that a short-sighted player solves each board.

    The player looks a few moves ahead. It heads, by the shortest route, for the board in
    sight that has the fewest white tiles between black ones, and breaks ties at random. Use
    it as a baseline. To rank boards, `naive_moves` and `detours` from `analyze` predict
    real play better.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    lookahead : int, default 2
        How many moves the player looks ahead, from 0 to 8. With 0 it plays any legal move.
    spare : int, default 4
        How many moves it may take beyond the fewest, and still succeed.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    numpy.ndarray of float64
        A probability from 0 to 1 for each board, in order.

    Raises
    ------
    InvalidInputError
        If a board is missing or not valid. The error's `row` is its position.
    TooLargeError
        If a board has over 128 cells, or would take too much work. A lower `spare` takes
        less.

    Examples
    --------
    >>> success_chance(["BFWBWB"], lookahead=1, spare=2)
    array([0.875])
    """
    with supervised("success_chance", threads, progress) as control:
        return _core.success_chance(readable(boards), lookahead, spare, control)
