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
    """Return the boards that some moves pass through.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.
    moves : list or str
        The frog's moves: walk_left, walk_right, hop_left and hop_right. A list may hold
        those names, their indices in `MOVES`, or the boards of a path. Text may be
        "hop_right, walk_left", "hop-R x2", a numbered list, or a model's whole reply with
        the moves between `<answer>` and `</answer>`.

    Returns
    -------
    Solution
        A list of the boards from `s` on, with the moves' full names in `.moves`. The last
        board need not be solved.

    Raises
    ------
    InvalidInputError
        If `s` is not a valid board, if the moves cannot be read or could mean two things,
        or if a move would leave the board.
    TooLargeError
        If the board has over 20,000 cells, or all the boards together have over
        1,200,000,000.

    Examples
    --------
    >>> play("BWFBBW", ["walk_right", "hop_left"])
    ['BWFBBW', 'BWBFBW', 'BFBBBW']
    """
    return Solution(*_core.play(s, _plain(moves)))


@copying("wasted")
@dataclass(frozen=True)
class Grade:
    """How a player's attempt compares with a shortest solution.

    `grade` returns one. Its properties `perfect`, `efficiency` and `partial_credit` are
    scores, and `remaining` is the moves that are still needed.

    Attributes
    ----------
    solved : bool
        Whether the last board is solved, or is the target if there is one.
    used : int
        The number of moves made.
    optimal : int
        The fewest moves that solve the first board.
    wasted : list of int
        For each move, 0 if it was optimal, 1 if it made no progress, and 2 if it lost
        ground.
    first_mistake : int or None
        The index of the first move that wasted anything, or None if none did.

    Examples
    --------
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

        Examples
        --------
        >>> grade("FBWB", "hop_right").perfect, grade("BWFBBW", "walk_right hop_left").perfect
        (True, False)
        """
        return self.solved and self.used == self.optimal

    @property
    def remaining(self) -> int:
        """The fewest moves that are still needed from the last board.

        Examples
        --------
        >>> grade("BWWBFBWWB", "walk_right hop_left").remaining
        5
        """
        return self.optimal - self.used + sum(self.wasted)

    @property
    def efficiency(self) -> float:
        """The fewest moves over the moves used if the board was solved, and otherwise 0.

        Examples
        --------
        >>> grade("BWFBBW", "walk_right hop_left").efficiency
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[0]

    @property
    def partial_credit(self) -> float:
        """The fraction of the fewest moves by which the attempt got closer to the goal, or 0.

        Examples
        --------
        >>> grade("FWBBWBW", "hop_right").partial_credit
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[1]


def grade(s: str, moves: Moves, *, target: str | None = None) -> Grade:
    """Grade one attempt at a board.

    Every optimal move counts as correct, and there is no cut-off.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.
    moves : list or str
        The frog's moves: walk_left, walk_right, hop_left and hop_right. A list may hold
        those names, their indices in `MOVES`, or the boards of a path. Text may be
        "hop_right, walk_left", "hop-R x2", a numbered list, or a model's whole reply with
        the moves between `<answer>` and `</answer>`.
    target : str, optional
        A board of the same length to reach exactly, frog included. By default the goal is
        any solved board.

    Returns
    -------
    Grade
        Whether the attempt solved the board, its scores, and what each move wasted.

    Raises
    ------
    InvalidInputError
        If a board is not valid, if `target` cannot be reached, if the moves cannot be read
        or could mean two things, or if a move would leave the board.
    TooLargeError
        If the cells times the moves exceed 2,000,000,000.

    See Also
    --------
    grade_many : Grade a whole log, and count a faulty attempt as a failure.
    show : Draw an attempt with its mistakes marked.

    Examples
    --------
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
    """Grade a log of attempts, and return a table with a row for each.

    To score players or language models, pass `errors="stop"`, so that a faulty attempt
    counts as a failure. There is no cut-off.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    attempts : iterable
        An attempt for each board, paired by position. Each is a list of moves such as
        `["hop_right", "walk_left"]`, or text such as "hop-R x2, walk-L", or a model's whole
        reply with the moves between `<answer>` and `</answer>`.
    targets : str or iterable of str, optional
        One board that every row must reach exactly, or a column with one for each row. By
        default the goal is any solved board.
    columns : list of str, optional
        The columns to return, in this order. Only these are computed. They are listed under
        Notes, with the defaults.
    errors : {"raise", "stop"}, default "raise"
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
        A row for each attempt, in order. A pandas Series of boards gives a DataFrame with
        the same index, a polars Series a polars DataFrame, a pyarrow column a Table, and
        anything else a dict of lists.

    Raises
    ------
    InvalidInputError
        If the columns differ in length, or in their pandas indexes. With `errors="raise"`,
        also if a row has a fault, and the error's `row` is then its position. A value of the
        wrong type is a `TypeError`.

    See Also
    --------
    grade_steps : A row for each move, to find where attempts go wrong.

    Notes
    -----
    These are the default columns. The first four are the scores.

    - `solved`: Whether the attempt reaches the goal, in any number of moves.
    - `perfect`: Whether it does so in the fewest. Report its mean for a benchmark.
    - `efficiency`: `optimal / used` if solved, and otherwise 0.
    - `partial_credit`: `1 - remaining / optimal`, and at least 0.
    - `used`, `optimal`: The moves made, and the fewest that solve the puzzle.
    - `first_mistake`: The index of the first step that was not optimal or was illegal. It is
      0 for an unreadable attempt, and null if there was no such step.
    - `error`: What was wrong with the row, or null. It is a default only with
      `errors="stop"`.

    These columns come only if `columns` names them:

    - `remaining`: The fewest moves from the last board.
    - `wasted`: `used + remaining - optimal`.
    - `fault`: See below.

    With `errors="stop"`, a fault stops only that attempt. It is then not solved, and scores
    0. The `fault` column is null for an attempt with no fault, and otherwise says which it
    had:

    - "illegal": A move leaves the board, or a board of a path does not follow. The other
      columns describe the steps before that one.
    - "unreadable": The attempt has prose outside the tags, an unknown word, or two possible
      meanings. It is graded as having no steps, and `error` says what to write.
    - "missing": There is no attempt. It is graded as having no steps.
    - "puzzle": The board or its target is bad or missing. The row is null, so a mean leaves
      it out.

    The last three give one warning, unless `columns` names `fault`.

    Examples
    --------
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
    """Grade a log of attempts, and return a table with a row for each move.

    Use it to find the positions at which players go wrong. There is no cut-off.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    attempts : iterable
        An attempt for each board, paired by position. Each is a list of moves such as
        `["hop_right", "walk_left"]`, or text such as "hop-R x2, walk-L", or a model's whole
        reply with the moves between `<answer>` and `</answer>`.
    targets : str or iterable of str, optional
        One board that every row must reach exactly, or a column with one for each row. By
        default the goal is any solved board.
    columns : list of str, optional
        The columns to return, in this order. Only these are computed. They are listed under
        Notes, with the defaults.
    errors : {"raise", "stop"}, default "raise"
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
        A row for each move that was played, in order. A pandas Series of boards gives a
        DataFrame that repeats its index, so that it can be joined to the log, a polars
        Series a polars DataFrame, a pyarrow column a Table, and anything else a dict of
        lists.

    Raises
    ------
    InvalidInputError
        If the columns differ in length, or in their pandas indexes. With `errors="raise"`,
        also if a row has a fault, and the error's `row` is then its position. A value of the
        wrong type is a `TypeError`.
    TooLargeError
        If the log has over 30,000,000 steps, or over 1,200,000,000 cells times steps.

    Notes
    -----
    All the columns are defaults:

    - `attempt`: The position of the attempt in the log, from 0.
    - `step`: The index of the step in its attempt, from 0.
    - `board`, `move`: The board before the move, and the move's full name.
    - `optimal`, `remaining`: The fewest steps before this one, and after it.
    - `wasted`: `1 + remaining - optimal`, which is 0 for an optimal step.
    - `hints`: The steps that were optimal there, separated by spaces.

    With `errors="stop"`, an illegal attempt has rows for the steps before its bad one. An
    unreadable or
    missing attempt and a bad puzzle have no rows, and give one warning. `grade_many` says
    which fault each had.

    Examples
    --------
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
