"""Pictures of attempts give the verdict, and mark the mistakes."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import oracle
import pytest
from cases import boards, corridor, grids
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp
from frogpuzzle import two_coins

TRAP = "BWBBBWWFWWBB"
SYMBOL = '<rect x="-0.5"'


def texts(picture):
    root = ElementTree.fromstring(picture.svg)
    return [element.text for element in root.iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    ("board", "moves", "verdict"),
    [
        (TRAP, fp.naive_path(TRAP), "solved in 15 moves; 6 would do"),
        ("FBWB", "hop-R", "solved in 1 move; that is the fewest"),
        ("FB", "", "solved in 0 moves; that is the fewest"),
        ("FBWB", [], "not solved; 1 more move is needed"),
        (TRAP, "<answer>walk left</answer>", "not solved; 5 more moves are needed"),
    ],
)
@pytest.mark.parametrize("animate", [False, True])
def test_the_heading_and_the_alt_give_the_verdict(board, moves, verdict, animate):
    picture = fp.show(board, moves, animate=animate)
    assert verdict in picture.alt
    assert texts(picture)[0].endswith(verdict)


@given(boards(8), st.lists(st.integers(0, 11), max_size=10), st.booleans(), st.booleans())
def test_each_move_has_what_is_left_and_each_mistake_a_better_move(board, dice, aims, animate):
    path, moves = [board + "WB"], []
    for die in dice:
        options = list(oracle.neighbors(path[-1]).items())
        move, after = options[die % len(options)]
        moves.append(move)
        path.append(after)
    target = path[0][::-1] if aims else None
    left = oracle.search([target]) if aims else oracle.fewest_moves(len(path[0]))
    picture = fp.show(path[0], moves, target=target, animate=animate)

    shown = "\n".join(texts(picture)[1:])
    # An animation repeats its last caption once the frog has landed on a solved board.
    shown = re.sub(r"(?s)\n[^\n]*, solved.*", "", shown)
    assert list(map(int, re.findall(r"(\d+) to go", shown))) == [left[each] for each in path]
    steps = pairwise(path)
    mistakes = [(a, 1 + left[b] - left[a]) for a, b in steps if left[b] >= left[a]]
    marks = re.findall(r"(first mistake: )?wastes (\d); (.*)", shown)
    assert [bool(mark[0]) for mark in marks] == [index == 0 for index in range(len(mistakes))]
    for (before, cost), (_, wastes, advice) in zip(mistakes, marks, strict=True):
        assert int(wastes) == cost
        if left[before] == 0:
            assert advice == "it was already solved"
        else:
            better = advice.removesuffix(" was better").replace(" ", "_")
            assert left[oracle.neighbors(before)[better]] == left[before] - 1
    if not animate:
        assert picture.svg.count(SYMBOL) == len(mistakes)


def test_a_solution_has_no_marks():
    assert not re.search(f"to go|wastes|{SYMBOL}", fp.show(fp.naive_path(TRAP)).svg)


@pytest.mark.parametrize("index", [0, 58, 59, 60, 63, 200, -23, -21, -20, -1])
@pytest.mark.parametrize("animate", [False, True])
def test_the_first_mistake_of_an_abridged_attempt_stays_in_view(index, animate):
    (board,) = fp.sample(400, 1, seed=1)
    best = fp.solve_path(board, None)
    index %= len(best.moves)
    slip = next(m for m in fp.neighbors(best[index]) if m not in fp.hints(best[index]))
    moves = [*best.moves[:index], slip]
    moves += fp.solve_moves(fp.play(board, moves)[-1], None)
    picture = fp.show(board, moves, animate=animate)
    assert any("moves left out" in text for text in texts(picture))
    assert sum(text.startswith("first mistake") for text in texts(picture)) == 1
    numbers = list(map(int, re.findall(r"(?m)^ *(\d+)  ", picture.svg)))
    assert numbers == sorted(set(numbers))
    assert {index, index + 1} - {0} <= set(numbers)


@pytest.mark.parametrize(
    ("work", "kind", "message"),
    [
        (lambda: fp.show("FBWB", "hop_left"), fp.InvalidInputError, "off the board"),
        (lambda: fp.show("FBWB", "jump"), fp.InvalidInputError, "cannot read"),
        (lambda: fp.show(fp.solve_path("FBWB"), "hop_right"), TypeError, "need the board"),
        (lambda: fp.show("FBWB", target="BBFB"), TypeError, "target is for grading"),
        (lambda: two_coins.show("oo", "LL"), fp.InvalidInputError, "after a coin has fallen"),
    ],
)
def test_an_attempt_with_a_fault_raises(work, kind, message):
    with pytest.raises(kind, match=message):
        work()


@given(
    grids() | st.sampled_from(two_coins.generate(7, 7, 20, presses=6, seed=1)),
    st.lists(st.sampled_from(two_coins.PRESSES), min_size=1),
)
def test_coin_pictures_mark_the_first_mistake_and_the_loss(grid, presses):
    positions = [oracle.coins_of(grid)]
    while len(positions) <= len(presses) and None not in positions[-1]:
        positions.append(oracle.press(grid, positions[-1], presses[len(positions) - 1]))
    presses = presses[: len(positions) - 1]
    left = [oracle.two_coins(grid, coins) for coins in positions]
    picture = two_coins.show(grid, presses)
    notes = re.findall(
        r"(first mistake: )?press (\d+) \(\w+\) (.*); (\w+) was", "\n".join(texts(picture))
    )

    if left[0] < 0:
        assert ("impossible" in picture.alt, notes) == (True, [])
        return
    first = next((n for n in range(1, len(left)) if left[n] != left[0] - n), None)
    lost = left.index(-1) if -1 in left else None
    assert [int(note[1]) for note in notes] == sorted({first, lost} - {None})
    for prefix, number, effect, better in notes:
        n = int(number)
        assert bool(prefix) == (n == first)
        assert effect == ("loses the game" if n == lost else f"wastes {1 + left[n] - left[n - 1]}")
        after = oracle.press(grid, positions[n - 1], better)
        assert oracle.two_coins(grid, after) == left[n - 1] - 1
    # Each has a symbol beside its note, and one for each coin on the grid.
    assert picture.svg.count(SYMBOL) == 3 * len(notes)
    verdict = f"press {lost} lost" if lost else f"{left[-1]} more" if left[-1] else "solved in"
    assert verdict in picture.alt


def test_a_coin_mistake_past_the_drawn_presses_is_still_named():
    picture = two_coins.show(corridor(5000), ["left"] * 3000 + ["right"])
    assert "first mistake: press 3,001 (right) wastes 2; left was better" in texts(picture)
