import inspect
from itertools import pairwise

import numpy as np
import oracle
import pytest
from cases import KNOWN_BOARDS, NEEDS_TEN, boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

SOLVERS = [fp.solve, fp.solve_path, fp.solve_moves, lambda s, limit=10: fp.solve_many([s], limit)]


def assert_replays(path):
    assert [oracle.neighbors(a)[move] for a, move in zip(path, path.moves, strict=False)] == path[
        1:
    ]
    assert len(path.moves) == len(path) - 1


def test_known_boards():
    assert {board: fp.solve(board, limit=None) for board in KNOWN_BOARDS} == KNOWN_BOARDS
    assert fp.solve_many(KNOWN_BOARDS, None).tolist() == list(KNOWN_BOARDS.values())


@pytest.mark.parametrize("length", range(1, 13))
def test_every_short_board_equals_search(length):
    truth = oracle.fewest_moves(length)
    assert {board: fp.solve(board, None) for board in truth} == truth
    assert fp.solve_many(truth, 10).tolist() == [
        moves if moves < 10 else -1 for moves in truth.values()
    ]


def test_the_limit_is_exclusive():
    assert (fp.solve(NEEDS_TEN), fp.solve_path(NEEDS_TEN), fp.solve_moves(NEEDS_TEN)) == (
        -1,
        None,
        None,
    )
    for limit in (11, None, np.int8(11), np.uint64(2**64 - 1), 2**32, 10**100):
        assert fp.solve(NEEDS_TEN, limit) == len(fp.solve_moves(NEEDS_TEN, limit)) == 10
        assert fp.solve_many([NEEDS_TEN], limit).tolist() == [10]
    assert (fp.solve("F", 0), fp.solve("F", 1)) == (-1, 0)
    assert str(inspect.signature(fp.solve)) == "(s, limit=10, *, target=None)"


@pytest.mark.parametrize("solver", SOLVERS)
def test_bad_limits(solver):
    for limit in (-1, -(10**30), np.int64(-2)):
        with pytest.raises(fp.InvalidInputError, match="limit must not be negative"):
            solver("F", limit)
    for limit in (10.0, "10", True, float("inf")):
        with pytest.raises(TypeError, match="limit must be an integer"):
            solver("F", limit)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("BWB", "no frog"),
        ("BFWf", "position 3: unexpected 'f'; a board has exactly one frog"),
        ("  BXF", "position 3: unexpected 'X'"),
        ("B WF", "position 1: unexpected ' '"),
        ("BéF", "position 1: unexpected 'é'"),
        ("BF\ud800", "position 2: unexpected"),
        ("BF\0", r"position 2: unexpected '\\0'"),
    ],
)
def test_bad_boards_say_what_and_where(solver, text, message):
    with pytest.raises(fp.InvalidInputError, match=message):
        solver(text)


@pytest.mark.parametrize("value", [None, b"BFW", 7, list("BFW")])
def test_a_board_must_be_text(value):
    with pytest.raises(TypeError, match="a board must be a str"):
        fp.solve(value)


@given(boards(400))
def test_paths_are_legal_shortest_and_the_same_both_ways(board):
    path = fp.solve_path(f" {board.lower()}\r\n", None)
    assert_replays(path)
    assert (path[0], oracle.inner_whites(path[-1])) == (board, 0)
    assert path.moves == fp.solve_moves(board, None)
    assert len(path.moves) == fp.solve(board, None) == fp.solve(board[::-1], None)


@given(boards(400))
def test_some_neighbour_is_nearer_and_none_is_two_nearer(board):
    moves = fp.solve(board, None)
    if oracle.inner_whites(board):
        assert min(fp.solve(after, None) for after in oracle.neighbors(board).values()) == moves - 1
    else:
        assert moves == 0


@given(st.lists(boards(30) | boards(500)), st.none() | st.integers(0, 40))
def test_solve_many_equals_solve(column, limit):
    answers = fp.solve_many(iter(column), limit)
    assert answers.dtype == np.int32
    assert answers.tolist() == [fp.solve(board, limit) for board in column]


def test_threads_change_neither_answers_nor_the_row_blamed():
    column = fp.sample(100, 150_000, seed=1)
    expected = [fp.solve(board, None) for board in column]
    for threads in (1, 2, None, 10**9):
        assert fp.solve_many(column, None, threads=threads).tolist() == expected
    column[41_000] = column[42_000] = "BX"
    with pytest.raises(fp.InvalidInputError, match="row 41000, position 1"):
        fp.solve_many(column)
    with pytest.raises(fp.InvalidInputError, match="threads must be at least 1"):
        fp.solve_many(column, threads=0)


@pytest.mark.parametrize("length", range(1, 7))
def test_every_short_pair_equals_search(length):
    every = oracle.all_boards(length)
    for start in every:
        truth = oracle.search([start])
        assert [fp.solve(start, None, target=end) for end in every] == [
            truth.get(end, -1) for end in every
        ]


@given(st.integers(3, 200), st.integers(0, 99))
def test_paths_between_boards(length, seed):
    a, b, c = fp.sample(length, 3, seed=seed)
    path = fp.solve_path(a, None, target=b.lower())
    assert_replays(path)
    assert (path[0], path[-1], path.moves) == (a, b, fp.solve_moves(a, None, target=b))
    assert fp.solve(b, None, target=a) == len(path.moves)
    assert fp.solve(a, None, target=c) <= sum(
        fp.solve(x, None, target=y) for x, y in pairwise([a, b, c])
    )


def test_targets_obey_the_limit_and_are_checked():
    assert [fp.solve("BBBBFWBB", limit, target="WBBWBBWF") for limit in (10, 13, 14)] == [
        -1,
        -1,
        13,
    ]
    assert fp.solve_path("FB", None, target="FW") is None
    with pytest.raises(fp.InvalidInputError, match="target has 3 cells but the board has 2"):
        fp.solve("FB", target="FBB")
    with pytest.raises(fp.InvalidInputError, match="position 1: in the target, unexpected 'x'"):
        fp.solve("FB", target="Fx")
    with pytest.raises(TypeError, match="target must be a str"):
        fp.solve("FB", target=1)
