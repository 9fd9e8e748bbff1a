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
    """Return a table with one row for each grid, in order. There is no limit on the presses.

    `grids` is what `solve_many` takes, and the table is of the kind that `frogpuzzle.analyze`
    gives. `columns` picks some of these, and only they are computed:
        height, width: The size of the grid.
        presses: The fewest presses; null if the grid is impossible.
        alone: The fewest presses that would drop a coin if the other were not there; null if
            neither can fall. The second coin matters when this is less than `presses`.
        solutions: The number of shortest solutions. It is an error if that is 2**63 or more.
        best_first_presses: How many presses start a shortest solution.
        error: Why other cells of the row are null. A default only with `errors="report"`.
        log10_solutions: The base-10 logarithm of `solutions`, at any size; null if the grid is
            impossible. Only on request.
        canonical: The least of its rotations and mirror images, as one string. Only on request.
        solution: The presses of `solve_path` with no cut-off, separated by spaces; null if the grid
            is impossible. Only on request.

    `errors="report"` keeps missing and bad rows, as nulls with their `error`. An impossible grid
    is not an error.

    >>> two_coins.analyze(["...oo..."], columns=["presses", "alone"])
    {'presses': [4], 'alone': [1]}
    """
    column = plain_grids(grids)
    with supervised("analyze", threads, progress) as control:
        cells = _core.coins_analyze(column, column_names(columns), errors, control)
    return table_like(grids, cells)
