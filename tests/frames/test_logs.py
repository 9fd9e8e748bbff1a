"""Attempts in the forms in which logs hold them, and failures that count."""

import random

import numpy as np
import oracle
import pytest
from cases import boards, corridor
from hypothesis import given
from hypothesis import strategies as st
from needs import pa, pd, pl

import frogpuzzle as fp
from frogpuzzle import two_coins

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

BOARD, NAMES, PLACES = "BWFBBW", ["walk_right", "hop_left"], [1, 2]
PATH = [BOARD, "BWBFBW", "BFBBBW"]
ALL = ["solved", "used", "optimal", "wasted", "first_mistake", "remaining", "fault", "error"]


def written(steps):
    """As it is printed, which is also how a CSV file stores it."""
    yield from map(str, (steps, tuple(steps), np.array(steps), list(np.array(steps))))
    yield str(steps).encode()
    yield str(steps).replace("'", '"')


@pytest.mark.parametrize(
    "moves",
    [
        ["Walk_Right", "HOP_LEFT"],
        " ".join(NAMES),
        "walk-R, hop-L",
        "It is easy. <answer>Walk right, hop left</answer>",
        "Step 1: walk right, then Step 2: hop\N{NON-BREAKING HYPHEN}left",
        ["1. walk_right", "2. hop_left"],
        *(form for steps in (PATH, PATH[1:]) for form in (steps, *written(steps))),
        "BWFBBW → BWBFBW\nBWBFBW → BFBBBW",
        "1. Walk right → BWBFBW\n2. Hop left → bfbbbw",
        "BWFBBW walk_right hop_left (BFBBBW)",
        "1. Walk right: BWFBBW → BWBFBW\n2. Hop left: BWBFBW → BFBBBW",
        "1. BWFBBW → BWBFBW (walk right)\n2. BWBFBW → BFBBBW (hop left)",
        "walk_right, hop_left\nBWFBBW → BWBFBW → BFBBBW",
        ["walk_right: BWBFBW", "hop_left", "BFBBBW"],
        str(fp.play(BOARD, NAMES)),
        *(form for steps in (NAMES, PLACES) for form in written(steps)),
        *map(np.array, (NAMES, PLACES)),
        list(np.array(PLACES, np.int8)),
        list(np.array(NAMES)),
        ["Walk right", "hop-left"],
        fp.play(BOARD, NAMES),
    ],
    ids=lambda moves: f"{type(moves).__name__} {moves!s:.30}".replace("\n", " "),
)
def test_every_function_takes_every_form(moves):
    assert fp.play(BOARD, moves).moves == NAMES
    assert fp.grade(BOARD, moves) == fp.grade(BOARD, NAMES)
    assert fp.grade_many([BOARD], [moves]) == fp.grade_many([BOARD], [NAMES])


def test_an_attempt_may_be_a_column_of_any_library():
    columns = [kind(steps) for steps in (NAMES, PLACES) for kind in (pd.Series, pl.Series)]
    for moves in (*columns, pa.chunked_array([NAMES[:1], NAMES[1:]]), pa.array([NAMES])[0]):
        test_every_function_takes_every_form(moves)


def test_presses_take_every_form_but_integers():
    grid = ["#####", "..o.#", "#.#o#", "#####"]
    for presses in ("LEFT Up", *written(["left", "up"])):
        assert fp.two_coins.show(grid, presses) == fp.two_coins.show(grid, ["left", "up"])
    with pytest.raises(TypeError, match="press 0 must be a str, not int"):
        fp.two_coins.show(grid, [0])
    with pytest.raises(fp.InvalidInputError, match="cannot read"):
        fp.two_coins.show(grid, "[0]")


@pytest.mark.parametrize(
    "column",
    [
        np.array,
        pd.Series,
        pl.Series,
        lambda rows: pl.Series(rows, dtype=pl.Array(pl.UInt8, 2)),
        lambda rows: pa.array(rows, pa.list_(pa.int16())),
        lambda rows: pa.array([[9], *rows]).slice(1),
    ],
)
def test_columns_of_integers(column):
    expected = fp.grade_many([BOARD] * 2, [NAMES, ["hop_right", "walk_left"]])
    assert fp.grade_many([BOARD] * 2, column([PLACES, [3, 0]])) == expected


def test_a_hole_in_a_list_of_integers_is_a_bad_move():
    table = fp.grade_many([BOARD] * 2, pl.Series([[1, None], None]), columns=ALL, errors="stop")
    assert table["used"] == [0, 0]
    assert table["error"] == ["move 1 is missing", "the attempt is missing"]


@pytest.mark.parametrize("empty", ["", "[]", " [ ] ", "()", [], np.array([])])
def test_an_empty_attempt(empty):
    assert fp.grade("FBWB", empty) == fp.Grade(False, 0, 1, [], None)


@given(st.lists(st.tuples(boards(12), st.lists(st.sampled_from([*fp.MOVES, "jump", "7", 0.5])))))
def test_stop_grades_up_to_an_illegal_move_and_nothing_of_an_unreadable_attempt(log):
    table = fp.grade_many([b for b, _ in log], [m for _, m in log], columns=ALL, errors="stop")
    for (board, moves), (*row, fault, error) in zip(
        log, zip(*table.values(), strict=True), strict=True
    ):
        end, used, is_readable = board, 0, set(moves) <= set(fp.MOVES)
        while is_readable and used < len(moves) and moves[used] in oracle.neighbors(end):
            end, used = oracle.neighbors(end)[moves[used]], used + 1
        good, is_whole = fp.grade(board, moves[:used]), used == len(moves)
        mistake = good.first_mistake if is_whole or any(good.wasted) else used
        solved = is_whole and oracle.inner_whites(end) == 0
        assert row == [solved, used, good.optimal, sum(good.wasted), mistake, fp.solve(end, None)]
        assert (error is None) == is_whole
        assert fault == (None if is_whole else "illegal" if is_readable else "unreadable")


@pytest.mark.parametrize(
    ("attempt", "used"),
    [
        ("BFBBBW", 0),
        ("BWBFBW BFWBBW", 1),
        ("BWBFBWW", 0),
    ],
)
def test_a_board_that_does_not_follow_is_illegal_at_its_step(attempt, used):
    table = fp.grade_many([BOARD] * 2, [attempt, attempt.split()], columns=ALL, errors="stop")
    assert (table["fault"], table["used"]) == (["illegal"] * 2, [used] * 2)
    assert table["solved"] == [False] * 2
    assert table["error"][0].startswith(f"move {used} ")
    with pytest.raises(fp.InvalidInputError, match=r"^move "):
        fp.play(BOARD, attempt)


@given(boards(40), st.lists(boards(40), max_size=4), st.data())
def test_boards_beside_moves_are_remarks(board, shown, data):
    moves = fp.solve_moves(board + "WBWB", None) or ["walk_right"]
    words = list(moves)
    for each in shown:
        words.insert(data.draw(st.integers(0, len(words))), each)
    for attempt in (words, " ".join(words), " → ".join(words)):
        assert fp.play(board + "WBWB", attempt).moves == moves


@pytest.mark.parametrize("kind", ["csv", "json", "parquet"])
def test_saved_solutions_are_perfect(kind, tmp_path):
    column = ["F", "BBFW", *fp.sample(12, 20, seed=1), *fp.sample(100, 5, seed=1)]
    frame = pd.DataFrame({"board": column, "path": [fp.solve_path(b, None) for b in column]})
    getattr(frame, f"to_{kind}")(tmp_path / "log")
    log = getattr(pd, f"read_{kind}")(tmp_path / "log")
    assert fp.grade_many(log["board"], log["path"])["perfect"].tolist() == [True] * len(column)


@pytest.mark.parametrize(
    "rows", [[3, 1], [None, None], [np.nan, 1.5], [True, False], [[True], [False]], [[3.0], []]]
)
def test_the_grades_do_not_depend_on_how_a_column_is_stored(rows):
    def grades(column):
        return fp.grade_many(["FBWB"] * 2, column, columns=["used", "fault"], errors="stop")

    assert grades(rows)["fault"][0] in ("missing", "unreadable")
    for kind in (pd.Series, pl.Series, pa.array, lambda rows: np.array(rows, object)):
        assert grades(kind(rows)) == grades(rows)


def test_no_boolean_is_an_integer():
    # numpy 2.2 names its booleans like this, and lets them be used as an index.
    numpys = type("bool", (), {"__index__": lambda _: 1})()
    for true in (True, np.True_, numpys):
        with pytest.raises(TypeError, match="not bool"):
            fp.play("FB", [true])
        with pytest.raises(TypeError, match="not bool"):
            fp.hide_and_seek.solve_many([true], 5)


def test_only_a_bad_board_gives_nulls_under_stop():
    log = pd.Series(["FBWB", "FBWB", "FBWB", "FX", None]), ["hop_right", "hop_left", None, "", ""]
    with pytest.warns(UserWarning, match=r"bad puzzles.*: 2 of 5 \(the first is row 3: position 1"):
        table = fp.grade_many(*log, errors="stop")
    assert table["solved"].tolist() == [True, False, False, pd.NA, pd.NA]
    assert table.loc[2].tolist() == [False, False, 0, 0, 0, 1, pd.NA, "the attempt is missing"]
    with pytest.raises(fp.InvalidInputError, match=r'row 0: .* CSV .*"stop".* limit=None'):
        fp.grade_many(["FBWB"], [float("nan")])


def test_columns_are_picked_as_in_analyze():
    table = fp.grade_many(["FBWB"], ["walk_right"], columns=["remaining", "solved"])
    assert list(table.items()) == [("remaining", [fp.solve("BFWB")]), ("solved", [False])]
    with pytest.raises(fp.InvalidInputError, match="unknown column 'moves'"):
        fp.grade_many(["F"], [""], columns=["moves"])
    with pytest.raises(fp.InvalidInputError, match='errors must be "raise" or "report", not'):
        fp.analyze(["F"], errors="stop")


@pytest.mark.parametrize("kind", ["list_view", "large_list_view"])
def test_arrow_list_views(kind):
    column = pa.array([["hop_left"], NAMES, None, []], getattr(pa, kind)(pa.string())).slice(1)
    assert fp.grade_many([BOARD] * 3, column, columns=ALL, errors="stop")["used"] == [2, 0, 0]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (7, "may be a count of moves; a list of moves is expected"),
        (np.int64(7), "may be a count of moves"),
        ([10**5000], "move 0 is a number of 19 digits or more"),
        ("3", r"a bare number .*\[3, 0\]"),
        (str(np.array([1, 0] * 501)), "tolist.*numpy"),
        (str(np.array(["walk_right", "walk_left"] * 501)), "tolist.*numpy"),
    ],
    ids=range(6),
)
def test_a_likely_mistake_is_named(attempt, message):
    with pytest.raises((TypeError, fp.InvalidInputError), match=message):
        fp.grade(BOARD, attempt)
    with pytest.raises((TypeError, fp.InvalidInputError), match=f"row 0: .*{message}"):
        fp.grade_many([BOARD], [attempt])


LOGS = {
    "frog": (fp, ["FBWB"] * 4 + ["X", None], ["hop_right", "hop_left", "jump", None, "", "jump"]),
    "coins": (two_coins, ["oo"] * 4 + ["x", None], ["L", "LL", "jump", None, "", "jump"]),
}


@pytest.mark.parametrize(("puzzle", "puzzles", "attempts"), LOGS.values(), ids=LOGS)
def test_faults_have_kinds_and_one_warning(puzzle, puzzles, attempts):
    faults = [None, "illegal", "unreadable", "missing", "puzzle", "puzzle"]
    table = puzzle.grade_many(puzzles, attempts, columns=["solved", "fault"], errors="stop")
    assert table == {"solved": [True, False, False, False, None, None], "fault": faults}
    message = r'unreadable.*: 1 of 6 .*row 2.*"jump".* missing.*: 1 of 6 .*row 3'
    message += r'.* bad puzzles.*: 2 of 6 .*row 4.*"fault"'
    with pytest.warns(UserWarning, match=message) as caught:
        assert "fault" not in puzzle.grade_many(puzzles, attempts, errors="stop")
    assert [warning.filename for warning in caught] == [__file__]
    # This gives no warning, which this module would turn into an error.
    puzzle.grade_many(puzzles[:2], attempts[:2], errors="stop")


@pytest.mark.parametrize(("puzzle", "puzzles", "attempts"), LOGS.values(), ids=LOGS)
def test_a_filter_on_the_fault_keeps_the_good_rows(puzzle, puzzles, attempts):
    table = puzzle.grade_many(pd.Series(puzzles), attempts, columns=["fault"], errors="stop")
    assert list(table[table.fault != "unreadable"].index) == [0, 1, 3, 4, 5]


def test_only_a_shortest_solution_with_no_fault_is_perfect():
    slow = ["walk_right", "walk_left", "hop_right"]
    log = [("FBWB", ["hop_right"]), ("FBWB", slow), ("FBWB", []), ("FB", []), ("FB", None)]
    log += [("FBWB", ["hop_right", "hop_right"])]
    with pytest.warns(UserWarning, match="^missing attempts, which count as failures: 1 of 6"):
        table = fp.grade_many(*zip(*log, strict=True), errors="stop")
    assert table["efficiency"] == [1, 1 / 3, 0, 1, 0, 0]
    assert table["partial_credit"] == [1, 1, 0, 1, 0, 0]
    assert table["solved"] == [True, True, False, True, False, False]
    assert table["perfect"] == [True, False, False, True, False, False]
    assert [fp.grade(*row).perfect for row in log[:4]] == table["perfect"][:4]

    presses = ["L", "RR", "", "U"]
    table = two_coins.grade_many(["oo."] * 4, presses)
    assert (table["solved"], table["perfect"]) == ([True] * 2 + [False] * 2, [True] + [False] * 3)
    assert [two_coins.grade("oo.", each).perfect for each in presses] == table["perfect"]


def test_no_score_rewards_giving_up_or_losing():
    attempts = ["I give up", "", "walk_right", "hop_right", "hop_right hop_right"]
    with pytest.warns(UserWarning, match="unreadable"):
        table = fp.grade_many(["FWBBWBW"] * 5, attempts, errors="stop")
    assert (table["efficiency"], table["partial_credit"]) == ([0, 0, 0, 0, 1], [0, 0, 0, 0.5, 1])
    away = fp.grade_many(["BFWB", "BBFW", "BBFW"], ["walk_left", "walk_left", "hop_left hop_right"])
    assert (away["efficiency"], away["partial_credit"]) == ([0, 0, 0], [0, 1, 1])

    # The last two are a lost game and an impossible grid.
    grids = [corridor(4), corridor(4), "oo", ["####", "#oo#", "####"]]
    coins = two_coins.grade_many(grids, ["L", "ULLLL", "U", "L"], errors="stop")
    assert (coins["efficiency"], coins["partial_credit"]) == ([0, 0.8, 0, 0], [0.25, 1, 0, 0])
    assert list(coins) == list(table)


def test_a_player_who_games_the_scores_earns_nothing():
    # A false board must not take back the move before it.
    attempts = ["hop_right hop_left", "hop_right hop_left BBFB F", "BBFB F", "hop_right hop_right"]
    table = fp.grade_many(["FBWB"] * 4, attempts, errors="stop")
    assert table["partial_credit"] == table["efficiency"] == [0] * 4

    # One long string wins many grids by luck on its way, and then presses on.
    grids = two_coins.generate(8, 8, 200, presses=6, seed=1)
    presses = random.Random(1).choices(two_coins.PRESSES, k=1000)
    wanted = ["remaining", "partial_credit"]
    table = two_coins.grade_many(grids, [presses] * 200, columns=wanted, errors="stop")
    assert table["remaining"].count(0) > 10
    assert np.mean(table["partial_credit"]) < 0.01


@given(boards(12), st.sampled_from(["oo.", corridor(4), ["####", "#oo#", "####"]]), st.data())
def test_one_attempt_is_scored_as_a_log_is(board, grid, data):
    for puzzle, start, names in ((fp, board, fp.MOVES), (two_coins, grid, two_coins.PRESSES)):
        steps = data.draw(st.lists(st.sampled_from(names), max_size=6))
        table = puzzle.grade_many([start], [steps], errors="stop")
        expected = 0, 0
        if table["error"] == [None]:
            grade = puzzle.grade(start, steps)
            expected = grade.efficiency, grade.partial_credit
            if grade.optimal and grade.remaining is not None:
                assert grade.efficiency == (grade.optimal / grade.used if grade.solved else 0)
                progress = max(0, 1 - grade.remaining / grade.optimal)
                assert grade.partial_credit == pytest.approx(progress)
        assert (*table["efficiency"], *table["partial_credit"]) == expected


def test_a_missing_target_is_a_fault_of_the_puzzle():
    log = ["FBWB"] * 2, ["hop_right"] * 2
    with pytest.warns(UserWarning, match="bad puzzles.*1 of 2"):
        fp.grade_many(*log, targets=["BBFB", None], errors="stop")


STYLES = [
    " → ".join,
    lambda steps: f"**{'; '.join(steps).replace('_', ' ').title()}.**",
    lambda steps: "\n".join(f"{number}. `{step}`" for number, step in enumerate(steps, 1)),
    lambda steps: "\n".join(f"- {step.replace('_', '-')}" for step in steps),
    lambda steps: "\n".join(f"{number} {step}" for number, step in enumerate(steps, 1)),
    lambda steps: " ".join(steps).replace("_", "\\_"),
    str,
]


@pytest.mark.parametrize("puzzle", [fp, two_coins], ids=["frog", "coins"])
def test_a_noisy_player_gets_the_same_grades_in_every_style(puzzle):
    rng = random.Random(1)
    if puzzle is fp:
        puzzles, names = fp.sample(14, 200, moves=8, seed=1), fp.MOVES
        best, short = list(map(fp.solve_moves, puzzles)), lambda s: str(list(map(names.index, s)))
    else:
        puzzles, names = two_coins.generate(8, 8, 200, presses=8, seed=1), two_coins.PRESSES
        best, short = list(map(two_coins.solve_path, puzzles)), lambda s: "".join(p[0] for p in s)
    log = [[step if rng.random() < 0.9 else rng.choice(names) for step in path] for path in best]
    expected = puzzle.grade_many(puzzles, log, errors="stop")
    assert 50 < sum(expected["solved"]) < 150
    for style in [*STYLES, short]:
        assert puzzle.grade_many(puzzles, list(map(style, log)), errors="stop") == expected
