"""Converting one attempt or one grid to what the core reads: text, a list or a tuple."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import PuzzleError, TooLargeError

from .columns import Arrow, array_size, is_iterable, is_table, readable
from .order import check_ordered

Moves = str | bytes | Iterable[str | SupportsIndex]
Presses = str | bytes | Iterable[str]
Attempts = Arrow | Iterable[Moves | None]

_PLAIN_TYPES = frozenset([str, list, tuple, bytes, type(None)])
# The rows of a grid may also hold white space, such as their line endings.
_MAX_GRID_ITEMS = 2 * _core.MAX_GRID_CELLS


def plain_attempt(attempt: object) -> object:
    return _plain(attempt, "the steps of an attempt", _core.MAX_ATTEMPT_MOVES)


def plain_grid(grid: object) -> object:
    # An array knows its size, so there is no need to convert a huge one before refusing it.
    if array_size(grid) > _MAX_GRID_ITEMS:
        return [_grid_too_large()]
    rows = _plain(grid, "the rows of a grid", _core.MAX_GRID_CELLS)
    return list(_joined(rows)) if isinstance(rows, list | tuple) and not _are_texts(rows) else rows


def plain_attempts(column: object, make_plain: Callable[[Any], object] = plain_attempt) -> object:
    """Arrow text, or a list with `make_plain` of each row."""
    rows = readable(column, "attempts", of_lists=True)
    is_plain = isinstance(rows, Arrow) or _PLAIN_TYPES.issuperset(map(type, rows))
    return rows if is_plain else list(map(make_plain, rows))


def plain_grids(column: object) -> object:
    """Arrow text, or a list with `plain_grid` of each row."""
    grids = readable(column, "grids", of_lists=True)
    is_plain = isinstance(grids, Arrow) or _are_texts(grids)
    is_plain = is_plain or ({*map(type, grids)} == {list} and _are_texts(chain(*grids)))
    return grids if is_plain else list(map(plain_grid, grids))


def _grid_too_large() -> TooLargeError:
    """The core raises or reports an error that stands in place of a row."""
    return TooLargeError(f"a grid may have at most {_core.MAX_GRID_CELLS:,} cells")


def _are_texts(values: Iterable[object]) -> bool:
    return {str}.issuperset(map(type, values))


def _joined(rows: Iterable[object]) -> Iterator[object]:
    """Joins each row that is a sequence of single characters. The core judges the rest."""
    size = 0
    for row in rows:
        cells = _plain(row, "the cells of a row", _core.MAX_GRID_CELLS)
        if not isinstance(cells, list | tuple):
            yield row
        elif (size := size + len(cells)) > _MAX_GRID_ITEMS:
            yield _grid_too_large()
            return
        else:
            yield "".join(cells) if all(isinstance(c, str) and len(c) == 1 for c in cells) else row


def _plain(value: Any, name: str, most: int) -> object:
    """Converts an iterable to a list, reading just past `most` items. The core judges the rest."""
    if type(value) in _PLAIN_TYPES or isinstance(value, str | bytes) or _core.is_missing(value):
        return value
    items: list[object] = []
    try:
        check_ordered(name, value)
        if is_table(value) and not hasattr(type(value), "tolist"):
            raise TypeError(f"{name} must be a list, not a whole table; pass a column or an array")
        if array_size(value) > most and value.ndim == 1:
            value = value[: most + 1]
        # Converting a whole array is much faster than iterating, and gives built-in Python types.
        for method in ("tolist", "to_pylist", "as_py"):
            if hasattr(value, method):
                return getattr(value, method)()
        if not is_iterable(value):
            return value
        items.extend(islice(value, most + 1))
    except (TypeError, PuzzleError) as error:
        # Append the error for the core to raise or report.
        items.append(error)
    return items
