"""The manual's recipes do what they are for, beyond what their examples print."""

import doctest
import re
from pathlib import Path

import numpy as np
import oracle
import pandas as pd
import polars as pl
import pytest
from cases import ROOT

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


WRONG_SOLVERS = {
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


def test_no_training_board_is_near_a_test_board():
    names = recipe("A training set")
    near = {b for s in names["test"] for b in (s, *oracle.neighbors(s).values())}
    rows = {board.replace("F", "") for board in near}
    assert not {b.replace("F", "")[::way] for b in names["train"] for way in (1, -1)} & rows
    assert len(names["train"]) < 49_000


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


def test_cutting_out_an_answer_takes_linear_time():
    pattern = re.compile(recipe("Scoring a language model")["ANSWER"])
    # Each of these would take hours if the time were quadratic.
    for piece in ("no tags ", "<answer>", "<<answer>", "<answer>up\n", "</answer> ", "<", "<b"):
        assert pattern.search(piece * 300_000) is None
        assert pattern.search("<answer>up</answer>" + piece * 300_000)[1] == "up"
        assert pattern.search("<answer>" + piece.replace("/", "") * 300_000) is None


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("<answer>up</answer><|im_end|>", "up"),
        ("Hm.\n<ANSWER>up\nleft</ANSWER>\n\nHope that helps!", "up\nleft"),
        ("<answer>up</answer> No: **<answer>down</answer>**.\n", "down"),
        ("<answer>up</answer> No: <answer>down<br>left</answer>", "down<br>left"),
        ("I will use <answer> tags. <answer>up</answer>", "up"),
        ("<answer>up", None),
    ],
)
def test_the_last_complete_answer_is_taken_in_pandas_and_polars(reply, answer):
    pattern = recipe("Scoring a language model")["ANSWER"]
    found = pd.Series([reply]).str.extract(pattern, expand=False)
    assert found.dropna().tolist() == [answer] * (answer is not None)
    assert pl.Series([reply]).str.extract(pattern).to_list() == [answer]


def test_no_prompt_asks_for_an_empty_answer():
    unsolved = recipe("Scoring a language model")["unsolved"]
    assert 0 < len(unsolved) < 100
    assert all(map(oracle.inner_whites, unsolved))


def test_your_own_player_may_be_the_random_one():
    chance_of, boards = recipe("The chance of your own")["chance_of"], oracle.all_boards(7)
    found = [chance_of(lambda board: dict.fromkeys(fp.neighbors(board), 2), b) for b in boards]
    assert found == pytest.approx(fp.success_chance(boards, lookahead=0))
