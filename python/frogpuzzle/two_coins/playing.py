"""Replaying and grading a player's presses."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._frames.columns import Grid, Grids
from frogpuzzle._frames.items import (
    Attempts,
    Presses,
    plain_attempt,
    plain_attempts,
    plain_grid,
    plain_grids,
)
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
from frogpuzzle._progress import supervised

from .solving import Press

Cell = tuple[int, int]


def play(grid: Grid, presses: Presses) -> list[tuple[Cell | None, Cell | None]]:
    """Return where the two coins are before the first press and after each one.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    presses : list or str
        The presses: up, down, left and right. Text may be "left, up", "LLU", "left x2", a
        numbered list, or a model's whole reply with the presses between `<answer>` and
        `</answer>`.

    Returns
    -------
    list of tuple
        A pair for each moment, with the coins in the grid's reading order. Each coin is its
        `(row, column)`, counted from 0, or None once it has fallen.

    Raises
    ------
    InvalidInputError
        If `grid` is not valid, if the presses cannot be read, or if one comes after a coin
        has fallen.

    Examples
    --------
    >>> two_coins.play("o.o#", ["right", "left", "left"])
    [((0, 0), (0, 2)), ((0, 1), (0, 2)), ((0, 0), (0, 1)), (None, (0, 0))]
    """
    _, (first, second), names = _core.coins_routes(plain_grid(grid), plain_attempt(presses))
    positions: list[tuple[Cell | None, Cell | None]] = list(zip_longest(first, second))
    have_both_fallen = len(positions) == len(names)
    return [*positions, (None, None)] if have_both_fallen else positions


def hints(grid: Grid, presses: Presses = ()) -> list[Press]:
    """Return every press that starts a shortest solution.

    There is no cut-off.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    presses : list or str, optional
        The presses that have been made so far, such as `["left", "up"]` or "LU". By default
        there are none.

    Returns
    -------
    list of str
        Names in the order up, down, left, right. It is empty if the game is won, or cannot
        be won.

    Raises
    ------
    InvalidInputError
        If `grid` is not valid, if the presses cannot be read, or if one comes after a coin
        has fallen.

    Examples
    --------
    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.hints(grid), two_coins.hints(grid, "left left left")
    (['left'], [])
    """
    return _core.coins_hints(plain_grid(grid), plain_attempt(presses))


@dataclass(frozen=True)
class Grade:
    """How a player's attempt compares with a shortest solution.

    `two_coins.grade` returns one. Its properties `perfect`, `efficiency` and
    `partial_credit` are scores.

    Attributes
    ----------
    solved : bool
        Whether exactly one coin has fallen.
    used : int
        The number of presses made.
    optimal : int or None
        The fewest presses from the first position, or None if the grid is impossible.
    remaining : int or None
        The fewest presses from the last position, or None if the game cannot be won from
        there.
    first_mistake : int or None
        The index of the first press that was not optimal, or None if all were.

    Examples
    --------
    >>> two_coins.grade("oo", ["up"]).remaining is None  # both coins fell
    True
    """

    __module__ = "frogpuzzle.two_coins"

    solved: bool
    used: int
    optimal: int | None
    remaining: int | None
    first_mistake: int | None

    @property
    def perfect(self) -> bool:
        """Whether the grid was solved in the fewest presses.

        Examples
        --------
        >>> two_coins.grade("oo.", "left").perfect, two_coins.grade("oo.", "right right").perfect
        (True, False)
        """
        return self.solved and self.used == self.optimal

    @property
    def efficiency(self) -> float:
        """The fewest presses over the presses used if the grid was solved, and otherwise 0.

        Examples
        --------
        >>> two_coins.grade("oo.", "right right").efficiency
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[0]

    @property
    def partial_credit(self) -> float:
        """The fraction of the fewest presses by which the attempt got closer to the goal, or 0.

        Examples
        --------
        >>> two_coins.grade(["####", ".oo#", "####"], "left").partial_credit
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[1]


def grade(grid: Grid, presses: Presses) -> Grade:
    """Grade one attempt at a grid.

    Every optimal press counts as correct, and there is no cut-off.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    presses : list or str
        The presses: up, down, left and right. Text may be "left, up", "LLU", "left x2", a
        numbered list, or a model's whole reply with the presses between `<answer>` and
        `</answer>`.

    Returns
    -------
    Grade
        Whether the attempt solved the grid, its scores, and its first mistake.

    Raises
    ------
    InvalidInputError
        If `grid` is not valid, if the presses cannot be read, or if one comes after a coin
        has fallen.

    See Also
    --------
    grade_many : Grade a whole log, and count a faulty attempt as a failure.
    show : Draw an attempt with its first mistake marked.

    Examples
    --------
    >>> two_coins.grade(["#####", "..o.#", "#.#o#", "#####"], "left down")
    Grade(solved=False, used=2, optimal=3, remaining=3, first_mistake=1)
    """
    return Grade(*_core.coins_grade(plain_grid(grid), plain_attempt(presses)))


@returns_table
def grade_many(
    grids: Series[Any] | Grids,
    attempts: Attempts,
    *,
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
    grids : iterable
        Grids, in any iterable or in a numpy, pandas, polars or pyarrow column. Each is a
        list of rows such as `["o.", "#o"]`, or one string with a line for each row.
    attempts : iterable
        An attempt for each grid, paired by position. Each is a list of presses such as
        `["left", "up"]`, or text such as "LLU" or "left x2, up", or a model's whole reply
        with the presses between `<answer>` and `</answer>`.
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
        A row for each attempt, in order. A pandas Series of grids gives a DataFrame with
        the same index, a polars Series a polars DataFrame, a pyarrow column a Table, and
        anything else a dict of lists.

    Raises
    ------
    InvalidInputError
        If the columns differ in length, or in their pandas indexes. With `errors="raise"`,
        also if a row has a fault, and the error's `grid` is then its position. A value of the
        wrong type is a `TypeError`.

    See Also
    --------
    grade_steps : A row for each press, to find where attempts go wrong.

    Notes
    -----
    These are the default columns. The first four are the scores.

    - `solved`: Whether the attempt reaches the goal, in any number of presses.
    - `perfect`: Whether it does so in the fewest. Report its mean for a benchmark.
    - `efficiency`: `optimal / used` if solved, and otherwise 0.
    - `partial_credit`: `1 - remaining / optimal`, and at least 0. It is 0 if the game
      cannot be won.
    - `used`, `optimal`: The presses made, and the fewest that solve the puzzle. `optimal`
      is null for an impossible grid.
    - `first_mistake`: The index of the first step that was not optimal or was illegal. It is
      0 for an unreadable attempt, and null if there was no such step.
    - `error`: What was wrong with the row, or null. It is a default only with
      `errors="stop"`.

    These columns come only if `columns` names them:

    - `remaining`: The fewest presses from the last position, or null if the game cannot be
      won.
    - `fault`: See below.

    With `errors="stop"`, a fault stops only that attempt. It is then not solved, and scores
    0. The `fault` column is null for an attempt with no fault, and otherwise says which it
    had:

    - "illegal": A press comes after a coin has fallen. The other columns describe the steps
      before that one.
    - "unreadable": The attempt has prose outside the tags, an unknown word, or two possible
      meanings. It is graded as having no steps, and `error` says what to write.
    - "missing": There is no attempt. It is graded as having no steps.
    - "puzzle": The grid is bad or missing. The row is null, so a mean leaves it out.

    The last three give one warning, unless `columns` names `fault`.

    Examples
    --------
    >>> two_coins.grade_many(["oo"] * 3, ["L", "LL", "west"], columns=["solved", "fault"],
    ...                      errors="stop")
    {'solved': [True, False, False], 'fault': [None, 'illegal', 'unreadable']}
    """
    check_paired(grids=grids, attempts=attempts)
    log = plain_grids(grids), plain_attempts(attempts)
    with supervised("grade_many", threads, progress) as control:
        warning, cells = _core.coins_grade_many(*log, column_names(columns), errors, control)
    if warning:
        warnings.warn(warning, stacklevel=2)
    return table_like(grids, cells)


@returns_table
def grade_steps(
    grids: Series[Any] | Grids,
    attempts: Attempts,
    *,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any:
    """Grade a log of attempts, and return a table with a row for each press.

    Use it to find the positions at which players go wrong. There is no cut-off.

    Parameters
    ----------
    grids : iterable
        Grids, in any iterable or in a numpy, pandas, polars or pyarrow column. Each is a
        list of rows such as `["o.", "#o"]`, or one string with a line for each row.
    attempts : iterable
        An attempt for each grid, paired by position. Each is a list of presses such as
        `["left", "up"]`, or text such as "LLU" or "left x2, up", or a model's whole reply
        with the presses between `<answer>` and `</answer>`.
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
        A row for each press that was played, in order. A pandas Series of grids gives a
        DataFrame that repeats its index, so that it can be joined to the log, a polars
        Series a polars DataFrame, a pyarrow column a Table, and anything else a dict of
        lists.

    Raises
    ------
    InvalidInputError
        If the columns differ in length, or in their pandas indexes. With `errors="raise"`,
        also if a row has a fault, and the error's `grid` is then its position. A value of the
        wrong type is a `TypeError`.
    TooLargeError
        If the log has over 30,000,000 steps, or over 1,200,000,000 cells times steps.

    Notes
    -----
    All the columns are defaults:

    - `attempt`: The position of the attempt in the log, from 0.
    - `step`: The index of the step in its attempt, from 0.
    - `press`: The press's full name.
    - `optimal`, `remaining`: The fewest steps before this one, and after it.
    - `wasted`: `1 + remaining - optimal`, which is 0 for an optimal step.
    - `hints`: The steps that were optimal there, separated by spaces.

    Where the game cannot be won, `optimal`, `remaining` and `wasted` are null. So
    `wasted > 0` misses the press that loses the game, which has an `optimal` but no
    `remaining`.

    With `errors="stop"`, an illegal attempt has rows for the steps before its bad one. An
    unreadable or
    missing attempt and a bad puzzle have no rows, and give one warning. `grade_many` says
    which fault each had.

    Examples
    --------
    >>> two_coins.grade_steps(["oo."], ["right, up"], columns=["press", "remaining", "hints"])
    {'press': ['right', 'up'], 'remaining': [1, None], 'hints': ['left', 'right']}
    """
    check_paired(grids=grids, attempts=attempts)
    log = plain_grids(grids), plain_attempts(attempts)

    def compute(names: list[str] | None) -> Columns:
        with supervised("grade_steps", threads, progress) as control:
            warning, cells = _core.coins_grade_steps(*log, names, errors, control)
        if warning:
            warnings.warn(warning, stacklevel=4)
        return cells

    return table_of_steps(grids, columns, compute)
