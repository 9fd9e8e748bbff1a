"""Results as a table of the caller's own library."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from ._errors import InvalidInputError
from ._libraries import is_from, np, npt

Errors = Literal["raise", "report"]
Lists = dict[str, list[Any]]
Frame = TypeVar("Frame", covariant=True)


@runtime_checkable
class Series(Protocol[Frame]):
    """A column of pandas or polars, with the type of that library's table."""

    def to_frame(self) -> Frame: ...


def chosen(names: Iterable[str], known: Sequence[str], argument: str) -> list[str]:
    """The columns that the caller named, each once."""
    columns, choices = list(dict.fromkeys(names)), f"choose from {', '.join(known)}"
    for name in columns:
        if name not in known:
            raise InvalidInputError(f"unknown column {name!r}; {choices}")
    if not columns:
        raise InvalidInputError(f"{argument} is empty; {choices}")
    return columns


def wanted_columns(
    columns: Iterable[str] | None, default: Sequence[str], extra: Sequence[str]
) -> list[str]:
    """What a `columns` argument asks for. The `extra` ones come only if they are named."""
    if isinstance(columns, str):
        raise TypeError(f"columns must be a list of names, such as [{columns!r}]")
    return chosen(default if columns is None else columns, [*default, *extra], "columns")


def check_errors(errors: str, *choices: str) -> None:
    if errors not in choices:
        *first, last = (f'"{choice}"' for choice in choices)
        raise InvalidInputError(f"errors must be {', '.join(first)} or {last}, not {errors!r}")


def table_like(
    source: Any,
    columns: dict[str, list[str | None] | npt.NDArray[np.int64]],
    flags: Sequence[str] = (),
) -> Any:
    """A table of the library that `source` is from.

    In numeric columns -1 becomes null, and in those named by `flags` 0 and 1 become bool.
    """

    def made(of_text: Callable[..., object], of_numbers: Callable[..., object]) -> dict[str, Any]:
        return {
            name: of_text(cells)
            if isinstance(cells, list)
            else of_numbers(cells > 0 if name in flags else cells, cells < 0)
            for name, cells in columns.items()
        }

    if is_from(source, "pandas", "Series", "Index"):
        import pandas as pd

        kinds = {"b": pd.arrays.BooleanArray, "i": pd.arrays.IntegerArray}
        arrays = made(
            # A column of errors is mostly all null, which pandas converts slowly.
            lambda cells: (
                pd.array(cells, dtype="string")
                if any(cells)
                else pd.array([None], dtype="string").repeat(len(cells))
            ),
            lambda cells, nulls: kinds[cells.dtype.kind](cells, nulls),
        )
        return pd.DataFrame(arrays, index=getattr(source, "index", None))
    if is_from(source, "polars", "Series"):
        import polars as pl

        return pl.DataFrame(
            made(
                lambda cells: pl.Series(cells, dtype=pl.String),
                lambda cells, nulls: pl.Series(cells).scatter(nulls.nonzero()[0], None),
            )
        )
    if is_from(source, "pyarrow", "Array", "ChunkedArray"):
        import pyarrow as pa

        return pa.table(
            made(
                lambda cells: pa.array(cells, pa.string()),
                lambda cells, nulls: pa.array(cells, mask=nulls),
            )
        )
    return made(lambda cells: cells, _as_list)


def _as_list(cells: npt.NDArray[Any], nulls: npt.NDArray[np.bool_]) -> list[Any]:
    values: list[Any] = cells.tolist()
    for row in nulls.nonzero()[0].tolist():
        values[row] = None
    return values
