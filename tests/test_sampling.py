import hashlib
from collections import Counter

import pytest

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


def assert_uniform(observed, expected):
    """Pearson's statistic is within five standard deviations of its mean."""
    assert set(observed) <= set(expected)
    scale = sum(observed.values()) / sum(expected.values())
    statistic = sum((observed[k] - n * scale) ** 2 / (n * scale) for k, n in expected.items())
    freedom = len(expected) - 1
    assert statistic < freedom + 5 * (2 * freedom) ** 0.5


def shape(board):
    return board.index("F") // 4, board.replace("F", "")[:2], board.replace("F", "")[-2:]


@pytest.mark.parametrize(("length", "moves", "uniform"), REQUESTS)
def test_samples_are_distinct_right_and_reproducible(length, moves, uniform):
    def draw(**options):
        return fp.sample(length, 300, moves=moves, uniform=uniform, **options)

    boards = draw(seed=1)
    assert len(set(boards)) == 300
    assert set(map(len, boards)) == {length}
    assert moves is None or set(fp.solve_many(boards, None)) == {moves}
    assert draw(seed=1, threads=1) == boards != draw(seed=2)


def test_a_seed_gives_the_same_boards_in_every_release():
    drawn = [
        fp.sample(length, 5, moves=moves, seed=7, uniform=uniform)
        for length, moves, uniform in REQUESTS
    ]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == "502fc3be60205776"


def test_seeds():
    assert fp.sample(100, 2) != fp.sample(100, 2)
    assert len({fp.sample(100, 1, seed=seed)[0] for seed in (0, 1, -1, 2**64, 10**100)}) == 5
    with pytest.raises(TypeError):
        fp.sample(100, 1, seed=1.5)


@pytest.mark.parametrize(("length", "moves"), [(5, None), (8, 4)])
def test_every_board_is_equally_likely_in_every_place(length, moves):
    draws = [fp.sample(length, 3, moves=moves, seed=seed) for seed in range(3000)]
    for place in zip(*draws, strict=True):
        assert_uniform(Counter(place), Counter(fp.boards(length, moves=moves)))


@pytest.mark.parametrize(("length", "moves"), [(21, 18), (24, 5), (23, 20)])
def test_samples_look_like_the_enumeration(length, moves):
    observed = Counter(map(shape, fp.sample(length, 20_000, moves=moves, seed=1)))
    assert_uniform(observed, Counter(map(shape, fp.boards(length, moves=moves))))


@pytest.mark.parametrize("moves", [None, 9, 90])
def test_long_samples_favour_neither_side(moves):
    sides = Counter(b.index("F") < 50 for b in fp.sample(100, 20_000, moves=moves, seed=1))
    assert_uniform(sides, {True: 1, False: 1})


def test_local_search_reaches_every_difficulty():
    for moves in range(119):
        boards = fp.sample(100, 3, moves=moves, seed=moves, uniform=False)
        assert fp.solve_many(set(boards), None).tolist() == [moves] * 3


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
        (100, 1, 500, 0),
    ],
)
def test_impossible_requests_say_how_many_exist(length, n, moves, exist, uniform):
    with pytest.raises(fp.InvalidInputError, match=f"impossible: .* is {exist},"):
        fp.sample(length, n, moves=moves, uniform=uniform)


def test_unreachable_requests_say_so():
    with pytest.raises(fp.TooLargeError, match=r"out of reach.*uniform=False"):
        fp.sample(100, 1, moves=40, seed=1)
    with pytest.raises(fp.TooLargeError, match="out of reach"):
        fp.sample(100, 10**7, moves=65, seed=1)
    with pytest.raises(fp.TooLargeError, match="out of reach: local search"):
        fp.sample(100, 10**6, moves=120, seed=1, uniform=False)
    with pytest.raises(fp.TooLargeError, match="out of reach: local search"):
        fp.sample(100, 1, moves=140, seed=1, uniform=False)
