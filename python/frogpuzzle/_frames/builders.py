"""One function for each library, which builds its kind of table from the same columns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from frogpuzzle._libraries import np, npt

from .table_dict import TableDict


@dataclass(frozen=True)
class Numbers:
    """A column of flags, integers or real numbers."""

    values: npt.NDArray[Any]
    #: Which rows are null, or None for a column that cannot have nulls.
    nulls: npt.NDArray[np.bool_] | None

    def null_rows(self) -> list[int]:
        return [] if self.nulls is None else self.nulls.nonzero()[0].tolist()


#: A column of text is a list, with None for a null.
Column = Numbers | list[str | None]


def pandas_frame(
    columns: dict[str, Column], source: Any, rows: npt.NDArray[np.int64] | None
) -> Any:
    """The frame gets the index of `source`, or only the entries at `rows` if those are given."""
    import pandas as pd

    nullable_arrays = {
        "b": pd.arrays.BooleanArray,
        "i": pd.arrays.IntegerArray,
        "f": pd.arrays.FloatingArray,
    }
    # With the "string" type, `column != "x"` would be missing for a null, and a filter would drop
    # that row. The default type for text keeps it.
    text_type = pd.Series([""]).dtype
    arrays: dict[str, Any] = {}
    for name, column in columns.items():
        if isinstance(column, list):
            # A column of errors is usually all null, which pandas would convert slowly.
            has_text = any(column) or "" in column
            arrays[name] = pd.Series(column if has_text else None, range(len(column)), text_type)
        elif column.nulls is None:
            arrays[name] = column.values
        else:
            arrays[name] = nullable_arrays[column.values.dtype.kind](column.values, column.nulls)
    frame = pd.DataFrame(arrays)
    # `source` may itself be an Index, which has none.
    index = getattr(source, "index", pd.RangeIndex(len(source)))
    frame.index = index if rows is None else index.take(rows)
    return frame


def polars_frame(columns: dict[str, Column]) -> Any:
    import polars as pl

    series = {}
    for name, column in columns.items():
        if isinstance(column, list):
            series[name] = pl.Series(column, dtype=pl.String)
        else:
            series[name] = pl.Series(column.values).scatter(column.null_rows(), None)
    return pl.DataFrame(series)


def arrow_table(columns: dict[str, Column]) -> Any:
    import pyarrow as pa

    arrays = {}
    for name, column in columns.items():
        if isinstance(column, list):
            arrays[name] = pa.array(column, pa.string())
        else:
            arrays[name] = pa.array(column.values, mask=column.nulls)
    return pa.table(arrays)


def dict_of_lists(columns: dict[str, Column]) -> TableDict:
    table = TableDict()
    for name, column in columns.items():
        if isinstance(column, list):
            table[name] = column
        else:
            table[name] = column.values.tolist()
            for row in column.null_rows():
                table[name][row] = None
    return table
