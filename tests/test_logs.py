"""Attempts in the forms in which logs hold them, and failures that count."""

import io

import numpy as np
import oracle
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from cases import boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

BOARD, NAMES, PLACES = "BWFBBW", ["walk_right", "hop_left"], [1, 2]
ALL = ["solved", "used", "optimal", "wasted", "first_mistake", "remaining", "error"]


def written(steps):
    """As a string, and as it comes back from a CSV file."""
    for value in (steps, tuple(steps), np.array(steps), list(np.array(steps))):
        file = io.StringIO(pd.DataFrame({"attempt": [value]}).to_csv())
        yield pd.read_csv(file)["attempt"][0]
    yield " ".join(map(str, steps))
    yield ", ".join(map(str, steps)).encode()
    yield str(steps).replace("'", '"')


@pytest.mark.parametrize(
    "moves",
    [
        ["Walk_Right", "HOP_LEFT"],
        ["walk_right", 2],
        *(form for steps in (NAMES, PLACES) for form in written(steps)),
        *(kind(steps) for steps in (NAMES, PLACES) for kind in (np.array, pd.Series, pl.Series)),
        list(np.array(PLACES, np.int8)),
        list(np.array(NAMES)),
    ],
    ids=lambda moves: f"{type(moves).__name__} {moves!s:.30}".replace("\n", " "),
)
def test_every_function_takes_every_form(moves):
    assert fp.play(BOARD, moves).moves == NAMES
    assert fp.grade(BOARD, moves) == fp.grade(BOARD, NAMES)
    assert fp.grade_many([BOARD], [moves]) == fp.grade_many([BOARD], [NAMES])


def test_presses_take_every_form_but_integers():
    grid = ["#####", "..o.#", "#.#o#", "#####"]
    for presses in ("LEFT Up", *written(["left", "up"])):
        assert fp.two_coins.show(grid, presses) == fp.two_coins.show(grid, ["left", "up"])
    with pytest.raises(TypeError, match="press 0 must be a str, not int"):
        fp.two_coins.show(grid, [0])
    with pytest.raises(fp.InvalidInputError, match='press 0 is "0"'):
        fp.two_coins.show(grid, "0")


@pytest.mark.parametrize(
    "column",
    [
        np.array,
        pd.Series,
        pl.Series,
        lambda rows: pl.Series(rows, dtype=pl.Array(pl.UInt8, 2)),
        lambda rows: pa.array(rows, pa.list_(pa.int16())),
        lambda rows: pa.array([[9], *rows]).slice(1),
    ],
)
def test_columns_of_integers(column):
    expected = fp.grade_many([BOARD] * 2, [NAMES, ["hop_right", "walk_left"]])
    assert fp.grade_many([BOARD] * 2, column([PLACES, [3, 0]])) == expected


def test_a_hole_in_a_list_of_integers_is_a_bad_move():
    table = fp.grade_many([BOARD] * 2, pl.Series([[1, None], None]), errors="stop")
    assert table["used"] == [1, 0]
    assert table["error"] == ["move 1 is missing", "the attempt is missing"]


@pytest.mark.parametrize("empty", ["", "[]", " [ ] ", "()", [], np.array([])])
def test_an_empty_attempt(empty):
    assert fp.grade("FBWB", empty) == fp.Grade(False, 0, 1, [], None)


@given(st.lists(st.tuples(boards(12), st.lists(st.sampled_from([*fp.MOVES, "jump", 7, 0.5])))))
def test_stop_grades_up_to_the_first_bad_move(log):
    table = fp.grade_many([b for b, _ in log], [m for _, m in log], columns=ALL, errors="stop")
    for (board, moves), (*row, error) in zip(log, zip(*table.values(), strict=True), strict=True):
        end, used = board, 0
        while used < len(moves) and moves[used] in oracle.neighbors(end):
            end, used = oracle.neighbors(end)[moves[used]], used + 1
        good, is_whole = fp.grade(board, moves[:used]), used == len(moves)
        mistake = good.first_mistake if is_whole or any(good.wasted) else used
        solved = is_whole and oracle.inner_whites(end) == 0
        assert row == [solved, used, good.optimal, sum(good.wasted), mistake, fp.solve(end, None)]
        assert error is None if is_whole else error.startswith(f"move {used} ")


def test_only_a_bad_board_gives_nulls_under_stop():
    log = pd.Series(["FBWB", "FBWB", "FBWB", "FX", None]), ["hop_right", "hop_left", None, "", ""]
    table = fp.grade_many(*log, errors="stop")
    assert table["solved"].tolist() == [True, False, False, pd.NA, pd.NA]
    assert table.loc[2].tolist() == [False, 0, 1, 0, pd.NA, "the attempt is missing"]
    with pytest.raises(fp.InvalidInputError, match=r'row 0: .* CSV .*"stop".* limit=None'):
        fp.grade_many(["FBWB"], [float("nan")])


def test_columns_are_picked_as_in_analyze():
    table = fp.grade_many(["FBWB"], ["walk_right"], columns=["remaining", "solved"])
    assert list(table.items()) == [("remaining", [fp.solve("BFWB")]), ("solved", [False])]
    with pytest.raises(fp.InvalidInputError, match="unknown column 'moves'"):
        fp.grade_many(["F"], [""], columns=["moves"])
    with pytest.raises(fp.InvalidInputError, match='errors must be "raise" or "report", not'):
        fp.analyze(["F"], errors="stop")
