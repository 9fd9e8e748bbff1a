"""The placements of the coins on a grid, and new grids."""

from itertools import combinations

import oracle
import pytest
from cases import grids, room
from hypothesis import given

import frogpuzzle as fp
from frogpuzzle import two_coins


def walls(grid):
    return tuple(row.replace("o", ".") for row in grid)


@given(grids())
def test_placements_equal_search(grid):
    floor = oracle.coins_of([row.replace(".", "o") for row in grid])
    every = list(two_coins.placements(grid))
    assert list(map(oracle.coins_of, every)) == list(combinations(floor, 2))
    assert set(map(walls, every)) == {walls(grid)}

    needs = [oracle.two_coins(placed, oracle.coins_of(placed)) for placed in every]
    counts = two_coins.distribution(grid).counts
    for presses, count in enumerate([*counts, 0]):
        found = list(two_coins.placements(walls(grid), presses=presses))
        assert len(found) == count
        assert sorted(found) == sorted(g for g, k in zip(every, needs, strict=True) if k == presses)
    assert two_coins.hardest(iter(grid)) == list(two_coins.placements(grid, presses=max(0, *needs)))


def test_grids_with_nothing_to_place_or_solve():
    assert list(two_coins.placements("#.")) == two_coins.hardest("#") == []
    walled_in = ["####", "#..#", "####"]
    assert (
        two_coins.hardest(walled_in) == list(two_coins.placements(walled_in, presses=10**30)) == []
    )


def test_placements_come_at_once_among_billions():
    assert oracle.coins_of(next(two_coins.placements(room(1000)))) == ((0, 1), (1, 1))
    assert two_coins.solve(next(two_coins.placements(room(1000), presses=3))) == 3


@pytest.mark.parametrize(
    ("side", "most"), [(8, 20), (20, 40), pytest.param(20, 150, marks=pytest.mark.slow)]
)
def test_generate_reaches_every_difficulty_with_different_walls(side, most):
    seen = set()
    for presses in range(1, most + 1):
        pack = two_coins.generate(side, side, 3, presses=presses, seed=1)
        assert two_coins.solve_many(pack, None).tolist() == [presses] * 3
        assert {(len(grid), len(row)) for grid in pack for row in grid} == {(side, side)}
        seen |= set(map(walls, pack))
    assert len(seen) == 3 * most


@pytest.mark.parametrize(("rows", "columns", "presses"), [(1, 12, 7), (9, 2, 5), (5, 9, 11)])
def test_generated_grids_equal_search_and_have_no_pockets(rows, columns, presses):
    for grid in two_coins.generate(rows, columns, 5, presses=presses, seed=1):
        assert (len(grid), len(grid[0])) == (rows, columns)
        assert oracle.two_coins(grid, oracle.coins_of(grid)) == presses
        for cell in oracle.coins_of([row.replace(".", "o") for row in grid]):
            assert reaches_the_edge(grid, cell)


def reaches_the_edge(grid, cell):
    seen, new = set(), {(cell,)}
    while new:
        seen |= new
        new = {oracle.press(grid, coin, press) for coin in new for press in oracle.PRESSES} - seen
    return (None,) in seen


def test_a_seed_fixes_the_pack_on_any_number_of_threads():
    def pack(**options):
        return two_coins.generate(12, 9, 30, presses=25, **options)

    assert pack(seed=(1, 2)) == pack(seed=(1, 2), threads=1) != pack(seed=(1, 3))
    assert two_coins.generate(8, 8, 0, presses=3) == []


def test_walls_repeat_only_where_the_grid_is_too_small():
    pack = two_coins.generate(1, 3, 5, presses=1, seed=1)
    assert (len(set(map(tuple, pack))), len(set(map(walls, pack)))) == (5, 4)


@pytest.mark.parametrize(
    ("shape", "n", "presses", "kind", "message"),
    [
        ((5, 5), 1, 20, fp.TooLargeError, r"got to presses=\d, not 20; ask for fewer"),
        ((1, 3), 7, 1, fp.TooLargeError, "found 6 of the 7 different grids"),
        ((8, 8), 1, 0, fp.InvalidInputError, "at least 1 press"),
        ((8, 8), 1, 10**30, fp.InvalidInputError, "fewer than 64"),
        ((1, 1), 1, 1, fp.InvalidInputError, "two cells"),
        ((0, 9), 1, 1, fp.InvalidInputError, "two cells"),
        ((8, 8.0), 1, 1, TypeError, "columns must be an integer"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(shape, n, presses, kind, message):
    with pytest.raises(kind, match=message):
        two_coins.generate(*shape, n, presses=presses, seed=1)
