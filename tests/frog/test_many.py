"""Each batch call equals its one-board function, row by row."""

import random

import numpy as np
import oracle
import pytest
from cases import boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

FIELDS = ["solved", "perfect", "efficiency", "partial_credit", "used", "optimal", "first_mistake"]
FIELDS += ["error"]


def attempt_at(board, rng):
    """Good moves for a while, and then any."""
    moves = fp.solve_moves(board, None)
    moves = moves[: rng.choice([len(moves), rng.randint(0, len(moves))])]
    board = fp.play(board, moves)[-1]
    for _ in range(rng.choice([0, 1, 30]) * (len(board) > 1)):
        move, board = rng.choice(list(oracle.neighbors(board).items()))
        moves.append(move)
    return moves


def graded(board, moves):
    g = fp.grade(board, moves)
    efficiency = g.optimal / g.used if g.solved and g.used else g.solved
    credit = max(0, g.optimal - g.remaining) / g.optimal if g.optimal else g.solved
    return g.solved, g.perfect, efficiency, credit, g.used, g.optimal, g.first_mistake


def rows(table):
    return list(zip(*table.values(), strict=True))


def test_the_moves_are_in_order():
    assert fp.MOVES == ("walk_left", "walk_right", "hop_left", "hop_right") == tuple(oracle.OFFSETS)


@pytest.mark.parametrize("length", [1, 2, 3, 4, 11])
def test_hints_equal_search(length):
    truth = oracle.fewest_moves(length)
    hints = fp.hints_many(truth)
    assert (hints.dtype, hints.shape) == (np.bool_, (len(truth), 4))
    for (board, moves), row in zip(truth.items(), hints.tolist(), strict=True):
        after = oracle.neighbors(board)
        assert row == [move in after and truth[after[move]] < moves for move in fp.MOVES]


@given(st.lists(boards(600)))
def test_hints_of_any_boards(column):
    expected = [[move in fp.hints(board) for move in fp.MOVES] for board in column]
    assert fp.hints_many(column).tolist() == expected
    assert fp.hints_many(column).shape == (len(column), 4)


@pytest.mark.parametrize("length", [1, 2, 3, 7])
def test_targets_equal_search(length):
    everyone = oracle.all_boards(length)
    for target in everyone[::5]:
        truth = oracle.search([target])
        expected = [truth.get(board, -1) for board in everyone]
        assert fp.solve_many(everyone, None, targets=target).tolist() == expected


@given(st.lists(boards()), st.sampled_from([None, 0, 10]))
def test_a_target_for_each_row(column, limit):
    targets = [board[::-1].lower() for board in column]
    expected = [fp.solve(s, limit, target=t) for s, t in zip(column, targets, strict=True)]
    assert fp.solve_many(column, limit, targets=targets).tolist() == expected


def test_the_mean_of_a_column_is_the_true_mean():
    assert fp.solve_many(fp.boards(15)).mean() == pytest.approx(fp.distribution(15).mean)
    assert fp.solve_many(["BBBBFWBB"], targets="WBBWBBWF").tolist() == [13]


def test_targets_that_do_not_fit():
    with pytest.raises(fp.InvalidInputError, match="row 1: the target has 2 cells but the board"):
        fp.solve_many(["FB", "FBW"], targets="BF")
    with pytest.raises(fp.InvalidInputError, match="as many rows, not 2 and 1"):
        fp.solve_many(["FB", "FW"], targets=["BF"])


@pytest.mark.filterwarnings("ignore:bad puzzles")
@given(st.lists(st.tuples(boards(500) | st.text(max_size=3), st.lists(st.sampled_from(fp.MOVES)))))
def test_grades_of_any_moves(log):
    table = fp.grade_many([b for b, _ in log], [moves for _, moves in log], errors="stop")
    assert list(table) == FIELDS
    for attempt, row in zip(log, rows(table), strict=True):
        try:
            expected = (*graded(*attempt), None)
        except fp.PuzzleError as error:
            verdict = False if "off the board" in str(error) else None
            expected = (verdict, verdict, verdict, *row[3:-1], str(error))
        assert row == expected


def test_grades_of_nearly_good_attempts():
    rng = random.Random(1)
    column = [b for n in (1, 3, 9, 20, 100, 400) for b in fp.sample(n, min(n**2, 300), seed=n)]
    attempts = [attempt_at(board, rng) for board in column]
    table = fp.grade_many(column, attempts)
    assert rows(table) == list(map(graded, column, attempts))
    assert len(set(table["first_mistake"])) > 100
    assert set(map(type, table["solved"])) == {bool}


def test_every_way_to_write_an_attempt():
    moves = ["walk_right", "hop_left"]
    ways = [
        " ".join(moves),
        ",".join(moves),
        " walk_right ,\thop_left,\r\n",
        b"walk_right hop_left",
    ]
    ways += [tuple(moves), iter(moves), np.array(moves)]
    assert set(rows(fp.grade_many(["BWFBBW"] * 7, ways))) == {graded("BWFBBW", moves)}
    assert set(rows(fp.grade_many(["FBWB"] * 2, ["", []]))) == {graded("FBWB", [])}


@pytest.mark.parametrize(
    ("attempt", "kind", "cause"),
    [
        ("hop_right jump", fp.InvalidInputError, 'cannot read "jump": it is neither a move'),
        (["hop_right", "hop_right"], fp.InvalidInputError, "move 1 (hop_right) would take"),
        (None, fp.InvalidInputError, "the attempt is missing"),
        (float("nan"), fp.InvalidInputError, "the attempt is missing"),
        (["hop_right", 3.0], TypeError, "move 1 must be a str"),
        (7, TypeError, "the attempt is one number, which may be a count of moves; a list"),
        pytest.param(" " * 20_000_001, fp.TooLargeError, "an attempt may have at most", id="long"),
    ],
)
def test_a_bad_attempt_is_named_or_costs_only_its_row(attempt, kind, cause):
    log = ["FBWB"] * 3, ["hop_right", attempt, "hop_right"]
    with pytest.raises(kind) as caught:
        fp.grade_many(*log)
    assert str(caught.value).startswith(f"row 1: {cause}")
    first, bad, last = rows(fp.grade_many(*log, columns=[*FIELDS, "fault"], errors="stop"))
    assert first == last == (True, True, 1, 1, 1, 1, None, None, None)
    assert (bad[:2], bad[7][: len(cause)]) == ((False, False), cause)


def test_arguments_that_do_not_fit():
    with pytest.raises(fp.InvalidInputError, match="as many rows, not 1 and 2"):
        fp.grade_many(["F"], ["", ""], errors="stop")
    with pytest.raises(fp.InvalidInputError, match='must be "raise" or "stop", not "report"'):
        fp.grade_many(["F"], [""], errors="report")
    with pytest.raises(TypeError, match="attempts must be a collection"):
        fp.grade_many(["F"], "walk_left")


def test_many_tasks_keep_their_rows_on_any_threads(capsys):
    rng, few = random.Random(2), fp.sample(20, 997, seed=1)
    attempts, targets = [attempt_at(board, rng) for board in few], few[::-1]
    for threads in (1, 2):
        options = {"threads": threads, "progress": True}
        assert np.array_equal(
            fp.hints_many(few * 70, **options), np.tile(fp.hints_many(few), (70, 1))
        )
        assert (
            fp.solve_many(few * 9, None, targets=targets * 9, **options).tolist()
            == fp.solve_many(few, None, targets=targets).tolist() * 9
        )
        table = fp.grade_many(few * 20, attempts * 20, **options)
        assert rows(table) == rows(fp.grade_many(few, attempts)) * 20
        bars = capsys.readouterr().err
        assert all(f"{name}_many: 100%" in bars for name in ("hints", "solve", "grade"))
        with pytest.raises(fp.InvalidInputError, match="row 19940: move 0"):
            fp.grade_many([*few * 20, "F", "F"], [*attempts * 20, *["hop_left"] * 2], **options)
