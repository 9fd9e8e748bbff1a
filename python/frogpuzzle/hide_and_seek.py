"""Hide and Seek: each second, move from `x` to `x - 1`, `x + 1` or `2x`, never below 0.

>>> hide_and_seek.solve(5, 17)
4
"""

from __future__ import annotations

from typing import SupportsIndex

from . import _core
from ._core import seek_solve as solve
from ._errors import InvalidInputError
from ._frames.columns import readable
from ._frames.order import check_paired
from ._libraries import np, npt

__all__ = ["count_solutions", "solve", "solve_many", "solve_path"]

_PAIRS_AT_ONCE = 1 << 16


def solve_path(start: SupportsIndex, target: SupportsIndex) -> list[int]:
    """Return the positions of one quickest route.

    Parameters
    ----------
    start : int
        The position at which the route starts, from 0 to 2**63 - 1.
    target : int
        The position to reach, in the same range.

    Returns
    -------
    list of int
        The position at each second, with both ends included.

    Raises
    ------
    InvalidInputError
        If a position is negative.
    TooLargeError
        If a position is 2**63 or more, or if the route has over 10,000,000 positions.

    Examples
    --------
    >>> hide_and_seek.solve_path(5, 17)
    [5, 4, 8, 16, 17]
    """
    return _core.seek_solve_path(start, target)


def count_solutions(start: SupportsIndex, target: SupportsIndex) -> int:
    """Return the number of different quickest routes.

    Parameters
    ----------
    start : int
        The position at which the route starts, from 0 to 2**63 - 1.
    target : int
        The position to reach, in the same range.

    Returns
    -------
    int
        The exact count. From 1 to 2, adding one and doubling count as two routes.

    Raises
    ------
    InvalidInputError
        If a position is negative.
    TooLargeError
        If a position is 2**63 or more.

    Examples
    --------
    >>> hide_and_seek.count_solutions(5, 17)
    2
    """
    return _core.seek_count_solutions(start, target)


def solve_many(starts: npt.ArrayLike, targets: npt.ArrayLike) -> npt.NDArray[np.int64]:
    """Return the fewest seconds for each pair of positions.

    Parameters
    ----------
    starts : array_like of int
        The positions at which the routes start, from 0 to 2**63 - 1.
    targets : array_like of int
        The positions to reach. The two arguments broadcast as in numpy, so either may be
        one number.

    Returns
    -------
    numpy.ndarray of int64
        The fewest seconds, in the broadcast shape.

    Raises
    ------
    InvalidInputError
        If a position is missing or negative, or if the shapes do not broadcast.
    TooLargeError
        If a position is 2**63 or more.

    Examples
    --------
    >>> hide_and_seek.solve_many(5, [17, 5, 0])
    array([4, 0, 5])
    """
    check_paired(starts=starts, targets=targets)
    left, right = _positions(starts, "start"), _positions(targets, "target")
    try:
        shape = np.broadcast_shapes(left.shape, right.shape)
    except ValueError:
        cause = f"starts of shape {left.shape} and targets of shape {right.shape} do not broadcast"
        raise InvalidInputError(cause) from None
    left, right = np.broadcast_to(left, shape), np.broadcast_to(right, shape)
    seconds = np.empty(left.size, np.int64)
    # Work in slices, so that broadcasting copies little and Ctrl-C is handled between them.
    for first in range(0, seconds.size, _PAIRS_AT_ONCE):
        part = slice(first, first + _PAIRS_AT_ONCE)
        seconds[part] = _core.seek_solve_many(left.flat[part], right.flat[part])
    return seconds.reshape(shape)


def _positions(values: npt.ArrayLike, name: str) -> npt.NDArray[np.int64]:
    # By default numpy would convert True to 1, and a list with a huge integer to floats.
    is_plain = hasattr(values, "__array__") or (
        isinstance(values, list | tuple | range) and set(map(type, values)) == {int}
    )
    array = np.asanyarray(values) if is_plain else np.ma.asarray(values, dtype=object)
    if (
        array.dtype.kind in "iu"
        and array.size
        and not np.ma.is_masked(array)
        and 0 <= int(array.min()) <= int(array.max()) < 2**63
    ):
        return np.asarray(array, np.int64)
    exact = array if hasattr(values, "__array__") else np.ma.asarray(values, dtype=object)
    return _core.seek_positions(readable(iter(exact.flat)), name).reshape(exact.shape)


def __dir__() -> list[str]:
    """Keeps what this module imports out of tab completion."""
    return __all__
