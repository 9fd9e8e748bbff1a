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
    """Return a table with one row for each board, in order. There is no limit on the moves.

    A pandas Series gives a DataFrame with the same index, a polars Series a polars DataFrame, a
    pyarrow column a Table, and anything else a dict of lists. In pandas, a column that cannot be
    null with these arguments has a plain numpy type.

    `columns` picks some of these, and only they are computed:
        board, length, moves: The board in capitals, its number of cells, and its fewest moves.
        solutions: The number of shortest solutions. It is an error if that is 2**63 or more.
        best_first_moves: How many different moves start a shortest solution.
        detours: The fewest moves that increase `inner_whites` in any shortest solution.
        min_flips: The fewest tiles to recolour; a lower bound on `moves`.
        black_runs, inner_whites: Runs of black tiles, and the white tiles between them.
        naive_moves: The moves of a player who flips the fewest tiles, in order along the row.
            `naive_moves - moves` is what insight saves, and so measures how tricky a board is.
        error: Why other cells of the row are null. A default only with `errors="report"`.
        frog, blacks: The index of the `F`, and the number of black tiles. Only on request.
        log10_solutions: The base-10 logarithm of `solutions`, at any size. Only on request.
        canonical: The board or its mirror image, whichever sorts first. Only on request.
        solution: The moves of `solve_moves` with no limit, separated by spaces. Only on request.

    `errors="report"` keeps missing and bad rows, as nulls with their `error`.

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
    """Return the exact chance that a short-sighted player solves each board, as a numpy array.

    The player looks `lookahead` moves ahead, and heads for the board in sight with the fewest white
    tiles between black ones, by the shortest way. It breaks ties at random, and with `lookahead=0`
    it plays any legal move. It succeeds if it takes at most the fewest moves plus `spare`. Use it
    as a baseline. To rank boards, `naive_moves` and `detours` from `analyze` predict play better.

    `boards` is what `solve_many` takes, with up to 128 cells each, and `lookahead` is at most 8. A
    board that would take too much work is a TooLargeError; a lower `spare` takes less.

    >>> success_chance(["BFWBWB"], lookahead=1, spare=2)
    array([0.875])
    """
    with supervised("success_chance", threads, progress) as control:
        return _core.success_chance(readable(boards), lookahead, spare, control)
