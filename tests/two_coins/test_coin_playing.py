"""Play, analysis, hints, counts and grades of Two Coins, against plain search."""

import dataclasses
from collections import Counter
from functools import cache, partial
from math import comb, log10

import oracle
import pytest
from any_frame import as_dict
from cases import corridor, grids, images, room
from hypothesis import example, given
from hypothesis import strategies as st
from needs import pa, pd, pl

import frogpuzzle as fp
from frogpuzzle import two_coins

SHAFT = ["###", "#o#", "#o#", "#.#"]
PACK = two_coins.generate(7, 7, 20, presses=6, seed=1)


def plain_count(grid):
    """Tries every sequence of presses, and merges those that lead to the same cells."""
    ways = Counter([oracle.coins_of(grid)])
    for _ in range(oracle.two_coins(grid, oracle.coins_of(grid))):
        before, ways = ways, Counter()
        for coins, count in before.items():
            for press in oracle.PRESSES:
                ways[oracle.press(grid, coins, press)] += count
    return sum(count for coins, count in ways.items() if coins.count(None) == 1)


@given(grids() | st.sampled_from(PACK))
@example(room(9))
def test_the_count_equals_search(grid):
    assert two_coins.count_solutions(grid) == plain_count(grid)


@given(st.lists(grids() | st.sampled_from(PACK)))
def test_analysis_equals_search(column):
    table = two_coins.analyze(column, errors="report")
    assert list(table) == [
        *("height", "width", "presses", "alone", "solutions", "best_first_presses", "error")
    ]
    for grid, row in zip(column, zip(*table.values(), strict=True), strict=True):
        coins = oracle.coins_of(grid)
        presses = oracle.two_coins(grid, coins)
        after = [oracle.two_coins(grid, oracle.press(grid, coins, p)) for p in oracle.PRESSES]
        fewest = (None if presses < 0 else presses, oracle.alone(grid))
        counts = (plain_count(grid), after.count(presses - 1))
        assert row == (len(grid), len(grid[0]), *fewest, *counts, None)


@pytest.mark.parametrize(
    ("column", "frame"),
    [(list, dict), (pd.Series, pd.DataFrame), (pl.Series, pl.DataFrame), (pa.array, pa.Table)],
)
@pytest.mark.parametrize("form", [list, "\n".join])
def test_analysis_gives_the_callers_frame_and_reports_bad_rows(column, frame, form):
    rows = column([form(SHAFT), None, form(["oo", ".x"]), form(["o."])])
    table = two_coins.analyze(rows, columns=["error", "presses"], errors="report")
    assert isinstance(table, frame)
    cells = as_dict(table)
    assert cells["presses"] == [2, None, None, None]
    assert cells["error"][:2] == [None, "the grid is missing"]
    assert cells["error"][2].startswith("row 1, position 1: unexpected 'x'")
    assert "only one" in cells["error"][3]
    with pytest.raises(fp.InvalidInputError, match="in grid 1: the grid is missing"):
        two_coins.analyze(rows)


@given(grids())
def test_every_image_of_a_grid_has_the_least_one_as_its_canonical_text(grid):
    table = two_coins.analyze(images(grid), columns=["canonical", "presses"])
    assert table["canonical"] == [min(images(grid))] * 8
    assert len(set(table["presses"])) == 1


@pytest.mark.parametrize("column", [list, pd.Series, pl.Series, pa.array])
def test_the_solution_column_has_no_cut_off(column):
    grids = column([corridor(11), SHAFT, ["####", "#oo#", "####"]])
    found = as_dict(two_coins.analyze(grids, columns=["solution"]))["solution"]
    assert found == [" ".join(["left"] * 11), "down down", None]


def test_analysis_is_the_same_on_any_number_of_threads():
    column = PACK * 500
    assert two_coins.analyze(column) == two_coins.analyze(column, threads=1)
    assert two_coins.analyze(column)["alone"] == list(map(oracle.alone, PACK)) * 500


def test_a_count_that_is_too_large_leaves_the_other_cells():
    table = two_coins.analyze([room(70), room(1000)], errors="report")
    assert (table["presses"], table["solutions"]) == ([135, 1995], [None, None])
    assert "log10_solutions" in table["error"][0]
    with pytest.raises(fp.TooLargeError, match=r"in grid 1: .* solutions column.* limit") as caught:
        two_coins.analyze(["oo", room(1000)])
    assert (caught.value.grid, caught.value.row) == (1, None)


def test_a_count_past_64_bits():
    # The nearer coin goes 67 cells up and 66 left, in any order, and then straight out.
    assert two_coins.count_solutions(room(70)) == comb(67 + 66, 66) > 2**64
    with pytest.raises(fp.TooLargeError, match=r"^in grid 1: .* log10_solutions"):
        two_coins.analyze(["oo", room(70)])


@pytest.mark.parametrize("column", [list, pd.Series, pl.Series, pa.array])
def test_the_logarithm_of_the_count(column):
    grids = column([room(70), SHAFT, ["####", "#oo#", "####"]])
    logs = as_dict(two_coins.analyze(grids, columns=["log10_solutions"]))["log10_solutions"]
    assert logs == [pytest.approx(log10(comb(67 + 66, 66))), 0, None]


@given(grids() | st.sampled_from(PACK), st.lists(st.sampled_from([*oracle.PRESSES, "hint"])))
# A press that moves nothing, coins that share a cell, and both coins falling.
@example(SHAFT, ["left", "up", "down", "down", "down"])
@example(["oo"], ["up"])
def test_play_hints_and_grades_equal_search(grid, wishes):
    left = cache(partial(oracle.two_coins, grid))
    start = coins = oracle.coins_of(grid)
    presses, positions, mistake = [], [], None
    for wish in [*wishes, None]:
        after = {press: oracle.press(grid, coins, press) for press in oracle.PRESSES}
        hints = [
            press for press in after if left(coins) > 0 and left(after[press]) == left(coins) - 1
        ]
        assert two_coins.hints(grid, presses) == hints
        positions.append(coins)
        assert two_coins.play(grid, presses) == positions
        fewest = [None if left(at) < 0 else left(at) for at in (start, coins)]
        grade = two_coins.Grade(coins.count(None) == 1, len(presses), *fewest, mistake)
        assert two_coins.grade(grid, presses) == grade
        if None in coins or wish is None:
            break
        press = [*hints, "up"][0] if wish == "hint" else wish
        if mistake is None and press not in hints:
            mistake = len(presses)
        coins = after[press]
        presses.append(press)


@pytest.mark.parametrize("work", [two_coins.hints, two_coins.grade, two_coins.play])
def test_bad_presses_are_named(work):
    with pytest.raises(fp.InvalidInputError, match=r"press 1 \(up\) comes after a coin has fallen"):
        work("oo", "LEFT, up")
    with pytest.raises(fp.InvalidInputError, match='"north": it is neither a press'):
        work("oo", ["north"])
    with pytest.raises(TypeError, match="max_presses"):
        work(corridor(11), two_coins.solve_path(corridor(11)))


def test_no_cut_off_applies():
    grid = corridor(5000)
    grade = two_coins.grade(grid, ["left"] * 4000 + ["right"])
    assert grade == two_coins.Grade(False, 4001, 5000, 1001, 4000)
    assert (two_coins.hints(grid), two_coins.count_solutions(corridor(50))) == (["left"], 1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        grade.used = 0


@given(
    st.lists(
        st.tuples(
            grids() | st.sampled_from(PACK), st.lists(st.sampled_from([*oracle.PRESSES, "x"]))
        )
    )
)
def test_grade_many_grades_up_to_an_illegal_press(log):
    columns = [field.name for field in dataclasses.fields(two_coins.Grade)]
    table = two_coins.grade_many(
        [grid for grid, _ in log], [p for _, p in log], columns=[*columns, "fault"], errors="stop"
    )
    for (grid, presses), (*row, fault) in zip(log, zip(*table.values(), strict=True), strict=True):
        coins, used = oracle.coins_of(grid), 0
        while used < len(presses) and "x" not in presses and None not in coins:
            coins, used = oracle.press(grid, coins, presses[used]), used + 1
        grade, kind = two_coins.grade(grid, presses[:used]), None
        if used < len(presses):
            mistake = used if grade.first_mistake is None else grade.first_mistake
            grade = dataclasses.replace(grade, solved=False, first_mistake=mistake)
            kind = "unreadable" if "x" in presses else "illegal"
        assert (two_coins.Grade(*row), fault) == (grade, kind)


def test_grade_many_keeps_the_frame_and_names_the_bad_grid():
    table = two_coins.grade_many(pd.Series(["oo", SHAFT], index=[7, 9]), pl.Series(["U", "DD"]))
    assert table["solved"].to_dict() == {7: False, 9: True}
    for attempt, cause in [
        ("LL", "press 1 "),
        ("west", "cannot read"),
        (None, "the attempt is miss"),
    ]:
        with pytest.raises(fp.InvalidInputError, match=f"^in grid 1: {cause}"):
            two_coins.grade_many(["oo", "oo"], ["L", attempt])
    with pytest.raises(fp.InvalidInputError, match="grids and attempts must have as many rows"):
        two_coins.grade_many(["oo"], [])
