"""Attempts as people and language models write them are read as meant, or refused."""

import json
import re
from html import unescape
from itertools import groupby

import oracle
import pytest
from cases import ROOT, boards, grids
from hypothesis import assume, given
from hypothesis import strategies as st

import frogpuzzle as fp
from frogpuzzle import _attempts, _core, two_coins

TIMES = "\N{MULTIPLICATION SIGN}"
# No list of steps in these tests leaves this board, or drops a coin from this grid.
ROOMY_BOARD = "W" * 40 + "F" + "W" * 40
CLOSED_GRID = ["####", "#oo#", "####"]


def read(puzzle, attempt, board=ROOMY_BOARD):
    """The steps that the package plays, or None if the attempt is unreadable."""
    try:
        if puzzle == "frog":
            return fp.play(board, attempt).moves
        return _core.coins_routes(CLOSED_GRID, attempt)[2]
    except fp.InvalidInputError as error:
        if not error.cause.startswith("cannot read"):
            raise
        return None


def labelled(name):
    """Texts that a language model wrote, and labelled with the steps that they mean."""
    lines = (ROOT / "tests/data" / name).read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


def test_each_rule_gives_its_result():
    for case in labelled("attempts.jsonl"):
        assert read(case["puzzle"], case["text"], "BWFBBW") == case["steps"], case["text"]


@pytest.mark.parametrize(("name", "least"), [("written.jsonl", 243), ("answers.jsonl", 97)])
def test_writers_who_never_saw_the_rules_are_mostly_read_and_never_misread(name, least):
    cases = labelled(name)
    found = [read(case["puzzle"], case["text"]) for case in cases]
    for case, steps in zip(cases, found, strict=True):
        assert steps in (None, case["steps"]), case["text"]
    assert sum(steps is not None for steps in found) >= least


@pytest.mark.parametrize(
    "text",
    [
        r"So \boxed{down}. No: <answer>left, left, up</answer>",
        r"<answer>down</answer> No: \boxed{\left[ \text{left}, \text{left}, \text{up} \right]}",
        r"<answer>$\boxed{left \times 2 \to up}$</answer>",
        "<ANSWER>LLU</ANSWER>, in <answer></answer> tags as asked.<|im_end|>",
        "I will use <answer> tags. <answer>left, left, up</answer>",
        "```left, left, up```",
        "2x left 1x up",
        "**left** x2, up",
        "(1) left (2) left (3) up",
        "**1.** left **2.** left **3.** up",
        "*1.* left *2.* left *3.* up",
        "#1: left #2: left #3: up",
        "1. left - blocked 2. left - free 3. up - falls",
        "1. left (blocked), left\n2. up",
        "### Step 1: left\n### Step 2: left\n### Step 3: up",
        "[\n  # to the wall\n  'left', 'left',\n  'up'\n]",
        "left: (1, 2), left: (1, 1), up: (0, 1)",
        "I found a short way on this 8x8 grid.\nleft, left, up = 3 presses",
        "Puzzle 7: left, left, up",
        "(left) (left) (up)",
        "L-L-U",
        "left\r\nleft\r\nup",
        ["L", "l", "Up"],
        ["left # to the wall", "left", "up"],
        ("1. left", "2. left", "3. up"),
        [f"left{TIMES}2", "up"],
    ],
    ids=str,
)
def test_left_left_up(text):
    assert read("coins", text) == ["left", "left", "up"]


@pytest.mark.parametrize(
    ("text", "quoted", "rule"),
    [
        ("<answer>up</answer>, <answer>left</answer>", "<answer>up", "one pair of tags"),
        ("<answer>up</answer> Or not. <answer></answer>", "<answer>up", "one pair of tags"),
        (r"\boxed{up, left", r"\boxed{up, left", "not closed"),
        ("(up, left", "(up, left", "not closed"),
        ('up\n"\nleft', '" left', "ditto mark"),
        ("for _ in range(3):\n  press('up')", "range(3)", "count"),
        ("u press down", "u press down", "initials"),
        ("<answer>up</answer> and then <answer>up, up</answer>", "<answer>up", "one pair of tags"),
        ("left (eleven times), up", "(eleven times)", "count"),
        ("left 2x up", "left 2x up", "exactly one step"),
        ("['up', 'left'] * 2", "']", "exactly one step"),
        ("**up, left** x2", "left** x2", "exactly one step"),
        ("left x0", "left x0", "at least once"),
        ("up: 2, left: 3", ": 2", "count"),
        ("up (2 steps), left", "(2 steps)", "count"),
        ("up (three squares)", "(three squares)", "count"),
        ("left (then left)", "(then left)", "only the step just before"),
        ("1. left - blocked, then left", "- blocked, then left", "only the step just before"),
        ("# up\n'up',\n# left\n'left'", "# up", "only the step just before"),
        ("↑↑←\n\nThat is right", "↑↑← That is", "only the step just before"),
        ("1. left\n2. dwon: a coin falls", "dwon", "neither a press"),
        ("left\n\nup\n\ndwon", "dwon", "neither a press"),
        ("Dwon.\nLeft.\nUp.", "Dwon", "neither a press"),
        ("1. left\n2.\n3. up", "2.", "no step"),
        ("1. left\n2. up\n\nleft, up", "2. up left, up", "second step under one label"),
        ("1. Left - left", "1. Left - left", "second step under one label"),
        ("left (1), up (2)", "(1)", "bare number"),
        ("• 1 up\n• 2 left\n• 3 up", "• 1 up", "bare number"),
        (["1 up", "2 left", "3 up"], "- 1 up", "bare number"),
        (["up", " "], "", "item 1 of the list is empty"),
        ("[3, 0]", "[3,", "bare number"),
        ("[3, 0]", "[3,", "each press by name$"),
        ("Let me break it down:\n1. Up\n2. Right", "down", "before the first label"),
        ("1. up 3. left", "3. left", "count up from 0 or 1"),
        ("-> -> ↑", "->", "arrow"),
        ("left, →, up", "→", "arrow"),
        ("up, left/right", "left/right", "choice"),
        ("Left [left]", "Left [left", "say the first again"),
        ("left = left", "left = left", "say the first again"),
        ("LLU, left, left, up", "left, left, up", "second half"),
        ("left, up\n\nleft, up", "left, up", "second half"),
        ("[left, up]\n[left, up]", "left, up", "second half"),
        ("left\0up\ud800", "\ufffd", "neither a press"),
    ],
    ids=ascii,
)
def test_an_error_quotes_the_text_and_gives_the_rule_and_a_remedy(text, quoted, rule):
    with pytest.raises(fp.InvalidInputError) as caught:
        two_coins.play(CLOSED_GRID, text)
    found = re.fullmatch(r'cannot read "(.*)": ([^;]+); ((write|close|give) .+)', str(caught.value))
    assert re.search(rule, f"{found[2]}; {found[3]}")
    assert quoted in found[1]


@pytest.mark.parametrize(
    "text",
    [
        "- jump right: BBFB\n- hop_left: FBWB",
        "hop_right\n\nAfter that, hop to the left.",
        "hop_right (3 cells)",
        "hop_right (then jump left)",
        "hop\nright",
        "[[0], [1]]",
        "(3)",
        f"[{'9' * 5000}]",
    ],
    ids=lambda text: text[:40],
)
def test_doubtful_frog_moves_are_refused(text):
    assert read("frog", text) is None


SEPARATORS = [" ", ",", ", ", "; ", "\n", "\r\n", "\n\n", " → ", "->", " then ", "\xa0", ". "]
LABELS = ["\n#. ", " #) ", "\n- ", "\n* ", "\n**#.** ", " Step #: ", "\nMove # \u2013 ", "\n1. "]
FRAMES = ["{}", "{}.", "[{}]", "```\n{}\n```", "Answer: {}", "Or up? <answer>{}</answer> Bye."]
SPELLINGS = {
    "frog": [
        str,
        str.upper,
        lambda name: name.replace("_", " "),
        lambda name: name.replace("_", "\\_"),
        lambda name: name.replace("_", "\N{NON-BREAKING HYPHEN}"),
        lambda name: f"{name[0]}{name.partition('_')[2][0]}",
    ],
    "coins": [str, str.title, lambda name: name[0].upper()],
}


@st.composite
def decorated(draw, foreign=None):
    """A puzzle, some steps, and those steps in one style. `foreign` goes between two of them."""
    puzzle = draw(st.sampled_from(["frog", "coins"]))
    names = st.sampled_from(fp.MOVES if puzzle == "frog" else two_coins.PRESSES)
    steps = draw(st.lists(names, min_size=2 if foreign else 1, max_size=12))
    words = list(map(draw(st.sampled_from(SPELLINGS[puzzle])), steps))
    if foreign:
        words.insert(draw(st.integers(1, len(words) - 1)), foreign)
    mark = draw(st.sampled_from(["", "'", '"', "`", "**", "*"]))
    words = [mark + word + mark for word in words]
    if draw(st.booleans()):
        text = draw(st.sampled_from(SEPARATORS)).join(words)
    else:
        label = draw(st.sampled_from(LABELS))
        text = "".join(label.replace("#", str(i)) + word for i, word in enumerate(words, 1))
    return puzzle, steps, draw(st.sampled_from(FRAMES)).format(text)


@given(decorated())
def test_decoration_keeps_the_steps(case):
    puzzle, steps, text = case
    assert read(puzzle, text) == steps


@given(st.sampled_from(["not", "...", "…", "?", "~~up~~", "jump", "17", "2.5"]).flatmap(decorated))
def test_a_foreign_word_makes_any_style_unreadable(case):
    puzzle, _, text = case
    assert read(puzzle, text) is None


@given(st.lists(st.sampled_from(fp.MOVES), max_size=30), st.sampled_from([" ".join, ",".join, str]))
def test_the_python_reader_agrees_with_the_core_on_plain_text(moves, style):
    assert _attempts.read(style(moves), "move") == moves == read("frog", style(moves))


PIECES = [*"\n\n ,.:-=*#|/'()[]{}<>→↑\\x", "//", "1", "2.", "up", "L", "hop_left", "FB", "the"]
PIECES += ["twice", "2 moves", "is", "then", "move", "<answer>", "</answer>", r"\boxed{", "٣", "İ"]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_is_read_or_refused(text):
    for puzzle, start in ((fp, "WWFWW"), (two_coins, CLOSED_GRID)):
        table = puzzle.grade_many([start], [text], columns=["fault", "error"], errors="stop")
        if table["fault"] == ["unreadable"]:
            assert re.match(r"cannot read|move \d+ is \d", table["error"][0])


def printed_solution(key):
    """The lines of text that an answer key of one puzzle has under that puzzle."""
    texts = list(map(unescape, re.findall(r"<text[^>]*>([^<]*)</text>", key.svg)))
    answer = next(i for i, text in enumerate(texts) if re.fullmatch(r"\d+ (move|press)\w*", text))
    return texts[answer + 1 :]


@given(boards(120), st.integers(1, 8), st.sampled_from(["\n", " "]))
def test_what_a_frog_key_prints_is_perfect(board, across, line_break):
    lines = printed_solution(fp.gallery([board], answers="solution", across=across))
    assert fp.grade(board, line_break.join(lines)).perfect


@given(
    grids() | st.sampled_from(two_coins.generate(12, 12, 30, presses=24, seed=1)),
    st.integers(1, 8),
    st.sampled_from(["\n", " "]),
)
def test_what_a_coin_key_prints_is_perfect(grid, across, line_break):
    assume(oracle.two_coins(grid, oracle.coins_of(grid)) > 0)
    lines = printed_solution(two_coins.gallery([grid], answers="solution", across=across))
    assert two_coins.grade(grid, line_break.join(lines)).perfect


def test_a_key_that_wraps_between_two_equal_halves_is_one_list():
    assert len(read("frog", f"hop-R{TIMES}2 walk-L\nhop-R{TIMES}2 walk-L")) == 6


@given(boards(60), grids(), st.sampled_from([" ", ", ", "\n"]), st.booleans())
def test_the_form_that_a_handout_asks_for_is_perfect(board, grid, separator, has_counts):
    def by_hand(words):
        runs = [(word, len(list(run))) for word, run in groupby(words)]
        return separator.join([f"{word} x{n}" for word, n in runs] if has_counts else words)

    handout = fp.gallery([board], answers=False).svg
    walk, hop = re.search(r"(\w+-)L", handout)[1], re.search(r"(\w+-)R", handout)[1]
    words = dict(zip(fp.MOVES, [walk + "L", walk + "R", hop + "L", hop + "R"], strict=True))
    assert fp.grade(board, by_hand([words[move] for move in fp.solve_moves(board, None)])).perfect
    if presses := two_coins.solve_path(grid, None):
        assert two_coins.grade(grid, by_hand(presses)).perfect


def test_the_manuals_examples_are_read_as_it_says():
    page = (ROOT / "docs/grading.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.*?)` \| (unreadable|(?:up|left| )+) \|", page, re.MULTILINE)
    assert len(rows) == 24
    for text, meaning in rows:
        expected = None if meaning == "unreadable" else meaning.split()
        assert read("coins", text.replace("⏎", "\n")) == expected, text
