"""Converting users' columns to the two forms that the Rust core reads: Arrow data or a list.

A column may be any iterable, or come from pandas, polars, pyarrow or numpy. Arrow data is passed
through where possible, because that is fastest.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, Protocol, runtime_checkable

from . import _core
from ._errors import PuzzleError
from ._libraries import is_from
from ._order import check_ordered

_SLICE = 1 << 16
PLAIN_TYPES = frozenset([str, list, tuple, bytes, type(None)])


@runtime_checkable
class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


@runtime_checkable
class _ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


Arrow = _ArrowStream | _ArrowArray
# Arrow is listed first because pydantic picks the first type that matches, and would wrap an Arrow
# column as a generic iterable.
Boards = Arrow | Iterable[str | bytes | None]
Cell = tuple[int, int]
Grid = str | Iterable[str]
Grids = Arrow | Iterable[Grid | bytes | None]
Labels = Arrow | Iterable[object] | None
Targets = str | bytes | Boards | None


def readable(column: Any, name: str = "boards", *, of_lists: bool = False) -> Any:
    """Converts `column` to Arrow data or a list. `name` is its name in error messages.

    With `of_lists`, a 2-D numpy array is accepted too, and each of its rows is one item.

    Iterables are converted here because the core never iterates over a user's object.
    `src/python/callback.rs` explains why.
    """
    rows = _arrow_or_iterable(column, name, of_lists)
    if type(rows) is list or isinstance(rows, Arrow):
        return rows
    listed: list[object] = []
    for part in _chunks(rows):
        listed += part
    return listed


def readable_grids(column: object) -> Any:
    """Like `readable`, but also converts each grid to text or to a plain list or tuple."""
    rows = readable(column, "grids", of_lists=True)
    return rows if isinstance(rows, Arrow) else with_plain_rows(rows, _plain_grid)


def with_plain_rows(rows: list[Any], make_plain: Callable[[Any], object]) -> list[Any]:
    """Applies `make_plain` to the rows that are not of a type that the core reads."""
    if PLAIN_TYPES.issuperset(map(type, rows)):
        return rows
    return [row if type(row) in PLAIN_TYPES else make_plain(row) for row in rows]


def _plain_grid(grid: Any) -> object:
    if isinstance(grid, str | bytes) or _core.is_missing(grid):
        return grid
    try:
        return rows_of(grid)
    except (TypeError, PuzzleError) as error:
        # Store the error in place of the grid. The core raises or reports it when it gets there.
        return error


def rows_of(grid: Any) -> list[str]:
    """Returns a grid's rows as plain strings. The core reads lists and tuples without this."""
    if isinstance(grid, bytes) or not is_iterable(grid):
        raise TypeError(f"a grid must be a str or a sequence of str, not {type(grid).__name__}")
    check_ordered("the rows of a grid", grid)
    rows = list(islice(grid, _core.MAX_GRID_CELLS + 1))
    for index, row in enumerate(rows):
        if not isinstance(row, str):
            raise TypeError(f"row {index} of a grid must be a str, not {type(row).__name__}")
    return list(map(str.__str__, rows))


def is_iterable(value: object) -> bool:
    return isinstance(value, Iterable) or hasattr(value, "__getitem__")


def _chunks(rows: Iterable[object]) -> Iterator[list[object]]:
    """Yields `rows` in chunks. Ctrl-C works between chunks, but not inside one long `list()`."""
    items = iter(rows)
    while part := list(islice(items, _SLICE)):
        yield part


def _arrow_or_iterable(column: Any, name: str, of_lists: bool) -> Any:
    """Checks that `column` is a single column, and returns it as Arrow data or an iterable."""
    kind = type(column).__name__
    if isinstance(column, str | bytes):
        raise TypeError(f"{name} must be a collection, not one {kind}; put it in a list")
    is_array = is_from(column, "numpy", "ndarray")
    if (
        getattr(column, "ndim", 1) not in ((1, 2) if of_lists and is_array else (1,))
        or is_from(column, "polars", "DataFrame", "LazyFrame")
        or is_from(column, "frogpuzzle", "TableDict")
        or is_from(column, "pyarrow", "Table", "RecordBatch", "RecordBatchReader")
    ):
        raise TypeError(f"{name} must be one column, not a whole table; pass one of its columns")
    if is_array:
        return _in_slices(column, lambda part: part.tolist())
    if is_from(column, "pandas", "Series", "Index"):
        # Every Series has the Arrow interface, even where using it would copy the data or fail
        # because pyarrow is not installed. So use it only if the data is already in Arrow.
        if not is_from(column.array, "pandas", "ArrowExtensionArray"):
            return _in_slices(column.array, lambda part: part.tolist())
        column = column.array.__arrow_array__()
    # The core reads only flat text in place. Any other type becomes Python objects, and so is
    # treated just as it would be in a list.
    if is_from(column, "pyarrow", "Array", "ChunkedArray"):
        if str(column.type).startswith("dictionary"):
            column = column.cast(column.type.value_type)
        if not re.fullmatch("(large_)?(string|binary)(_view)?", str(column.type)):
            return _in_slices(column, lambda part: part.to_pylist())
    if is_from(column, "polars", "Series"):
        if str(column.dtype).startswith(("Categorical", "Enum")):
            column = column.cast(str)
        if str(column.dtype) not in ("String", "Binary"):
            return _in_slices(column, lambda part: part.to_list())
    if not is_iterable(column) and not isinstance(column, Arrow):
        hint = "; solve_path gives None past its limit, so pass it limit=None" * (column is None)
        raise TypeError(f"{name} must be a list or another collection, not {kind}{hint}")
    return column


def readable_targets(targets: Targets) -> object:
    """Returns None or a single board unchanged, and converts a column with `readable`."""
    return targets if isinstance(targets, str | bytes | None) else readable(targets, "targets")


def first_rows(column: object, count: int, name: str = "boards", *, of_lists: bool = False) -> Any:
    """Like `readable`, but only the first `count` rows. Arrow data with no `slice` stays whole."""
    rows = _arrow_or_iterable(column, name, of_lists)
    if isinstance(rows, Arrow):
        return rows.slice(0, count) if hasattr(rows, "slice") else rows
    return list(islice(rows, count))


def _in_slices(array: Any, as_list: Callable[[Any], list[object]]) -> Iterable[object]:
    """Iterates by converting slices to lists. That is fast, and Ctrl-C works between slices."""
    return chain.from_iterable(as_list(array[i : i + _SLICE]) for i in range(0, len(array), _SLICE))
