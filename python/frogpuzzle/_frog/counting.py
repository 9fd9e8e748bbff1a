"""Counting and listing all boards of one length."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._frames.table_dict import TableDict
from frogpuzzle._libraries import futures
from frogpuzzle._progress import supervised

from .distribution import Distribution
from .executor import census_on


def distribution(
    length: SupportsIndex,
    limit: SupportsIndex | None = None,
    *,
    executor: futures.Executor | None = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Distribution:
    """Count, exactly, how many boards of a length need each number of moves.

    Without a `limit` this visits every board, so each extra cell doubles the time. Length
    30 takes a few seconds.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    limit : int, optional
        Count the boards that need this many moves or more as one group, `beyond`. A limit
        of at most 13 is quick up to length 1,000.
    executor : concurrent.futures.Executor, optional
        A process pool or a cluster on which to visit every board, up to length 48.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    Distribution
        The counts, with their statistics and charts.

    Raises
    ------
    TooLargeError
        If `length` is over 32, and neither a small `limit` nor an `executor` allows it.

    See Also
    --------
    estimate : Approximate counts, up to length 128.

    Examples
    --------
    >>> distribution(6).counts
    [96, 46, 42, 8]
    >>> distribution(100, limit=3).counts
    [495100, 931492, 2717864]
    """
    tiles = _core.tiles_in(length)
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
    with supervised("distribution", threads, progress) as control:
        if executor is not None and (shards := _core.census_shards(length, limit)):
            counts = census_on(executor, tiles + 1, shards, control[1])[:limit]
        else:
            counts = _core.distribution(length, limit, control)
    return Distribution(tiles + 1, counts, ((tiles + 1) << tiles) - sum(counts))


def crosstab(
    length: SupportsIndex,
    by: str | Iterable[str],
    *,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> dict[str, list[int]]:
    """Count, exactly, the boards of a length by some features and by their moves.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    by : str or list of str
        One or more of "frog" (the index of the `F`), "blacks" (the number of black tiles)
        and "black_runs" (the number of groups of them).
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    dict of lists
        The columns in `by`, then `moves`, and then `boards`, which is the count. The rows
        are sorted, and none has a count of 0.

    Raises
    ------
    InvalidInputError
        If `by` is empty or has another name.
    TooLargeError
        If `length` is over 32.

    Examples
    --------
    >>> crosstab(4, "blacks")
    {'blacks': [0, 1, 2, 2, 3], 'moves': [0, 0, 0, 1, 0], 'boards': [4, 12, 8, 4, 4]}
    """
    names = [by] if isinstance(by, str) else list(dict.fromkeys(by))
    unknown = [name for name in names if name not in _core.FEATURES]
    if unknown or not names:
        cause = f"unknown column {unknown[0]!r}" if unknown else "by is empty"
        raise InvalidInputError(f"{cause}; choose from {', '.join(_core.FEATURES)}")
    with supervised("crosstab", threads, progress) as control:
        columns = _core.crosstab(length, list(map(_core.FEATURES.index, names)), control)
    return TableDict(zip([*names, "moves", "boards"], columns, strict=True))


def boards(length: SupportsIndex, *, moves: SupportsIndex | None = None) -> Iterator[str]:
    """Iterate lazily over the boards of a length, or over those of one difficulty.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    moves : int, optional
        List only the boards whose shortest solution has exactly this many moves. By default
        every board is listed.

    Returns
    -------
    iterator of str
        Each board once, in an order that is the same on every run. There are none if
        `moves` exceeds `most_moves(length)`.

    Raises
    ------
    TooLargeError
        If `length` is over 32, and the boards that need `moves` are not quick to count. Up to
        11 moves always work to length 1,000, and `most_moves(length)` works to length 128.

    Examples
    --------
    >>> list(boards(2))
    ['FW', 'FB', 'WF', 'BF']
    >>> sorted(boards(4, moves=1))
    ['BFWB', 'BWBF', 'BWFB', 'FBWB']
    """
    if moves is None:
        return _every_board(_core.tiles_in(length))
    listing = _core.Listing(length, moves)
    # Python code runs between pages, so Ctrl-C works even during a long run of empty pages.
    return chain.from_iterable(listing.page(page) for page in range(listing.pages()))


def _every_board(tiles: int) -> Iterator[str]:
    colours = str.maketrans("01", "WB")
    for frog in range(tiles + 1):
        for bits in range(1 << tiles, 2 << tiles):
            row = f"{bits:b}"[1:].translate(colours)
            yield f"{row[:frog]}F{row[frog:]}"


def hardest(
    length: SupportsIndex, *, threads: SupportsIndex | None = None, progress: bool | None = None
) -> list[str]:
    """Return the boards of a length that need the most moves.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    list of str
        All such boards, sorted.

    Raises
    ------
    TooLargeError
        If `length` is over 128, or if there are over a million such boards. Then use
        `boards` or `sample` with `moves=most_moves(length)`.

    Examples
    --------
    >>> hardest(9)
    ['BWWBFBWWB']
    """
    with supervised("hardest", threads, progress) as control:
        return sorted(_core.hardest(length, control))
