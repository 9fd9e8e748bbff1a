import io
from collections import Counter
from functools import reduce
from itertools import combinations

import numpy as np
import oracle
import pytest
from cases import corridor, grids
from hypothesis import given

import frogpuzzle as fp
from frogpuzzle import two_coins


@given(grids())
def test_answers_and_paths_equal_search(grid):
    coins = oracle.coins_of(grid)
    truth, presses = oracle.two_coins(grid, coins), two_coins.solve_path(grid, None)
    assert two_coins.solve(grid, None) == truth == (-1 if presses is None else len(presses))
    if presses:
        assert (
            reduce(lambda at, name: oracle.press(grid, at, name), presses, coins).count(None) == 1
        )


@given(grids())
def test_the_distribution_equals_a_search_from_each_placement(grid):
    floor = oracle.coins_of([row.replace(".", "o") for row in grid])
    truth = Counter(oracle.two_coins(grid, coins) for coins in combinations(floor, 2))
    found = two_coins.distribution(grid)
    assert Counter({-1: found.impossible, **dict(enumerate(found.counts))}) == truth
    assert found.total == truth.total()
    assert two_coins.distribution([row.replace("o", ".") for row in grid]) == found


def test_ten_presses_are_allowed_and_eleven_are_not():
    answers = two_coins.solve_many([corridor(10), corridor(11)], 10)
    assert (answers.tolist(), answers.dtype) == ([10, -1], np.int32)
    assert two_coins.solve_path(corridor(11)) is None
    assert [two_coins.solve(corridor(11), most) for most in (0, 10, 11, None, 10**30)] == [
        -1,
        -1,
        11,
        11,
        11,
    ]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_column_is_solved_exactly_by_default(threads, capsys):
    column = [corridor(presses) for presses in range(1, 40)] * 100
    answers = two_coins.solve_many(column, threads=threads, progress=True)
    assert answers.tolist() == [*range(1, 40)] * 100
    assert "solve_many: 100%" in capsys.readouterr().err


def test_dropping_both_or_merging_is_a_dead_end():
    assert two_coins.solve(["###", ".o#", "###", ".o#", "###"], None) == -1
    shaft = ["###", "#o#", "#o#", "#.#"]
    assert two_coins.solve_path(shaft) == ["down", "down"]
    assert "both coins fall" in two_coins.show(shaft, ["up", "down", "down", "down"]).alt


@pytest.mark.parametrize(
    ("grid", "row"),
    [
        ([" ###", "#oo", "###"], 1),
        (["###", "", "#oo", "\t###"], 3),
        ([" ###", "\t#oo"], 1),
        (["###", " #oo", " ###"], 1),
        ("###\n  #oo\n   ###", 2),
        ("\n###\n  #oo\n  ###", 2),
    ],
)
def test_uneven_indentation_is_refused(grid, row):
    message = f"row {row}: this row is indented differently"
    for work in (two_coins.solve, two_coins.show, lambda grid: two_coins.play(grid, [])):
        with pytest.raises(fp.InvalidInputError, match=f"^{message}"):
            work(grid)
    for work in (two_coins.solve_many, two_coins.analyze):
        with pytest.raises(fp.InvalidInputError, match=f"^in grid 1, {message}"):
            work(["oo", grid, grid])


def test_uneven_indentation_in_a_file_names_the_line():
    with pytest.raises(fp.InvalidInputError, match="line 3: this row is indented differently"):
        fp.io.read_grid(io.StringIO("2 3\n ###\n#oo\n"))


@pytest.mark.parametrize(
    "grid", [["  ###", "  #oo ", " "], "###\n    #oo\n    ###\n  ", "\n\t###\r\n\t#oo"]
)
def test_even_indentation_is_ignored(grid):
    assert two_coins.solve(grid) == 1


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n   "])
def test_a_grid_may_be_one_string_in_any_style(ending):
    assert two_coins.solve(ending.join(["", *corridor(4), ""]).upper()) == 4


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([], "the grid is empty"),
        (["o.", "o"], "row 1: this row has 1 cells but the first has 2"),
        ([" oo", " .o"], "row 1, position 2: unexpected 'o'; a grid has exactly two coins"),
        (["..", ".o"], "only one, 1 down and 1 across"),
        (["oo", ".é"], "row 1, position 1: unexpected 'é'"),
    ],
)
def test_bad_grids_say_where(grid, message):
    for work in (
        two_coins.solve,
        two_coins.solve_path,
        two_coins.distribution,
        two_coins.show,
        two_coins.hints,
        two_coins.count_solutions,
        two_coins.placements,
        two_coins.hardest,
    ):
        with pytest.raises(fp.InvalidInputError, match=message):
            work(grid)
    with pytest.raises(fp.InvalidInputError, match="in grid 1"):
        two_coins.solve_many(["oo", grid])


@pytest.mark.parametrize(
    "form",
    [
        lambda cells: cells,
        lambda cells: tuple(map(tuple, cells)),
        lambda cells: ["".join(cells[0]), *cells[1:]],
        lambda cells: list(np.array(cells)),
        lambda cells: np.array(cells),
        lambda cells: np.array(cells, object),
    ],
)
def test_a_row_may_be_a_sequence_of_characters(form):
    rows = ["#####", "..o.#", "#.#o#", "#####"]
    grid = form(list(map(list, rows)))
    for work in (two_coins.solve, two_coins.solve_path, two_coins.hints, two_coins.show):
        assert work(grid) == work(rows)
    for work in (two_coins.count_solutions, two_coins.distribution, two_coins.hardest):
        assert work(grid) == work(rows)
    assert two_coins.grade(grid, "LLL").perfect
    for column in ([rows, grid], np.array([list(map(list, rows))] * 2)):
        assert two_coins.solve_many(column).tolist() == [3, 3]
        assert two_coins.analyze(column) == two_coins.analyze([rows] * 2)
        assert two_coins.gallery(column) == two_coins.gallery([rows] * 2)
        assert two_coins.grade_many(column, ["LLL"] * 2)["perfect"] == [True] * 2
    fp.io.write_grid(grid, file := io.StringIO())
    assert file.getvalue().split()[2:] == rows


def test_a_huge_grid_of_characters_is_refused_before_it_is_joined():
    with pytest.raises(fp.TooLargeError, match="1,000,000 cells"):
        two_coins.solve([["."] * 1_000_000] * 1_000_000)


def test_wrong_arguments():
    for grid in (None, b"oo", [1], [["oo"]], [["o", 1]], [{"o", "."}, "o."]):
        with pytest.raises(TypeError, match="must be a str"):
            two_coins.solve(grid)
    with pytest.raises(TypeError, match="not one str"):
        two_coins.solve_many("oo")
    with pytest.raises(fp.InvalidInputError, match="max_presses must not be negative"):
        two_coins.solve("oo", -1)
    with pytest.raises(fp.InvalidInputError, match="has none"):
        two_coins.solve("..")
    with pytest.raises(fp.InvalidInputError, match=r"press 1 \(up\) comes after a coin has fallen"):
        two_coins.show("oo", ["left", "up"])


def test_the_second_coin_matters_only_if_the_coins_share_a_row_or_a_column():
    rng = np.random.default_rng(1)
    cells = np.where(rng.random((20_000, 30)) < 0.3, "#", ".")
    cells[:, :2] = "o"
    pack = [list(map("".join, grid)) for grid in rng.permuted(cells, axis=1).reshape(-1, 5, 6)]
    table = two_coins.analyze(pack, columns=["presses", "alone"])
    rows = zip(pack, table["presses"], table["alone"], strict=True)
    mattering = [oracle.coins_of(grid) for grid, presses, alone in rows if presses != alone]
    assert len(mattering) > 500
    assert all(a[0] == b[0] or a[1] == b[1] for a, b in mattering)


def way_out(grid, coin):
    """A shortest way out for one coin."""
    ways = {coin: []}
    for cell in (queue := [coin]):
        for press in two_coins.PRESSES:
            (after,) = oracle.press(grid, (cell,), press)
            if after not in ways:
                ways[after] = [*ways[cell], press]
                queue += [after] * (after is not None)
    return ways[None]


def solves_by_following_a_wall(grid):
    """Feels along the wall to the first coin's right until the coins are out of step."""
    clockwise, coins, facing = ["up", "right", "down", "left"], oracle.coins_of(grid), 0
    for _ in range(2000):
        after = oracle.press(grid, coins, clockwise[facing])
        if after in (coins, (None, None)):
            facing = (facing - 1) % 4
        elif after[0] != coins[0] and after[1] != coins[1] and None not in after:
            coins, facing = after, (facing + 1) % 4
        else:
            coins = after
            break
    if None not in coins:
        presses = min((way_out(grid, coin) for coin in coins), key=len)
        coins = reduce(lambda at, press: oracle.press(grid, at, press), presses, coins)
    return coins.count(None) == 1


@pytest.mark.parametrize(("side", "presses"), [(8, 12), (8, 18), (13, 40), (20, 30), (20, 100)])
def test_following_a_wall_solves_most_generated_grids(side, presses):
    pack = two_coins.generate(side, side, 50, presses=presses, seed=1)
    assert sum(map(solves_by_following_a_wall, pack)) > 25
