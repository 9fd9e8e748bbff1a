"""Helpers for tests that take any library's frame."""

from needs import pa, pd, pl


def as_dict(table):
    if isinstance(table, pd.DataFrame):
        return {name: [None if pd.isna(cell) else cell for cell in table[name]] for name in table}
    if isinstance(table, pl.DataFrame):
        return table.to_dict(as_series=False)
    return table.to_pydict() if isinstance(table, pa.Table) else table
