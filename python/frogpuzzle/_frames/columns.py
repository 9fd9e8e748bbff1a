"""Converting users' columns to the two forms that the Rust core reads: Arrow data or a list.

A column may be any iterable, or come from pandas, polars, pyarrow or numpy. Arrow data is passed
through where possible, because that is fastest.
"""

import re
from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import chain, islice
from typing import Any, Protocol, runtime_checkable

from frogpuzzle._libraries import is_from

from .table_dict import TableDict

_SLICE = 1 << 16


@runtime_checkable
class Arrow(Protocol):
    def __arrow_c_stream__(self) -> object: ...


# Arrow is listed first because pydantic picks the first type that matches, and would wrap an Arrow
# column as a generic iterable.
Boards = Arrow | Iterable[str | bytes | None]
Grid = str | Iterable[str | Iterable[str]]
Grids = Arrow | Iterable[Grid | bytes | None]
Labels = Arrow | Iterable[object] | None
Targets = str | bytes | Boards | None


def readable(column: Any, name: str = "boards", *, of_lists: bool = False) -> Any:
    """Converts `column` to Arrow data or a list. `name` is its name in error messages.

    With `of_lists`, a numpy array of 2 or 3 dimensions is accepted too, as a list of lists.

    Iterables are converted here because the core never iterates over a user's object.
    `src/python/callback.rs` explains why.
    """
    rows = _arrow_or_iterable(column, name, of_lists)
    if type(rows) is list or isinstance(rows, Arrow):
        return rows
    # Ctrl-C works between these slices, but not inside one long `list()`.
    listed, items = list[object](), iter(rows)
    while part := list(islice(items, _SLICE)):
        listed += part
    return listed


def is_iterable(value: object) -> bool:
    return isinstance(value, Iterable) or hasattr(value, "__getitem__")


def array_size(value: Any) -> int:
    """The number of items in a numpy array, or 0 for any other value."""
    return int(value.size) if hasattr(value, "ndim") and is_from(value, "numpy", "ndarray") else 0


def is_table(value: object) -> bool:
    """Whether `value` is a data frame, or an array with other than one dimension."""
    return (
        getattr(value, "ndim", 1) != 1
        or is_from(value, "polars", "DataFrame", "LazyFrame")
        or isinstance(value, TableDict)
        or is_from(value, "pyarrow", "Table", "RecordBatch", "RecordBatchReader")
    )


def _arrow_or_iterable(column: Any, name: str, of_lists: bool) -> Any:
    """Checks that `column` is a single column, and returns it as Arrow data or an iterable."""
    kind = type(column).__name__
    if isinstance(column, str | bytes):
        raise TypeError(f"{name} must be a collection, not one {kind}; put it in a list")
    is_array = is_from(column, "numpy", "ndarray")
    if is_table(column) and not (of_lists and is_array and column.ndim in (2, 3)):
        raise TypeError(f"{name} must be one column, not a whole table; pass one of its columns")
    if is_array and array_size(column[:1]) > _SLICE:
        # Leave large rows as arrays, so that their size can be checked before they are converted.
        return iter(column)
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
        # pyarrow cannot cast a dictionary of string views.
        if re.match("dictionary<values=(large_)?(string|binary),", str(column.type)):
            column = column.cast(column.type.value_type)
        if not re.fullmatch("(large_)?(string|binary)(_view)?", str(column.type)):
            return _in_slices(column, lambda part: part.to_pylist())
        return (
            column
            if isinstance(column, Arrow)
            else import_module("pyarrow").chunked_array([column])
        )
    if is_from(column, "polars", "Series"):
        if str(column.dtype).startswith(("Categorical", "Enum")):
            column = column.cast(str)
        if str(column.dtype) not in ("String", "Binary"):
            return _in_slices(column, lambda part: part.to_list())
    if not is_iterable(column) and not isinstance(column, Arrow):
        raise TypeError(f"{name} must be a list or another collection, not {kind}")
    return column


def readable_targets(targets: Targets) -> object:
    """Returns None or a single board unchanged, and converts a column with `readable`."""
    return targets if isinstance(targets, str | bytes | None) else readable(targets, "targets")


def first_rows(column: object, count: int, name: str, *, of_lists: bool = False) -> Any:
    """A list of the first `count` rows. Arrow data that only the core can read stays whole."""
    rows = _arrow_or_iterable(column, name, of_lists)
    if not is_iterable(rows):
        return rows
    return [row.as_py() if hasattr(row, "as_py") else row for row in islice(rows, count)]


def _in_slices(array: Any, as_list: Callable[[Any], list[object]]) -> Iterable[object]:
    """Iterates by converting slices to lists. That is fast, and Ctrl-C works between slices."""
    return chain.from_iterable(as_list(array[i : i + _SLICE]) for i in range(0, len(array), _SLICE))
