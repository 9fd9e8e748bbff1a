import hashlib
import typing
from collections import Counter

import numpy as np
import pytest
from cases import SEEDED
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


@pytest.mark.parametrize(
    ("requests", "seed", "digest"),
    [
        (REQUESTS, 7, "502fc3be60205776"),
        (
            [*MORE_REQUESTS, (64, 75, False), (300, 150, True), (2000, 3, True)],
            7,
            "0e51c7f4ae36069b",
        ),
        ([(10_000, 12_495, False)], 7, "b41ab4b29dde4670"),
        (REQUESTS[:2], (7, -1, 2**70), "c5de29f04c0323b7"),
    ],
)
def test_a_seed_gives_the_same_boards_in_every_release(requests, seed, digest):
    drawn = [
        fp.sample(length, 5, moves=moves, seed=seed, uniform=uniform)
        for length, moves, uniform in requests
    ]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(("length", "n", "moves", "uniform", "last"), SEEDED)
def test_boards_of_the_first_release(length, n, moves, uniform, last):
    assert fp.sample(length, n, moves=moves, seed=1, uniform=uniform)[-1] == last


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


def test_sequences_keep_lengths_apart():
    def agreeing_tiles(seed_of):
        pair = (fp.sample(n, 1, seed=seed_of(n))[0].replace("F", "") for n in (999, 1000))
        return sum(map(str.__eq__, *pair))

    assert agreeing_tiles(lambda _: 1) == 998
    assert 400 < agreeing_tiles(lambda length: (1, length)) < 600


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


@pytest.mark.parametrize(
    ("length", "n", "difficulties"),
    [
        (33, 100, range(35)),
        (100, 1, [12, 13, 59]),
        (100, 100, [13, 35, 59, 72, 73, 110, 120]),
        (300, 100, [12, 200, 250, 255]),
        (300, 10, [330]),
        (1000, 10, [12, 400, 900, 1080]),
        (10_000, 3, [0, 100, 9500, 10_294, 10_900]),
    ],
)
@pytest.mark.slow
def test_the_uniform_ranges_that_the_manual_states(length, n, difficulties):
    for moves in difficulties:
        boards = fp.sample(length, n, moves=moves, seed=(1, moves))
        assert fp.solve_many(set(boards), None).tolist() == [moves] * n


def test_the_hardest_boards_are_equally_likely():
    # Chance cannot serve these: there are 28,703 among 2 * 10**17.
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
        (board,) = fp.sample(length, 1, moves=moves, seed=(1, length, moves), uniform=False)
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
