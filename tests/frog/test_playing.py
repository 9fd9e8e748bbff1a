import dataclasses
from functools import cache

import numpy as np
import oracle
import pytest
from cases import NEEDS_TEN, boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp


@given(boards())
def test_neighbors_follow_the_rules(board):
    assert fp.neighbors(board) == oracle.neighbors(board)


@pytest.mark.parametrize("length", range(1, 11))
def test_hints_and_counts_equal_search(length):
    rows = oracle.analysis(length)
    for board, row in rows.items():
        after = oracle.neighbors(board)
        assert fp.hints(board) == [m for m in after if rows[after[m]]["moves"] < row["moves"]]
        assert fp.count_solutions(board) == row["solutions"]


def test_counts_of_long_boards_equal_a_plain_recursion():
    @cache
    def count(board):
        moves = fp.solve(board, None)
        nearer = [b for b in oracle.neighbors(board).values() if fp.solve(b, None) < moves]
        return sum(map(count, nearer)) or 1

    for board in fp.sample(100, 10, seed=1):
        assert fp.count_solutions(board) == count(board)


@given(boards(40), st.lists(st.integers(0, 11), max_size=30))
def test_any_walk_is_replayed_and_graded(board, dice):
    path, moves = [board], []
    for die in dice if len(board) > 1 else []:
        options = list(oracle.neighbors(path[-1]).items())
        move, after = options[die % len(options)]
        path.append(after)
        moves.append(move)
    played = fp.play(board, iter(moves))
    assert (played, played.moves) == (path, moves)

    grade = fp.grade(board, moves)
    mistakes = [index for index, move in enumerate(moves) if move not in fp.hints(path[index])]
    assert (grade.used, grade.optimal) == (len(moves), fp.solve(board, None))
    assert grade.solved == (oracle.inner_whites(path[-1]) == 0)
    assert [index for index, waste in enumerate(grade.wasted) if waste] == mistakes
    assert grade.first_mistake == (mistakes[0] if mistakes else None)
    assert set(grade.wasted) <= {0, 1, 2}
    assert sum(grade.wasted) == grade.used + fp.solve(path[-1], None) - grade.optimal
    assert grade.remaining == fp.solve(path[-1], None)


def test_a_perfect_attempt_past_the_judges_limit():
    grade = fp.grade(NEEDS_TEN, fp.solve_moves(NEEDS_TEN, None))
    assert grade == fp.Grade(solved=True, used=10, optimal=10, wasted=[0] * 10, first_mistake=None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        grade.used = 0


@pytest.mark.parametrize("replay", [fp.play, fp.grade])
def test_bad_moves_give_their_index(replay):
    with pytest.raises(fp.InvalidInputError, match=r"move 1 \(hop_left\) would take the frog off"):
        replay("FBW", ["walk_right", "hop_left"])
    with pytest.raises(fp.InvalidInputError, match=r'"jump": it is neither a move .* walk_left'):
        replay("FBW", ["walk_right", "jump"])
    for wrong in (1.0, True, np.True_):
        with pytest.raises(TypeError, match="move 0 must be a str or an integer"):
            replay("FBW", [wrong])
    with pytest.raises(TypeError, match="move 0 is missing"):
        replay("FBW", [None])
    with pytest.raises(TypeError, match="move 0 must be a str or an integer, not bool"):
        replay("FBW", fp.hints_many(["FBWB"])[0])
    for wrong in ([1, 4], [1, -1], "[1 7]", [1, 10**30], np.array([1, 200], np.uint8)):
        with pytest.raises(fp.InvalidInputError, match=r"move 1 is .* indices of MOVES are 0 to 3"):
            replay("FBW", wrong)
    with pytest.raises(TypeError, match="limit=None"):
        replay(NEEDS_TEN, fp.solve_moves(NEEDS_TEN))


@given(boards(40))
def test_a_solution_made_from_boards_alone_knows_its_moves(board):
    path = fp.solve_path(board, None)
    record = dataclasses.make_dataclass("Record", ["path"])(path)
    assert dataclasses.asdict(record)["path"].moves == fp.Solution(path).moves == path.moves


def test_boards_that_no_moves_join_have_none():
    with pytest.raises(fp.InvalidInputError, match="row 2: no move leads here"):
        _ = fp.Solution(["FBW", "BFW", "BFB"]).moves


@pytest.mark.parametrize(
    "change",
    [
        "path.reverse()",
        "path.pop()",
        "path.append(path[-2])",
        "path.extend(path[-2:-1])",
        "path.insert(0, path[1])",
        "path.remove(path[0])",
        "path.sort(key=list(path).index, reverse=True)",
        "path.clear()",
        "del path[0]",
        "path[:] = path[::-1]",
        "path += path[-2:-1]",
        "path *= 0",
    ],
)
def test_the_moves_of_a_solution_follow_its_boards(change):
    path = fp.solve_path("BWWBFBWWB")
    before = path.moves
    exec(change, {"path": path})
    names = [{b: m for m, b in oracle.neighbors(board).items()} for board in path]
    assert path.moves == [name[b] for name, b in zip(names, path[1:], strict=False)] != before
