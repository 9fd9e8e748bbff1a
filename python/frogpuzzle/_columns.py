"""Columns of pandas, polars, pyarrow and numpy, in the form that the core reads quickest."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, Protocol, runtime_checkable

from . import _core
from ._errors import PuzzleError
from ._libraries import is_from
from ._warn import warn

_SLICE = 1 << 16
PLAIN_TYPES = frozenset([str, list, tuple, bytes, type(None)])


@runtime_checkable
class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


@runtime_checkable
class _ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


Arrow = _ArrowStream | _ArrowArray
# Arrow comes first, since pydantic takes the first that fits, and wraps any iterable.
Boards = Arrow | Iterable[str | bytes | None]
Cell = tuple[int, int]
Grid = str | Iterable[str]
Grids = Arrow | Iterable[Grid | bytes | None]
Labels = Arrow | Iterable[object] | None
Targets = str | bytes | Boards | None


def readable(column: Any, name: str = "boards", *, of_lists: bool = False) -> Any:
    """Arrow data, or a list. With `of_lists`, each row of a 2-D array is one item.

    The core never iterates over a user's object: `src/python/callback.rs` explains why.
    """
    rows = _lazily(column, name, of_lists)
    if type(rows) is list or isinstance(rows, Arrow):
        return rows
    listed: list[object] = []
    for part in _in_lists(rows):
        listed += part
    return listed


def readable_grids(column: object) -> Any:
    """As `readable`, with each grid as text or as a plain list or tuple."""
    return _with_plain_grids(readable(column, "grids", of_lists=True))


def readable_grids_in_parts(column: object) -> Iterator[Any]:
    """As `readable_grids`, but a lazy column need not fit in memory all at once."""
    rows = _lazily(column, "grids", True)
    is_whole = type(rows) is list or isinstance(rows, Arrow)
    return map(_with_plain_grids, [rows] if is_whole else chain(_in_lists(rows), [[]]))


def _with_plain_grids(rows: Any) -> Any:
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
        # The core raises or reports this when it reaches the row.
        return error


def rows_of(grid: Any) -> list[str]:
    """The rows of one grid as plain strings. The core calls this for all but a list or tuple."""
    if isinstance(grid, bytes) or not is_iterable(grid):
        raise TypeError(f"a grid must be a str or a sequence of str, not {type(grid).__name__}")
    rows = list(islice(grid, _core.MAX_GRID_CELLS + 1))
    for index, row in enumerate(rows):
        if not isinstance(row, str):
            raise TypeError(f"row {index} of a grid must be a str, not {type(row).__name__}")
    return list(map(str.__str__, rows))


def is_iterable(value: object) -> bool:
    return isinstance(value, Iterable) or hasattr(value, "__getitem__")


def _in_lists(rows: Iterable[object]) -> Iterator[list[object]]:
    """Python checks for Ctrl-C between these lists, but would not inside one long `list`."""
    items = iter(rows)
    while part := list(islice(items, _SLICE)):
        yield part


def _lazily(column: Any, name: str, of_lists: bool) -> Any:
    """Arrow data, or an iterable."""
    kind = type(column).__name__
    if isinstance(column, str | bytes):
        raise TypeError(f"{name} must be a collection, not one {kind}; put it in a list")
    is_array = is_from(column, "numpy", "ndarray")
    if (
        getattr(column, "ndim", 1) not in ((1, 2) if of_lists and is_array else (1,))
        or is_from(column, "polars", "DataFrame", "LazyFrame")
        or is_from(column, "pyarrow", "Table", "RecordBatch", "RecordBatchReader")
    ):
        raise TypeError(f"{name} must be one column, not a {kind} of this shape")
    if is_array:
        return _in_slices(column, lambda part: part.tolist())
    if is_from(column, "pandas", "Series", "Index"):
        # A Series offers Arrow even where that would copy it, or fail for want of pyarrow.
        if not is_from(column.array, "pandas", "ArrowExtensionArray"):
            return _in_slices(column.array, lambda part: part.tolist())
        column = column.array.__arrow_array__()
    # Older releases of pyarrow cannot hand over their data, and iterate over scalars of their own.
    if is_from(column, "pyarrow", "Array", "ChunkedArray") and not (
        hasattr(column, "__arrow_c_stream__") or hasattr(column, "__arrow_c_array__")
    ):
        return _in_slices(column, lambda part: part.to_pylist())
    # Some releases of polars export these types in forms that are not text, or not valid Arrow.
    if is_from(column, "polars", "Series"):
        if str(column.dtype).startswith(("Categorical", "Enum")):
            return column.cast(str)
        if any(dtype in str(column.dtype) for dtype in ("Categorical", "Enum", "Object", "Null")):
            return _in_slices(column, lambda part: part.to_list())
    if not is_iterable(column) and not isinstance(column, Arrow):
        raise TypeError(f"{name} must be a list or another collection, not {kind}")
    return column


def matched(**columns: object) -> None:
    """Warns of columns that are matched by position, but whose order is not what it may seem."""
    for name, column in columns.items():
        if isinstance(column, set | frozenset):
            used = "a set, so its items are used in an order that can change from run to run"
        elif isinstance(column, Mapping):
            used = "a mapping, so its keys are used, not its values"
        else:
            continue
        warn(f"{' and '.join(columns)} are matched by position, but {name} is {used}; pass a list")


def readable_targets(boards: object, targets: Targets) -> object:
    """None, one board for all, or a column as `readable` gives it."""
    if targets is None or isinstance(targets, str | bytes):
        return targets
    matched(boards=boards, targets=targets)
    return readable(targets, "targets")


def first_rows(column: object, count: int, name: str = "boards", *, of_lists: bool = False) -> Any:
    """As `readable`, but without the rest. Only Arrow data that has no `slice` comes back whole."""
    rows = _lazily(column, name, of_lists)
    if isinstance(rows, Arrow):
        return rows.slice(0, count) if hasattr(rows, "slice") else rows
    return list(islice(rows, count))


def _in_slices(array: Any, as_list: Callable[[Any], list[object]]) -> Iterable[object]:
    """Making a list is much quicker than iterating, but cannot be interrupted."""
    return chain.from_iterable(as_list(array[i : i + _SLICE]) for i in range(0, len(array), _SLICE))
