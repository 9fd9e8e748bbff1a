"""`naive_path` is a plan that `naive_moves` counts."""

import numpy as np
import oracle
import pytest
from cases import KNOWN_NAIVE, ROOT, boards
from hypothesis import given

import frogpuzzle as fp


def check(column):
    table = fp.analyze(column, columns=["naive_moves", "min_flips"])
    for board, naive_moves, min_flips in zip(column, *table.values(), strict=True):
        path = fp.naive_path(board)
        assert (path[0], oracle.inner_whites(path[-1])) == (board, 0)
        flipped = []
        for before, move, after in zip(path, path.moves, path[1:], strict=False):
            assert oracle.neighbors(before)[move] == after
            pairs = zip(before.replace("F", ""), after.replace("F", ""), strict=True)
            flipped += [position for position, (old, new) in enumerate(pairs) if old != new]
        hops = sum(move.startswith("hop") for move in path.moves)
        assert (len(path.moves), hops, len(set(flipped))) == (naive_moves, min_flips, min_flips)
        assert sorted(flipped) in (flipped, flipped[::-1])


@pytest.mark.parametrize("length", range(1, 12))
def test_every_short_board(length):
    check(oracle.all_boards(length))


@given(boards(200))
def test_long_boards(board):
    check([board])


def test_known_boards():
    for board, _, naive_moves in [*KNOWN_NAIVE, ("WWBWWFBBWWWWBB", None, 7)]:
        assert len(fp.naive_path(board).moves) == naive_moves


def test_it_has_the_limit_of_a_path():
    with pytest.raises(fp.TooLargeError, match="20,000 cells"):
        fp.naive_path("F" + "BW" * 10_000)


@pytest.mark.parametrize("length", [10, 20, 50, 100])
def test_the_plan_earns_the_scores_that_the_manual_states(length):
    column = [board for board in fp.sample(length, 2000, seed=1) if fp.solve(board)]
    grades = fp.grade_many(column, map(fp.naive_path, column))
    reward = np.mean(np.add(grades["efficiency"], grades["partial_credit"]))
    row = f"| {length} | {np.mean(grades['perfect']):.0%} | {reward:.2f} |"
    assert row in (ROOT / "docs/grading.md").read_text("utf-8")
