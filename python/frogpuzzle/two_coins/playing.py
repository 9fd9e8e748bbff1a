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

    A position is `(row, column)`, counted from 0, or None for a coin that has fallen. The coins
    are in the grid's reading order. A press after a coin has fallen is an error.

    >>> two_coins.play("o.o#", ["right", "left", "left"])
    [((0, 0), (0, 2)), ((0, 1), (0, 2)), ((0, 0), (0, 1)), (None, (0, 0))]
    """
    _, (first, second), names = _core.coins_routes(plain_grid(grid), plain_attempt(presses))
    positions: list[tuple[Cell | None, Cell | None]] = list(zip_longest(first, second))
    have_both_fallen = len(positions) == len(names)
    return [*positions, (None, None)] if have_both_fallen else positions


def hints(grid: Grid, presses: Presses = ()) -> list[Press]:
    """Return every press that starts a shortest solution, once `presses` have been made.

    The order is up, down, left, right. There are none if the game is won, or cannot be won.
    `presses` are names or the letters U, D, L and R, in a list or in one string.

    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.hints(grid), two_coins.hints(grid, "left left left")
    (['left'], [])
    """
    return _core.coins_hints(plain_grid(grid), plain_attempt(presses))


@dataclass(frozen=True)
class Grade:
    """How a player's attempt compares with a shortest solution.

    Attributes:
        solved: Whether exactly one coin has fallen.
        used: The number of presses made.
        optimal: The fewest presses from the first position, or None if it cannot be solved.
        remaining: The fewest presses from the last position, or None if it cannot be solved.
        first_mistake: The index of the first press that was not optimal, or None.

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

        >>> two_coins.grade("oo.", "left").perfect, two_coins.grade("oo.", "right right").perfect
        (True, False)
        """
        return self.solved and self.used == self.optimal

    @property
    def efficiency(self) -> float:
        """The fewest presses over the presses used if the grid was solved, and otherwise 0.

        >>> two_coins.grade("oo.", "right right").efficiency
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[0]

    @property
    def partial_credit(self) -> float:
        """The fraction of the fewest presses by which the attempt got closer to the goal, or 0.

        >>> two_coins.grade(["####", ".oo#", "####"], "left").partial_credit
        0.5
        """
        return _core.scores(self.used, self.optimal, self.remaining)[1]


def grade(grid: Grid, presses: Presses) -> Grade:
    """Grade an attempt at a grid. Every optimal press counts as correct.

    A press after a coin has fallen is an error that gives its index.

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
    """Return a table that grades the attempt at each grid, of the kind that `analyze` gives.

    `columns` and `errors` work as in `frogpuzzle.grade_many`, but there is no `wasted`. To score a
    log, pass `errors="stop"`, so that a bad press counts as a failure. A lost game and an
    impossible grid have an `efficiency` and a `partial_credit` of 0.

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
    """Return a table with a row for each press of each attempt, in order.

    It works as `frogpuzzle.grade_steps` does, but has `press` in place of `board` and `move`.
    `optimal`, `remaining` and `wasted` are null where the game cannot be won.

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
