"""Two Coins: each press moves both coins, and exactly one must fall off the grid.

A grid is a sequence of rows, or one multi-line string, of `.` (floor), `#` (wall) and two `o`.

>>> two_coins.solve("oo")
1
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Literal, SupportsIndex, overload

import frogpuzzle

from . import _core
from ._attempts import Attempts, GradingErrors, Presses, plain_attempt, plain_attempts
from ._columns import (
    Arrow,
    Cell,
    Grid,
    Grids,
    Labels,
    readable_grids,
)
from ._core import coins_solve as solve
from ._counts.counted import Counted
from ._counts.tally import Tally
from ._libraries import np, npt
from ._order import check_paired
from ._progress import progress_bar
from ._seeds import Seed, key_of
from ._tables import Errors, Frame, Lists, Series, column_names, table_like
from ._warn import warn
from ._words import several

__all__ = [
    "PRESSES",
    "Distribution",
    "Grade",
    "Press",
    "analyze",
    "count_solutions",
    "distribution",
    "gallery",
    "generate",
    "grade",
    "grade_many",
    "hardest",
    "hints",
    "placements",
    "play",
    "show",
    "solve",
    "solve_many",
    "solve_path",
]

Press = Literal["up", "down", "left", "right"]
PRESSES: tuple[Press, ...] = tuple(_core.PRESSES)


def solve_path(grid: Grid, max_presses: SupportsIndex | None = 10) -> list[Press] | None:
    """Return the presses of one shortest solution, or None where `solve` gives -1.

    >>> two_coins.solve_path(["#####", "..o.#", "#.#o#", "#####"])
    ['left', 'left', 'left']
    """
    return _core.coins_solve_path(grid, max_presses)


def solve_many(
    grids: Grids,
    max_presses: SupportsIndex | None = None,
    *,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> npt.NDArray[np.int32]:
    """Return the exact fewest presses of each grid, as a numpy array.

    A grid that is impossible, or needs over `max_presses`, gives -1. `grids` is any iterable, or a
    numpy, pandas, polars or pyarrow column of strings or of lists. An error's `grid` is the index
    of the invalid grid, and its `row` is a row of that grid.

    >>> two_coins.solve_many(["oo", ["###", "#o#", "#o#", "###"]])
    array([ 1, -1], dtype=int32)
    """
    column = readable_grids(grids)
    with progress_bar(progress, "solve_many") as report:
        return _core.coins_solve_many(column, max_presses, threads, report)


@overload
def analyze(
    grids: Series[Frame],
    *,
    columns: Iterable[str] | None = None,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Frame: ...
@overload
def analyze(
    grids: Arrow,
    *,
    columns: Iterable[str] | None = None,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any: ...
@overload
def analyze(
    grids: Iterable[Grid | bytes | None],
    *,
    columns: Iterable[str] | None = None,
    errors: Errors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Lists: ...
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
        error: Why other cells of the row are null. An impossible grid is not an error.
        log10_solutions: The base-10 logarithm of `solutions`, at any size; null if the grid is
            impossible. Only on request.
        canonical: The least of its rotations and mirror images, as one string. Only on request.

    `errors="report"` keeps missing and bad rows, as nulls with their `error`.

    >>> two_coins.analyze(["...oo..."], columns=["presses", "alone"])
    {'presses': [4], 'alone': [1]}
    """
    column = readable_grids(grids)
    with progress_bar(progress, "analyze") as report:
        cells = _core.coins_analyze(column, column_names(columns), errors, threads, report)
    return table_like(grids, cells)


def play(grid: Grid, presses: Presses) -> list[tuple[Cell | None, Cell | None]]:
    """Return where the two coins are before the first press and after each one.

    A position is `(row, column)`, counted from 0, or None for a coin that has fallen. The coins
    are in the grid's reading order. A press after a coin has fallen is an error.

    >>> two_coins.play("o.o#", ["right", "left", "left"])
    [((0, 0), (0, 2)), ((0, 1), (0, 2)), ((0, 0), (0, 1)), (None, (0, 0))]
    """
    _, (first, second), names = _core.coins_routes(grid, plain_attempt(presses))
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
    return _core.coins_hints(grid, plain_attempt(presses))


def count_solutions(grid: Grid) -> int:
    """Return the number of different shortest sequences of presses, exactly; 0 if impossible.

    >>> two_coins.count_solutions("oo")
    2
    """
    return _core.coins_count_solutions(grid)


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


def grade(grid: Grid, presses: Presses) -> Grade:
    """Grade an attempt at a grid. Every optimal press counts as correct.

    A press after a coin has fallen is an error that gives its index.

    >>> two_coins.grade(["#####", "..o.#", "#.#o#", "#####"], "left down")
    Grade(solved=False, used=2, optimal=3, remaining=3, first_mistake=1)
    """
    return Grade(*_core.coins_grade(grid, plain_attempt(presses)))


@overload
def grade_many(
    grids: Series[Frame],
    attempts: Attempts,
    *,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Frame: ...
@overload
def grade_many(
    grids: Arrow,
    attempts: Attempts,
    *,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Any: ...
@overload
def grade_many(
    grids: Iterable[Grid | bytes | None],
    attempts: Attempts,
    *,
    columns: Iterable[str] | None = None,
    errors: GradingErrors = "raise",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Lists: ...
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

    The columns are `perfect`, the fields of `Grade`, and `error`. `columns` picks some of them, and
    may also name `fault`. To score a log, pass `errors="stop"`, so that a bad press counts as a
    failure. Both arguments work as in `frogpuzzle.grade_many`.

    >>> two_coins.grade_many(["oo"] * 3, ["L", "LL", "west"], columns=["solved", "fault"],
    ...                      errors="stop")
    {'solved': [True, False, False], 'fault': [None, 'illegal', 'unreadable']}
    """
    check_paired(grids=grids, attempts=attempts)
    log = readable_grids(grids), plain_attempts(attempts)
    with progress_bar(progress, "grade_many") as report:
        warning, cells = _core.coins_grade_many(
            *log, column_names(columns), errors, threads, report
        )
    if warning:
        warn(warning)
    return table_like(grids, cells)


@dataclass(frozen=True)
class Distribution(Counted):
    """How many placements of the coins need each number of presses.

    A placement is a pair of different floor cells. It shows as a bar chart in a notebook, and when
    printed.

    Attributes:
        counts: `counts[k]` placements need `k` presses.
        impossible: The placements from which no presses drop exactly one coin.

    >>> two_coins.distribution(["####", "..#.", "####"])
    Distribution(counts=[0, 3], impossible=0)
    """

    counts: list[int]
    impossible: int

    @property
    def total(self) -> int:
        """The number of placements.

        >>> two_coins.distribution(["...", "..."]).total
        15
        """
        return sum(self.counts) + self.impossible

    def _tally(self) -> Tally:
        name = several(self.total, "placement")
        words = (f"Two Coins: {name}", name, "presses", "placements")
        return Tally(*words, self.total, self.counts, "never", self.impossible)


def distribution(grid: Grid, *, progress: bool | None = None) -> Distribution:
    """Count the presses needed over every placement of the coins, with no limit on presses.

    The grid's own two coins count as floor, and may be left out.

    >>> two_coins.distribution(["#####", "....#", "###.#", "#.###", "#####"])
    Distribution(counts=[0, 5, 4, 3, 2, 1], impossible=0)
    """
    with progress_bar(progress, "distribution") as report:
        return Distribution(*_core.coins_census(grid, report))


def placements(grid: Grid, *, presses: SupportsIndex | None = None) -> Iterator[list[str]]:
    """Iterate lazily over the grid with its coins on each pair of floor cells, in a fixed order.

    With `presses`, it yields only the placements that need exactly that many. The grid's own coins
    count as floor, and may be left out.

    >>> list(two_coins.placements("..."))
    [['oo.'], ['o.o'], ['.oo']]
    """
    # A generator lets Ctrl-C and other threads run between the grids.
    return (placed for placed in _core.Placements(grid, presses))


def hardest(grid: Grid) -> list[list[str]]:
    """Return the `placements` that need the most presses; none if no placement can be solved.

    >>> two_coins.hardest(["#####", "....#", "#.#.#", "#####"])
    [['#####', '...o#', '#.#o#', '#####']]
    """
    return _core.coins_hardest(grid)


def generate(
    rows: SupportsIndex,
    columns: SupportsIndex,
    n: SupportsIndex,
    *,
    presses: SupportsIndex,
    maze: bool = False,
    seed: Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> list[list[str]]:
    """Return `n` different grids, coins included, that need exactly `presses` presses.

    The second coin matters in them: the quickest way out would drop both coins together. With
    one press it cannot matter. `maze=True` drops that condition, and reaches more presses: one coin
    must then find a long way out, and the other is seldom in its way.

    The grids suit a puzzle pack, but not statistics. None is a rotation or mirror image of another,
    and each has its own walls unless the size allows too few. A request that cannot be met is a
    TooLargeError that says how many grids were found.

    A `seed`, as in `sample`, gives the same grids on every platform and number of threads.

    >>> pack = two_coins.generate(8, 8, 3, presses=12, seed=1)
    >>> two_coins.solve_many(pack).tolist()
    [12, 12, 12]
    """
    with progress_bar(progress, "generate") as report:
        return _core.coins_generate(
            (rows, columns), n, presses, bool(maze), key_of(seed), threads, report
        )


def show(grid: Grid, presses: Presses | None = ()) -> frogpuzzle.Picture:
    """Draw the grid with its coins, and the route that each takes under `presses`.

    If `presses` is None, as `solve_path` may return, the picture says why there is no route.

    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.show(grid, two_coins.solve_path(grid))
    <Picture: Two Coins, 3 presses: one coin falls (A)>
    >>> two_coins.show(["###", "#o#", "#o#", "###"], None)
    <Picture: Two Coins. It is impossible: no presses drop exactly one coin.>
    """
    from ._pictures import coins

    rows = _core.coins_clean(grid)
    steps = [] if presses is None else plain_attempt(presses)
    plan, routes, names = _core.coins_routes(rows, steps)
    return coins.draw(plan, routes, names, _why_no_route(rows) if presses is None else "")


def gallery(grids: Grids, *, labels: Labels = None, answers: bool = True) -> frogpuzzle.Picture:
    """Draw a sheet with a thumbnail of each grid, and its exact fewest presses.

    `grids` is what `solve_many` takes. `labels` and `answers` are as in `frogpuzzle.gallery`. Past
    160 grids, or 64,000 cells in all, the sheet is abridged and says so.

    >>> two_coins.gallery(two_coins.generate(8, 8, 10, presses=6, seed=1), answers=False)
    <Picture: 10 Two Coins grids>
    """
    from ._pictures import coin_gallery

    return coin_gallery.draw(grids, labels, answers)


def _why_no_route(rows: list[str]) -> str:
    needed = solve(rows, None)
    if needed < 0:
        return "It is impossible: no presses drop exactly one coin."
    remedy = (
        "pass solve_path(grid) to draw the route"
        if solve(rows) > 0
        else "pass max_presses=None to solve_path"
    )
    return f"It needs {several(needed, 'press')}; {remedy}."


def __dir__() -> list[str]:
    """Keeps what this module imports out of tab completion."""
    return __all__
