"""The short-sighted player's chance, against its definition."""

import random
from fractions import Fraction
from functools import cache

import numpy as np
import oracle
import pytest
from cases import KNOWN_CHANCES, boards
from hypothesis import given
from hypothesis import strategies as st
from needs import pl

import frogpuzzle as fp


@cache
def choices(board, lookahead):
    """The boards that the player may go to, found by trying every sequence of moves."""

    def scores(board, length):
        yield oracle.inner_whites(board), length
        for after in oracle.neighbors(board).values() if length < lookahead else ():
            yield from scores(after, length + 1)

    options = oracle.neighbors(board).values()
    best = {after: min(scores(after, 1)) if lookahead else 0 for after in options}
    return [after for after in best if best[after] == min(best.values())]


@cache
def plain_chance(board, lookahead, moves_left):
    if oracle.inner_whites(board) == 0 or moves_left == 0:
        return Fraction(oracle.inner_whites(board) == 0)
    options = choices(board, lookahead)
    return sum(plain_chance(after, lookahead, moves_left - 1) for after in options) / len(options)


@pytest.mark.parametrize("lookahead", range(5))
@pytest.mark.parametrize("spare", [0, 1, 4])
def test_every_short_board_equals_a_plain_recursion(lookahead, spare):
    fewest = {board: k for n in range(1, 9) for board, k in oracle.fewest_moves(n).items()}
    truth = [plain_chance(board, lookahead, moves + spare) for board, moves in fewest.items()]
    found = fp.success_chance(fewest, lookahead=lookahead, spare=spare)
    assert found.tolist() == pytest.approx(truth, rel=1e-13, abs=0)
    assert (found == 1).tolist() == [chance == 1 for chance in truth]


def test_known_chances():
    for board, lookahead, spare, chance in KNOWN_CHANCES:
        (found,) = fp.success_chance([board], lookahead=lookahead, spare=spare)
        assert found == pytest.approx(chance, rel=1e-11, abs=0)


def test_the_chance_is_zero_for_most_long_boards():
    assert round((fp.success_chance(fp.sample(100, 3000, seed=1)) == 0).mean(), 2) == 0.97


def test_the_boards_of_twelve_cells_and_six_moves():
    column = list(fp.boards(12, moves=6))
    means = [round(fp.success_chance(column, lookahead=n).mean(), 4) for n in range(7)]
    assert means == [0.0054, 0.3299, 0.6103, 0.7004, 0.7810, 0.8574, 1]
    chances = fp.success_chance(column)
    assert (len(column), sum(chances == 0), sum(chances == 1)) == (4518, 46, 852)


@pytest.mark.parametrize(("length", "lookahead"), [(9, 0), (30, 2), (45, 3)])
def test_a_simulation_agrees_within_its_error(length, lookahead):
    rng, games, column = random.Random(1), 400, fp.sample(length, 200, seed=1)
    chances = fp.success_chance(column, lookahead=lookahead)

    def wins(board):
        for _ in range(fp.solve(board, None) + 4):
            board = rng.choice(choices(board, lookahead)) if oracle.inner_whites(board) else board
        return oracle.inner_whites(board) == 0

    # A chance near one half tests the most.
    for row in np.argsort(abs(chances - 0.5))[:3]:
        chance, share = chances[row], sum(wins(column[row]) for _ in range(games)) / games
        assert 0.02 < chance < 0.98
        assert abs(share - chance) < 4 * (chance * (1 - chance) / games) ** 0.5


@given(boards(127), st.integers(1, 4), st.integers(0, 5))
def test_a_mirror_image_has_the_same_chance_and_more_spare_never_lowers_it(board, lookahead, spare):
    chance, image = fp.success_chance([board, board[::-1]], lookahead=lookahead, spare=spare)
    (patient,) = fp.success_chance([board], lookahead=lookahead, spare=spare + 1)
    assert 0 <= chance == image <= patient * (1 + 1e-13) <= 1 + 1e-13


@pytest.mark.parametrize("moves", range(1, 9))
def test_a_player_who_sees_the_end_is_certain(moves):
    column = fp.sample(40, 30, moves=moves, seed=1)
    for lookahead in {moves, 8}:
        assert set(fp.success_chance(column, lookahead=lookahead, spare=0)) == {1}


def test_threads_and_the_kind_of_column_change_no_bit(capsys):
    column = fp.sample(24, 3000, seed=1)
    chances = fp.success_chance(pl.Series(column), threads=1, progress=True)
    assert (chances.dtype, chances.tobytes()) == (np.float64, fp.success_chance(column).tobytes())
    assert "success_chance: 100%" in capsys.readouterr().err
    assert fp.success_chance([]).shape == (0,)


@pytest.mark.parametrize(
    ("board", "options", "kind", "message"),
    [
        ("F" + "W" * 128, {}, fp.TooLargeError, "^row 1: .* at most 128 cells"),
        ("FX", {}, fp.InvalidInputError, "^row 1, position 1"),
        ("F", {"lookahead": 9}, fp.TooLargeError, "at most 8"),
        ("F", {"spare": -1}, fp.InvalidInputError, "spare must not be negative"),
        ("F", {"spare": None}, TypeError, "spare must be an integer"),
        (
            "BWWB" * 9 + "F",
            {"lookahead": 0, "spare": 30},
            fp.TooLargeError,
            "^row 1: .* 2,000,000 visits to boards; pass a lower spare",
        ),
        (
            fp.sample(128, 1, seed=1)[0],
            {"lookahead": 5, "spare": 10**30},
            fp.TooLargeError,
            "^row 1: .* 50,000",
        ),
    ],
)
def test_what_is_refused(board, options, kind, message):
    with pytest.raises(kind, match=message):
        fp.success_chance(["F" + "W" * 127, board], **options)
