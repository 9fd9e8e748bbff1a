"""Results as a table of the caller's own library."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, TypeVar

from ._errors import InvalidInputError
from ._libraries import is_from, np, npt

Errors = Literal["raise", "report"]
Lists = dict[str, list[Any]]
Frame = TypeVar("Frame", covariant=True)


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


def reports_errors(errors: Errors) -> bool:
    if errors not in ("raise", "report"):
        raise InvalidInputError(f'errors must be "raise" or "report", not {errors!r}')
    return errors == "report"


def table_like(source: Any, columns: dict[str, list[str | None] | npt.NDArray[np.int64]]) -> Any:
    """A table of the library that `source` is from. In numeric columns, -1 becomes null."""
    if is_from(source, "pandas", "Series", "Index"):
        import pandas as pd

        arrays = {
            name: pd.array(cells, dtype="string")
            if isinstance(cells, list)
            else pd.arrays.IntegerArray(cells, cells < 0)
            for name, cells in columns.items()
        }
        return pd.DataFrame(arrays, index=getattr(source, "index", None))
    if is_from(source, "polars", "Series"):
        import polars as pl

        return pl.DataFrame(
            pl.Series(name, cells, dtype=pl.String)
            if isinstance(cells, list)
            else pl.Series(name, cells).replace(-1, None)
            for name, cells in columns.items()
        )
    if is_from(source, "pyarrow", "Array", "ChunkedArray"):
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


def _as_list(cells: list[str | None] | npt.NDArray[np.int64]) -> list[Any]:
    if isinstance(cells, list):
        return cells
    values: list[int | None] = cells.tolist()
    for row in (cells < 0).nonzero()[0]:
        values[row] = None
    return values
