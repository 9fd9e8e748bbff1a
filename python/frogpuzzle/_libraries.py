"""Referring to other libraries and their types without importing them up front."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["axes", "futures", "is_from", "np", "npt", "pd", "pl"]


def is_from(value: object, library: str, *classes: str) -> bool:
    """Whether `value` is an instance of one of the named `classes` of `library`.

    It compares names, since the library may be absent, or half imported by another thread.
    """
    return any(
        kind.__name__ in classes and kind.__module__.partition(".")[0] == library
        for kind in type(value).__mro__
    )


class _Lazy:
    """A module that is imported on first use, even if that is by `typing.get_type_hints`."""

    def __init__(self, name: str, *, for_hints_only: bool = False) -> None:
        self._name = name
        self._for_hints_only = for_hints_only

    def __getattr__(self, name: str) -> Any:
        try:
            return getattr(import_module(self._name), name)
        except ImportError:
            if self._for_hints_only:
                return Any
            raise


if TYPE_CHECKING:
    from concurrent import futures

    import numpy as np
    import numpy.typing as npt
    import pandas as pd
    import polars as pl
    from matplotlib import axes
else:
    futures, np, npt = map(_Lazy, ("concurrent.futures", "numpy", "numpy.typing"))
    axes, pd, pl = (
        _Lazy(name, for_hints_only=True) for name in ("matplotlib.axes", "pandas", "polars")
    )
