"""Refusing input whose order is missing or doubtful, wherever the order decides the result."""

from collections.abc import KeysView, Mapping, Set
from itertools import pairwise

from frogpuzzle._errors import InvalidInputError
from frogpuzzle._libraries import is_from


def check_ordered(name: str, value: object) -> None:
    """Refuses a set, which has no order, and a mapping, whose keys would be taken for its items."""
    if isinstance(value, Mapping):
        raise TypeError(f"{name} must be in order, not a mapping; pass a list of its values")
    if isinstance(value, Set) and not isinstance(value, KeysView):
        raise TypeError(f"{name} must be in order, not a set; pass a list")


def check_paired(**columns: object) -> None:
    """Checks columns that are about to be paired by position. None and a string are not columns."""
    given = {
        name: column
        for name, column in columns.items()
        if not isinstance(column, str | bytes | None)
    }
    for name, column in given.items() if len(given) > 1 else ():
        check_ordered(name, column)
    indexes = [
        (name, column.index)  # type: ignore[attr-defined]
        for name, column in given.items()
        if is_from(column, "pandas", "Series", "DataFrame")
    ]
    for (first, index), (second, other) in pairwise(indexes):
        # `equals` alone is false for equal labels of different types, such as int64 and Int64.
        if not (index.equals(other) or index.astype(object).equals(other.astype(object))):
            raise InvalidInputError(
                f"{first} and {second} have different indexes, so it is unclear which rows belong "
                f"together; pass {second}.reindex({first}.index) to pair them by label, or "
                f"{second}.to_numpy() to pair them by position"
            )
