"""The manual's recipes do what they are for, beyond what their examples print."""

import doctest
import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import oracle
import pytest
from cases import ROOT, images
from needs import pd, pl

import frogpuzzle as fp


@pytest.fixture(scope="module", autouse=True)
def _scratch_folder(tmp_path_factory):
    """One for the whole file, since the files that a recipe writes must outlive its first test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("recipes"))
        yield


@cache
def recipe(*titles):
    """The names that these recipes define. Each runs only once."""
    names = {"fp": fp, "two_coins": fp.two_coins, "np": np, "pd": pd, "Path": Path, "json": json}
    sections = (ROOT / "docs/recipes.md").read_text("utf-8").split("\n## ")
    for title in titles:
        (text,) = (section for section in sections if section.startswith(title))
        for example in doctest.DocTestParser().get_examples(re.sub("```.*", "", text)):
            exec(example.source, names)
    return names


def search(neighbors=oracle.neighbors, is_solved=lambda board: oracle.inner_whites(board) == 0):
    """A solver with a part that may be wrong, but only on short boards."""

    def solve(board):
        if len(board) > 5:
            return fp.solve(board)
        layer = {board}
        for moves in range(10):
            if any(map(is_solved, layer)):
                return moves
            layer = {after for board in layer for after in neighbors(board).values()}
        return -1

    return solve


def without(*names):
    return lambda board: {m: b for m, b in oracle.neighbors(board).items() if m not in names}


def never_landing_at_an_end(board):
    return {m: b for m, b in oracle.neighbors(board).items() if "F" not in (b[0], b[-1])}


def within(reach):
    """A solver whose frog stays this near to its start."""

    def solve(board):
        start, layer = board.index("F"), {board}
        for left in reversed(range(10)):
            if any(oracle.inner_whites(each) == 0 for each in layer):
                return 9 - left
            layer = {after for each in layer for after in oracle.neighbors(each).values()}
            # Dropping the hopeless boards only saves time.
            layer = {
                b for b in layer if abs(b.index("F") - start) <= reach and fp.solve(b, left) >= 0
            }
        return -1

    return solve


def up_to(runs):
    return lambda board: -1 if oracle.black_runs(board) > runs else fp.solve(board)


def ignoring(cell):
    """A solver that loses one tile of the judge's longest boards."""

    def solve(board):
        is_lost = len(board) == 100 and board[cell] != "F"
        return fp.solve(board[:cell] + board[cell + 1 :] if is_lost else board)

    return solve


WRONG_SOLVERS = {
    **{f"stays within {reach} cells": within(reach) for reach in range(14, 18)},
    **{f"gives up above {runs} black runs": up_to(runs) for runs in range(6, 10)},
    "looks only to the left": lambda b: fp.solve(b[: b.index("F") + 17]),
    "looks only to the right": lambda b: fp.solve(b[max(0, b.index("F") - 16) :]),
    "reads 64 cells": lambda board: fp.solve(board[:64] if "F" in board[:64] else board),
    "ignores the hundredth cell": ignoring(99),
    "ignores the first of 100 cells": ignoring(0),
    "allows ten moves": lambda board: fp.solve(board, 11),
    "allows only eight": lambda board: fp.solve(board, 9),
    "never walks": search(without("walk_left", "walk_right")),
    "never goes left": search(without("walk_left", "hop_left")),
    "stops short of the ends": search(never_landing_at_an_end),
    "takes the frog for a white tile": search(
        is_solved=lambda b: "W" not in b.replace("F", "W").strip("W")
    ),
    "wants some black tile": search(is_solved=lambda b: oracle.black_runs(b) == 1),
    "always moves": lambda board: fp.solve(board) or 1,
}


@pytest.mark.parametrize("solver", WRONG_SOLVERS.values(), ids=WRONG_SOLVERS)
def test_the_judges_test_file_catches_a_wrong_solver(solver):
    names = recipe("A judge's test file")
    fp.io.write_answers(map(solver, names["tests"]), "wrong.txt", limit=None)
    board, wanted, found = names["first_difference"]("wrong.txt")
    assert (int(wanted[1]), int(found[1])) == (fp.solve(board), solver(board))


@pytest.mark.parametrize("cell", [0, 99])
def test_the_ends_of_the_longest_boards_matter_whatever_the_seed(cell):
    fixed = recipe("A judge's test file")["tests"][-12:]
    assert list(map(ignoring(cell), fixed)) != list(map(fp.solve, fixed))


def test_the_judges_test_file_passes_a_right_solver_however_it_ends_its_lines():
    names = recipe("A judge's test file")
    lines = [f"{case}. {search()(board)} " for case, board in enumerate(names["tests"], 1)]
    Path("right.txt").write_text("\r\n".join([*lines, "", ""]), newline="")
    assert names["first_difference"]("right.txt") is None
    Path("short.txt").write_text("\n".join(lines[:-1]))
    assert names["first_difference"]("short.txt")[2] is None


def test_the_solvers_with_a_bound_are_right_once_it_is_wide_enough():
    tests = recipe("A judge's test file")["tests"]
    assert list(map(within(18), tests)) == list(map(up_to(10), tests)) == list(map(fp.solve, tests))


def test_the_coin_test_set_catches_a_solver_that_lets_both_fall():
    def lenient(grid):
        layer = {oracle.coins_of(grid)}
        for presses in range(1, 11):
            layer = {oracle.press(grid, coins, name) for coins in layer for name in oracle.PRESSES}
            if any(None in coins for coins in layer):
                return presses
        return -1

    grids = recipe("A test set for the Two Coins judge")["grids"]
    pairs = [(lenient(grid), fp.two_coins.solve(grid)) for grid in grids]
    assert (2, -1) in pairs
    assert all(wrong != right for wrong, right in pairs[2:8])
    assert {-1, 10, 11} < set(fp.two_coins.solve_many(grids, None).tolist())


def test_the_campaign_gets_harder_smoothly_and_never_repeats_itself():
    recipe("A campaign")
    levels = pd.DataFrame(json.loads(Path("campaign.json").read_text()))
    assert fp.grade_many(levels["board"], levels["solution"])["perfect"].all()
    assert levels["par"].tolist() == fp.solve_many(levels["board"]).tolist()
    saving = levels["board"].map(oracle.naive_moves) - levels["par"]
    assert set(levels["par"].diff()[1:]) == set(saving.diff()[1:]) == {0, 1}
    for board, par in zip(levels["board"], levels["par"], strict=True):
        others = [b for b in levels["board"][levels["par"] == par] if b != board]
        assert len(others) == 4
        for path in (*fp.all_solutions(board), *fp.all_solutions(board[::-1])):
            assert not any(fp.grade_many(others, [path] * 4, errors="stop")["perfect"])


def test_a_par_that_cannot_be_filled_is_an_error():
    five_levels = recipe("A campaign")["five_levels"]
    with pytest.raises(ValueError, match=r"found only \d levels of par 2;"):
        five_levels(24, 2)
    with pytest.raises(ValueError, match="impossible"):
        five_levels(20, 22)


def most_similar(known):
    """A function that finds the text in `known` with the most characters in common."""
    cells = np.array([list(text.encode()) for text in known], np.uint8)
    return lambda text: known[(cells == np.frombuffer(text.encode(), np.uint8)).sum(1).argmax()]


def from_the_frog(board):
    """The cells around the frog. Nearer cells are repeated, so that they count for more."""
    frog, padded = board.index("F") + 12, f"{'.' * 12}{board}{'.' * 12}"
    return "".join(padded[frog + offset] * (7 - abs(offset) // 2) for offset in range(-12, 13))


def frog_copier(train, test):
    """The share of test boards on which the most similar training board's answer is perfect."""
    answers = {board: fp.solve_moves(board, None) for board in train}
    mirror = dict(zip(fp.MOVES, ["walk_right", "walk_left", "hop_right", "hop_left"], strict=True))
    answers |= {board[::-1]: list(map(mirror.get, moves)) for board, moves in answers.items()}
    by_view = {from_the_frog(board): moves for board, moves in answers.items()}
    nearest = most_similar(list(by_view))
    attempts = [by_view[nearest(from_the_frog(board))] for board in test]
    return np.mean(fp.grade_many(test, attempts, errors="stop")["perfect"])


def coin_copier(train, test):
    """Like `frog_copier`. It turns and mirrors each answer as `images` does with its grid."""
    clockwise = {"up": "right", "right": "down", "down": "left", "left": "up"}
    upside_down = {"up": "down", "down": "up", "left": "left", "right": "right"}
    answers = {}
    for grid in train:
        presses, copies = fp.two_coins.solve_path(grid, None), []
        for _ in range(4):
            presses = list(map(clockwise.get, presses))
            copies += [presses, list(map(upside_down.get, presses))]
        answers |= dict(zip(images(grid), copies, strict=True))
    nearest = most_similar(list(answers))
    attempts = [answers[nearest("\n".join(grid))] for grid in test]
    return np.mean(fp.two_coins.grade_many(test, attempts, errors="stop")["perfect"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moves", "plain_share"), [(None, 0.002), (6, 0.4), (8, 0.1), (9, 0.1), (12, 0.02), (16, 0.002)]
)
def test_copying_fails_on_the_frog_split_but_not_on_a_plain_one(moves, plain_share):
    drawn = fp.sample(24, 5000 if moves else 20_000, moves=moves, seed=1)
    assert frog_copier(drawn[1000:], drawn[:1000]) > plain_share
    test, train = recipe("A training set")["split_boards"](drawn)
    assert (test == []) if moves == 6 else (frog_copier(train, test) == 0)


@pytest.mark.slow
@pytest.mark.parametrize(("side", "presses"), [(8, 12), (10, 16), (13, 18)])
def test_copying_fails_on_the_coin_split_but_not_on_a_plain_one(side, presses):
    pack = fp.two_coins.generate(side, side, 400, presses=presses, seed=1)
    assert coin_copier(pack[40:], pack[:40]) > 0.02
    test, train = recipe("A training set")["split_grids"](pack)
    assert (test == []) if side == 8 else (coin_copier(train, test) == 0)


@pytest.mark.parametrize("action", range(4))
def test_stepping_in_numpy_follows_the_rules(action):
    step, boards = recipe("Boards to a numpy", "Stepping")["step"], oracle.all_boards(6)
    cells = np.array([list(map("WBF".index, board)) for board in boards])
    after, legal = step(cells, np.full(len(boards), action))
    truth = [oracle.neighbors(board).get(fp.MOVES[action]) for board in boards]
    assert legal.tolist() == [board is not None for board in truth]
    spelled = ["".join("WBF"[cell] for cell in row) for row in after]
    assert spelled == [moved or board for moved, board in zip(truth, boards, strict=True)]


def test_the_route_grader_accepts_exactly_the_legal_steps():
    grade_route = recipe("Grading Hide and Seek")["grade_route"]
    assert grade_route([3], 3, 3) == "optimal"
    for start in range(8):
        legal = {end for end in range(20) if grade_route([start, end], start, end) != "illegal"}
        assert legal == {start - 1, start + 1, 2 * start} - {-1, start}


@pytest.mark.parametrize(
    "reason", ["length", "MAX_TOKENS", "max_output_tokens", "model_length", "content_filter", None]
)
def test_a_reply_that_did_not_end_scores_nothing(reason):
    names = recipe("Scoring a language model")
    log = {"reply": ["<answer>hop_right</answer> No,"] * 2, "finish_reason": [reason, "Completed"]}
    for table in (log, pd.DataFrame(log), pl.DataFrame(log)):
        grades = fp.grade_many(
            ["FBWB"] * 2, names["finished"](table), errors="stop", columns=names["wanted"]
        )
        assert names["reward"](grades).tolist() == [0, 2]


def test_a_log_of_empty_replies_is_scored_after_a_trip_through_csv():
    names = recipe("Scoring a language model")
    names["log"].assign(reply="").to_csv("log.csv")
    for log in (pd.read_csv("log.csv"), pl.read_csv("log.csv")):
        replies = names["finished"](log)
        grades = fp.grade_many(log["board"], replies, errors="stop", columns=names["wanted"])
        assert list(names["reward"](grades)) == [0] * 6


def test_no_prompt_asks_for_an_empty_answer():
    unsolved = recipe("Scoring a language model")["unsolved"]
    assert 0 < len(unsolved) < 100
    assert all(map(oracle.inner_whites, unsolved))
