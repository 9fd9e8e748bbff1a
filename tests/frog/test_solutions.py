"""Every shortest solution: the list, the count, and one at random."""

import pickle
from collections import Counter
from itertools import islice

import oracle
import pytest
from cases import NEEDS_TEN, boards
from hypothesis import given
from uniformity import assert_uniform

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


# In one block, across the frog's, and across many.
@pytest.mark.parametrize(
    "board", ["BWBFWB", "BWWBFBWWB", "BWWBBWWBFBWWBBWWB", "FBWWWBBBBWW" + "BWWWBBBBWW" * 2]
)
def test_every_solution_is_equally_likely(board):
    every = Counter(tuple(path.moves) for path in fp.all_solutions(board))
    drawn = Counter(
        tuple(fp.random_solution(board, seed=seed).moves) for seed in range(50 * len(every))
    )
    assert len(drawn) == len(every) > 1
    assert_uniform(drawn, every)


def test_moves_are_fair_where_the_count_has_hundreds_of_digits():
    board = "BWWB" * 6 + "F" + "BWWWBBBBWW" * 190
    assert fp.count_solutions(board) > 10**200
    # Each way to make the first twelve moves is worth the solutions that go on from it.
    ways = Counter([board])
    for _ in range(12):
        before, ways = ways, Counter()
        for start, count in before.items():
            ways.update({fp.neighbors(start)[move]: count for move in fp.hints(start)})
    expected = {end: count * fp.count_solutions(end) for end, count in ways.items()}
    assert len(set(expected.values())) > 1
    paths = (fp.random_solution(board, seed=seed) for seed in range(1500))
    assert_uniform(Counter(path[12] for path in paths), expected)


@given(boards(140))
def test_a_random_solution_is_a_shortest_one(board):
    path = fp.random_solution(board)
    assert (path, len(path.moves)) == (fp.play(board, path.moves), fp.solve(board, None))
    assert (type(path), oracle.inner_whites(path[-1])) == (fp.Solution, 0)


def test_a_seed_fixes_the_solution_but_does_not_tie_boards_together():
    board = "BWWB" * 12 + "F" + "BWWB" * 12
    first, again, other = (fp.random_solution(board, seed=(1, n)) for n in (1, 1, 2))
    assert first == again != other
    # White tiles at the end leave these boards the same three solutions.
    drawn = Counter(fp.random_solution("BWBFWB" + "W" * n, seed=1).moves[0] for n in range(300))
    assert_uniform(drawn, Counter(fp.hints("BWBFWB")))


def test_the_bias_of_solve_moves_is_what_the_manual_says():
    def mean_hops(solve):
        boards = fp.sample(100, 5000, seed=(1, 100))
        return sum(move.startswith("hop") for board in boards for move in solve(board)) / 5000

    fixed = mean_hops(lambda board: fp.solve_moves(board, None))
    fair = mean_hops(lambda board: fp.random_solution(board, seed=1).moves)
    assert (fixed, fair) == pytest.approx((47.6, 49.0), abs=0.25)
