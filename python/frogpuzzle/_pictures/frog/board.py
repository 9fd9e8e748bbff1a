"""One board, alone or as a card of a gallery. A long one is wrapped into lines."""

from __future__ import annotations

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.sheet import Answers, Card
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN
from frogpuzzle._words import several

from .steps import Section
from .tiles import Wrapping, cell_size, frog

# The distance between the lines of a wrapped board, in cells.
_LINE_PITCH = 1.5
# In pixels: two of the widest cards fit on a page.
_WIDEST_CARD, _LARGEST_CARD_CELL = 460, 21


def _wrapped(cells: str, wrapping: Wrapping, size: int) -> str:
    return wrapping.tiles(cells) + frog(*wrapping.corner(cells.index("F")), size)


def draw(shown: Section, title: str) -> Picture:
    (row,) = shown.rows
    wrapping = Wrapping.of(len(row.cells), _LINE_PITCH)
    size = cell_size(wrapping.across, 44)
    top = MARGIN + (CAPTION_HEIGHT if shown.note else 0)
    return svg.picture(
        2 * MARGIN + size * wrapping.across,
        top + size * wrapping.height + MARGIN,
        title,
        f"{row.cells} {shown.note}".strip(),
        svg.text(shown.note, MARGIN, top - 10) if shown.note else "",
        svg.scaled(MARGIN, top, size, _wrapped(row.cells, wrapping, size)),
    )


def card(board: str, answers: Answers) -> Card:
    wrapping = Wrapping.of(len(board), _LINE_PITCH)
    size = min(_LARGEST_CARD_CELL, _WIDEST_CARD // wrapping.across)
    moves = _core.solve_moves(board, None) if answers else []
    answer = several(len(moves), "move") if answers else ""
    symbols = [move.replace("_left", "-L").replace("_right", "-R") for move in moves]
    drawing, solution = _wrapped(board, wrapping, size), symbols if answers == "solution" else []
    return Card(drawing, wrapping.across, wrapping.height, size, board, answer, solution)
