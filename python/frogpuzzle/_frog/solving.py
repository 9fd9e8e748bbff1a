"""Paths and batches. `solve` and `solve_moves` come straight from the core, for speed."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import starmap
from typing import SupportsIndex, overload

from frogpuzzle import _core
from frogpuzzle._frames.columns import Boards, Targets, readable, readable_targets
from frogpuzzle._frames.order import check_paired
from frogpuzzle._libraries import np, npt
from frogpuzzle._progress import supervised
from frogpuzzle._seeds import Seed, key_of

from .solution import Solution


@overload
def solve_path(s: str, limit: None, *, target: None = None) -> Solution: ...
@overload
def solve_path(
    s: str, limit: SupportsIndex | None = 10, *, target: str | None = None
) -> Solution | None: ...
def solve_path(
    s: str, limit: SupportsIndex | None = 10, *, target: str | None = None
) -> Solution | None:
    """Return the boards of one shortest solution, or None where `solve` gives -1.

    The default `limit=10` gives None for a board that needs ten moves or more. Pass `limit=None`
    to solve any board.

    The same input always gives the same solution, so for statistics over moves use
    `random_solution`. A solved board gives just itself.

    >>> solve_path("FWBBWBW")
    ['FWBBWBW', 'WWFBWBW', 'WWBBFBW']
    """
    found = _core.solve_path(s, limit, target)
    return None if found is None else Solution(*found)


def naive_path(s: str) -> Solution:
    """Return the boards of the obvious plan, whose moves the `naive_moves` column counts.

    The plan chooses a solved row that differs from board `s` at the fewest positions. It corrects
    those in order along the row, with one hop each. There is no limit on the number of moves.
    `show(s, naive_path(s))` shows where the plan wastes moves.

    >>> naive_path("FBWWB").moves, solve_moves("FBWWB")
    (['walk_right', 'walk_right', 'hop_left'], ['hop_right', 'hop_right'])
    """
    return Solution(*_core.naive_path(s))


def all_solutions(s: str) -> Iterator[Solution]:
    """Iterate lazily over every shortest solution of board `s`, however many moves it needs.

    Each comes once, in an order that is the same on every run. A solved board has one: just itself.
    A long board can have billions, so take a few with `itertools.islice`, or ask `count_solutions`.

    >>> for path in all_solutions("BWBFWB"):
    ...     print(*path.moves)
    hop_right walk_left hop_left
    walk_right hop_left hop_left
    hop_left walk_right hop_right
    """
    return starmap(Solution, _core.Solutions(s))


def random_solution(s: str, *, seed: Seed = None) -> Solution:
    """Return one shortest solution of board `s`, each of them equally likely.

    Use it for statistics over moves: `solve_path` and `solve_moves` always break ties the same way,
    which favours walks. There is no limit on the number of moves.

    A `seed`, as in `sample`, gives the same solution on every platform.
    One seed may serve many boards: their choices are unrelated.

    >>> random_solution("BWBFWB", seed=1) in all_solutions("BWBFWB")
    True
    >>> len({tuple(random_solution("BWBFWB", seed=seed)) for seed in range(50)})
    3
    """
    return Solution(*_core.random_solution(s, key_of(seed)))


def solve_many(
    boards: Boards,
    limit: SupportsIndex | None = None,
    *,
    targets: Targets = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> npt.NDArray[np.int32]:
    """Return the exact fewest moves of each board, as a numpy array.

    `boards` is any iterable of str, or a numpy, pandas, polars or pyarrow column. Large inputs use
    up to `threads` threads, by default one for each core. `progress=None` shows a bar on long work
    in a terminal or Jupyter. With a `limit`, a board that needs that many moves or more gives -1,
    as in `solve`.

    `targets` is one board that every board must reach, or a column with a target for each board,
    matched by position. A target that cannot be reached gives -1.

    >>> solve_many(["WWBBFBW", "WWFBWBW", "FWBBWBW"])
    array([0, 1, 2], dtype=int32)
    """
    check_paired(boards=boards, targets=targets)
    columns = readable(boards), readable_targets(targets)
    with supervised("solve_many", threads, progress) as control:
        return _core.solve_many(*columns, limit, control)


def hints_many(
    boards: Boards,
    *,
    targets: Targets = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> npt.NDArray[np.bool_]:
    """Return which moves start a shortest solution of each board, as a numpy array of bool.

    It has a row for each board, and a column for each of `MOVES`. The arguments are those of
    `solve_many`. A row is all false if its board is solved, or its target is out of reach.

    >>> hints_many(["BWFBBW", "BWBFWB"])
    array([[False, False,  True, False],
           [False,  True,  True,  True]])
    """
    check_paired(boards=boards, targets=targets)
    columns = readable(boards), readable_targets(targets)
    with supervised("hints_many", threads, progress) as control:
        return _core.hints_many(*columns, control).reshape(-1, len(_core.MOVES))
