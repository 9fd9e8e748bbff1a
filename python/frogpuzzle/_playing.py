"""Replaying and grading a player's moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, overload

from . import _core
from ._columns import Arrow, Boards, Targets, matched, readable, readable_targets
from ._progress import progress_bar
from ._solution import Solution
from ._tables import Frame, Lists, Series, column_names, table_like

_Moves = str | bytes | Iterable[str | SupportsIndex]
_Attempts = Arrow | Iterable[_Moves | None]
_Errors = Literal["raise", "report", "stop"]


def play(s: str, moves: _Moves) -> Solution:
    """Return the boards that `moves` pass through, from board `s` on.

    `moves` are names in any letter case, or places in `MOVES`. They may be one string, parted by
    spaces or commas, or a list as a CSV file holds it. A move that would leave the board is an
    error that gives its index.

    >>> play("BWFBBW", ["walk_right", "hop_left"])
    ['BWFBBW', 'BWBFBW', 'BFBBBW']
    """
    return Solution(*_core.play(s, moves))


@dataclass(frozen=True)
class Grade:
    """How an attempt compares with the best.

    Attributes:
        solved: Whether the last board is solved, or is the target if there is one.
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

    @property
    def remaining(self) -> int:
        """The fewest moves from the last board.

        >>> grade("BWWBFBWWB", "walk_right hop_left").remaining
        5
        """
        return self.optimal - self.used + sum(self.wasted)


def grade(s: str, moves: _Moves, *, target: str | None = None) -> Grade:
    """Grade an attempt at board `s`. Every optimal move counts as correct.

    `moves` are as for `play`. With `target`, the aim is to reach that board, and it is an error if
    no moves do.

    >>> grade("BWFBBW", ["walk_right", "hop_left"])
    Grade(solved=True, used=2, optimal=1, wasted=[1, 0], first_mistake=0)
    """
    return Grade(*_core.grade(s, moves, target))


@overload
def grade_many(
    boards: Series[Frame],
    attempts: _Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: _Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Frame: ...
@overload
def grade_many(
    boards: Arrow,
    attempts: _Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: _Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any: ...
@overload
def grade_many(
    boards: Iterable[str | bytes | None],
    attempts: _Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: _Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Lists: ...
def grade_many(
    boards: Series[Any] | Boards,
    attempts: _Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: _Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table that grades the attempt at each board, of the kind that `analyze` gives.

    An attempt is moves in any form that `play` takes, and `targets` are as for `solve_many`. All
    are matched by position. The columns are the fields of `Grade`, with `wasted` summed, and
    `error`. `columns` picks some of them, and may also name `remaining`.

    `errors` says what becomes of a row with a fault:
        "raise": It fails the call.
        "report": It is null, but for its `error`. A mean then leaves it out.
        "stop": A bad move counts as a failure, which is what scoring a log needs. The attempt is
            graded up to that move, and a missing one has no moves. `error` says why. Only a bad
            board or target gives nulls.

    >>> grade_many(["BWFBBW", "FBWB"], ["walk_right, hop_left", ["hop_right"]])
    {'solved': [True, True], 'used': [2, 1], 'optimal': [1, 1], 'wasted': [1, 0],
     'first_mistake': [0, None], 'error': [None, None]}
    """
    matched(boards=boards, attempts=attempts)
    log = readable(boards), readable(attempts, "attempts", of_lists=True)
    aims = readable_targets(boards, targets)
    with progress_bar(progress, "grade_many") as report:
        cells = _core.grade_many(*log, aims, column_names(columns), errors, threads, report)
    return table_like(boards, cells)
