import dataclasses
import pickle

import numpy as np
import pytest
from cases import KNOWN_CENSUS, ROOT

import frogpuzzle as fp


@pytest.fixture(scope="module")
def curve():
    return fp.estimate(24, seed=1)


@pytest.mark.parametrize("length", [1, 2, 9, 20])
def test_a_short_length_is_exact(length):
    counts = KNOWN_CENSUS[length]
    assert fp.estimate(length) == fp.Estimate(length, sum(counts), counts, [0] * len(counts))


def test_it_is_near_the_census_and_exact_at_both_ends(curve):
    census = fp.distribution(24)
    assert (curve.length, curve.total) == (24, census.total)
    assert {type(number) for number in curve.counts + curve.errors} == {float}
    assert [bool(error) for error in curve.errors] == [False] * 13 + [True] * 11 + [False] * 2
    for count, error, truth in zip(curve.counts, curve.errors, census.counts, strict=True):
        assert abs(count - truth) <= 4 * error


@pytest.mark.slow
def test_length_100_has_every_difficulty_within_the_errors_that_the_manual_states():
    curve = fp.estimate(100, seed=1)
    relative = np.divide(curve.errors, curve.counts)
    assert len(relative) == 121
    assert (relative[:111].max() < 0.05, relative[111:].max() < 0.25) == (True, True)
    assert (curve.counts[:13], curve.counts[120]) == (fp.distribution(100, 13).counts, 156_370)
    assert sum(curve.counts) == pytest.approx(curve.total, rel=0.005)
    # From an exact count that is too slow to be part of an estimate.
    assert abs(curve.counts[119] - 8_485_941_088) < 3 * curve.errors[119]


def test_a_seed_fixes_it_on_any_number_of_threads(curve):
    assert fp.estimate(24, seed=1, threads=1) == curve != fp.estimate(24, seed=(1, 24))


def test_it_is_frozen_and_pickles(curve):
    stored = pickle.dumps(curve)
    assert (pickle.loads(stored), b"frogpuzzle._" in stored) == (curve, False)
    with pytest.raises(dataclasses.FrozenInstanceError):
        curve.total = 1


def test_a_stored_estimate_still_opens():
    stored = (ROOT / "tests/data/estimate-0.2.0.pickle").read_bytes()
    assert pickle.loads(stored) == fp.Estimate(5, 80, [55.0, 17.0, 8.0], [0.0, 2.0, 0.0])


def test_every_form_says_that_it_is_an_estimate(curve):
    forms = [str(curve), repr(curve), curve._repr_svg_(), curve._repr_html_()]
    assert all("Estimate" in form for form in forms)
    rows = [line.split() for line in str(curve).splitlines()[2:]]
    assert [row[-2] == "exact" for row in rows] == [not error for error in curve.errors]


def test_its_plot_says_so_too(curve):
    pytest.importorskip("matplotlib")
    assert "Estimate" in curve.plot().get_title()


def test_bad_efforts():
    with pytest.raises(fp.InvalidInputError, match="effort must be at least 1"):
        fp.estimate(30, effort=0)
    with pytest.raises(TypeError, match="effort must be an integer"):
        fp.estimate(30, effort=0.5)
