"""Columns of pandas, polars, pyarrow and numpy: handing them to the core, and tables back.

None of the first three is a dependency. A value can be theirs only if they are already imported.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class _ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


Boards = Iterable[str | None] | _ArrowStream | _ArrowArray


def _is(value: object, library: str, *classes: str) -> bool:
    module = sys.modules.get(library)
    return module is not None and isinstance(value, tuple(getattr(module, c) for c in classes))


def readable(boards: Any) -> object:
    """The quickest form of a column that the core can read: Arrow data, or an iterable of str."""
    if isinstance(boards, str | bytes):
        kind = type(boards).__name__
        raise TypeError(f"boards must be a collection of str, not one {kind}; put it in a list")
    if getattr(boards, "ndim", 1) != 1 or _is(boards, "polars", "DataFrame", "LazyFrame"):
        raise TypeError(f"boards must be one column, not a {type(boards).__name__} of this shape")
    if _is(boards, "pandas", "Series", "Index"):
        # A Series offers Arrow even where that would copy it, or fail for want of pyarrow.
        is_arrow = isinstance(boards.array, sys.modules["pandas"].arrays.ArrowExtensionArray)
        return boards.array.__arrow_array__() if is_arrow else _in_slices(boards.array)
    # polars exports these two types in forms that are not text, or not valid Arrow.
    if _is(boards, "polars", "Series") and str(boards.dtype) in ("Object", "Null"):
        return iter(boards)
    if _is(boards, "numpy", "ndarray"):
        return _in_slices(boards)
    return boards


def _in_slices(array: Any) -> Iterable[object]:
    """`tolist` is much quicker than iterating, but cannot be interrupted."""

    def as_list(part: Any) -> Any:
        if part.dtype.kind == "S":
            return [row.decode(errors="replace") for row in part.tolist()]
        return part.tolist()

    size = 1 << 16
    return chain.from_iterable(as_list(array[i : i + size]) for i in range(0, len(array), size))


def table_like(source: Any, columns: dict[str, list[str | None] | NDArray[np.int64]]) -> Any:
    """A table of the library that `source` is from. In numeric columns, -1 becomes null."""
    if _is(source, "pandas", "Series", "Index"):
        import pandas as pd

        arrays = {
            name: pd.array(cells, dtype="string")
            if isinstance(cells, list)
            else pd.arrays.IntegerArray(cells, cells < 0)
            for name, cells in columns.items()
        }
        return pd.DataFrame(arrays, index=getattr(source, "index", None))
    if _is(source, "polars", "Series"):
        import polars as pl

        return pl.DataFrame(
            pl.Series(name, cells, dtype=pl.String)
            if isinstance(cells, list)
            else pl.Series(name, cells).replace(-1, None)
            for name, cells in columns.items()
        )
    if _is(source, "pyarrow", "Array", "ChunkedArray"):
        import pyarrow as pa

        return pa.table(
            {
                name: pa.array(cells, pa.string())
                if isinstance(cells, list)
                else pa.array(cells, mask=cells < 0)
                for name, cells in columns.items()
            }
        )
    return {name: _as_list(cells) for name, cells in columns.items()}


def _as_list(cells: list[str | None] | NDArray[np.int64]) -> list[Any]:
    if isinstance(cells, list):
        return cells
    values: list[int | None] = cells.tolist()
    for row in (cells < 0).nonzero()[0]:
        values[row] = None
    return values
