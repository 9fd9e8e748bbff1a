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
    """Count, exactly, how many boards of `length` cells need each number of moves.

    Without a `limit` this visits every board, up to length 32. With a `limit` of at most 13 it
    reaches length 1,000, and counts the boards that need `limit` or more as `beyond`.
    `executor` is any `concurrent.futures.Executor` on which to visit every board, up to length 48.
    For the whole distribution at greater lengths, use `estimate`.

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
    """Count, exactly, the boards of `length` cells by some features and the moves they need.

    `by` is one or more of "frog" (the index of the `F`), "blacks" (the number of black tiles) and
    "black_runs". The result has those columns, then `moves` and `boards`. Its rows are sorted, and
    none is empty. It visits every board, up to length 32.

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
    """Iterate lazily over the boards of `length` cells, or just those that need `moves` moves.

    Above length 32, `moves` must be at most 11 (up to length 1,000) or equal `most_moves(length)`
    (up to length 128). If `moves` exceeds `most_moves(length)`, there are no boards. The order is
    the same on every run, and otherwise not specified.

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
    """Return, sorted, the boards of `length` cells that need the most moves.

    It works up to length 128. If there are over a million such boards, TooLargeError says how many;
    then use `boards` or `sample` with `moves=most_moves(length)`.

    >>> hardest(9)
    ['BWWBFBWWB']
    """
    with supervised("hardest", threads, progress) as control:
        return sorted(_core.hardest(length, control))
