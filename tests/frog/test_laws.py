"""The laws as users meet them, and the manual's measurements beside them."""

import random
import re
from math import pi, sqrt

import numpy as np
import oracle
import pytest
from cases import KNOWN_CENSUS, KNOWN_HARDEST, ROOT
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

PAGE = (ROOT / "docs/laws.md").read_text("utf-8")


def test_the_most_moves_equal_the_known_ones():
    for length, counts in KNOWN_CENSUS.items():
        assert fp.most_moves(length) == len(counts) - 1
    for length, (moves, _) in KNOWN_HARDEST.items():
        assert fp.most_moves(length) == moves


@pytest.mark.parametrize("length", range(1, 8))
def test_the_diameter_equals_search(length):
    truth = max(max(oracle.search([start]).values()) for start in oracle.all_boards(length))
    assert fp.diameter(length) == truth


@given(st.integers(7, 40) | st.integers(7, 10**40))
def test_the_formulas_hold_at_any_length(n):
    assert fp.most_moves(n) == n - 3 + (n - 1) // 8 + (n - 7) // 8
    assert fp.diameter(n) == 5 * n // 2 - 1


@given(st.integers(1, 300), st.integers(0))
def test_no_board_and_no_pair_breaks_a_law(length, seed):
    board, target = (fp.sample(length, 1, seed=(seed, side))[0] for side in range(2))
    assert fp.solve(board, None) <= fp.most_moves(length)
    assert fp.solve(board, None, target=target) <= fp.diameter(length)


def test_a_length_may_be_any_integer_type():
    assert (fp.most_moves(np.int64(100)), fp.diameter(np.uint8(100))) == (120, 249)


@pytest.mark.parametrize("uniform", [True, False])
@pytest.mark.parametrize(
    ("length", "n", "moves", "most"),
    [(1, 1, 1, 0), (129, 1, 158, 157), (1000, 1, 1300, 1245), (10**7, 10**9, 10**8, 12_499_995)],
)
def test_a_difficulty_that_cannot_exist_is_refused_with_the_most(length, n, moves, most, uniform):
    with pytest.raises(fp.InvalidInputError, match=f"impossible: .* the most .* is {most}$"):
        fp.sample(length, n, moves=moves, uniform=uniform)
    assert list(fp.boards(length, moves=moves)) == fp.sample(length, 0, moves=moves) == []


@pytest.mark.slow
def test_the_numbers_of_hardest_boards_follow_the_stated_pattern():
    for length in range(16, 129):
        k, rest = divmod(length, 8)
        if rest <= 2:
            assert len(fp.hardest(length)) == [(k**3 + 6 * k**2 + 17 * k - 18) / 3, 1, 2][rest]


def formula(n, frog):
    d = min(frog, n - 1 - frog)
    return 121 / 126 * n + 253 / 819 * d - sqrt(pi / 2 * (41 / 81 * (n - d) + 17 / 169 * d))


def test_the_formula_is_too_high_on_short_boards():
    assert all(formula(20, frog) >= 1.25 * mean_moves(20, frog, 20_000) for frog in (0, 5, 10))


def mean_moves(length, frog, n):
    rng = random.Random(f"{length} {frog}")
    rows = ("".join(rng.choices("BW", k=length - 1)) for _ in range(n))
    return fp.solve_many((f"{row[:frog]}F{row[frog:]}" for row in rows), None).mean()


@pytest.mark.slow
def test_the_manuals_table_of_typical_boards_is_true():
    rows = re.findall(r"^\| ([\d,]+) \| ([\d,]+) \| ([\d,.]+) \| ([\d,.]+) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 9
    for row in rows:
        length, frog, measured, rule = (float(cell.replace(",", "")) for cell in row)
        assert rule == round(formula(length, frog))
        assert 2 <= formula(length, frog) - measured <= (28 if frog == length / 2 else 5)
        mean = mean_moves(int(length), int(frog), 2000)
        assert mean == pytest.approx(measured, abs=0.5 + sqrt(length) / 15)


def test_the_frogs_position_explains_half_of_the_variance_at_100_cells():
    table = fp.analyze(fp.sample(100, 200_000, seed=(1, 100)), columns=["frog", "moves"])
    frog, moves = np.array(table["frog"]), np.array(table["moves"])
    means = np.bincount(frog, moves) / np.bincount(frog)
    assert np.ptp(means) == pytest.approx(13, abs=0.7)
    assert means[frog].var() / moves.var() == pytest.approx(0.5, abs=0.03)


def test_the_moves_per_cell_of_long_boards_are_nearly_uniform():
    per_cell = np.sort(fp.solve_many(fp.sample(100_000, 1000, seed=2))) / 100_000
    uniform = np.linspace(121 / 126, 121 / 126 + 253 / 1638, 1000)
    # A bell curve with the same mean and spread would be off by 0.06 at its ends.
    assert np.abs(per_cell - uniform).max() < 0.012
