"""`grade_steps` of both puzzles, against plain search."""

from functools import cache, partial

import needs
import oracle
import pytest
from any_frame import as_dict
from cases import ROOT, boards, corridor, grids
from hypothesis import given
from hypothesis import strategies as st
from needs import pa, pd, pl

import frogpuzzle as fp
from frogpuzzle import two_coins

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

COLUMNS = ["attempt", "step", "board", "move", "optimal", "remaining", "wasted", "hints"]
fewest_moves = cache(oracle.fewest_moves)


def frog_rows(attempt, board, moves, left):
    """The rows up to an illegal move. `left` gives the fewest moves from a board."""
    for step, move in enumerate(moves):
        after = oracle.neighbors(board)
        if move not in after:
            return
        hints = " ".join(name for name in after if left(after[name]) < left(board))
        optimal, remaining = left(board), left(after[move])
        yield attempt, step, board, move, optimal, remaining, 1 + remaining - optimal, hints
        board = after[move]


def assert_every_choice_of_columns(grade_steps, names, rows):
    expected = {name: [row[index] for row in rows] for index, name in enumerate(names)}
    assert list(grade_steps(errors="stop").items()) == list(expected.items())
    for name in names:
        assert grade_steps(errors="stop", columns=[name]) == {name: expected[name]}


MOVE_LISTS = st.lists(st.sampled_from(fp.MOVES), max_size=12)


@given(st.lists(st.tuples(boards(8), MOVE_LISTS)))
def test_frog_steps_equal_search(log):
    rows = [
        row
        for attempt, (board, moves) in enumerate(log)
        for row in frog_rows(attempt, board, moves, fewest_moves(len(board)).get)
    ]
    work = partial(fp.grade_steps, [board for board, _ in log], [moves for _, moves in log])
    assert_every_choice_of_columns(work, COLUMNS, rows)


SEVEN_CELLS = st.sampled_from(oracle.all_boards(7))


@given(st.lists(st.tuples(SEVEN_CELLS, MOVE_LISTS, SEVEN_CELLS), min_size=1, max_size=4))
def test_steps_towards_targets_equal_search(log):
    rows = [
        row
        for attempt, (board, moves, target) in enumerate(log)
        for row in frog_rows(attempt, board, moves, oracle.search([target]).get)
    ]
    starts, attempts, targets = zip(*log, strict=True)
    work = partial(fp.grade_steps, starts, attempts, targets=targets)
    assert_every_choice_of_columns(work, COLUMNS, rows)


@pytest.mark.parametrize("length", [100, 300])
@pytest.mark.parametrize("has_target", [False, True])
def test_a_log_of_many_tasks_agrees_with_grade_many_and_hints_many(length, has_target):
    starts = fp.sample(length, 9000 // length, seed=1)
    attempts = list(map(fp.naive_path, starts))
    target = starts[0] if has_target else None
    steps = fp.grade_steps(starts, attempts, targets=target)
    assert steps == fp.grade_steps(starts, attempts, targets=target, threads=1)
    assert steps["board"] == [board for path in attempts for board in path[:-1]]
    flags = fp.hints_many(steps["board"], targets=target)
    assert [[move in hints for move in fp.MOVES] for hints in steps["hints"]] == flags.tolist()
    sums = [0] * len(starts)
    for attempt, wasted in zip(steps["attempt"], steps["wasted"], strict=True):
        sums[attempt] += wasted
    assert sums == fp.grade_many(starts, attempts, targets=target, columns=["wasted"])["wasted"]


def coin_rows(attempt, grid, presses):
    def left(coins):
        fewest = oracle.two_coins(grid, coins)
        return None if fewest < 0 else fewest

    coins = oracle.coins_of(grid)
    for step, press in enumerate(presses):
        if None in coins:
            return
        after = {name: oracle.press(grid, coins, name) for name in oracle.PRESSES}
        optimal, remaining = left(coins), left(after[press])
        wasted = None if remaining is None else 1 + remaining - optimal
        hints = " ".join(name for name in after if optimal and left(after[name]) == optimal - 1)
        yield attempt, step, press, optimal, remaining, wasted, hints
        coins = after[press]


GRIDS = grids() | st.sampled_from(two_coins.generate(7, 7, 20, presses=6, seed=1))


@given(st.lists(st.tuples(GRIDS, st.lists(st.sampled_from(two_coins.PRESSES))), max_size=4))
def test_coin_steps_equal_search(log):
    rows = [row for attempt, pair in enumerate(log) for row in coin_rows(attempt, *pair)]
    work = partial(two_coins.grade_steps, [grid for grid, _ in log], [each for _, each in log])
    assert_every_choice_of_columns(work, ["attempt", "step", "press", *COLUMNS[4:]], rows)


LOGS = {
    "frog": (fp, ["FBWB"] * 4 + [None, "FBWB"], ["HR HR", "hop_left", "jump", None, "", "WR HR"]),
    "coins": (two_coins, ["oo."] * 4 + [None, "oo."], ["LL", "", "jump", None, "", "RR"]),
}


@pytest.mark.parametrize(("puzzle", "puzzles", "attempts"), LOGS.values(), ids=LOGS)
@pytest.mark.parametrize(
    ("column", "frame"),
    [(list, dict), (pd.Series, pd.DataFrame), (pl.Series, pl.DataFrame), (pa.array, pa.Table)],
)
def test_only_legal_steps_have_rows_and_other_faults_warn(puzzle, puzzles, attempts, column, frame):
    message = r"unreadable.* no rows: 1 of 6.* missing.*: 1 of 6.* bad puzzles.* grade_many"
    with pytest.warns(UserWarning, match=message) as caught:
        table = puzzle.grade_steps(column(puzzles), column(attempts), errors="stop")
    assert [warning.filename for warning in caught] == [__file__]
    assert isinstance(table, frame)
    assert (as_dict(table)["attempt"], as_dict(table)["step"]) == ([0, 5, 5], [0, 0, 1])
    with pytest.raises(fp.InvalidInputError, match=r"^(row|in grid) 0: (move|press) 1 "):
        puzzle.grade_steps(column(puzzles[:1]), column(attempts[:1]))
    assert list(as_dict(puzzle.grade_steps(column(puzzles[:1]), [""]))) == list(as_dict(table))


def test_a_pandas_table_repeats_the_index_and_has_plain_types():
    log = pd.read_csv(ROOT / "examples/attempts.csv").iloc[::-3]
    steps = fp.grade_steps(log["board"], log["attempt"], columns=["wasted", "move"], errors="stop")
    assert (list(steps), steps["wasted"].dtype) == (["wasted", "move"], "int64")
    assert steps["move"].equals(log["attempt"].str.split().explode().astype(steps["move"].dtype))
    totals = log[["player"]].join(steps).groupby("player")["wasted"].sum()
    grades = fp.grade_many(log["board"], log["attempt"], columns=["wasted"])
    assert totals.equals(grades.groupby(log["player"])["wasted"].sum())

    coins = two_coins.grade_steps(pd.Series(["oo."], ["a"]), ["RU"])
    assert list(coins.index) == ["a", "a"]
    assert coins.dtypes[["step", "wasted"]].tolist() == ["int64", "Int64"]


@needs.frames
def test_bad_arguments_are_refused_as_grade_many_refuses_them():
    for column in (["F"], pd.Series(["F"])):
        for columns, cause in ([], "columns is empty"), (["fault"], "unknown column 'fault'"):
            with pytest.raises(fp.InvalidInputError, match=cause):
                fp.grade_steps(column, [""], columns=columns)
        with pytest.raises(fp.InvalidInputError, match="as many rows"):
            fp.grade_steps(column, ["", ""])


def test_the_limit_counts_only_the_steps_that_are_played():
    board, to_and_fro = "F" + "W" * 99_999, ["walk_right", "walk_left"] * 6001
    with pytest.raises(fp.TooLargeError, match=r"1,200,000,000 cells times steps.* in parts"):
        fp.grade_steps([board], [to_and_fro], errors="stop")
    assert fp.grade_steps([board], [["hop_left", *to_and_fro]], errors="stop")["step"] == []
    with pytest.raises(fp.TooLargeError, match="30,000,000 steps"):
        fp.grade_steps(
            ["FB"] * 2500, [" ".join(to_and_fro[:2]) + " " + " ".join(to_and_fro)] * 2500
        )
    with pytest.raises(fp.TooLargeError, match="cells times steps"):
        two_coins.grade_steps([corridor(30_000)], [["left"] * 30_000])
