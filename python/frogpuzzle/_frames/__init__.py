"""Columns in and tables out, for pandas, polars, pyarrow, numpy and plain Python."""
