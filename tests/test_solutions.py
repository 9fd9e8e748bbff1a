"""Every shortest solution: the list and the count."""

import pickle
from itertools import islice

import oracle
import pytest
from cases import NEEDS_TEN, boards
from hypothesis import given

import frogpuzzle as fp


def shortest_paths(board, distances):
    if distances[board] == 0:
        return [[board]]
    nearer = [b for b in oracle.neighbors(board).values() if distances[b] < distances[board]]
    return [[board, *rest] for after in nearer for rest in shortest_paths(after, distances)]


@pytest.mark.parametrize("length", range(1, 10))
def test_the_list_equals_search(length):
    distances = oracle.fewest_moves(length)
    for board in distances:
        assert sorted(fp.all_solutions(board)) == sorted(shortest_paths(board, distances))


@given(boards(140))
def test_the_first_few_of_a_long_board_are_different_shortest_solutions(board):
    paths = list(islice(fp.all_solutions(board), 20))
    assert len({tuple(path) for path in paths}) == min(20, fp.count_solutions(board))
    for path in paths:
        assert (path, len(path.moves)) == (fp.play(board, path.moves), fp.solve(board, None))
        assert oracle.inner_whites(path[-1]) == 0


def test_each_is_a_solution_like_that_of_solve_path():
    paths = list(fp.all_solutions(f" {NEEDS_TEN.lower()}\n"))
    assert fp.solve_path(NEEDS_TEN, None) in paths
    assert {type(path) for path in paths} == {fp.Solution}
    assert pickle.loads(pickle.dumps(paths[0])).moves == paths[0].moves
    assert [(path, path.moves) for path in fp.all_solutions("BFB")] == [(["BFB"], [])]


def test_the_list_is_lazy_but_a_bad_board_fails_at_once():
    board = "BWWB" * 12 + "F" + "BWWB" * 12
    assert fp.count_solutions(board) == 2_644_639_744
    assert len(next(fp.all_solutions(board)).moves) == 117
    with pytest.raises(fp.InvalidInputError, match="position 1"):
        fp.all_solutions("BXF")


def test_an_exhausted_iterator_stays_so():
    paths = fp.all_solutions("BWWBFBWWB")
    assert (len(list(paths)), list(paths)) == (20, [])


def test_a_huge_count_is_the_sum_over_the_first_moves():
    (board,) = fp.sample(30_000, 1, seed=1)
    count, neighbors = fp.count_solutions(board), fp.neighbors(board)
    assert count > 2**1000
    assert count == sum(fp.count_solutions(neighbors[move]) for move in fp.hints(board))
