"""The placements of the coins on a grid."""

from itertools import combinations

import oracle
from cases import grids, room, walls
from hypothesis import given

from frogpuzzle import two_coins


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
