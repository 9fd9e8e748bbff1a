"""A table of facts about many grids."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._frames.columns import Grids
from frogpuzzle._frames.items import plain_grids
from frogpuzzle._frames.tables import Errors, Series, column_names, returns_table, table_like
from frogpuzzle._progress import supervised


@returns_table
def analyze(
    grids: Series[Any] | Grids,
    *,
    columns: Iterable[str] | None = None,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table that measures how hard each grid is.

    There is no cut-off.

    Parameters
    ----------
    grids : iterable
        Grids, in any iterable or in a numpy, pandas, polars or pyarrow column. Each is a
        list of rows such as `["o.", "#o"]`, or one string with a line for each row.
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
        A row for each grid, in order. A pandas Series of grids gives a DataFrame with the
        same index, a polars Series a polars DataFrame, a pyarrow column a Table, and
        anything else a dict of lists.

    Raises
    ------
    InvalidInputError
        With `errors="raise"`, if a grid is missing or not valid. The error's `grid` is its
        position. An impossible grid is not an error.
    TooLargeError
        With `errors="raise"`, if `solutions` is 2**63 or more. Ask for `log10_solutions` in
        its place.

    Notes
    -----
    These are the default columns:

    - `height`, `width`: The numbers of rows and columns.
    - `presses`: The fewest presses, or null if the grid is impossible.
    - `alone`: The fewest presses that would drop a coin if the other were not there, or
      null if neither can fall. The second coin matters if this is less than `presses`, and
      `presses - alone` is what it adds to the obvious plan.
    - `solutions`: The number of different shortest solutions.
    - `best_first_presses`: How many different presses start one.
    - `error`: Why other cells of the row are null. It is a default only with
      `errors="report"`.

    These columns come only if `columns` names them:

    - `log10_solutions`: The base-10 logarithm of `solutions`, or null if the grid is
      impossible.
    - `canonical`: The grid's rotation or mirror image that sorts first, as one string.
    - `solution`: The presses of one shortest solution, separated by spaces, or null if
      there is none.

    With `errors="report"`, a bad row has nulls and its `error`.

    Examples
    --------
    >>> two_coins.analyze(["...oo..."], columns=["presses", "alone"])
    {'presses': [4], 'alone': [1]}
    """
    column = plain_grids(grids)
    with supervised("analyze", threads, progress) as control:
        cells = _core.coins_analyze(column, column_names(columns), errors, control)
    return table_like(grids, cells)
