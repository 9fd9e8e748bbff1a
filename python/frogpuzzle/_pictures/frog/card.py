"""One board as a card of a sheet, and what a sheet of boards says at its top."""

from collections.abc import Sequence

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.block import Block
from frogpuzzle._pictures.card import Answers, Card
from frogpuzzle._pictures.heading import Defaults
from frogpuzzle._words import several

from .board import wrapped, wrapping_of

# In pixels: two of the widest cards fit on a page.
_WIDEST_CARD, _LARGEST_CELL = 460, 21
_EXAMPLE_CELL = 20

_INSTRUCTIONS: dict[Answers, str] = {
    False: "The frog can walk: it swaps places with the tile next to it. Or it can hop: it swaps "
    "places with the tile two places away, and that tile changes colour. The tile in between does "
    "not change. The frog cannot go past either end of its row.\n"
    "Goal: leave no white tile anywhere between two black ones. You can turn a white tile black, "
    "or turn a stray black tile white. The frog may end anywhere. Use the fewest moves. Write them "
    "as walk-L (left), hop-R (right) and so on.",
    "solution": "Each row has one of its shortest solutions. hop-R\N{MULTIPLICATION SIGN}3 walk-L "
    "means three hops to the right, and then a walk to the left.",
}
_ABOUT_THE_THREAD = (
    "A long row is drawn on several lines. The blue thread joins the end of one line to the start "
    "of the next, and the frog walks and hops along it as usual."
)
#: It starts unsolved, and its hop turns a stray black tile white.
_EXAMPLE_BOARD, _EXAMPLE_MOVES = "BFBWBW", ["walk_right", "hop_right"]


def defaults(boards: Sequence[str], answers: Answers) -> Defaults:
    instructions = _INSTRUCTIONS.get(answers, "")
    if any(wrapping_of(board).lines > 1 for board in boards):
        instructions += f"\n{_ABOUT_THE_THREAD}"
    return Defaults("frog board", instructions, _worked_example())


def _shorthand(move: str) -> str:
    return move.replace("_left", "-L").replace("_right", "-R")


def _worked_example() -> Block:
    """One line that shows a board, and the boards after a walk and after a hop."""
    boards, moves = _core.play(_EXAMPLE_BOARD, _EXAMPLE_MOVES)
    words = ["Example:", *(f"{_shorthand(move)} gives" for move in moves)]
    parts, x = [], 0.0
    for word, board in zip(words, boards, strict=True):
        parts.append(svg.text(word, x, 21))
        x += 0.85 * svg.text_width(word) + 4
        drawing = wrapped(board, wrapping_of(board), _EXAMPLE_CELL, svg.WHITE)
        parts.append(svg.scaled(x, 6, _EXAMPLE_CELL, drawing))
        x += _EXAMPLE_CELL * len(board) + 10
    parts.append(svg.text("Solved!", x, 21))
    return Block("".join(parts), _EXAMPLE_CELL + 10)


def card(board: str) -> Card:
    wrapping = wrapping_of(board)
    size = min(_LARGEST_CELL, _WIDEST_CARD // wrapping.across)
    moves = list(map(_shorthand, _core.solve_moves(board, None)))
    drawing, answer = wrapped(board, wrapping, size, svg.WHITE), several(len(moves), "move")
    return Card(drawing, wrapping.across, wrapping.height, size, board, answer, moves)
