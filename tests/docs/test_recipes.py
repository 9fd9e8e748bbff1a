"""The manual's recipes do what they are for, beyond what their examples print."""

import doctest
import json
import re
from pathlib import Path

import numpy as np
import oracle
import pytest
from cases import ROOT, images
from needs import pd, pl

import frogpuzzle as fp


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recipe(*titles):
    """The names that these recipes define."""
    names = {"fp": fp, "two_coins": fp.two_coins, "np": np, "pd": pd, "Path": Path}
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


WRONG_SOLVERS = {
    **{f"stays within {reach} cells": within(reach) for reach in range(14, 18)},
    **{f"gives up above {runs} black runs": up_to(runs) for runs in range(6, 10)},
    "looks only to the left": lambda b: fp.solve(b[: b.index("F") + 17]),
    "looks only to the right": lambda b: fp.solve(b[max(0, b.index("F") - 16) :]),
    "reads 64 cells": lambda board: fp.solve(board[:64] if "F" in board[:64] else board),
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
    assert levels["solution"].nunique() == len({min(b, b[::-1]) for b in levels["board"]}) == 100


def most_similar(known):
    """A function that finds the text in `known` with the most characters in common."""
    cells = np.array([list(text.encode()) for text in known], np.uint8)
    return lambda text: known[(cells == np.frombuffer(text.encode(), np.uint8)).sum(1).argmax()]


def frog_copier(train, test):
    """Goes to a near twin and copies its solution, or else copies the most similar board's."""
    known = [*train, *(board[::-1] for board in train)]
    twins, nearest = {board.replace("F", ""): board for board in known}, most_similar(known)

    def attempt(board):
        for near in (board, *oracle.neighbors(board).values()):
            if twin := twins.get(near.replace("F", "")):
                return fp.solve_moves(board, None, target=twin) + fp.solve_moves(twin, None)
        return fp.solve_moves(nearest(board), None)

    return np.mean(fp.grade_many(list(test), map(attempt, test), errors="stop")["solved"])


def coin_copier(train, test):
    nearest = most_similar([image for grid in train for image in images(grid)])
    attempts = [fp.two_coins.solve_path(nearest("\n".join(grid)), None) for grid in test]
    return np.mean(fp.two_coins.grade_many(test, attempts, errors="stop")["perfect"])


@pytest.mark.slow
def test_copying_fails_on_the_splits_but_not_on_plain_ones():
    names = recipe("A training set")
    assert frog_copier(names["train"], names["test"]) <= 0.02
    assert frog_copier(names["others"], names["test"]) > 0.02
    short = fp.sample(20, 50_000, seed=1)
    assert frog_copier(short[1000:], short[:1000]) > 0.3

    assert coin_copier(names["train_grids"], names["test_grids"]) <= 0.02
    small = fp.two_coins.generate(8, 8, 200, presses=12, seed=1)
    assert coin_copier(small[40:], small[:40]) > 0.5
    assert len(names["split"](small)[0]) < 10


def test_no_training_board_is_near_a_test_board():
    names = recipe("A training set")
    near = {b for s in names["test"] for b in (s, *oracle.neighbors(s).values())}
    rows = {board.replace("F", "") for board in near}
    assert not {b.replace("F", "")[::way] for b in names["train"] for way in (1, -1)} & rows
    assert 48_000 < len(names["train"]) < len(names["others"])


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
