"""Hints and grades towards a target, against plain search."""

import random

import oracle
import pytest

import frogpuzzle as fp


def wander(board, rng):
    path, moves = [board], []
    for _ in range(rng.randrange(5) * (len(board) > 1)):
        move, board = rng.choice(list(oracle.neighbors(board).items()))
        path.append(board)
        moves.append(move)
    return path, moves


@pytest.mark.parametrize("length", range(1, 7))
@pytest.mark.filterwarnings("ignore:bad puzzles")
def test_hints_and_grades_equal_search_on_every_pair(length):
    rng, everyone = random.Random(length), oracle.all_boards(length)
    log, hints, grades = [], [], []
    for target in everyone:
        left = oracle.search([target])
        for board in everyone:
            path, moves = wander(board, rng)
            log.append((board, moves, target))
            after = oracle.neighbors(board) if board in left else {}
            nearer = [move for move in after if left[after[move]] < left[board]]
            assert fp.hints(board, target=target) == nearer
            hints.append([move in nearer for move in fp.MOVES])
            if board not in left:
                with pytest.raises(fp.InvalidInputError, match="no moves reach the target"):
                    fp.grade(board, moves, target=target)
                grades.append((None,) * 6)
                continue
            wasted = [1 + left[path[i + 1]] - left[path[i]] for i in range(len(moves))]
            mistake = next((index for index, waste in enumerate(wasted) if waste), None)
            truth = path[-1] == target, len(moves), left[board]
            grade = fp.grade(board, moves, target=target)
            assert (grade, grade.remaining) == (fp.Grade(*truth, wasted, mistake), left[path[-1]])
            grades.append((*truth, sum(wasted), mistake, left[path[-1]]))

    boards, attempts, targets = zip(*log, strict=True)
    assert fp.hints_many(boards, targets=targets).tolist() == hints
    names = ["solved", "used", "optimal", "wasted", "first_mistake", "remaining"]
    table = fp.grade_many(boards, attempts, targets=targets, columns=names, errors="stop")
    assert list(zip(*table.values(), strict=True)) == grades


@pytest.mark.parametrize("length", [100, 160, 300])
def test_following_hints_reaches_one_target_for_all(length):
    target, *boards = fp.sample(length, 12, seed=(1, length))
    attempts = [fp.solve_moves(board, None, target=target) for board in boards]
    hints = fp.hints_many(boards, targets=target)
    assert hints.tolist() == [[m in fp.hints(s, target=target) for m in fp.MOVES] for s in boards]
    assert all(row[fp.MOVES.index(moves[0])] for row, moves in zip(hints, attempts, strict=True))
    table = fp.grade_many(boards, attempts, targets=target)
    assert (set(table["solved"]), set(table["efficiency"])) == ({True}, {1})


@pytest.mark.filterwarnings("ignore:bad puzzles")
def test_a_bad_target_is_named_or_costs_only_its_row():
    log, targets = (["FB"] * 4, ["walk_right"] * 4), ["BF", "BFW", None, "WF"]
    with pytest.raises(fp.InvalidInputError, match="row 1: the target has 3 cells"):
        fp.grade_many(*log, targets=targets)
    with pytest.raises(fp.InvalidInputError, match="as many rows, not 4 and 1"):
        fp.hints_many(log[0], targets=["BF"])
    table = fp.grade_many(*log, targets=targets, errors="stop")
    assert table["solved"] == [True, None, None, None]
    assert all("target" in error for error in table["error"][1:])
