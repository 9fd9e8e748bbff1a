"""Reading takes time in proportion to the text, and reports its progress."""

import pytest

import frogpuzzle as fp
from frogpuzzle import _core, two_coins

CLOSED_GRID = ["####", "#oo#", "####"]

RUNS = [*"([{:#\n -*|.0hLx\\`'", "\u0301\u0316", "()", "[]", "<answer>", "</answer>", r"\boxed{"]
RUNS += [
    "<answer>up</answer>",
    r"\boxed{up}",
    "</think>",
    "up (",
    "up: ",
    "up # ",
    "1. up - ",
    "up)",
]
RUNS += [
    "up (up) ",
    "hop_left: FB ",
    "hop_left (FB ",
    "is ",
    "1: ",
    "# a\n",
    "up x1 ",
    "**up**",
    "a ",
]


@pytest.mark.slow
@pytest.mark.parametrize("piece", RUNS, ids=ascii)
def test_a_long_run_of_anything_takes_linear_time(python, piece):
    # At quadratic time, even a scan in C would take minutes on these.
    script = f"""
import frogpuzzle as fp
run = {piece!a} * (200_000 // {len(piece)})
closers = ")" * run.count("(") + "]" * run.count("[")
for puzzle, start, step in (fp, "WWFWW", "hop left"), (fp.two_coins, {CLOSED_GRID}, "Up"):
    texts = [f"a {{run}}{{closers}}: {{step}}", f"1. {{step}} {{run}}{{closers}} a"]
    texts.append(f"{{step}}{{run}}a")
    puzzle.grade_many([start] * 3, texts, columns=["fault"], errors="stop")
print("done")
"""
    assert python(script, timeout=40) == "done"


def test_counts_may_add_100_000_steps():
    assert two_coins.grade(CLOSED_GRID, "up x50001, left x50001").used == 100_002
    for text in ("up x50001, left x50002", "up x" + "9" * 10_000):
        with pytest.raises(fp.InvalidInputError, match="at most 100,000 steps"):
            two_coins.grade(CLOSED_GRID, text)


def test_a_list_is_held_to_the_limit_on_text():
    with pytest.raises(fp.TooLargeError, match="20,000,000 bytes"):
        fp.grade("FBWB", ["a" * 1_000_000] * 1000)


def test_the_bar_moves_while_text_is_read():
    shares, rows = [], 20_000
    replies = ["<answer>1. Hop right (over B)\n2. Walk left</answer>"] * rows
    _core.grade_many(["FBWB"] * rows, replies, None, None, "raise", (1, shares.append))
    assert shares == sorted(shares)
    assert len({share for share in shares if 0 < share < 0.95}) > 1
