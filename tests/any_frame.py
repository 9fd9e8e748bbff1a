"""Helpers for tests that take any library's frame."""

import pandas as pd
import polars as pl
import pyarrow as pa


def as_dict(table):
    if isinstance(table, pd.DataFrame):
        return {name: [None if pd.isna(cell) else cell for cell in table[name]] for name in table}
    if isinstance(table, pl.DataFrame):
        return table.to_dict(as_series=False)
    return table.to_pydict() if isinstance(table, pa.Table) else table
