"""Distributions as data: what the three kinds share."""

from decimal import Decimal
from fractions import Fraction
from itertools import accumulate

import needs
import numpy as np
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from needs import pd, pl

import frogpuzzle as fp
from frogpuzzle import two_coins

# Ten of its fifteen placements can be solved.
PARTLY = two_coins.Distribution([0, 5, 3, 2], 5)


@pytest.mark.parametrize("length", [1, 4, 11])
def test_statistics_equal_those_of_every_board(length):
    moves = np.array(list(oracle.fewest_moves(length).values()))
    for census in (fp.distribution(length), fp.estimate(length)):
        assert census.shares == (np.bincount(moves) / len(moves)).tolist()
        assert (census.mean, census.std) == pytest.approx((moves.mean(), moves.std()))
        for q in (0, 0.01, 0.5, 0.875, 0.876, 0.99, 1):
            assert census.quantile(q) == np.quantile(moves, q, method="inverted_cdf")


@given(st.lists(st.integers(0, 9), min_size=1, max_size=8).filter(any))
def test_each_running_share_is_the_quantile_of_its_own_difficulty(counts):
    census = fp.Distribution(9, counts, 0)
    for moves, count in enumerate(counts):
        if count:
            assert census.quantile(sum(counts[: moves + 1]) / sum(counts)) == moves


def test_a_limit_hides_only_what_it_must():
    whole, cut = fp.distribution(20), fp.distribution(20, limit=10)
    assert (cut.mean, cut.std, cut.shares) == (None, None, whole.shares[:10])
    assert [cut.quantile(q) for q in (0.1, 0.178, 0.179, 1)] == [whole.quantile(0.1), 9, None, None]
    assert fp.distribution(5, limit=0).quantile(0) is None
    assert fp.distribution(5, limit=9).std == fp.distribution(5).std


def test_the_top_quantile_is_the_most_moves_however_few_need_them():
    assert fp.Estimate(100, 10**31, [1e31, 1e9, 1.0], [1e28, 1e7, 0]).quantile(1) == 2
    assert fp.Distribution(100, [10**31], 1).quantile(1) is None


def test_coins_that_cannot_be_solved_count_in_shares_but_not_in_the_mean():
    solvable = [1] * 5 + [2] * 3 + [3] * 2
    assert (PARTLY.mean, PARTLY.std) == pytest.approx((np.mean(solvable), np.std(solvable)))
    assert PARTLY.shares == [0, 5 / 15, 3 / 15, 2 / 15]
    assert [PARTLY.quantile(q) for q in (0, 0.5, 2 / 3, 0.7)] == [1, 2, 3, None]
    empty = two_coins.distribution("#")
    assert (empty.mean, empty.std, empty.quantile(0.5), any(empty.shares)) == (*[None] * 3, False)


@pytest.mark.parametrize("q", [-0.1, 50, float("nan")])
def test_a_quantile_is_a_share(q):
    with pytest.raises(fp.InvalidInputError, match="from 0 to 1"):
        fp.distribution(4).quantile(q)


@needs.frames
def test_frames_of_several_lengths_and_kinds_concatenate():
    curve = fp.estimate(23, seed=1)
    kinds = [fp.distribution(4), fp.distribution(1000, 1), fp.distribution(3, 0), curve]
    polars = pl.concat([kind.to_polars() for kind in kinds], how="diagonal")
    pandas = pd.concat([kind.to_pandas() for kind in kinds])
    assert polars.columns == list(pandas) == ["length", "moves", "boards", "share", "error"]
    assert polars.dtypes == [pl.Int64] * 2 + [pl.Float64] * 3
    assert list(map(str, pandas.dtypes)) == ["int64", "Int64"] + ["float64"] * 3
    assert curve.to_pandas().to_numpy().dtype == kinds[0].to_pandas().to_numpy().dtype == float
    assert polars.rows() == [
        tuple(None if pd.isna(cell) else cell for cell in row)
        for row in pandas.astype(object).values
    ]
    assert polars.rows()[3:5] == [(1000, None, 1000 * 2.0**999, 1, None), (3, None, 12, 1, None)]
    assert polars["error"][5:].to_list() == curve.errors
    assert pl.concat([kind.to_polars() for kind in kinds[:3]]).shape == (5, 4)


@needs.frames
def test_the_frame_of_two_coins():
    assert (
        PARTLY.to_polars().columns
        == list(PARTLY.to_pandas())
        == [
            "presses",
            "placements",
            "share",
        ]
    )
    assert PARTLY.to_polars().rows()[-2:] == [(3, 2, 2 / 15), (None, 5, 5 / 15)]


@pytest.mark.parametrize("length", [9, 11, 13])
def test_a_cumulative_share_is_its_own_quantile_exactly_and_as_a_float(length):
    census = fp.distribution(length)
    for moves, below in enumerate(accumulate(census.counts[:-1])):
        share = Fraction(below, census.total)
        assert census.quantile(share) == census.quantile(float(share)) == moves
        assert census.quantile(share + Fraction(1, 10**30)) == moves + 1
    assert two_coins.Distribution([0, 1, 9], 0).quantile(Decimal("0.1")) == 1
