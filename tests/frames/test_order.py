"""Input whose order is missing or doubtful is refused wherever the order decides the result."""

import io
from types import MappingProxyType

import pytest
from needs import pd

import frogpuzzle as fp
from frogpuzzle import hide_and_seek, two_coins

BOARDS, MOVES = ["FBWB", "BWBF"], ["hop_right", "hop_left"]
PAIRED = {
    "solve_many": (lambda a, b: fp.solve_many(a, targets=b).tolist(), BOARDS, BOARDS),
    "hints_many": (lambda a, b: fp.hints_many(a, targets=b).tolist(), BOARDS, BOARDS),
    "attempts": (lambda a, b: list(fp.grade_many(a, b)["perfect"]), BOARDS, MOVES),
    "attempts and targets": (
        lambda a, b: fp.grade_many(BOARDS, a, targets=b),
        MOVES,
        ["BBFB", "BFBB"],
    ),
    "presses": (
        lambda a, b: list(two_coins.grade_many(a, b)["perfect"]),
        ["oo.", ".oo"],
        ["L", "R"],
    ),
    "labels": (lambda a, b: fp.gallery(a, labels=b), BOARDS, ["one", "two"]),
    "grid labels": (lambda a, b: two_coins.gallery(a, labels=b), ["oo.", ".oo"], ["one", "two"]),
    "positions": (lambda a, b: hide_and_seek.solve_many(a, b).tolist(), [1, 50], [2, 49]),
}
paired = pytest.mark.parametrize(("call", "first", "second"), PAIRED.values(), ids=PAIRED)
unordered = pytest.mark.parametrize(
    "kind", [set, frozenset, dict.fromkeys, lambda items: MappingProxyType(dict.fromkeys(items))]
)


@paired
def test_series_with_different_indexes_are_refused_and_both_remedies_work(call, first, second):
    a, b = pd.Series(first), pd.Series(second)[::-1]
    with pytest.raises(fp.InvalidInputError, match=r"different indexes.*reindex.*to_numpy"):
        call(a, b)
    assert call(a, b.reindex(a.index)) == call(first, second)
    assert call(a, b[::-1].to_numpy()) == call(first, second)


@paired
@unordered
def test_a_paired_column_needs_an_order(call, first, second, kind):
    for columns in ((kind(first), second), (first, kind(second))):
        with pytest.raises(TypeError, match=r"must be in order.*pass a list"):
            call(*columns)


@unordered
@pytest.mark.parametrize(
    ("call", "items"),
    [
        (lambda moves: fp.grade("BFWWB", moves), ["walk_left"]),
        (lambda moves: fp.play("BFWWB", moves), ["walk_left"]),
        (lambda moves: fp.grade_many(["BFWWB"], [moves]), ["walk_left"]),
        (lambda presses: two_coins.hints("oo", presses), ["left"]),
        (two_coins.solve, ["oo", ".."]),
        (lambda grid: two_coins.solve_many([grid]), ["oo", ".."]),
        (lambda answers: fp.io.write_answers(answers, io.StringIO()), [1, 2]),
    ],
)
def test_steps_rows_and_answers_need_an_order(call, items, kind):
    with pytest.raises(TypeError, match=r"must be in order.*pass a list"):
        call(kind(items))


def test_a_lone_column_and_the_views_of_a_dict_are_accepted():
    pairs = {"FB": "BF"}
    assert fp.solve_many(set(pairs), targets="BF").tolist() == [1]
    assert fp.solve_many(pairs.keys(), targets=pairs.values()).tolist() == [1]


@paired
@pytest.mark.parametrize(
    ("labels", "kind"), [([3, 7], "Int64"), (["a", "b"], "string"), (["a", "b"], "category")]
)
def test_equal_indexes_of_different_types_are_paired(call, first, second, labels, kind):
    a, b = pd.Series(first, labels), pd.Series(second, pd.Index(labels, dtype=kind))
    assert call(a, b) == call(first, second)
    with pytest.raises(fp.InvalidInputError, match="different indexes"):
        call(a, b[::-1])
