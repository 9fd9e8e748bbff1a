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

    The same input always gives the same solution, so for statistics over moves use
    `random_solution`.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.
    limit : int or None, default 10
        The cut-off: a board that needs this many moves or more gets no answer. The default
        is the contest's rule, which allows nine moves. None gives the exact answer for any
        board.
    target : str, optional
        A board of the same length to reach exactly, frog included. By default the goal is
        any solved board.

    Returns
    -------
    Solution or None
        A list of the boards from `s` to the goal, with the moves in `.moves`. A solved
        board gives just itself. It is None past the cut-off, and if `target` cannot be
        reached.

    Raises
    ------
    InvalidInputError
        If `s` or `target` is not a valid board, or if their lengths differ.
    TooLargeError
        If the board has over 20,000 cells. `solve_moves` takes longer ones.

    Examples
    --------
    >>> solve_path("FWBBWBW")
    ['FWBBWBW', 'WWFBWBW', 'WWBBFBW']
    """
    found = _core.solve_path(s, limit, target)
    return None if found is None else Solution(*found)


def naive_path(s: str) -> Solution:
    """Return the boards of the obvious plan, whose moves `naive_moves` counts.

    The plan chooses a solved row that differs from the board at the fewest positions. It
    corrects those in order along the row, with one hop each. `show(s, naive_path(s))` shows
    where it wastes moves. There is no cut-off.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.

    Returns
    -------
    Solution
        A list of the boards from `s` to a solved one, with the moves in `.moves`.

    Raises
    ------
    InvalidInputError
        If `s` is not a valid board.
    TooLargeError
        If the board has over 20,000 cells.

    Examples
    --------
    >>> naive_path("FBWWB").moves, solve_moves("FBWWB")
    (['walk_right', 'walk_right', 'hop_left'], ['hop_right', 'hop_right'])
    """
    return Solution(*_core.naive_path(s))


def all_solutions(s: str) -> Iterator[Solution]:
    """Iterate lazily over every shortest solution of a board.

    There is no cut-off. A long board can have billions of solutions, so take a few with
    `itertools.islice`, or ask `count_solutions`.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.

    Returns
    -------
    iterator of Solution
        Each solution once, in an order that is the same on every run. A solved board has
        one: just itself.

    Raises
    ------
    InvalidInputError
        If `s` is not a valid board.
    TooLargeError
        If the board has over 20,000 cells. `solve_moves` takes longer ones.

    Examples
    --------
    >>> for path in all_solutions("BWBFWB"):
    ...     print(*path.moves)
    hop_right walk_left hop_left
    walk_right hop_left hop_left
    hop_left walk_right hop_right
    """
    return starmap(Solution, _core.Solutions(s))


def random_solution(s: str, *, seed: Seed = None) -> Solution:
    """Return one shortest solution, each of them equally likely.

    Use it for statistics over moves, since `solve_path` always breaks ties the same way,
    which favours walks. There is no cut-off.

    Parameters
    ----------
    s : str
        A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
        "BWFBBW". Letter case and white space around it do not matter.
    seed : int, sequence of int or numpy.random.Generator, optional
        Makes the result repeatable. Within one release, the same arguments and seed give
        the same result on every platform. If any other argument differs, the results are
        unrelated. A generator advances, and a `BitGenerator` or `SeedSequence` acts as its
        `default_rng`. By default every call gives a new result.

    Returns
    -------
    Solution
        A list of the boards from `s` to a solved one, with the moves in `.moves`.

    Raises
    ------
    InvalidInputError
        If `s` is not a valid board.
    TooLargeError
        If the board has over 20,000 cells. `solve_moves` takes longer ones.

    Examples
    --------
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
    """Return the exact fewest moves of each board.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    limit : int, optional
        A cut-off: a board that needs this many moves or more gives -1. Pass 10 for the
        contest's rule. By default there is none.
    targets : str or iterable of str, optional
        One board that every row must reach exactly, or a column with one for each row. By
        default the goal is any solved board.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    numpy.ndarray of int32
        The fewest moves of each board, in order. It has -1 past the cut-off, and where a
        target cannot be reached.

    Raises
    ------
    InvalidInputError
        If a board is missing or not valid. The error's `row` is its position.

    See Also
    --------
    analyze : A table with more measures of each board.

    Examples
    --------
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
    """Return which moves start a shortest solution of each board.

    There is no cut-off.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    targets : str or iterable of str, optional
        One board that every row must reach exactly, or a column with one for each row. By
        default the goal is any solved board.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    numpy.ndarray of bool
        A row for each board, and a column for each of `MOVES`. A row is all false if the
        goal is reached already, or cannot be reached.

    Raises
    ------
    InvalidInputError
        If a board is missing or not valid. The error's `row` is its position.

    Examples
    --------
    >>> hints_many(["BWFBBW", "BWBFWB"])
    array([[False, False,  True, False],
           [False,  True,  True,  True]])
    """
    check_paired(boards=boards, targets=targets)
    columns = readable(boards), readable_targets(targets)
    with supervised("hints_many", threads, progress) as control:
        return _core.hints_many(*columns, control).reshape(-1, len(_core.MOVES))
