"""Replaying and grading a player's moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, SupportsIndex, overload

from . import _core
from ._columns import Arrow, Boards, matched, readable
from ._progress import progress_bar
from ._solution import Move, Solution
from ._tables import Errors, Frame, Lists, Series, reports_errors, table_like

_Attempts = Arrow | Iterable[str | bytes | Iterable[str] | None]


def play(s: str, moves: Iterable[Move]) -> Solution:
    """Return the boards that `moves` pass through, from board `s` on.

    A move that would leave the board is an error that gives its index.

    >>> play("BWFBBW", ["walk_right", "hop_left"])
    ['BWFBBW', 'BWBFBW', 'BFBBBW']
    """
    return Solution(*_core.play(s, moves))


@dataclass(frozen=True)
class Grade:
    """How an attempt compares with the best.

    Attributes:
        solved: Whether the last board is solved.
        used: The number of moves made.
        optimal: The fewest moves that solve the first board.
        wasted: For each move: 0 if it was optimal, 1 if it changed nothing, 2 if it went backwards.
        first_mistake: The index of the first move that wasted anything, or None.

    >>> attempt = grade("BWFBBW", ["walk_right", "hop_left"])
    >>> attempt.used - attempt.optimal == sum(attempt.wasted)
    True
    """

    __module__ = "frogpuzzle"

    solved: bool
    used: int
    optimal: int
    wasted: list[int]
    first_mistake: int | None


def grade(s: str, moves: Iterable[Move]) -> Grade:
    """Grade an attempt at board `s`. Every optimal move counts as correct.

    >>> grade("BWFBBW", ["walk_right", "hop_left"])
    Grade(solved=True, used=2, optimal=1, wasted=[1, 0], first_mistake=0)
    """
    left = _core.distances(s, moves)
    wasted = [1 + after - before for before, after in pairwise(left)]
    first_mistake = next((index for index, waste in enumerate(wasted) if waste), None)
    return Grade(left[-1] == 0, len(wasted), left[0], wasted, first_mistake)


@overload
def grade_many(
    boards: Series[Frame],
    attempts: _Attempts,
    *,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Frame: ...
@overload
def grade_many(
    boards: Arrow,
    attempts: _Attempts,
    *,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any: ...
@overload
def grade_many(
    boards: Iterable[str | bytes | None],
    attempts: _Attempts,
    *,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Lists: ...
def grade_many(
    boards: Series[Any] | Boards,
    attempts: _Attempts,
    *,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table that grades the attempt at each board, of the kind that `analyze` gives.

    An attempt is a sequence of moves, or one string of them with spaces or commas between. Boards
    and attempts are matched by position. The columns are the fields of `Grade`, with `wasted`
    summed, and `error`. With `errors="report"` a bad board or move costs only its own row.

    >>> grade_many(["BWFBBW", "FBWB"], ["walk_right, hop_left", ["hop_right"]])
    {'solved': [True, True], 'used': [2, 1], 'optimal': [1, 1], 'wasted': [1, 0],
     'first_mistake': [0, None], 'error': [None, None]}
    """
    lenient = reports_errors(errors)
    matched(boards=boards, attempts=attempts)
    columns = readable(boards), readable(attempts, "attempts", of_lists=True)
    with progress_bar(progress, "grade_many") as report:
        numbers, faults = _core.grade_many(*columns, lenient, threads, report)
    names = ("solved", "used", "optimal", "wasted", "first_mistake", "error")
    cells: list[Any] = [*numbers, faults]
    return table_like(boards, dict(zip(names, cells, strict=True)), flags=["solved"])
