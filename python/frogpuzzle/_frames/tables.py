"""Returning results as a table of the library that the input came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import (
    Any,
    Concatenate,
    Literal,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
    cast,
    overload,
    runtime_checkable,
)

from frogpuzzle._libraries import is_from, np, npt

from .columns import Arrow
from .table_dict import TableDict

Errors = Literal["raise", "report"]
GradingErrors = Literal["raise", "stop"]
Lists = dict[str, list[Any]]
#: What the core returns. A column is a list of text, or an array with whether it is nullable. Flags
#: are `int8`, and in an array -1 or NaN stands for null.
Columns = dict[str, Any]
Frame = TypeVar("Frame", covariant=True)
P = ParamSpec("P")
#: Which rows are null, or None for a column that is not nullable.
_Nulls: TypeAlias = "npt.NDArray[np.bool_] | None"


@runtime_checkable
class Series(Protocol[Frame]):
    """A pandas or polars Series. `Frame` is the same library's DataFrame type."""

    def to_frame(self) -> Frame: ...


class TableFunction(Protocol[P]):
    """The type of a function whose result is a table of the same library as its first argument."""

    @overload
    def __call__(self, column: Series[Frame], /, *args: P.args, **kwargs: P.kwargs) -> Frame: ...
    @overload
    def __call__(self, column: Arrow, /, *args: P.args, **kwargs: P.kwargs) -> Any: ...
    @overload
    def __call__(self, column: Iterable[Any], /, *args: P.args, **kwargs: P.kwargs) -> Lists: ...
    @overload
    def __call__(self, /, **by_keyword: Any) -> Any: ...


def returns_table(function: Callable[Concatenate[Any, P], Any]) -> TableFunction[P]:
    """Tells a type checker what `function` returns. It changes nothing at run time."""
    return cast("TableFunction[P]", function)


def column_names(columns: Iterable[str] | None) -> list[str] | None:
    """The `columns` argument as a list. The core knows which names are valid."""
    if isinstance(columns, str):
        raise TypeError(
            "columns must be a list of names, not one str; leave it out for the defaults"
        )
    return (
        None
        if columns is None
        else [name if isinstance(name, str) else repr(name) for name in columns]
    )


def table_of_steps(
    source: Any, columns: Iterable[str] | None, compute: Callable[[list[str] | None], Columns]
) -> Any:
    """Like `table_like`, for a table with any number of rows for each row of `source`.

    `compute` gives the columns with the given names. A pandas table repeats the index of `source`,
    which takes the `attempt` column even if the caller did not ask for it.
    """
    names = column_names(columns)
    if not is_from(source, "pandas", "Series", "Index"):
        return table_like(source, compute(names))
    cells = compute(names and [*names, "attempt"])
    rows, _ = cells["attempt"] if names is None or "attempt" in names else cells.pop("attempt")
    return table_like(source, cells, rows)


def table_like(source: Any, columns: Columns, rows: npt.NDArray[np.int64] | None = None) -> Any:
    """Builds a table from `columns`, using the library that `source` comes from.

    `rows` has the row of `source` that each of its rows belongs to, if they are not one to one.
    """

    def convert(of_text: Callable[..., object], of_numbers: Callable[..., object]) -> Columns:
        return {
            name: of_text(cells) if isinstance(cells, list) else of_numbers(*_with_nulls(*cells))
            for name, cells in columns.items()
        }

    if is_from(source, "pandas", "Series", "Index"):
        import pandas as pd

        masked = {
            "b": pd.arrays.BooleanArray,
            "i": pd.arrays.IntegerArray,
            "f": pd.arrays.FloatingArray,
        }
        # With the "string" type, `column != "x"` would be missing for a null, and a filter would
        # drop that row. The default type for text keeps it.
        text = pd.Series([""]).dtype
        series = convert(
            # A column of errors is mostly all null, which pandas would convert slowly.
            lambda cells: pd.Series(
                cells if any(cells) or "" in cells else None, range(len(cells)), text
            ),
            lambda cells, nulls: cells if nulls is None else masked[cells.dtype.kind](cells, nulls),
        )
        frame = pd.DataFrame(series)
        index = getattr(source, "index", pd.RangeIndex(len(source)))
        frame.index = index if rows is None else index.take(rows)
        return frame
    if is_from(source, "polars", "Series"):
        import polars as pl

        return pl.DataFrame(
            convert(
                lambda cells: pl.Series(cells, dtype=pl.String),
                lambda cells, nulls: pl.Series(cells).scatter(_rows_of(nulls), None),
            )
        )
    if is_from(source, "pyarrow", "Array", "ChunkedArray"):
        import pyarrow as pa

        return pa.table(
            convert(
                lambda cells: pa.array(cells, pa.string()),
                lambda cells, nulls: pa.array(cells, mask=nulls),
            )
        )
    return TableDict(convert(lambda cells: cells, _as_list))


def _with_nulls(cells: npt.NDArray[Any], is_nullable: bool) -> tuple[npt.NDArray[Any], _Nulls]:
    return cells > 0 if cells.dtype == np.int8 else cells, ~(cells >= 0) if is_nullable else None


def _rows_of(nulls: _Nulls) -> list[int]:
    return [] if nulls is None else nulls.nonzero()[0].tolist()


def _as_list(cells: npt.NDArray[Any], nulls: _Nulls) -> list[Any]:
    values: list[Any] = cells.tolist()
    for row in _rows_of(nulls):
        values[row] = None
    return values
