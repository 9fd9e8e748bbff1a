"""Returning results as a table of the library that the input came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import (
    Any,
    Concatenate,
    Literal,
    ParamSpec,
    Protocol,
    TypeVar,
    cast,
    overload,
    runtime_checkable,
)

from frogpuzzle._libraries import is_from, np, npt

from . import builders
from .columns import Arrow

Errors = Literal["raise", "report"]
GradingErrors = Literal["raise", "stop"]
Lists = dict[str, list[Any]]
#: What the core returns. A column is a list of text, or an array with whether it is nullable. Flags
#: are `int8`, and in an array -1 or NaN stands for null.
Columns = dict[str, Any]
Frame = TypeVar("Frame", covariant=True)
P = ParamSpec("P")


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

    `compute` gives the columns with the given names. A pandas table repeats the index of `source`.
    That requires the `attempt` column, so it is computed even if the caller did not ask for it.
    """
    names = column_names(columns)
    if not is_from(source, "pandas", "Series", "Index"):
        return table_like(source, compute(names))
    if not names or "attempt" in names:
        cells = compute(names)
        rows, _ = cells["attempt"]
    else:
        cells = compute([*names, "attempt"])
        rows, _ = cells.pop("attempt")
    return table_like(source, cells, rows)


def table_like(source: Any, columns: Columns, rows: npt.NDArray[np.int64] | None = None) -> Any:
    """Builds a table from `columns`, using the library that `source` comes from.

    `rows` has the row of `source` that each of its rows belongs to, if they are not one to one.
    """
    decoded = {name: _decoded(cells) for name, cells in columns.items()}
    if is_from(source, "pandas", "Series", "Index"):
        return builders.pandas_frame(decoded, source, rows)
    if is_from(source, "polars", "Series"):
        return builders.polars_frame(decoded)
    if is_from(source, "pyarrow", "Array", "ChunkedArray"):
        return builders.arrow_table(decoded)
    return builders.dict_of_lists(decoded)


def _decoded(cells: Any) -> builders.Column:
    """Turns the core's encoding of flags and nulls, which `Columns` describes, into numpy's."""
    if isinstance(cells, list):
        return cells
    values, is_nullable = cells
    # This comparison is false for both -1 and NaN.
    nulls = ~(values >= 0) if is_nullable else None
    return builders.Numbers(values > 0 if values.dtype == np.int8 else values, nulls)
