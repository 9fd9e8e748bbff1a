"""New Two Coins grids."""

import re

import oracle
import pytest
from cases import ROOT, images, walls

import frogpuzzle as fp
from frogpuzzle import two_coins

pytestmark = pytest.mark.filterwarnings("error")

MANUAL = (ROOT / "docs/two-coins.md").read_text("utf-8")
RANGES = [tuple(map(int, row)) for row in re.findall(r"\| (\d+) x (\d+) \| 2 to (\d+) \|", MANUAL)]


def test_the_manual_states_its_ranges():
    assert {(8, 8), (20, 20)} < {(rows, columns) for rows, columns, _ in RANGES}


@pytest.mark.parametrize(("rows", "columns", "most"), RANGES)
def test_both_coins_matter_at_every_stated_difficulty(rows, columns, most):
    for presses in range(2, most + 1):
        pack = two_coins.generate(rows, columns, 3, presses=presses, seed=1)
        table = two_coins.analyze(pack, columns=["height", "width", "presses"])
        assert set(zip(*table.values(), strict=True)) == {(rows, columns, presses)}
        assert max(map(oracle.alone, pack)) <= presses / 2
        assert len(set(map(walls, pack))) == 3


def greedy_attempt(grid):
    """Walks the nearer coin to the nearest exit, and ignores the other coin."""
    routes = {(coin,): [] for coin in oracle.coins_of(grid)}
    while (None,) not in routes:
        for coin, route in list(routes.items()):
            for press in two_coins.PRESSES:
                routes.setdefault(oracle.press(grid, coin, press), [*route, press])
    return routes[None,]


@pytest.mark.parametrize(
    ("side", "presses"), [(5, 3), (6, 10), (8, 2), (8, 3), (8, 12), (20, 7), (20, 60)]
)
def test_a_greedy_player_solves_mazes_but_never_a_default_grid(side, presses):
    def wins(**options):
        pack = two_coins.generate(side, side, 20, presses=presses, seed=1, **options)
        return sum(two_coins.grade(grid, greedy_attempt(grid)).solved for grid in pack)

    assert wins() == 0
    assert wins(maze=True) > 15


@pytest.mark.parametrize("presses", [6, 12, 60])
def test_a_pack_is_varied_and_fills_its_grids(presses):
    pack = two_coins.generate(20, 20, 40, presses=presses, seed=1)
    assert {greedy_attempt(grid)[-1] for grid in pack} == set(two_coins.PRESSES)
    assert len(set(map(oracle.coins_of, pack))) > 30
    for grid in pack:
        blocks = (
            "".join(row[left : left + 3] for row in grid[top : top + 3])
            for top in range(1, 17)
            for left in range(1, 17)
        )
        assert "#" * 9 not in blocks


def test_a_request_that_only_mazes_meet_is_refused():
    with pytest.raises(fp.TooLargeError, match=r"0 of the 3 .* second coin matters.* maze=True"):
        two_coins.generate(8, 8, 3, presses=23, seed=1)
    assert len(two_coins.generate(8, 8, 3, presses=23, seed=1, maze=True)) == 3
    assert two_coins.solve_many(two_coins.generate(8, 8, 3, presses=1)).tolist() == [1] * 3


@pytest.mark.parametrize(
    ("side", "most"), [(8, 20), (20, 40), pytest.param(20, 150, marks=pytest.mark.slow)]
)
def test_mazes_reach_every_difficulty_with_different_walls(side, most):
    seen = set()
    for presses in range(1, most + 1):
        pack = two_coins.generate(side, side, 3, presses=presses, maze=True, seed=1)
        assert two_coins.solve_many(pack, None).tolist() == [presses] * 3
        assert {(len(grid), len(row)) for grid in pack for row in grid} == {(side, side)}
        seen |= set(map(walls, pack))
    assert len(seen) == 3 * most


@pytest.mark.parametrize(
    ("rows", "columns", "presses"), [(1, 12, 7), (9, 2, 5), (5, 9, 11), (12, 11, 30)]
)
@pytest.mark.parametrize("maze", [False, True])
def test_generated_grids_equal_search_and_have_no_pockets(rows, columns, presses, maze):
    for grid in two_coins.generate(rows, columns, 5, presses=presses, maze=maze, seed=1):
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


def solutions_up_to_symmetry(pack):
    def images_of(presses):
        steps = [oracle.PRESSES[press] for press in presses]
        for turned in (steps, [step[::-1] for step in steps]):
            for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                yield tuple((down * rows, across * columns) for rows, columns in turned)

    return [min(images_of(two_coins.solve_path(grid, None))) for grid in pack]


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize(("presses", "maze"), [(9, False), (12, False), (7, True)])
def test_a_worksheet_does_not_repeat_a_solution(presses, maze, seed):
    pack = two_coins.generate(8, 8, 24, presses=presses, maze=maze, seed=seed)
    assert len(set(solutions_up_to_symmetry(pack))) == 24


def test_where_solutions_run_out_they_are_shared_evenly_and_repeat_last():
    solutions = solutions_up_to_symmetry(two_coins.generate(8, 8, 24, presses=4, seed=1))
    different = len(set(solutions))
    assert 1 < different == len(set(solutions[:different])) < 24
    assert max(map(solutions.count, solutions)) <= 24 // different + 2


@pytest.mark.parametrize(("side", "n", "presses"), [(5, 30, 6), (4, 30, 3)])
@pytest.mark.parametrize("seed", range(3))
def test_solutions_repeat_last_in_narrow_grids_too(side, n, presses, seed):
    pack = two_coins.generate(side, side, n, presses=presses, seed=seed)
    solutions = solutions_up_to_symmetry(pack)
    different = len(set(solutions))
    assert len(set(solutions[:different])) == different < n


def test_walls_repeat_only_where_the_grid_is_too_small():
    pack = two_coins.generate(1, 3, 4, presses=1, seed=1)
    assert {min(images(grid)) for grid in pack} == {"#\no\no", ".\no\no", "o\n#\no", "o\n.\no"}


@pytest.mark.parametrize(("side", "presses", "maze"), [(8, 18, False), (5, 4, True), (4, 3, False)])
def test_a_pack_has_no_rotations_or_mirror_images(side, presses, maze):
    pack = two_coins.generate(side, side, 100, presses=presses, maze=maze, seed=1)
    assert len({min(images(grid)) for grid in pack}) == 100


@pytest.mark.parametrize("shape", [(1, 50), (1, 2500), (2500, 1), (2, 1250), (625, 4)])
@pytest.mark.parametrize("maze", [False, True])
def test_a_long_narrow_grid_reaches_what_a_shorter_one_does(shape, maze):
    presses = 30 if min(shape) < 3 else 20
    (grid,) = two_coins.generate(*shape, 1, presses=presses, maze=maze, seed=1)
    assert (len(grid), len(grid[0]), two_coins.solve(grid, None)) == (*shape, presses)


@pytest.mark.parametrize(
    ("shape", "n", "presses", "kind", "message"),
    [
        ((5, 5), 1, 20, fp.TooLargeError, "found 0 of the 1 .*; ask for fewer presses"),
        ((1, 3), 5, 1, fp.TooLargeError, "found 4 of the 5 different grids"),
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
