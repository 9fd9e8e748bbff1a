"""The search of the whole line is in the Rust tests; these cover the way in and out of Python."""

from itertools import pairwise

import numpy as np
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp
from frogpuzzle import hide_and_seek as seek

LAST = 2**63 - 1


@given(st.integers(0, 3000), st.integers(0, 100_000))
def test_answers_and_paths_equal_the_recursion(start, target):
    path = seek.solve_path(start, target)
    assert seek.solve(start, target) == oracle.hide_and_seek(start, target) == len(path) - 1
    assert (path[0], path[-1]) == (start, target)
    assert all(b in (a - 1, a + 1, 2 * a) and b >= 0 for a, b in pairwise(path))


def test_counts_and_edges():
    assert [seek.count_solutions(*pair) for pair in [(1, 2), (7, 7), (9, 0), (0, 2)]] == [
        2,
        1,
        1,
        2,
    ]
    assert seek.solve_many([LAST, 1], [0, LAST]).tolist() == [LAST, 64]
    assert seek.solve_path(2**62, np.uint64(LAST)) == [2**62, 2**63, LAST]


def test_solve_many_broadcasts():
    starts, targets = np.arange(700, dtype=np.uint16)[:, None], np.arange(1200)[::-2]
    seconds = seek.solve_many(starts, targets)
    assert seconds.dtype == np.int64
    assert seconds.tolist() == [[seek.solve(a, b) for b in targets] for a in starts[:, 0]]
    assert (seek.solve_many(5, 17).shape, seek.solve_many(5, 17).item()) == ((), 4)
    assert seek.solve_many([], 3).shape == (0,)
    with pytest.raises(fp.InvalidInputError, match="do not broadcast"):
        seek.solve_many([1, 2], [1, 2, 3])


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (-1, fp.InvalidInputError),
        (2**63, fp.TooLargeError),
        (10**30, fp.TooLargeError),
        (1.0, TypeError),
        (None, TypeError),
    ],
)
def test_bad_positions(value, error):
    for work in (seek.solve, seek.solve_path, seek.count_solutions):
        with pytest.raises(error, match="start must"):
            work(value, 1)
    with pytest.raises(
        fp.InvalidInputError if value is None else error, match="row 1: target must"
    ):
        seek.solve_many(1, [1, value])
