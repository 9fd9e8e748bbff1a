"""Replaying and grading a player's moves."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import PuzzleError
from frogpuzzle._frames.columns import Boards, Targets, readable, readable_targets
from frogpuzzle._frames.items import Attempts, Moves, plain_attempt, plain_attempts
from frogpuzzle._frames.order import check_paired
from frogpuzzle._frames.tables import (
    Columns,
    GradingErrors,
    Series,
    column_names,
    returns_table,
    table_like,
    table_of_steps,
)
from frogpuzzle._frozen import copying
from frogpuzzle._progress import supervised

from .solution import Solution


def _plain(moves: object) -> object:
    """A `Solution` stands for its moves, whichever board they are played on."""
    try:
        return moves.moves if isinstance(moves, Solution) else plain_attempt(moves)
    except PuzzleError as error:
        # The core raises or reports an error that stands in a list.
        return [error]


def play(s: str, moves: Moves) -> Solution:
    """Return the boards that `moves` pass through, from board `s` on.

    `moves` is a list of names, of indices in `MOVES` or of boards, or a `Solution`. It may also be
    text, such as "hop-R x2, walk-L" or a model's whole reply with the moves between `<answer>` and
    `</answer>`. A move that would leave the board is an error that gives its index, and so is a
    board of a path that does not follow. A text that could mean two things is an error too.

    >>> play("BWFBBW", ["walk_right", "hop_left"])
    ['BWFBBW', 'BWBFBW', 'BFBBBW']
    """
    return Solution(*_core.play(s, _plain(moves)))


@copying("wasted")
@dataclass(frozen=True)
class Grade:
    """How a player's attempt compares with a shortest solution.

    Attributes:
        solved: Whether the last board is solved, or is the target if there is one.
        used: The number of moves made.
        optimal: The fewest moves that solve the first board.
        wasted: For each move: 0 if it was optimal, 1 if it made no progress, 2 if it lost ground.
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
    def perfect(self) -> bool:
        """Whether the board was solved in the fewest moves.

        >>> grade("FBWB", "hop_right").perfect, grade("BWFBBW", "walk_right hop_left").perfect
        (True, False)
        """
        return self.solved and self.used == self.optimal

    @property
    def remaining(self) -> int:
        """The fewest moves that are still needed from the last board.

        >>> grade("BWWBFBWWB", "walk_right hop_left").remaining
        5
        """
        return self.optimal - self.used + sum(self.wasted)

    @property
    def efficiency(self) -> float:
        """The fewest moves over the moves used if the board was solved, and otherwise 0.

        >>> grade("BWFBBW", "walk_right hop_left").efficiency
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[0]

    @property
    def partial_credit(self) -> float:
        """The fraction of the fewest moves by which the attempt got closer to the goal, or 0.

        >>> grade("FWBBWBW", "hop_right").partial_credit
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[1]


def grade(s: str, moves: Moves, *, target: str | None = None) -> Grade:
    """Grade an attempt at board `s`. Every optimal move counts as correct.

    `moves` are as for `play`. With `target`, the aim is to reach that board, and it is an error if
    that board is unreachable.

    >>> grade("BWFBBW", ["walk_right", "hop_left"])
    Grade(solved=True, used=2, optimal=1, wasted=[1, 0], first_mistake=0)
    """
    return Grade(*_core.grade(s, _plain(moves), target))


@returns_table
def grade_many(
    boards: Series[Any] | Boards,
    attempts: Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table that grades the attempt at each board, of the kind that `analyze` gives.

    An attempt is moves in any form that `play` takes, and `targets` are as for `solve_many`. All
    are matched by position. `columns` picks some of these:
        solved, perfect, efficiency, partial_credit, used, optimal, first_mistake: As in `Grade`.
        error: What was wrong with the row. A default only with `errors="stop"`.
        wasted, remaining: As in `Grade`, with `wasted` summed. Only on request.
        fault: Null, "illegal" (a move leaves the board, or a board does not follow), "unreadable",
            "missing" (there is no attempt) or "puzzle" (a bad board or target). Only on request.

    By default a fault raises an error. With `errors="stop"` it stops only that attempt, and the
    call goes on, which is what scoring a log needs. The attempt is not solved, and scores 0.
    Only a bad board or target gives null scores. Those, and unreadable or missing attempts, get one
    warning unless `columns` names `fault`.

    >>> grade_many(["BWFBBW", "FBWB"], ["walk_right, hop_left", ["hop_right"]])
    {'solved': [True, True], 'perfect': [False, True], 'efficiency': [0.5, 1.0],
     'partial_credit': [1.0, 1.0], 'used': [2, 1], 'optimal': [1, 1], 'first_mistake': [0, None]}
    """
    check_paired(boards=boards, attempts=attempts, targets=targets)
    log = readable(boards), plain_attempts(attempts, _plain)
    target_column = readable_targets(targets)
    with supervised("grade_many", threads, progress) as control:
        warning, cells = _core.grade_many(
            *log, target_column, column_names(columns), errors, control
        )
    if warning:
        warnings.warn(warning, stacklevel=2)
    return table_like(boards, cells)


@returns_table
def grade_steps(
    boards: Series[Any] | Boards,
    attempts: Attempts,
    *,
    targets: Targets = None,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Return a table with a row for each move of each attempt, in order.

    The arguments and the kind of table are those of `grade_many`. A pandas table repeats the index
    of `boards`, so that it can be joined to the log. `columns` picks some of these:
        attempt, step: The position of the attempt in the log, and of the move in it, from 0.
        board, move: The board before the move, and the move's name.
        optimal, remaining: The fewest moves before the move, and after it.
        wasted: `1 + remaining - optimal`, which is 0 for an optimal move.
        hints: The moves that were optimal there, separated by spaces.

    With `errors="stop"`, an illegal attempt has rows up to its bad move, and any other fault gives
    none. One call takes up to 30,000,000 moves, and 1,200,000,000 cells times moves.

    >>> grade_steps(["BWFBBW"], ["walk_right, hop_left"], columns=["move", "wasted", "hints"])
    {'move': ['walk_right', 'hop_left'], 'wasted': [1, 0], 'hints': ['hop_left', 'hop_left']}
    """
    check_paired(boards=boards, attempts=attempts, targets=targets)
    log = readable(boards), plain_attempts(attempts, _plain)
    target_column = readable_targets(targets)

    def compute(names: list[str] | None) -> Columns:
        with supervised("grade_steps", threads, progress) as control:
            warning, cells = _core.grade_steps(*log, target_column, names, errors, control)
        if warning:
            warnings.warn(warning, stacklevel=4)
        return cells

    return table_of_steps(boards, columns, compute)
