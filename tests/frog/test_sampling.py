import hashlib
import re
import typing
from collections import Counter

import numpy as np
import pytest
from cases import ROOT
from uniformity import assert_uniform

import frogpuzzle as fp

# One request for each way of drawing: by number, at random, from a census, from the easy boards, by
# chance, from a census after chance fails, and by local search.
REQUESTS = [
    (12, None, True),
    (100, None, True),
    (21, 15, True),
    (100, 9, True),
    (100, 90, True),
    (26, 26, True),
    (100, 40, False),
]
# By runs, and from the hardest boards.
MORE_REQUESTS = [(100, 40, True), (64, 75, True)]


def shape(board):
    return board.index("F") // 4, board.replace("F", "")[:2], board.replace("F", "")[-2:]


@pytest.mark.parametrize(("length", "moves", "uniform"), REQUESTS + MORE_REQUESTS)
def test_samples_are_distinct_right_and_reproducible(length, moves, uniform):
    def draw(**options):
        return fp.sample(length, 300, moves=moves, uniform=uniform, **options)

    boards = draw(seed=1)
    assert len(set(boards)) == 300
    assert set(map(len, boards)) == {length}
    assert moves is None or set(fp.solve_many(boards, None)) == {moves}
    assert draw(seed=1, threads=1) == boards != draw(seed=2)


def test_what_a_seed_gives_changes_only_on_purpose():
    """If this fails, users' seeds change too. Say so in the changelog, and update the digest."""
    results = [
        [
            fp.sample(length, 5, moves=k, seed=7, uniform=u)
            for length, k, u in REQUESTS + MORE_REQUESTS
        ],
        fp.sample(100, 1, seed=(7, -1, 2**70)),
        fp.two_coins.generate(8, 8, 3, presses=9, seed=7),
        fp.two_coins.generate(4, 8, 3, presses=9, maze=True, seed=7),
        fp.random_solution("BWWB" * 12 + "F", seed=7).moves,
        fp.estimate(23, seed=7).counts,
    ]
    assert hashlib.sha256(repr(results).encode()).hexdigest()[:16] == "1c1b9c64ec5638e1"


@pytest.mark.parametrize(
    ("length", "moves", "digest"),
    [(30, None, "d8a648aa"), (40, None, "f9c44bfe"), (100, 11, "be8c46e2"), (32, 30, "7fd33048")],
)
def test_sets_of_more_boards_than_32_bits_count_are_drawn_alike_everywhere(length, moves, digest):
    boards = fp.sample(length, 3000 if moves != 30 else 20, moves=moves, seed=1)
    assert moves or len({board.index("F") for board in boards}) == length
    assert hashlib.sha256(repr(boards).encode()).hexdigest()[:8] == digest


def test_seeds():
    def board(seed):
        return fp.sample(100, 1, seed=seed)[0]

    assert board(None) != board(None)
    seeds = [0, 1, -1, 2**64, 10**100, (), (0,), (1,), (1, 0), (0, 1), (1, 23), (12, 3), (-1, 23)]
    assert len(set(map(board, seeds))) == len(seeds)
    assert board((1, 2)) == board([1, 2]) == board(np.array([1, 2])) == board(range(1, 3))
    for seed in (1.5, "1", b"1", {1, 2}, (1, 2.0), [(1, 2)], np.random.RandomState(1)):
        with pytest.raises(TypeError, match="seed must be an integer, a sequence"):
            board(seed)


@pytest.mark.parametrize("function", [fp.sample, fp.estimate])
def test_the_type_of_a_seed_resolves(function):
    assert typing.SupportsIndex in typing.get_args(typing.get_type_hints(function)["seed"])


def test_a_generator_moves_on():
    def two_samples(generator):
        return [fp.sample(100, 2, seed=generator) for _ in range(2)]

    first, second = two_samples(np.random.default_rng(1))
    assert first != second
    assert two_samples(np.random.default_rng(1)) == [first, second]


def test_one_seed_gives_unrelated_boards_for_different_requests():
    requests = [(100, 1000, {}), (99, 1000, {}), (100, 999, {}), (100, 1000, {"uniform": False})]
    requests += [(100, 1000, {"moves": moves}) for moves in (90, 91)]
    drawn = [b for length, n, more in requests for b in fp.sample(length, n, seed=1, **more)]
    assert len({board.replace("F", "")[:64] for board in drawn}) == len(drawn)
    # There are ten million boards of 20 cells, so chance alone gives 0.01 common ones.
    assert len({*fp.sample(20, 100, seed=1)} & {*fp.sample(20, 1000, seed=1)}) <= 1


def test_one_seed_gives_unrelated_grids_for_different_requests():
    packs = [
        fp.two_coins.generate(12, columns, n, presses=presses, seed=1)
        for columns, n, presses in [(12, 20, 10), (12, 21, 10), (13, 20, 10), (12, 20, 11)]
    ]
    corners = [tuple(row[:11] for row in grid) for pack in packs for grid in pack]
    assert len(set(corners)) == len(corners)


@pytest.mark.parametrize(("length", "moves"), [(5, None), (8, 4)])
def test_every_board_is_equally_likely_in_every_place(length, moves):
    draws = [fp.sample(length, 3, moves=moves, seed=seed) for seed in range(3000)]
    for place in zip(*draws, strict=True):
        assert_uniform(Counter(place), Counter(fp.boards(length, moves=moves)))


@pytest.mark.parametrize(("length", "moves"), [(21, 18), (24, 5), (23, 20)])
def test_samples_look_like_the_enumeration(length, moves):
    observed = Counter(map(shape, fp.sample(length, 20_000, moves=moves, seed=1)))
    assert_uniform(observed, Counter(map(shape, fp.boards(length, moves=moves))))


@pytest.mark.parametrize("moves", [None, 9, 30, 90])
def test_long_samples_favour_neither_side(moves):
    sides = Counter(b.index("F") < 50 for b in fp.sample(100, 20_000, moves=moves, seed=1))
    assert_uniform(sides, {True: 1, False: 1})


def stated_ends():
    """The length and the moves at each end of each range in the manual's table."""
    manual = (ROOT / "docs/sampling.md").read_text("utf-8")
    for length, ranges in re.findall(r"^\| (\d+) \| (0 to .*) \|$", manual.replace(",", ""), re.M):
        yield from ((int(length), int(moves)) for moves in re.findall(r"\d+", ranges))


@pytest.mark.slow
def test_the_ends_of_the_ranges_that_the_manual_states():
    ends = list(stated_ends())
    assert {length for length, _ in ends} == {100, 300, 1000, 10_000}
    for length, moves in ends:
        boards = fp.sample(length, 10, moves=moves, seed=1)
        assert fp.solve_many(set(boards)).tolist() == [moves] * 10


@pytest.mark.parametrize(
    ("length", "difficulties"),
    [
        (33, range(35)),
        (100, [12, 13, 35, 59, 72, 73]),
        (300, [12, 200, 250, 255, 257]),
        (1000, [11, 12, 13]),
    ],
)
@pytest.mark.slow
def test_no_difficulty_falls_between_two_methods(length, difficulties):
    for moves in difficulties:
        boards = fp.sample(length, 100, moves=moves, seed=1)
        assert fp.solve_many(set(boards)).tolist() == [moves] * 100


def test_the_hardest_boards_are_equally_likely():
    every = Counter(map(shape, fp.hardest(53)))
    assert_uniform(Counter(map(shape, fp.sample(53, 2000, moves=61, seed=1))), every)


@pytest.mark.slow
def test_local_search_reaches_every_difficulty():
    for moves in range(121):
        boards = fp.sample(100, 3, moves=moves, seed=moves, uniform=False)
        assert fp.solve_many(set(boards), None).tolist() == [moves] * 3


@pytest.mark.slow
@pytest.mark.parametrize("length", [*range(129, 137), 1000, 4003, 10_000])
def test_local_search_reaches_every_difficulty_of_long_boards(length):
    most = fp.most_moves(length)
    for moves in (0, 13, length // 2, most * 19 // 20, most - 1, most):
        (board,) = fp.sample(length, 1, moves=moves, seed=1, uniform=False)
        assert (len(board), fp.solve(board, None)) == (length, moves)


def test_a_sample_can_take_every_board():
    assert sorted(fp.sample(6, 192, seed=1)) == sorted(fp.boards(6))
    assert sorted(fp.sample(20, 20, moves=20, seed=1)) == fp.hardest(20)
    assert fp.sample(6, 0) == []


@pytest.mark.parametrize("uniform", [True, False])
@pytest.mark.parametrize(
    ("length", "n", "moves", "exist"),
    [
        (6, 193, None, 192),
        (6, 9, 3, 8),
        (6, 1, 4, 0),
        (100, 495_101, 0, 495_100),
        (24, 1, 40, 0),
        (23, 10**6, 22, fp.distribution(23).counts[22]),
        (64, 339, 75, 338),
        (64, 1, 76, 0),
        (100, 1, 140, 0),
        (100, 1, 500, 0),
    ],
)
def test_impossible_requests_say_how_many_exist(length, n, moves, exist, uniform):
    with pytest.raises(fp.InvalidInputError, match=f"impossible: .* is {exist},"):
        fp.sample(length, n, moves=moves, uniform=uniform)


@pytest.mark.slow
def test_unreachable_requests_say_so():
    with pytest.raises(fp.TooLargeError, match=r"out of reach.*uniform=False"):
        fp.sample(100, 1, moves=115, seed=1)
    # Local search finds only one board this hard.
    with pytest.raises(fp.TooLargeError, match="out of reach: local search found some"):
        fp.sample(129, 1000, moves=157, seed=1, uniform=False)
    with pytest.raises(fp.TooLargeError, match=r"out of reach.* by chance; .*uniform=False"):
        fp.sample(1000, 1, moves=600)


@pytest.mark.parametrize("kind", [np.random.SeedSequence, np.random.PCG64, np.random.MT19937])
def test_a_seed_may_be_whatever_default_rng_takes(kind):
    assert fp.sample(30, 3, seed=kind(1)) == fp.sample(30, 3, seed=np.random.default_rng(kind(1)))
    assert fp.sample(30, 3, seed=kind(1)) != fp.sample(30, 3, seed=kind(2))
