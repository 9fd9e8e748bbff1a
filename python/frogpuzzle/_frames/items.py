"""Converting one attempt or one grid to what the core reads: text, a list or a tuple."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import PuzzleError

from .columns import Arrow, is_iterable, readable
from .order import check_ordered

Moves = str | bytes | Iterable[str | SupportsIndex]
Presses = str | bytes | Iterable[str]
Attempts = Arrow | Iterable[Moves | None]

_PLAIN_TYPES = frozenset([str, list, tuple, bytes, type(None)])


def plain_attempt(attempt: object) -> object:
    return _plain(attempt, "the steps of an attempt", _core.MAX_MOVES)


def plain_grid(grid: object) -> object:
    return _plain(grid, "the rows of a grid", _core.MAX_GRID_CELLS)


def plain_column(column: object, name: str, make_plain: Callable[[object], object]) -> object:
    """Arrow text, or a list with `make_plain` of each row."""
    rows = readable(column, name, of_lists=True)
    is_plain = isinstance(rows, Arrow) or _PLAIN_TYPES.issuperset(map(type, rows))
    return rows if is_plain else list(map(make_plain, rows))


def _plain(value: Any, name: str, most: int) -> object:
    """Converts an iterable to a list, reading just past `most` items. The core judges the rest."""
    if type(value) in _PLAIN_TYPES or isinstance(value, str | bytes) or _core.is_missing(value):
        return value
    items: list[object] = []
    try:
        check_ordered(name, value)
        # A `Solution` stands for its moves.
        if isinstance(value, list) and hasattr(value, "moves"):
            return value.moves
        # Converting a whole array is much faster than iterating, and gives built-in Python types.
        for method in ("tolist", "to_pylist", "as_py"):
            if hasattr(value, method):
                return getattr(value, method)()
        if not is_iterable(value):
            return value
        items.extend(islice(value, most + 1))
    except (TypeError, PuzzleError) as error:
        # Append the error for the core to raise or report. The steps before it still count.
        items.append(error)
    return items
